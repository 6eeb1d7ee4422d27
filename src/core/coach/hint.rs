//! The Admiral's choice, and the facts that explain it.

use crate::core::ai::{Prospect, advise, advise_attack};
use crate::core::deduction::{Constraints, wounds};
use crate::core::odds::Odds;
use crate::core::{Armoury, Cell, CellSet, Observation};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The cells to fire at or, for a sonar or a torpedo, search.
    pub cells: Vec<Cell>,
    /// A weapon to use instead of a plain shot.
    pub weapon: Option<Prospect>,
    pub purpose: Purpose,
    /// The chance of a hit at the hint's likeliest cell.
    pub chance: f64,
    /// The highest chance on the grid.
    pub best_chance: f64,
    /// The hits that the hint's cells bring, on average.
    pub expected_hits: f64,
    pub is_exact: bool,
}

/// What a hint is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The shot is beside this hit, whose ship is still afloat.
    FollowUp(Cell),
    /// The shot is beside this hit, which may also belong to a ship that sank unseen.
    Doubt(Cell),
    /// The shot lies in a sonar contact.
    Contact,
    /// The shot lies on the ring of the miss at this cell.
    Ring(Cell),
    /// The shot lies where the rings of the misses at these cells cross.
    Crossing([Cell; 2]),
    Search,
    /// The shot looks for another ship, though one is wounded.
    SearchFirst,
}

/// A volley of so many `shots`, given the position's `odds`. The same position always gets the same hint.
pub fn hint(seen: &Observation, shots: usize, armoury: &Armoury, odds: &Odds) -> Hint {
    let (volley, hits) = (advise(seen, shots), wounds(seen));
    let weapon = volley.first().and_then(|&cell| advise_attack(seen, armoury, cell));
    let cells = weapon.map_or(volley, |weapon| seen.reach(weapon.attack));
    let contacts: CellSet = seen.contact_areas().collect();
    let hit_beside = |&cell: &Cell| (CellSet::from(cell).with_sides() & hits).first();
    let rings = cells.iter().take(1).flat_map(|&cell| seen.rings_at(cell));
    let rings: Vec<Cell> = rings.map(|ring| ring.centre).collect();
    let purpose = match cells.iter().find_map(hit_beside) {
        Some(hit) if Constraints::of(seen).may_be_wreck(hit) => Purpose::Doubt(hit),
        Some(hit) => Purpose::FollowUp(hit),
        None if cells.iter().any(|&cell| contacts.contains(cell)) => Purpose::Contact,
        None if let [.., one, other] = rings[..] => Purpose::Crossing([one, other]),
        None if let [centre] = rings[..] => Purpose::Ring(centre),
        None if hits.is_empty() => Purpose::Search,
        None => Purpose::SearchFirst,
    };
    let chances = || cells.iter().filter_map(|&cell| odds.chance(cell));
    Hint {
        purpose,
        chance: chances().fold(0.0, f64::max),
        best_chance: odds.best(),
        expected_hits: chances().sum(),
        is_exact: odds.is_exact(),
        cells,
        weapon,
    }
}
