//! The odds of one position, and how much work they are worth.

use crate::core::ai::rough_chances;
use crate::core::deduction::Constraints;
use crate::core::odds::Census;
use crate::core::{Cell, CellMap, CellSet, Observation, Rng, Size};

/// The width of one sample.
const SAMPLE_WIDTH: usize = 4_000;

/// A search that is about this wide is made whole. The original fleet on `6` never needs more.
const MOST_EXACT_WIDTH: usize = 40_000;

/// Fewer samples say too little about their own error.
const FEWEST_SAMPLES: usize = 4;

/// The standard error of the worst cell: what is aimed for, and what is still good to 2 points.
const WANTED_ERROR: f64 = 0.005;
const CLOSE_ERROR: f64 = 0.009;

/// What bounds the time.
const MOST_STEPS: usize = 1_500_000;

/// A sample proves nothing, so an estimate keeps this far from 0 and 1.
const DOUBT: f64 = 0.001;

/// An estimate is good to this much, so cells that differ by less may well be equal.
const NOISE: f64 = 0.02;

/// A chance of exactly 0 or 1 is proved, even where the rest are estimates.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    size: Size,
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
        let mut survey = Survey::new(seen.clone());
        loop {
            if let Some(odds) = survey.step() {
                return odds;
            }
        }
    }

    /// From 0 to 1, or `None` where no shot can be fired.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.targets.contains(cell).then(|| self.chances[cell])
    }

    /// Every cell that can be fired at, with its chance, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, f64)> {
        self.targets.iter().map(|cell| (cell, self.chances[cell]))
    }

    /// Zero where no shot can be fired.
    pub const fn chances(&self) -> &CellMap<f64> {
        &self.chances
    }

    /// The highest chance on offer.
    pub fn best(&self) -> f64 {
        self.iter().map(|(_, chance)| chance).fold(0.0, f64::max)
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub const fn precision(&self) -> Precision {
        self.precision
    }

    pub const fn is_exact(&self) -> bool {
        matches!(self.precision, Precision::Exact)
    }

    /// Sampling makes an empty grid lopsided. Where a mirror or a turn of the grid leaves the odds as
    /// they were, but for that noise, the cells that it swaps get their mean.
    fn evened(self) -> Self {
        let last = self.size.last_cell();
        let image = |cell: Cell, way: u8| {
            let row = if way & 1 == 0 { cell.row() } else { last.row() - cell.row() };
            let column = if way & 2 == 0 { cell.column() } else { last.column() - cell.column() };
            self.chance(if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }?)
        };
        let is_symmetry = |&way: &u8| {
            self.iter().all(|(cell, chance)| {
                // A proved chance is not to be blurred.
                let noise = if chance % 1.0 == 0.0 { 0.0 } else { NOISE };
                image(cell, way).is_some_and(|other| (other - chance).abs() <= noise)
            })
        };
        let ways: Vec<u8> = (0..8).filter(is_symmetry).collect();
        let mut chances = self.chances.clone();
        for cell in self.targets {
            let mut images: Vec<f64> = ways.iter().filter_map(|&way| image(cell, way)).collect();
            // In one order, so that equal cells get the very same sum.
            images.sort_by(f64::total_cmp);
            chances[cell] = images.iter().sum::<f64>() / images.len() as f64;
        }
        Self { chances, ..self }
    }
}

/// Works the odds out a few milliseconds at a time, from independent samples.
#[derive(Debug)]
pub struct Survey {
    seen: Observation,
    constraints: Constraints,
    rng: Rng,
    samples: Vec<Census>,
}

impl Survey {
    pub fn new(seen: Observation) -> Self {
        let mut constraints = Constraints::of(&seen);
        constraints.tighten();
        Self { rng: Constraints::stream(&seen), seen, constraints, samples: Vec::new() }
    }

    pub const fn seen(&self) -> &Observation {
        &self.seen
    }

    /// Takes one more sample, and returns the odds if that was enough.
    pub fn step(&mut self) -> Option<Odds> {
        let width = match &self.samples[..] {
            [first] if first.full_width <= MOST_EXACT_WIDTH as f64 => 2 * MOST_EXACT_WIDTH,
            _ => SAMPLE_WIDTH,
        };
        let sample = Census::take(&self.constraints, width, &mut self.rng);
        if sample.is_exact {
            self.samples = vec![sample];
            return Some(self.odds(Precision::Exact));
        }
        self.samples.push(sample);
        let steps: usize = self.samples.iter().map(|it| it.steps.max(SAMPLE_WIDTH)).sum();
        match self.error() {
            _ if self.samples.len() < FEWEST_SAMPLES => None,
            ..=WANTED_ERROR => Some(self.odds(Precision::Close)),
            _ if steps < MOST_STEPS => None,
            ..=CLOSE_ERROR => Some(self.odds(Precision::Close)),
            _ => Some(self.odds(Precision::Rough)),
        }
    }

    fn layouts(&self) -> f64 {
        self.samples.iter().map(|sample| sample.layouts).sum()
    }

    fn share(&self, cell: Cell) -> f64 {
        self.samples.iter().map(|sample| sample.covering[cell]).sum::<f64>() / self.layouts()
    }

    /// The largest standard error of any cell, from how the samples differ.
    fn error(&self) -> f64 {
        let (layouts, count) = (self.layouts(), self.samples.len() as f64);
        // Samples that one of them outweighs would seem to agree.
        if self.samples.iter().any(|sample| 2.0 * sample.layouts >= layouts) {
            return f64::INFINITY;
        }
        let variance = |cell: Cell| {
            let share = self.share(cell);
            let errors =
                self.samples.iter().map(|it| (it.covering[cell] - share * it.layouts) / layouts);
            errors.map(|error| error * error).sum::<f64>() * count / (count - 1.0)
        };
        self.seen.targets().iter().map(variance).fold(0.0, f64::max).sqrt()
    }

    fn odds(&self, precision: Precision) -> Odds {
        let (targets, mut chances) = (self.seen.targets(), CellMap::filled(0.0));
        let rough = (self.layouts() == 0.0).then(|| rough_chances(&self.seen));
        let precision = if rough.is_some() { Precision::Rough } else { precision };
        let certain = self.constraints.certain();
        for cell in targets & self.constraints.possible() {
            let share = rough.as_ref().map_or_else(|| self.share(cell), |rough| rough[cell]);
            chances[cell] = match precision {
                _ if certain.contains(cell) => 1.0,
                Precision::Exact => share,
                _ => share.clamp(DOUBT, 1.0 - DOUBT),
            };
        }
        let odds = Odds { size: self.seen.rules().size(), targets, chances, precision };
        if odds.is_exact() { odds } else { odds.evened() }
    }
}
