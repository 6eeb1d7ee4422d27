//! A statement that is true of a whole fleet.

use serde::{Deserialize, Serialize};

use crate::core::{CellSet, Line, Orientation, Placement, Placements, Sea, Ship, Zone};

/// A fleet under a doctrine has one longest ship, its *leader*, and no ship of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doctrine {
    /// Every ship has a cell in the zone.
    Touches(Zone),
    Avoids(Zone),
    Parallel,
    /// No two ships come within so many steps of each other.
    Apart(u8),
    /// Every other ship comes within so many steps of the leader.
    Escort(u8),
    /// No two ships share a row.
    OwnRows,
    /// Every other ship lies at right angles to the leader.
    Athwart,
}

impl Doctrine {
    /// The `places` that the doctrine allows a ship, wherever the others lie.
    pub fn alone(self, sea: Sea, places: Placements) -> Placements {
        match self {
            Self::Touches(zone) => places.meeting(zone.cells(sea)),
            Self::Avoids(zone) => places.avoiding(zone.cells(sea)),
            _ => places,
        }
    }

    /// The `places` that the doctrine allows a ship, once another is `placed`. `leader` is
    /// the leader's length.
    pub fn beside(self, leader: u8, placed: Placement, places: Placements) -> Placements {
        let has_leader = placed.length == leader || places.length() == leader;
        match self {
            Self::Parallel => places.lying(placed.orientation),
            Self::Apart(steps) => places.avoiding(placed.cells().within_steps(steps)),
            Self::Escort(steps) if has_leader => places.meeting(placed.cells().within_steps(steps)),
            Self::OwnRows => {
                let row = |cell| 1 << Line::through(cell, Orientation::Horizontal).index;
                places.avoiding(CellSet::of_rows(placed.iter().map(row).fold(0, |a, b| a | b)))
            }
            Self::Athwart if has_leader => places.lying(placed.orientation.turned()),
            _ => places,
        }
    }

    /// Whether the doctrine is true of a whole fleet, longest first.
    pub fn holds(self, sea: Sea, ships: &[Ship]) -> bool {
        let is_allowed = |ship: &Ship| {
            !self.alone(sea, Placements::within(ship.kind.length(), ship.cells())).is_empty()
        };
        ships.iter().all(is_allowed) && self.holds_between(ships)
    }

    /// Whether the doctrine allows each of `ships` beside the others. The first is the leader.
    pub fn holds_between(self, ships: &[Ship]) -> bool {
        ships.iter().enumerate().all(|(index, &ship)| {
            let (leader, own) =
                (ships[0].kind.length(), Placements::within(ship.kind.length(), ship.cells()));
            ships[..index].iter().all(|&it| !self.beside(leader, it.into(), own).is_empty())
        })
    }
}
