//! The Captain hunts on a checkerboard and fires all round each hit. Where misses tell, it hunts where
//! rings cross, or else in open water.

use crate::core::Direction::{East, North, South, West};
use crate::core::ai::volley::{best, cell_by_cell, in_contact, in_order, line_ends};
use crate::core::ai::{Habits, eager};
use crate::core::deduction::wounds;
use crate::core::{Armoury, Attack, Cell, CellMap, CellSet, Hits, Misses, Observation, Rng, Size};

pub fn volley(seen: &Observation, shots: usize, _: &Habits, rng: &mut Rng) -> Vec<Cell> {
    let mut watchlist = watchlist(seen);
    let is_told = seen.telling() != Misses::Blind;
    let hits = if fires_all_round(seen) { CellSet::EMPTY } else { wounds(seen) };
    let (in_line, beside) = (line_ends(hits), hits.with_sides());
    // The first shot of the game picks the colour of the checkerboard to search.
    let mut first_shot = seen.shots().first().map(|shot| shot.cell);
    cell_by_cell(seen, shots, |free| {
        let hunted = in_contact(seen, free);
        let cell = (in_line & free)
            .choose(rng)
            .or_else(|| crossings(seen, free & beside).choose(rng))
            .or_else(|| watchlist.find(|&cell| free.contains(cell)))
            .or_else(|| crossings(seen, free).choose(rng))
            .or_else(|| is_told.then(|| most_open(hunted).choose(rng))?)
            .or_else(|| same_colour(first_shot?, hunted).choose(rng))
            .or_else(|| hunted.choose(rng));
        first_shot = first_shot.or(cell);
        cell
    })
}

/// Aims a weapon to cover most of the cells that the Captain would fire at next.
pub fn attack(
    seen: &Observation,
    armoury: &Armoury,
    cell: Cell,
    _: &Habits,
    _: &mut Rng,
) -> Option<Attack> {
    let watched: CellSet = watchlist(seen).collect();
    let next = if watched.contains(cell) { watched } else { same_colour(cell, seen.targets()) };
    eager::attack(seen, armoury, cell, |reach| (reach & next).len() + reach.len())
}

/// A seed must go on giving the Captain's shots on these rules. On any others it keeps to a line of
/// hits, without which the Lieutenant would often be the stronger.
fn fires_all_round(seen: &Observation) -> bool {
    let (rules, size) = (seen.rules(), seen.rules().size());
    (seen.telling(), rules.hits, rules.fixed_volley) == (Misses::Blind, Hits::Shown, None)
        && (size.is_square() && size <= Size::USUAL)
        && rules.ships().len() <= 12
        && (rules.ships().len() < 8 || rules.crowding() < 0.65)
}

/// The neighbours of the open hits, as a stack would give them: the latest hit's first.
fn watchlist(seen: &Observation) -> impl Iterator<Item = Cell> {
    let neighbours = |hit: Cell| [East, West, South, North].map(|way| hit.step(way));
    in_order(seen, wounds(seen)).rev().flat_map(neighbours).flatten()
}

/// The `free` cells where most rings cross. A small ring counts for more than a large one.
fn crossings(seen: &Observation, free: CellSet) -> CellSet {
    let on_rings = free & seen.rings().map(|ring| ring.cells).collect();
    if on_rings.is_empty() {
        return on_rings;
    }
    let mut scores = CellMap::filled(0.0);
    for ring in seen.rings() {
        ring.cells.iter().for_each(|cell| scores[cell] += 1.0 / ring.cells.len() as f64);
    }
    best(&scores, on_rings)
}

/// The `cells` with most neighbours among them, where a miss would tell most.
fn most_open(cells: CellSet) -> CellSet {
    let mut scores = CellMap::filled(0.0);
    cells
        .iter()
        .for_each(|cell| scores[cell] = (CellSet::from(cell).with_sides() & cells).len() as f64);
    best(&scores, cells)
}

fn same_colour(model: Cell, cells: CellSet) -> CellSet {
    let colour = |cell: Cell| (cell.row() + cell.column()) % 2;
    cells.iter().filter(|&cell| colour(cell) == colour(model)).collect()
}
