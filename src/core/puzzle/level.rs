//! How hard a puzzle is.

crate::core::choice! {
    /// The hardest step that a puzzle needs.
    pub enum Level {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        Expert = "expert",
    }
}

impl Level {
    pub const fn easier(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Normal => Some(Self::Easy),
            Self::Hard => Some(Self::Normal),
            Self::Expert => Some(Self::Hard),
        }
    }
}
