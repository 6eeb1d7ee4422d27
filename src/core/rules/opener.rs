//! Who fires first.

crate::core::choice! {
    /// For the player; at one screen, for the first of the two.
    pub enum Opener {
        First = "first",
        Second = "second",
        Toss = "toss",
    }
}
