//! The Commodore fires at the cell that the most placements of the ships afloat would cover.

use crate::core::ai::Habits;
use crate::core::ai::volley::{best, cell_by_cell};
use crate::core::{Cell, CellMap, CellSet, Observation, Placements, Rng};

/// How many times more a placement counts for each open hit that it covers.
const HIT_WEIGHT: u32 = 50;

pub fn volley(seen: &Observation, shots: usize, _: &Habits, rng: &mut Rng) -> Vec<Cell> {
    cell_by_cell(seen, shots, |free| best(&density(seen, free), free).choose(rng))
}

/// `free` is the targets that are not yet in the volley.
pub fn density(seen: &Observation, free: CellSet) -> CellMap<f64> {
    let hits = seen.open_hits();
    let room = seen.targets() | hits;
    let mut density = CellMap::filled(0.0);
    for kind in seen.afloat() {
        Placements::within(kind.length(), room).iter().for_each(|placement| {
            let covered = placement.cells() & hits;
            // One shot of a volley is enough to find a ship, but a wounded one needs them all.
            if !covered.is_empty() || free.contains_all(placement.cells()) {
                placement.add_to(&mut density, HIT_WEIGHT.pow(covered.len() as u32).into());
            }
        });
    }
    density
}
