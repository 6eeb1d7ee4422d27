//! The Cadet fires at random, and takes no notice of a hit.

use crate::core::ai::Habits;
use crate::core::ai::volley::cell_by_cell;
use crate::core::{Cell, Observation, Rng};

pub fn volley(seen: &Observation, shots: usize, _: &Habits, rng: &mut Rng) -> Vec<Cell> {
    cell_by_cell(seen, shots, |free| free.choose(rng))
}
