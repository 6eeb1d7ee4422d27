//! Which ships each side has.

use crate::core::{FleetSpec, ShipKind, Size};

crate::core::choice! {
    pub enum Fleet {
        Original = "original",
        Classic = "classic",
        Russian = "russian",
    }
}

impl Fleet {
    /// The side of the smallest square grid for the fleet. An oblong one needs as many cells.
    pub const fn least_side(self) -> u8 {
        match self {
            Self::Original => 6,
            Self::Classic => 8,
            Self::Russian => 10,
        }
    }

    /// The fleet of a grid whose rules name none. The original one has no ships for a large sea.
    pub const fn usual_on(size: Size) -> Self {
        if size.longer_side() > Size::USUAL.longer_side() { Self::Classic } else { Self::Original }
    }

    pub const fn ships(self, size: Size) -> FleetSpec {
        use ShipKind::{
            Battleship as B, Carrier as A, Cruiser as C, Destroyer as D, PatrolBoat as P,
            Submarine as S,
        };
        match (self, size.shorter_side()) {
            (Self::Original, 6) => FleetSpec::listed([A, D, C]),
            (Self::Original, 7) => FleetSpec::listed([A, D, C, C]),
            (Self::Original, 8) => FleetSpec::listed([A, D, D, C, C, C]),
            (Self::Original, 9) => FleetSpec::listed([A, D, D, C, C, C, C]),
            (Self::Original, _) => FleetSpec::listed([A, D, D, C, C, C, C, C]),
            (Self::Classic, _) => FleetSpec::listed([A, B, D, S, C]),
            (Self::Russian, _) => FleetSpec::listed([B, D, D, C, C, C, P, P, P, P]),
        }
    }
}
