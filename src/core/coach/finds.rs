//! When each ship of a fleet was found and sunk.

use crate::core::{CellSet, Seat, SeatView, Ship};

/// Shots are the firing side's, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub ship: Ship,
    pub found: Option<Find>,
    pub sunk_on: Option<usize>,
    pub hits: usize,
}

/// The first hit on a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    pub shot: usize,
    /// Counts both seats' turns, from zero.
    pub turn: usize,
    /// Whether a plain shot found the ship, next to an earlier turn's hit on another that was still afloat.
    pub is_beside_wound: bool,
}

/// `None` for a fleet that was never shown, or that does not fit the answers given for it.
pub fn fates(game: &SeatView, owner: Seat) -> Option<Vec<Fate>> {
    let (ships, seen) = (game.fleet(owner)?.ships(), game.battle.seen_by(owner.other()));
    let cells: CellSet = ships.iter().flat_map(|ship| ship.cells()).collect();
    if !cells.contains_all(seen.hits()) || cells.intersects(seen.misses()) {
        return None;
    }
    let shots: Vec<_> = game.battle.shots().filter(|fired| fired.seat != owner).collect();
    let wounds_before = |turn| {
        let earlier = shots.iter().filter(|fired| fired.turn < turn && fired.shot.is_hit());
        let hits: CellSet = earlier.map(|fired| fired.shot.cell).collect();
        let afloat = ships.iter().filter(|ship| !hits.contains_all(ship.cells()));
        afloat.flat_map(|ship| ship.cells() & hits).collect::<CellSet>()
    };
    let fate = |&ship: &Ship| {
        let mut hits = (1..).zip(&shots).filter(|it| ship.cells().contains(it.1.shot.cell));
        let found = hits.clone().next().map(|(shot, fired)| Find {
            shot,
            turn: fired.turn,
            is_beside_wound: fired.weapon.is_none()
                && wounds_before(fired.turn).with_sides().contains(fired.shot.cell),
        });
        let count = hits.clone().count();
        let sunk_on = hits.nth(ship.cells().len() - 1).map(|(shot, _)| shot);
        Fate { ship, found, sunk_on, hits: count }
    };
    Some(ships.iter().map(fate).collect())
}
