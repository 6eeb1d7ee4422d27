//! The Cadet fires at random, and takes no notice of a hit.

use super::volley::cell_by_cell;
use crate::core::{Cell, Observation, Rng};

pub fn volley(seen: &Observation, shots: usize, rng: &mut Rng) -> Vec<Cell> {
    cell_by_cell(seen, shots, |free| free.choose(rng))
}
