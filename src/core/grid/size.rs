//! The sizes of a grid.

use std::fmt;

use crate::core::{Cell, CellSet};

/// The side of a grid, from 6 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    pub const ALL: [Self; 5] = [Self(6), Self(7), Self(8), Self(9), Self(10)];
    pub const LARGEST: Self = Self(10);

    pub fn new(side: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.0 == side)
    }

    pub const fn side(self) -> u8 {
        self.0
    }

    /// The cells of each row.
    pub fn rows(self) -> Vec<Vec<Cell>> {
        let cells: Vec<Cell> = self.cells().iter().collect();
        cells.chunks(self.0.into()).map(<[Cell]>::to_vec).collect()
    }

    pub const fn cells(self) -> CellSet {
        CellSet::square(self.0)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
