//! A shot at a cell, and what came of it.

use crate::core::{Cell, Ship, ShipKind};

/// The rules' [`Hits`](crate::core::Hits) and [`Misses`](crate::core::Misses) say which are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    /// A miss whose range is 1.
    Near,
    /// A miss, with its range.
    Range(u8),
    Hit,
    /// A hit that names its ship.
    Named(ShipKind),
    Sunk(Ship),
    /// A sinking that does not show where the ship lay.
    SunkUnseen(ShipKind),
}

impl Outcome {
    pub const fn is_hit(self) -> bool {
        !matches!(self, Self::Miss | Self::Near | Self::Range(_))
    }

    /// The range that a miss told.
    pub const fn range(self) -> Option<u8> {
        match self {
            Self::Near => Some(1),
            Self::Range(range) => Some(range),
            _ => None,
        }
    }

    /// The kind of ship that went down.
    pub const fn sunk(self) -> Option<ShipKind> {
        match self {
            Self::Sunk(Ship { kind, .. }) | Self::SunkUnseen(kind) => Some(kind),
            _ => None,
        }
    }

    /// The ship that went down, if its place was shown.
    pub const fn wreck(self) -> Option<Ship> {
        match self {
            Self::Sunk(ship) => Some(ship),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub outcome: Outcome,
}

impl Shot {
    pub const fn is_hit(self) -> bool {
        self.outcome.is_hit()
    }
}
