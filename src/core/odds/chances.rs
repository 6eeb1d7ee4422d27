//! The odds of one position, and how much work they are worth.

use crate::core::ai::rough_chances;
use crate::core::odds::{Census, Puzzle};
use crate::core::{Cell, CellMap, CellSet, Observation, Rng, Seed};

/// A tree of up to this many paths is walked whole. The original fleet on `6` never has more.
const MOST_EXACT_PATHS: f64 = 40_000.0;

/// The most paths walked whole with sonar contacts, whose paths the guide counts several times over.
const MOST_EXACT_PATHS_WITH_CONTACTS: f64 = 150_000.0;

/// A sample that is worth fewer even draws than this may be out by more than 2 points.
const ROUGH_WORTH: f64 = 2_500.0;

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
    precision: Precision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    Exact,
    /// An estimate that is good to 2 points.
    Close,
    /// On a crowded grid, where few samples get to the end.
    Rough,
}

impl Odds {
    /// The same grid always gives the same odds.
    pub fn of(seen: &Observation) -> Self {
        let (targets, mut rng) = (seen.targets(), stream_for(seen));
        let counted = Puzzle::new(seen).map(|puzzle| {
            (Census::take(&puzzle, puzzle.effort_needed(&mut rng), &mut rng), puzzle)
        });
        let Some((census, puzzle)) = counted.filter(|(census, _)| census.layouts > 0.0) else {
            let mut chances = rough_chances(seen);
            targets.iter().for_each(|cell| chances[cell] = chances[cell].clamp(DOUBT, 1.0 - DOUBT));
            return Self { targets, chances, precision: Precision::Rough };
        };
        let mut chances = CellMap::filled(0.0);
        targets.iter().for_each(|cell| chances[cell] = puzzle.chance(cell, &census));
        let precision = match census.worth {
            _ if census.is_exact => Precision::Exact,
            ROUGH_WORTH.. => Precision::Close,
            _ => Precision::Rough,
        };
        Self { targets, chances, precision }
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

    pub const fn precision(&self) -> Precision {
        self.precision
    }

    pub const fn is_exact(&self) -> bool {
        matches!(self.precision, Precision::Exact)
    }
}

impl Puzzle {
    /// The trial's own counts are dropped: stopping when a sample looks good would bias it.
    fn effort_needed(&self, rng: &mut Rng) -> u64 {
        let start = self.guide.start();
        let most =
            if self.has_contacts { MOST_EXACT_PATHS_WITH_CONTACTS } else { MOST_EXACT_PATHS };
        if start.paths <= most {
            return Census::EXHAUSTIVE;
        }
        let worth_per_path = Census::take(self, TRIAL_EFFORT, rng).worth / TRIAL_EFFORT as f64;
        let wanted = (WANTED_WORTH / worth_per_path) as u64;
        wanted.clamp(LEAST_EFFORT, MOST_NODES / start.ships.len() as u64)
    }

    fn chance(&self, cell: Cell, census: &Census) -> f64 {
        let proved = self.guide.start();
        let share = census.covering[cell] / census.layouts;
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
