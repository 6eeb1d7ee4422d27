//! A set of cells in one machine word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use rand::RngExt as _;

use crate::core::{Cell, MAX_SIDE, Rng, STRIDE};

/// Iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    const ALL: Self = Self::square(MAX_SIDE);

    /// The grid of `side` rows and columns.
    pub const fn square(side: u8) -> Self {
        Self::corner(side, side)
    }

    /// The top-left block of so many rows and columns.
    pub const fn corner(rows: u8, columns: u8) -> Self {
        // The division leaves one bit in each row, as 999,999 / 99 is 10,101.
        const FIRST_COLUMN: u128 = ((1 << (MAX_SIDE * STRIDE)) - 1) / ((1 << STRIDE) - 1);
        Self(((FIRST_COLUMN << columns) - FIRST_COLUMN) & ((1 << (rows * STRIDE)) - 1))
    }

    /// Bit [`Cell::index`] stands for each cell. Bits that are no cell are dropped.
    const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// Every `gap`th diagonal, from the one at `offset`. A row moves it `slant` columns left.
    pub const fn diagonals(gap: usize, slant: usize, offset: usize) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < Cell::SLOTS {
            let cell = Cell::from_index(index as u8);
            if (cell.row() as usize * slant + cell.column() as usize) % gap == offset {
                bits |= 1 << index;
            }
            index += 1;
        }
        Self::from_bits(bits)
    }

    /// This shape with `a1` moved to `corner`, where it must fit within the rows.
    pub const fn moved_to(self, corner: Cell) -> Self {
        Self::from_bits(self.0 << corner.index())
    }

    /// The cells that start a run of `length` cells of this set, each `step` on in [`Cell::index`].
    #[inline]
    pub fn run_starts(self, length: u8, step: u8) -> Self {
        Self((1..length).fold(self.0, |starts, _| starts & starts >> step))
    }

    /// The cells of the runs that start at these cells: the reverse of [`Self::run_starts`].
    pub fn runs(self, length: u8, step: u8) -> Self {
        Self::from_bits((0..length).fold(0, |all, along| all | self.0 << (along * step)))
    }

    /// For seeding chance.
    pub const fn to_bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub const fn contains_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        *self |= cell.into();
    }

    pub fn remove(&mut self, cell: Cell) {
        *self -= cell.into();
    }

    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell::from_index(self.0.trailing_zeros() as u8)) }
    }

    pub const fn iter(self) -> Cells {
        Cells(self)
    }

    /// As `iter().nth(index)`, but in one half of the word: this is the innermost loop of the odds.
    #[inline]
    pub fn nth(self, index: usize) -> Option<Cell> {
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        let (half, start, skipped) = match index.checked_sub(low.count_ones() as usize) {
            None => (low, 0, index),
            Some(skipped) => (high, 64, skipped),
        };
        let rest = (0..skipped).fold(half, |bits, _| bits & bits.wrapping_sub(1));
        (rest != 0).then(|| Cell::from_index(start + rest.trailing_zeros() as u8))
    }

    /// One of the cells, each as likely as another.
    pub fn choose(self, rng: &mut Rng) -> Option<Cell> {
        let count = self.0.count_ones();
        (count > 0).then(|| self.nth(rng.random_range(0..count) as usize))?
    }

    /// These cells and all that share a side with one.
    pub const fn with_sides(self) -> Self {
        let bits = self.0;
        Self::from_bits(bits | bits << 1 | bits >> 1 | bits << STRIDE | bits >> STRIDE)
    }

    /// These cells and all that share a side or a corner with one.
    pub const fn with_surround(self) -> Self {
        let wide = Self::from_bits(self.0 | self.0 << 1 | self.0 >> 1).0;
        Self::from_bits(wide | wide << STRIDE | wide >> STRIDE)
    }
}

#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }

    /// Half a word at a time is quicker, and the odds spend most of their time here.
    fn fold<T, F: FnMut(T, Cell) -> T>(self, mut folded: T, mut add: F) -> T {
        for start in [0, 64] {
            let mut half = (self.0.0 >> start) as u64;
            while half != 0 {
                folded = add(folded, Cell::from_index(start + half.trailing_zeros() as u8));
                half &= half - 1;
            }
        }
        folded
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl<T: Into<Self>> FromIterator<T> for CellSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        let union = |all, part: T| all | part.into();
        parts.into_iter().fold(Self::EMPTY, union)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Draws the grid, so that a failed test can be read.
impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Self::ALL {
            let gap = if cell.column() == 0 { '\n' } else { ' ' };
            write!(f, "{gap}{}", if self.contains(cell) { '#' } else { '.' })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(cells: &str) -> CellSet {
        cells.split(' ').map(|c| Cell::parse(c).unwrap()).collect()
    }

    #[test]
    fn a_corner_has_its_rows_and_columns() {
        assert_eq!(CellSet::corner(2, 3), set("a1 a2 a3 b1 b2 b3"));
        assert_eq!((CellSet::corner(0, 5).len(), CellSet::corner(10, 10).len()), (0, 100));
    }

    #[test]
    fn nth_finds_the_cell_that_iteration_does() {
        for cells in [CellSet::EMPTY, set("a1 f9 f10 j10"), CellSet::ALL] {
            assert!((0..=100).all(|index| cells.nth(index) == cells.iter().nth(index)));
        }
    }

    #[test]
    fn growing_does_not_wrap_round_an_edge() {
        assert_eq!(set("b10").with_surround(), set("a9 a10 b9 b10 c9 c10"));
        assert_eq!(set("j1").with_sides(), set("i1 j1 j2"));
    }
}
