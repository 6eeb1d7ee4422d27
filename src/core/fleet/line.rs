//! A row or a column.

use std::fmt;

use crate::core::{Cell, CellSet, Orientation, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Horizontal for a row.
    pub way: Orientation,
    /// From zero.
    pub index: u8,
}

impl Line {
    pub const fn through(cell: Cell, way: Orientation) -> Self {
        let index = match way {
            Orientation::Horizontal => cell.row(),
            Orientation::Vertical => cell.column(),
        };
        Self { way, index: index as u8 }
    }

    /// The rows, or the columns.
    pub fn along(way: Orientation, size: Size) -> impl Iterator<Item = Self> {
        let count = if way == Orientation::Horizontal { size.rows() } else { size.columns() };
        (0..count).map(move |index| Self { way, index })
    }

    /// The columns and then the rows, as a puzzle's id lists their totals.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Self::along(Orientation::Vertical, size).chain(Self::along(Orientation::Horizontal, size))
    }

    pub const fn is_row(self) -> bool {
        matches!(self.way, Orientation::Horizontal)
    }

    /// Empty for a line that is off the grid.
    pub fn cells(self, size: Size) -> CellSet {
        cells_of_lines(self.way, 1 << self.index) & size.cells()
    }
}

/// The cells of the rows or columns whose bits are set in `lines`.
#[inline]
pub(in crate::core) fn cells_of_lines(way: Orientation, lines: u16) -> CellSet {
    match way {
        Orientation::Horizontal => CellSet::of_rows(lines),
        Orientation::Vertical => CellSet::of_columns(lines),
    }
}

/// A row's letter, or a column's number.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_row() {
            true => char::from(b'a' + self.index).fmt(f),
            false => (self.index + 1).fmt(f),
        }
    }
}
