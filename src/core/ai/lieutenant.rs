//! The Lieutenant hunts at random, on the latest ring if there is one, and follows a hit along a line.

use std::iter::successors;

use crate::core::Direction::{East, North, South, West};
use crate::core::ai::volley::{cell_by_cell, in_contact, in_order, on_latest_ring};
use crate::core::ai::{Habits, eager};
use crate::core::deduction::wounds;
use crate::core::{Armoury, Attack, Cell, CellSet, Direction, Observation, Rng};

pub fn volley(seen: &Observation, shots: usize, _: &Habits, rng: &mut Rng) -> Vec<Cell> {
    let hits = wounds(seen);
    let mut leads = in_order(seen, hits).flat_map(|hit| ends_of_runs(hit, hits));
    cell_by_cell(seen, shots, |free| {
        leads
            .find(|&cell| free.contains(cell))
            .or_else(|| on_latest_ring(seen, free).choose(rng))
            .or_else(|| in_contact(seen, free).choose(rng))
    })
}

/// Aims a weapon straight at the cell of the Lieutenant's plain shot.
pub fn attack(
    seen: &Observation,
    armoury: &Armoury,
    cell: Cell,
    _: &Habits,
    _: &mut Rng,
) -> Option<Attack> {
    eager::attack(seen, armoury, cell, |_| 0)
}

/// The first cell past the run of `hits` each way from `start`, in the order to try them.
fn ends_of_runs(start: Cell, hits: CellSet) -> impl Iterator<Item = Cell> {
    let is_hit = |way: Direction| start.step(way).is_some_and(|cell| hits.contains(cell));
    let mut ways = [South, West, North, East];
    // A second hit sets the line, and both its ends come before the other line.
    ways.sort_by_key(|&way| !is_hit(way) && !is_hit(way.opposite()));
    ways.into_iter().filter_map(move |way| {
        successors(Some(start), |cell| cell.step(way)).find(|&cell| !hits.contains(cell))
    })
}
