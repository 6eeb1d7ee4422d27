//! The Captain hunts on a checkerboard and fires all round each hit.

use crate::core::Direction::{East, North, South, West};
use crate::core::ai::volley::{cell_by_cell, in_contact, open_hits};
use crate::core::ai::{Habits, eager};
use crate::core::{Armoury, Attack, Cell, CellSet, Observation, Rng};

pub fn volley(seen: &Observation, shots: usize, _: &Habits, rng: &mut Rng) -> Vec<Cell> {
    let mut watchlist = watchlist(seen);
    // The first shot of the game picks the colour of the checkerboard to search.
    let mut first_shot = seen.shots().first().map(|shot| shot.cell);
    cell_by_cell(seen, shots, |free| {
        let hunted = in_contact(seen, free);
        let cell = watchlist
            .find(|&cell| free.contains(cell))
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

/// The neighbours of the open hits, as a stack would give them: the latest hit's first.
fn watchlist(seen: &Observation) -> impl Iterator<Item = Cell> {
    let neighbours = |hit: Cell| [East, West, South, North].map(|way| hit.step(way));
    open_hits(seen).rev().flat_map(neighbours).flatten()
}

fn same_colour(model: Cell, cells: CellSet) -> CellSet {
    let colour = |cell: Cell| (cell.row() + cell.column()) % 2;
    cells.iter().filter(|&cell| colour(cell) == colour(model)).collect()
}
