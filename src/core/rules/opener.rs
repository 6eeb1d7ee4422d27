//! Who fires first.

crate::core::choice! {
    /// Who fires first, as the player sees it; at one screen, as the first of the two does.
    pub enum Opener {
        First = "first",
        Second = "second",
        Toss = "toss",
    }
}
