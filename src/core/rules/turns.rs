//! Who fires next, and how many shots.

crate::core::choice! {
    pub enum Turns {
        Streak = "streak",
        Alternate = "alternate",
        Salvo = "salvo",
    }
}

impl Turns {
    /// The shots in a turn, for a side with this many ships afloat.
    pub const fn shots(self, own_ships: usize) -> usize {
        match self {
            Self::Streak | Self::Alternate => 1,
            Self::Salvo => own_ships,
        }
    }

    pub const fn hit_keeps_the_turn(self) -> bool {
        matches!(self, Self::Streak)
    }
}
