//! Who fires next, and how many shots.

crate::core::choice! {
    pub enum Turns {
        Streak = "streak",
        Alternate = "alternate",
        Salvo = "salvo",
    }
}

impl Turns {
    pub const fn hit_keeps_the_turn(self) -> bool {
        matches!(self, Self::Streak)
    }
}
