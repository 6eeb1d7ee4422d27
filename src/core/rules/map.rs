//! Whether there is land.

use crate::core::Size;

crate::core::choice! {
    pub enum Map {
        Open = "open",
        Islands = "islands",
    }
}

impl Map {
    /// How many cells of a grid are land.
    pub const fn land_cells(self, size: Size) -> usize {
        match self {
            Self::Open => 0,
            Self::Islands => (size.area() + 5) / 10,
        }
    }
}
