//! A set of cells in four machine words.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use rand::RngExt as _;

use crate::core::{Cell, MAX_SIDE, Rng, STRIDE};

/// The first cell of each of a word's four rows.
const ROW_STARTS: u64 = 0x0001_0001_0001_0001;

/// Bit [`Cell::index`] stands for each cell, so a word holds four rows. Iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    pub const EMPTY: Self = Self([0; 4]);
    const ALL: Self = Self::corner(MAX_SIDE, MAX_SIDE);

    /// The top-left block of so many rows and columns.
    pub const fn corner(rows: u8, columns: u8) -> Self {
        Self::block(Cell::A1, rows, columns)
    }

    /// So many rows and columns from `corner`, as far as the largest grid goes.
    pub const fn block(corner: Cell, rows: u8, columns: u8) -> Self {
        let one_row = (((1 << columns) - 1) << corner.column()) & ((1 << MAX_SIDE) - 1);
        let (mut words, mut row) = ([0; 4], corner.row() as usize);
        while row < corner.row() as usize + rows as usize && row < MAX_SIDE as usize {
            words[row / 4] |= one_row << (row % 4 * STRIDE as usize);
            row += 1;
        }
        Self(words)
    }

    /// Every `gap`th diagonal, from the one at `offset`. A row moves it `slant` columns left.
    pub const fn diagonals(gap: usize, slant: usize, offset: usize) -> Self {
        let (mut words, mut index) = ([0; 4], 0);
        while index < Cell::SLOTS {
            let cell = Cell::from_index(index as u8);
            if (cell.row() as usize * slant + cell.column() as usize) % gap == offset {
                words[index / 64] |= Self::ALL.0[index / 64] & 1 << (index % 64);
            }
            index += 1;
        }
        Self(words)
    }

    /// The whole rows whose bits are set in `rows`.
    #[inline]
    pub fn of_rows(rows: u16) -> Self {
        let starts = |four: u16| (u64::from(four & 15) * 0x2000_4000_8001) & ROW_STARTS;
        Self([0, 4, 8, 12].map(|first| starts(rows >> first) * 0xffff)) & Self::ALL
    }

    /// The whole columns whose bits are set in `columns`.
    #[inline]
    pub fn of_columns(columns: u16) -> Self {
        Self([u64::from(columns) * ROW_STARTS; 4]) & Self::ALL
    }

    /// Each row, with a bit for each of its columns.
    #[inline]
    pub fn rows(self) -> [u16; STRIDE as usize] {
        std::array::from_fn(|row| (self.0[row / 4] >> (row % 4 * STRIDE as usize)) as u16)
    }

    /// How many cells each row has. Adding bits in pairs, then fours and so on, counts four rows at once.
    #[inline]
    pub fn row_counts(self) -> [i16; STRIDE as usize] {
        let added = |word: u64, width: u8, mask: u64| {
            (word & (mask * ROW_STARTS)) + (word >> width & (mask * ROW_STARTS))
        };
        let counts =
            |word| added(added(added(added(word, 1, 0x5555), 2, 0x3333), 4, 0x0f0f), 8, 0x00ff);
        Self(self.0.map(counts)).rows().map(u16::cast_signed)
    }

    /// With rows and columns swapped. Blocks of 8 cross the diagonal, then blocks of 4, 2 and 1.
    #[inline]
    pub fn transposed(self) -> Self {
        let mut words = self.0;
        for (upper, lower, side, left) in
            [(0, 2, 8, 0xff), (1, 3, 8, 0xff), (0, 1, 4, 0x0f0f), (2, 3, 4, 0x0f0f)]
        {
            let differing = (words[upper] >> side ^ words[lower]) & (left * ROW_STARTS);
            words[upper] ^= differing << side;
            words[lower] ^= differing;
        }
        let swapped = |word: u64, distance: u8, upper_right: u64| {
            let differing = (word ^ word >> distance) & upper_right;
            word ^ differing ^ differing << distance
        };
        Self(words.map(|word| swapped(swapped(word, 30, 0xcccc_cccc), 15, 0xaaaa_0000_aaaa)))
    }

    /// Each cell moved on by `step` in [`Cell::index`], if it stays on the largest grid.
    #[inline]
    pub fn after(self, step: u8) -> Self {
        self.forward(step) & Self::ALL
    }

    /// The reverse of [`Self::after`].
    #[inline]
    pub fn before(self, step: u8) -> Self {
        self.back(step) & Self::ALL
    }

    /// The cells that are one `step` from a cell of this set, either way.
    #[inline]
    pub fn next_to(self, step: u8) -> Self {
        (self.forward(step) | self.back(step)) & Self::ALL
    }

    /// The cells that share only a corner with a cell of this set.
    #[inline]
    pub fn corners(self) -> Self {
        self.next_to(1).next_to(STRIDE)
    }

    /// The cells of this set that are joined to `cell` by their sides.
    pub fn joined_to(self, cell: Cell) -> Self {
        let grown = |part: &Self| Some(part.with_sides() & self).filter(|all| all != part);
        std::iter::successors(Some(self & cell.into()), grown).last().unwrap_or_default()
    }

    /// Each cell moved back by `step` in [`Cell::index`]. Some may land in the spare column.
    #[inline]
    fn back(self, step: u8) -> Self {
        let [a, b, c, d] = self.0;
        let shifted = |word: u64, next: u64| word >> step | next << (64 - step);
        Self([shifted(a, b), shifted(b, c), shifted(c, d), d >> step])
    }

    /// The reverse of [`Self::back`].
    #[inline]
    fn forward(self, step: u8) -> Self {
        let [a, b, c, d] = self.0;
        let shifted = |word: u64, previous: u64| word << step | previous >> (64 - step);
        Self([a << step, shifted(b, a), shifted(c, b), shifted(d, c)])
    }

    /// The cells that start a run of `length` cells of this set, each `step` on in [`Cell::index`].
    #[inline]
    pub fn run_starts(self, length: u8, step: u8) -> Self {
        (1..length).fold(self, |starts, _| starts & starts.back(step))
    }

    /// The cells of the runs that start at these cells: the reverse of [`Self::run_starts`].
    #[inline]
    pub fn runs(self, length: u8, step: u8) -> Self {
        (1..length).fold(self, |all, _| (all | all.forward(step)) & Self::ALL)
    }

    /// The cells that start a run with at least one cell in this set.
    #[inline]
    pub fn starts_that_reach(self, length: u8, step: u8) -> Self {
        (1..length).fold(self, |starts, _| (starts | starts.back(step)) & Self::ALL)
    }

    /// For seeding chance.
    pub fn to_bytes(self) -> [u8; 32] {
        std::array::from_fn(|at| self.0[at / 8].to_le_bytes()[at % 8])
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn contains_all(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn insert(&mut self, cell: Cell) {
        *self |= cell.into();
    }

    pub fn remove(&mut self, cell: Cell) {
        *self -= cell.into();
    }

    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    #[inline]
    pub const fn iter(self) -> Cells {
        Cells { word: self.0[0], start: 0, set: self }
    }

    /// As `iter().nth(index)`, but a word at a time: this is the innermost loop of the odds.
    #[inline]
    pub fn nth(self, mut index: usize) -> Option<Cell> {
        for (start, word) in [0, 64, 128, 192].into_iter().zip(self.0) {
            let Some(beyond) = index.checked_sub(word.count_ones() as usize) else {
                let rest = (0..index).fold(word, |bits, _| bits & (bits - 1));
                return Some(Cell::from_index(start + rest.trailing_zeros() as u8));
            };
            index = beyond;
        }
        None
    }

    /// One of the cells, each as likely as another.
    pub fn choose(self, rng: &mut Rng) -> Option<Cell> {
        let count = self.len() as u32;
        (count > 0).then(|| self.nth(rng.random_range(0..count) as usize))?
    }

    /// These cells and all that share a side with one.
    #[inline]
    pub fn with_sides(self) -> Self {
        (self | self.back(1) | self.forward(1) | self.back(STRIDE) | self.forward(STRIDE))
            & Self::ALL
    }

    /// These cells and all that share a side or a corner with one.
    #[inline]
    pub fn with_surround(self) -> Self {
        let wide = self | self.back(1) | self.forward(1);
        (wide | wide.back(STRIDE) | wide.forward(STRIDE)) & Self::ALL
    }

    /// These cells and all that are at most `steps` from one, along rows and columns.
    pub fn within_steps(self, steps: u8) -> Self {
        (0..steps).fold(self, |cells, _| cells.with_sides())
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

#[derive(Clone, Debug)]
pub struct Cells {
    /// What is left of the word whose first cell has the index `start`.
    word: u64,
    start: u8,
    set: CellSet,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            self.start = self.start.checked_add(64)?;
            self.word = self.set.0[usize::from(self.start / 64)];
        }
        let cell = Cell::from_index(self.start + self.word.trailing_zeros() as u8);
        self.word &= self.word - 1;
        Some(cell)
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
    #[inline]
    fn from(cell: Cell) -> Self {
        let (word, bit) = (cell.index() / 64, 1 << (cell.index() % 64));
        Self(std::array::from_fn(|at| if at == word { bit } else { 0 }))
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

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    #[inline]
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
        for cells in [CellSet::EMPTY, set("a1 d15 e1 j10 o15"), CellSet::ALL] {
            assert!((0..=225).all(|index| cells.nth(index) == cells.iter().nth(index)));
        }
    }

    #[test]
    fn every_cell_is_in_its_row_and_column_and_swaps_them() {
        for cell in CellSet::ALL {
            let (row, column) = (cell.row(), cell.column());
            assert_eq!(CellSet::of_rows(1 << row) & CellSet::of_columns(1 << column), cell.into());
            assert_eq!(CellSet::from(cell).rows()[row as usize], 1 << column);
            assert_eq!(CellSet::from(cell).transposed(), Cell::new(column, row).unwrap().into());
        }
    }

    #[test]
    fn growing_does_not_wrap_round_an_edge() {
        assert_eq!(set("d15").with_surround(), set("c14 c15 d14 d15 e14 e15"));
        assert_eq!(set("o1").with_sides(), set("n1 o1 o2"));
        assert_eq!(set("e1").with_surround(), set("d1 d2 e1 e2 f1 f2"));
        assert_eq!(set("e2").starts_that_reach(5, 1), set("e1 e2"));
    }
}
