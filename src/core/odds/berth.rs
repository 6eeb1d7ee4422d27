//! The places where one ship afloat could lie.

use crate::core::{CellSet, Observation, Ship, ShipKind};

/// A place for a ship that agrees with every shot, if the other ships are left out of account.
#[derive(Clone, Copy, Debug)]
pub struct Berth {
    pub ship: Ship,
    pub cells: CellSet,
    /// The cells that it denies to other ships.
    pub claim: CellSet,
}

/// The cells that a ship afloat could cover, by the marks on the grid alone.
pub fn room(seen: &Observation) -> CellSet {
    seen.targets() | seen.open_hits()
}

/// Every berth, once for each kind of ship afloat.
pub fn berths(seen: &Observation) -> impl Iterator<Item = Berth> {
    let (room, hits, spacing) = (room(seen), seen.open_hits(), seen.rules().spacing);
    let mut kinds = seen.afloat();
    kinds.dedup();
    let ships = kinds.into_iter().flat_map(move |kind: ShipKind| Ship::placements(kind, room));
    ships.filter_map(move |ship| {
        let cells = ship.cells();
        let claim = spacing.claim(cells);
        let would_have_sunk = hits.contains_all(cells);
        let touches_another = hits.intersects(claim - cells);
        (!would_have_sunk && !touches_another).then_some(Berth { ship, cells, claim })
    })
}
