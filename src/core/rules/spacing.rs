//! How close ships may lie.

use crate::core::CellSet;

crate::core::choice! {
    pub enum Spacing {
        Touch = "touch",
        Apart = "apart",
    }
}

impl Spacing {
    /// The cells that a ship on `cells` denies to every other ship.
    #[inline]
    pub fn claim(self, cells: CellSet) -> CellSet {
        match self {
            Self::Touch => cells,
            Self::Apart => cells.with_surround(),
        }
    }
}
