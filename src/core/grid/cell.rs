//! A square of the grid, and the four ways out of it.

use std::fmt;
use std::ops::{Index, IndexMut};

/// The side of the largest grid.
pub const MAX_SIDE: u8 = 15;

/// One more than the widest row. The spare column keeps a shifted
/// [`CellSet`](super::CellSet) from wrapping into the next row.
pub const STRIDE: u8 = MAX_SIDE + 1;

/// A square of the largest grid. The letter is the row and the number the column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

crate::core::choice! {
    pub enum Direction {
        North = "n",
        East = "e",
        South = "s",
        West = "w",
    }
}

impl Cell {
    pub const A1: Self = Self(0);

    /// One more than the highest [`Self::index`].
    pub const SLOTS: usize = (MAX_SIDE * STRIDE) as usize;

    /// Rows and columns count from zero.
    pub fn new(row: i32, column: i32) -> Option<Self> {
        let range = 0..i32::from(MAX_SIDE);
        (range.contains(&row) && range.contains(&column))
            .then(|| Self(row as u8 * STRIDE + column as u8))
    }

    /// Reads `c7` or `C7`.
    pub fn parse(text: &str) -> Option<Self> {
        let (letter, digits) = text.as_bytes().split_first()?;
        let column = match digits {
            [digit @ b'1'..=b'9'] => digit - b'1',
            [b'1', digit @ b'0'..=b'9'] => 9 + (digit - b'0'),
            _ => return None,
        };
        let row = letter.to_ascii_lowercase().checked_sub(b'a')?;
        Self::new(row.into(), column.into())
    }

    pub(in crate::core) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> i32 {
        (self.0 / STRIDE) as i32
    }

    pub const fn column(self) -> i32 {
        (self.0 % STRIDE) as i32
    }

    pub const fn row_letter(self) -> char {
        (b'a' + self.0 / STRIDE) as char
    }

    /// The steps to `other`, along rows and columns.
    pub const fn distance_to(self, other: Self) -> u8 {
        (self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())) as u8
    }

    pub fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = match direction {
            Direction::North => (-1, 0),
            Direction::East => (0, 1),
            Direction::South => (1, 0),
            Direction::West => (0, -1),
        };
        Self::new(self.row() + down, self.column() + right)
    }
}

impl Direction {
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A value for every cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CellMap<T>([T; Cell::SLOTS]);

impl<T: Copy> CellMap<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; Cell::SLOTS])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letter_is_the_row_and_ten_is_not_one() {
        assert_eq!(Cell::parse("c1"), Cell::new(2, 0));
        assert_eq!(Cell::parse("A10"), Cell::new(0, 9));
        assert_eq!(Cell::new(9, 9).unwrap().to_string(), "j10");
    }

    #[test]
    fn nothing_outside_the_largest_grid_is_a_cell() {
        for text in ["", "a", "a0", "a16", "a01", "p1", "1a", "a+1", "é1"] {
            assert_eq!(Cell::parse(text), None, "{text}");
        }
        assert_eq!(Cell::parse("a15").unwrap().step(Direction::East), None);
    }
}
