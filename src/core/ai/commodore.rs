//! The Commodore fires at the cell that the most placements of the ships afloat would cover.

use crate::core::ai::Habits;
use crate::core::ai::belief::Belief;
use crate::core::ai::volley::{best, cell_by_cell};
use crate::core::ai::worth::Appraiser;
use crate::core::deduction::Constraints;
use crate::core::{
    Armoury, Attack, Cell, CellMap, CellSet, Hits, Observation, Placements, Rng, by_length,
};

/// How many times more a placement counts for each open hit that it covers.
const HIT_WEIGHT: u32 = 50;

/// How many times more a placement counts for lying in a sonar contact.
const CONTACT_WEIGHT: f64 = 4.0;

/// How many times more a placement counts for each ring that it meets.
const RING_WEIGHT: f64 = 6.0;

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
    let belief = Belief::of(seen);
    Appraiser::new(seen, &belief, &[1.0; 6]).choose(armoury, cell).map(|it| it.attack)
}

/// `free` is the targets that are not yet in the volley.
pub fn density(seen: &Observation, free: CellSet) -> CellMap<f64> {
    let (contacts, mut density): (CellSet, _) =
        (seen.contact_areas().collect(), CellMap::filled(0.0));
    let rings: Vec<CellSet> = seen.rings().map(|ring| ring.cells).collect();
    let (hits, classes) = places(seen);
    for (ships, places) in classes {
        places.iter().for_each(|placement| {
            let cells = placement.cells();
            let is_wounded = cells.intersects(hits);
            // One shot of a volley is enough to find a ship, but a wounded one needs them all.
            if is_wounded || free.contains_all(cells) {
                let covered = if is_wounded { (cells & hits).len() as u32 } else { 0 };
                let heard = if cells.intersects(contacts) { CONTACT_WEIGHT } else { 1.0 };
                let met = rings.iter().filter(|ring| ring.intersects(cells)).map(|_| RING_WEIGHT);
                let weight = heard * met.product::<f64>() * f64::from(HIT_WEIGHT.pow(covered));
                placement.add_to(&mut density, f64::from(ships) * weight);
            }
        });
    }
    density
}

/// The hits to follow up, and for each class of ship afloat its number and its places.
fn places(seen: &Observation) -> (CellSet, Vec<(u8, Placements)>) {
    if seen.rules().hits != Hits::Shown || seen.doctrine().is_some() {
        let constraints = Constraints::of(seen);
        return (constraints.hits, constraints.afloat().map(|it| (it.ships, it.places)).collect());
    }
    // Where wrecks are shown, the Commodore goes by the marks on the grid alone.
    let (hits, room) = (seen.open_hits(), seen.targets() | seen.open_hits());
    (
        hits,
        by_length(&seen.afloat())
            .map(|(length, ships)| (ships, Placements::within(length, room)))
            .collect(),
    )
}
