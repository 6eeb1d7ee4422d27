//! The Cadet fires at random, and takes no notice of a hit.

use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use crate::core::ai::Habits;
use crate::core::ai::volley::cell_by_cell;
use crate::core::{Armoury, Attack, Cell, Observation, Rng};

pub fn volley(seen: &Observation, shots: usize, _: &Habits, rng: &mut Rng) -> Vec<Cell> {
    cell_by_cell(seen, shots, |free| free.choose(rng))
}

/// Each weapon that is ready is as likely as the plain shot.
pub fn attack(
    seen: &Observation,
    armoury: &Armoury,
    _: Cell,
    _: &Habits,
    rng: &mut Rng,
) -> Option<Attack> {
    let weapon = armoury.ready().nth(rng.random_range(0..=armoury.ready().count()))?;
    let mut aims: Vec<Attack> = Attack::all(weapon, seen.rules().size()).collect();
    aims.retain(|&aim| seen.check_aim(aim).is_ok());
    aims.choose(rng).copied()
}
