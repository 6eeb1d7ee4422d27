//! The sizes of a grid.

use std::fmt;
use std::ops::RangeInclusive;

use crate::core::{Cell, CellSet, MAX_SIDE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// How many rows, and how many columns, a grid may have.
    pub const SIDES: RangeInclusive<u8> = 6..=MAX_SIDE;
    pub const USUAL: Self = Self { rows: 10, columns: 10 };
    pub const LARGEST: Self = Self { rows: MAX_SIDE, columns: MAX_SIDE };

    pub fn new(rows: u8, columns: u8) -> Option<Self> {
        (Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns))
            .then_some(Self { rows, columns })
    }

    pub fn square(side: u8) -> Option<Self> {
        Self::new(side, side)
    }

    pub const fn rows(self) -> u8 {
        self.rows
    }

    pub const fn columns(self) -> u8 {
        self.columns
    }

    pub const fn is_square(self) -> bool {
        self.rows == self.columns
    }

    pub const fn shorter_side(self) -> u8 {
        if self.rows < self.columns { self.rows } else { self.columns }
    }

    pub const fn longer_side(self) -> u8 {
        self.rows + self.columns - self.shorter_side()
    }

    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// The bottom-right cell.
    pub fn last_cell(self) -> Cell {
        Cell::new(i32::from(self.rows) - 1, i32::from(self.columns) - 1).unwrap_or(Cell::A1)
    }

    pub const fn cells(self) -> CellSet {
        CellSet::corner(self.rows, self.columns)
    }

    pub fn cells_by_row(self) -> Vec<Vec<Cell>> {
        let cells: Vec<Cell> = self.cells().iter().collect();
        cells.chunks(self.columns.into()).map(<[Cell]>::to_vec).collect()
    }

    /// The cells along the four edges.
    pub fn rim(self) -> CellSet {
        let corner = Cell::new(1, 1).unwrap_or(Cell::A1);
        self.cells() - CellSet::block(corner, self.rows - 2, self.columns - 2)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::USUAL
    }
}

/// `10`, or `10x14` for 10 rows and 14 columns.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_square() {
            true => self.rows.fmt(f),
            false => write!(f, "{}x{}", self.rows, self.columns),
        }
    }
}
