//! The Commodore fires at the cell that the most placements of the ships afloat would cover.

use crate::core::ai::Habits;
use crate::core::ai::belief::Belief;
use crate::core::ai::volley::{best, cell_by_cell};
use crate::core::ai::worth::Appraiser;
use crate::core::{
    Armoury, Attack, Cell, CellMap, CellSet, Observation, PlacementMap, Placements, Rng,
};

/// How many times more a placement counts for each open hit that it covers.
const HIT_WEIGHT: u32 = 50;

/// How many times more a placement counts for lying in a sonar contact.
const CONTACT_WEIGHT: f64 = 4.0;

pub fn volley(seen: &Observation, shots: usize, _: &Habits, rng: &mut Rng) -> Vec<Cell> {
    cell_by_cell(seen, shots, |free| best(&density(seen, free), free).choose(rng))
}

/// Chooses a weapon by its worth, with every ship as urgent as another.
pub fn attack(
    seen: &Observation,
    armoury: &Armoury,
    cell: Cell,
    _: &Habits,
    _: &mut Rng,
) -> Option<Attack> {
    let belief = Belief::new(seen, &PlacementMap::filled(1.0));
    Appraiser::new(seen, &belief, &[1.0; 6]).choose(armoury, cell).map(|it| it.attack)
}

/// `free` is the targets that are not yet in the volley.
pub fn density(seen: &Observation, free: CellSet) -> CellMap<f64> {
    let hits = seen.open_hits();
    let room = seen.targets() | hits;
    let contacts: CellSet = seen.contact_areas().collect();
    let mut density = CellMap::filled(0.0);
    for kind in seen.afloat() {
        Placements::within(kind.length(), room).iter().for_each(|placement| {
            let covered = placement.cells() & hits;
            // One shot of a volley is enough to find a ship, but a wounded one needs them all.
            if !covered.is_empty() || free.contains_all(placement.cells()) {
                let heard =
                    if placement.cells().intersects(contacts) { CONTACT_WEIGHT } else { 1.0 };
                placement
                    .add_to(&mut density, heard * f64::from(HIT_WEIGHT.pow(covered.len() as u32)));
            }
        });
    }
    density
}
