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
    pub const fn smallest_size(self) -> Size {
        match self {
            Self::Original => Size::ALL[0],
            Self::Classic => Size::ALL[2],
            Self::Russian => Size::LARGEST,
        }
    }

    pub const fn ships(self, size: Size) -> FleetSpec {
        use ShipKind::{
            Battleship as B, Carrier as A, Cruiser as C, Destroyer as D, PatrolBoat as P,
            Submarine as S,
        };
        match (self, size.side()) {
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
