//! What a hit tells.

crate::core::choice! {
    pub enum Hits {
        /// A hit tells nothing more, and a sinking shows the ship.
        Shown = "shown",
        /// Every hit also names its ship.
        Named = "named",
        /// A sinking names the ship, but not where it lay.
        Hidden = "hidden",
    }
}
