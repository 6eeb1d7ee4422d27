//! What is marked on a puzzle's grid.

use std::ops::BitOr;

use crate::core::{Cell, CellSet, Choice as _, Orientation, Ship, ShipKind};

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

    /// As `mark` takes it, and files hold it.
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

/// Each group of `cells` that are joined by their sides.
pub fn pieces(mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let piece = cells.joined_to(cells.first()?);
        cells -= piece;
        Some(piece)
    })
}

/// The ship that covers exactly `piece`, if that is straight and not too long.
pub fn ship_on(piece: CellSet) -> Option<Ship> {
    let (head, kind) = (piece.first()?, ShipKind::of_length(piece.len().try_into().ok()?)?);
    let ships = Orientation::BOTH.map(|orientation| Ship { kind, head, orientation });
    ships.into_iter().find(|ship| ship.cells() == piece)
}

/// The ships that cover `cells`, longest first.
pub fn ships_on(cells: CellSet) -> Vec<Ship> {
    let mut ships: Vec<Ship> = pieces(cells).filter_map(ship_on).collect();
    ships.sort();
    ships
}
