//! How much a shot's answer would tell, where misses tell something.

use crate::core::deduction::{Constraints, FleetSearch};
use crate::core::{CellMap, CellSet, Misses, Observation, Rng};

/// Ships in all the fleets of a sample, so that a large fleet takes no longer than a small one.
const SHIPS_SAMPLED: usize = 1_500;
const MOST_FLEETS: usize = 300;

/// Longer ranges are taken to be one answer.
const LONGEST_RANGE: usize = 11;

/// For each target, the bits that its answer holds on average.
pub fn news(seen: &Observation, constraints: &Constraints, rng: &mut Rng) -> CellMap<f64> {
    let (targets, mut search) = (seen.targets(), FleetSearch::new(constraints));
    let width = (SHIPS_SAMPLED / seen.afloat_count().max(1)).min(MOST_FLEETS);
    let explained = search.explain(None, width, rng);
    let fleets = search.finish(explained, width, rng);
    let longest = if seen.telling() == Misses::Range { LONGEST_RANGE } else { 1 };

    // For each cell, the weight of the fleets that would give each range. A hit is range 0.
    let (mut answers, mut total) = (CellMap::filled([0.0; LONGEST_RANGE + 1]), 0.0);
    for fleet in &fleets {
        let ships: CellSet = search.ships(fleet).map(|link| link.placement.cells()).collect();
        let (mut reached, mut unanswered) = (ships & targets, targets);
        for range in 0..=longest {
            (reached & unanswered).iter().for_each(|cell| answers[cell][range] += fleet.weight);
            unanswered -= reached;
            reached = reached.with_sides();
        }
        total += fleet.weight;
    }
    let mut news = CellMap::filled(0.0);
    for cell in targets.iter().filter(|_| total > 0.0) {
        let further = total - answers[cell].iter().sum::<f64>();
        let shares = answers[cell].into_iter().chain([further]).map(|weight| weight / total);
        news[cell] = shares.filter(|&share| share > 0.0).map(|share| -share * log2(share)).sum();
    }
    news
}

/// Good to 0.01. `f64::log2` may round differently from one platform to the next.
fn log2(value: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let exponent = (value.to_bits() >> 52) as f64 - 1023.0;
    let fraction = (value.to_bits() & FRACTION) as f64 / (FRACTION + 1) as f64;
    exponent + fraction + 0.346 * fraction * (1.0 - fraction)
}
