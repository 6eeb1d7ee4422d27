//! The best few cells, which a picture of the odds sets apart.

use crate::core::CellSet;
use crate::core::odds::Odds;

/// So many cells stand out, and those that tie with the last of them, up to the most.
const USUAL_STANDOUTS: usize = 4;
const MOST_STANDOUTS: usize = 12;
/// The least share of the best chance that stands out.
const NEAR_BEST: f64 = 0.6;

/// Cells that tie are all in or all out, so none stands out where many tie for best.
pub fn standouts(odds: &Odds) -> CellSet {
    let mut ranked: Vec<_> = odds.iter().collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = ranked.first().map_or(0.0, |it| it.1);
    let mut chosen = CellSet::default();
    for ties in ranked.chunk_by(|a, b| a.1 - b.1 < 1e-9) {
        let is_full = chosen.len() >= USUAL_STANDOUTS || chosen.len() + ties.len() > MOST_STANDOUTS;
        if is_full || ties[0].1 <= NEAR_BEST * best {
            break;
        }
        ties.iter().for_each(|&(cell, _)| chosen.insert(cell));
    }
    chosen
}
