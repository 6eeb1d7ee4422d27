//! A statement that is true of a whole fleet.

use serde::{Deserialize, Serialize};

use crate::core::{
    CellSet, Line, Orientation, Placement, Placements, RandomPlacer, Rng, Sea, Ship, Zone,
};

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
    /// Those of `places` that the doctrine allows a ship, wherever the others lie.
    pub fn alone(self, sea: Sea, places: Placements) -> Placements {
        match self {
            Self::Touches(zone) => places.meeting(zone.cells(sea)),
            Self::Avoids(zone) => places.avoiding(zone.cells(sea)),
            _ => places,
        }
    }

    /// Those of `places` that the doctrine allows a ship, once another is `placed`. `leader` is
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

    /// The fleets that chance finds within so many `tries`. Each that the doctrine allows is as
    /// likely as another.
    pub fn fleets(self, sea: Sea, tries: usize, rng: &mut Rng) -> impl Iterator<Item = Vec<Ship>> {
        let placer = RandomPlacer::among(sea, |places| self.alone(sea, places));
        let holds = move |ships: &Vec<Ship>| {
            let leader = ships[0].kind.length();
            ships.iter().enumerate().all(|(index, &ship)| {
                let own = Placements::within(ship.kind.length(), ship.cells());
                ships[..index].iter().all(|&it| !self.beside(leader, it.into(), own).is_empty())
            })
        };
        (0..tries).filter_map(move |_| placer.try_once(rng)).filter(holds)
    }
}
