//! The odds of one position, and how much work they are worth.

use crate::core::odds::{Census, Puzzle};
use crate::core::{Cell, CellMap, CellSet, Observation, Rng, Seed};

/// A tree of up to this many paths is walked whole. No position on `6` has more.
const MOST_EXACT_PATHS: f64 = 40_000.0;

/// A trial walk tells how uneven the sample is, and so how large the real one must be.
const TRIAL_EFFORT: u64 = 1_500;
const LEAST_EFFORT: u64 = 16_000;

/// Paths times ships afloat, which is what bounds the time.
const MOST_NODES: u64 = 1_000_000;

/// The standard error of this many even draws is 0.4 points at worst, a fifth of the 2 allowed.
const WANTED_WORTH: f64 = 16_000.0;

/// A sample proves nothing, so an estimate keeps this far from 0 and 1.
const DOUBT: f64 = 0.001;

/// A chance of exactly 0 or 1 is proved, even where the rest are estimates.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    targets: CellSet,
    chances: CellMap<f64>,
    is_exact: bool,
}

impl Odds {
    /// The same grid always gives the same odds.
    pub fn of(seen: &Observation) -> Self {
        let puzzle = Puzzle::new(seen);
        let mut rng = stream_for(seen);
        let census = Census::take(&puzzle, puzzle.effort_needed(&mut rng), &mut rng);
        let mut chances = CellMap::filled(0.0);
        for cell in seen.targets() {
            chances[cell] = puzzle.chance(cell, &census);
        }
        Self { targets: seen.targets(), chances, is_exact: census.is_exact }
    }

    /// From 0 to 1, or `None` where no shot can be fired.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.targets.contains(cell).then(|| self.chances[cell])
    }

    /// Every cell that can be fired at, with its chance, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, f64)> {
        self.targets.iter().map(|cell| (cell, self.chances[cell]))
    }

    /// The highest chance on offer.
    pub fn best(&self) -> f64 {
        self.iter().map(|(_, chance)| chance).fold(0.0, f64::max)
    }

    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}

impl Puzzle {
    /// The trial's own counts are dropped: stopping when a sample looks good would bias it.
    fn effort_needed(&self, rng: &mut Rng) -> u64 {
        let start = self.guide.start();
        if start.paths <= MOST_EXACT_PATHS {
            return Census::EXHAUSTIVE;
        }
        let worth_per_path = Census::take(self, TRIAL_EFFORT, rng).worth / TRIAL_EFFORT as f64;
        let wanted = (WANTED_WORTH / worth_per_path) as u64;
        wanted.clamp(LEAST_EFFORT, MOST_NODES / start.ships.len() as u64)
    }

    fn chance(&self, cell: Cell, census: &Census) -> f64 {
        let proved = self.guide.start();
        // A sample that met only dead ends knows nothing, but must not divide by zero.
        let share = census.covering[cell] / census.layouts.max(1.0);
        if !proved.possible.contains(cell) {
            0.0
        } else if proved.certain.contains(cell) {
            1.0
        } else if census.is_exact {
            share
        } else {
            share.clamp(DOUBT, 1.0 - DOUBT)
        }
    }
}

fn stream_for(seen: &Observation) -> Rng {
    let mut bytes = [0; 32];
    bytes[..16].copy_from_slice(&seen.hits().to_bytes());
    bytes[16..].copy_from_slice(&seen.misses().to_bytes());
    Seed::from_bytes(bytes).stream("odds", 0)
}
