//! What a player takes cells to be: the marks of a puzzle, or notes pencilled on the enemy's waters.

use std::ops::BitOr;

use crate::core::{Cell, CellSet, Choice as _};

crate::core::choice! {
    pub enum Mark {
        Ship = "ship",
        Water = "water",
    }
}

impl Mark {
    pub const fn opposite(self) -> Self {
        match self {
            Self::Ship => Self::Water,
            Self::Water => Self::Ship,
        }
    }

    /// The word that `mark` and `note` take, and files hold.
    pub fn word_or_off(mark: Option<Self>) -> &'static str {
        mark.map_or("off", Self::word)
    }

    /// The reverse of [`Self::word_or_off`].
    pub fn from_word_or_off(word: &str) -> Option<Option<Self>> {
        if word.eq_ignore_ascii_case("off") { Some(None) } else { Self::from_word(word).map(Some) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub ship: CellSet,
    pub water: CellSet,
}

impl Marks {
    #[inline]
    pub fn of(mark: Mark, cells: impl Into<CellSet>) -> Self {
        match mark {
            Mark::Ship => Self { ship: cells.into(), water: CellSet::EMPTY },
            Mark::Water => Self { ship: CellSet::EMPTY, water: cells.into() },
        }
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        self.ship | self.water
    }

    pub const fn at(self, cell: Cell) -> Option<Mark> {
        match (self.ship.contains(cell), self.water.contains(cell)) {
            (true, _) => Some(Mark::Ship),
            (_, true) => Some(Mark::Water),
            _ => None,
        }
    }

    #[inline]
    pub fn within(self, cells: CellSet) -> Self {
        Self { ship: self.ship & cells, water: self.water & cells }
    }

    /// With `mark` on `cells`, whatever was there.
    pub fn changed(self, cells: CellSet, mark: Option<Mark>) -> Self {
        let rest = Self { ship: self.ship - cells, water: self.water - cells };
        mark.map_or(rest, |mark| rest | Self::of(mark, cells))
    }

    /// The cells whose marks are false, where the ships cover `solution`.
    pub fn wrong(self, solution: CellSet) -> CellSet {
        (self.ship - solution) | (self.water & solution)
    }
}

impl BitOr for Marks {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { ship: self.ship | other.ship, water: self.water | other.water }
    }
}
