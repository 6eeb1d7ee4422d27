//! Grades a volley on what was known before it.

use crate::core::ai::advise;
use crate::core::coach::{Lesson, Mistake};
use crate::core::odds::Odds;
use crate::core::{Cell, FiredShot, Observation, choice};

/// A chance this near to the best, as a share of it, is as good: an estimate could not rank them.
pub const AS_GOOD_AS_BEST: f64 = 0.95;

/// The least shares of [`GradedShot::par`] that earn these grades.
const GOOD: f64 = 0.8;
const FAIR: f64 = 0.5;

choice! {
    /// Ordered from best to worst.
    pub enum Grade {
        Best = "best",
        Good = "good",
        Fair = "fair",
        Poor = "poor",
        /// No ship could have been there.
        Wasted = "wasted",
    }
}

impl Grade {
    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::Poor | Self::Wasted)
    }

    pub(in crate::core) fn of(chance: f64, best_chance: f64, par: f64) -> Self {
        if chance >= AS_GOOD_AS_BEST * best_chance {
            Self::Best
        } else if chance == 0.0 {
            Self::Wasted
        } else if chance >= GOOD * par {
            Self::Good
        } else if chance >= FAIR * par {
            Self::Fair
        } else {
            Self::Poor
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GradedShot {
    pub fired: FiredShot,
    /// Counts the firing side's shots, from 1.
    pub number: usize,
    pub chance: f64,
    pub best_chance: f64,
    /// The likeliest cell; in salvo, one of the likeliest that the volley left out. It is the
    /// shot's own cell if there was none likelier.
    pub best_cell: Cell,
    /// The chance that was enough for full marks: the hint's, which may be short of the best.
    pub par: f64,
    pub grade: Grade,
    /// For a poor or wasted shot.
    pub mistake: Option<Mistake>,
}

impl GradedShot {
    /// The chance of a hit that the shot gave away.
    pub fn cost(&self) -> f64 {
        (self.par - self.chance).max(0.0)
    }

    /// For a mistake.
    pub fn lesson(&self) -> Option<Lesson> {
        Some(Lesson { mistake: self.mistake?, times: 1, cost: self.cost() })
    }

    /// From 0 to 1: the shot's chance over that of the hint's shot.
    pub fn merit(&self) -> f64 {
        if self.chance < self.par { self.chance / self.par } else { 1.0 }
    }
}

pub(super) fn grade_volley(
    shots: &[FiredShot],
    before: &Observation,
    odds: &Odds,
) -> Vec<GradedShot> {
    let chance_at = |cell| odds.chance(cell).unwrap_or_default();
    let fired: Vec<Cell> = shots.iter().map(|fired| fired.shot.cell).collect();
    let advised = advise(before, fired.len());
    let likeliest = likeliest(odds, &fired);

    let grade = |(&shot, number): (&FiredShot, usize)| {
        let cell = shot.shot.cell;
        let best_cell = replacement(cell, &fired, &likeliest, odds);
        let (chance, best_chance) = (chance_at(cell), chance_at(best_cell));
        let par = chance_at(replacement(cell, &fired, &advised, odds)).min(best_chance);
        let is_advised = advised.contains(&cell);
        let grade = if is_advised { Grade::Best } else { Grade::of(chance, best_chance, par) };
        let mistake =
            grade.is_mistake().then(|| Mistake::of(cell, chance, best_cell, &fired, before));
        GradedShot { fired: shot, number, chance, best_chance, best_cell, par, grade, mistake }
    };
    shots.iter().zip(before.shots().len() + 1..).map(grade).collect()
}

/// The volley of the same size with the highest chances. Ties go to the cells that were `fired`.
fn likeliest(odds: &Odds, fired: &[Cell]) -> Vec<Cell> {
    let mut cells: Vec<(Cell, f64)> = odds.iter().collect();
    cells.sort_by_key(|(cell, _)| !fired.contains(cell));
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    cells.into_iter().take(fired.len()).map(|(cell, _)| cell).collect()
}

/// The cell that the `ideal` volley has in place of `cell`. A cell in both stands for itself.
/// Of the rest, the worst that was fired is matched with the best that was not, and so on.
fn replacement(cell: Cell, fired: &[Cell], ideal: &[Cell], odds: &Odds) -> Cell {
    let worst_first = |cells: &[Cell], without: &[Cell]| {
        let only_here = |(cell, _): &(Cell, f64)| cells.contains(cell) && !without.contains(cell);
        let mut ranked: Vec<(Cell, f64)> = odds.iter().filter(only_here).collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        ranked.into_iter().map(|(cell, _)| cell)
    };
    let mut swaps = worst_first(fired, ideal).zip(worst_first(ideal, fired).rev());
    swaps.find(|&(taken, _)| taken == cell).map_or(cell, |(_, left_out)| left_out)
}
