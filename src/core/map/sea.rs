//! The rules and the map: all that both sides know before a ship is placed.

use crate::core::{CellSet, Refusal, Rules, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sea {
    pub rules: Rules,
    pub land: CellSet,
}

impl Sea {
    /// A sea with no land, whatever the rules say.
    pub const fn open(rules: Rules) -> Self {
        Self { rules, land: CellSet::EMPTY }
    }

    pub fn water(self) -> CellSet {
        self.rules.size().cells() - self.land
    }

    /// Whether `ship` may join `others`.
    pub fn admit(self, ship: Ship, others: &[Ship]) -> Result<(), Refusal> {
        let (size, fleet, kind) = (self.rules.size(), self.rules.ships(), ship.kind);
        let of_kind = fleet.count_of(kind);
        if of_kind == 0 {
            return Err(Refusal::NotInFleet { kind, fleet });
        }
        if others.iter().filter(|other| other.kind == kind).count() >= of_kind {
            return Err(Refusal::NoneLeft(kind));
        }
        if !size.cells().contains(ship.head) {
            return Err(Refusal::OffGrid { cell: ship.head, size });
        }
        if !ship.is_within(size) {
            return Err(Refusal::SticksOut { ship, size });
        }
        let cells = ship.cells();
        if let Some(land) = (cells & self.land).first() {
            return Err(Refusal::Aground { ship, land });
        }
        let on =
            |cells: CellSet| others.iter().copied().find(|other| other.cells().intersects(cells));
        match (on(cells), on(self.rules.spacing.claim(cells))) {
            (Some(other), _) => Err(Refusal::Crosses { ship, other }),
            (None, Some(other)) => Err(Refusal::Touches { ship, other }),
            (None, None) => Ok(()),
        }
    }
}
