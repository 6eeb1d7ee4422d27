//! Grades the shots of a hunt on what was known before each.

use crate::core::Cell;
use crate::core::coach::{Grade, Mistake};
use crate::core::odds::Odds;
use crate::core::voyage::deed::Aim;
use crate::core::voyage::pursuit::Pursuit;
use crate::core::voyage::thinker::{risk, safest};

#[derive(Clone, Debug, PartialEq)]
pub struct GradedAim {
    /// As they were before the move.
    pub odds: Odds,
    /// `None` for a store, which risks nothing.
    pub shot: Option<ShotVerdict>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotVerdict {
    pub cell: Cell,
    /// The safest cell whose miss would have cost something, or `cell` if that was as safe.
    pub best_cell: Cell,
    /// The hull that the shot risked beyond what `best_cell` did.
    pub waste: f64,
    pub grade: Grade,
    /// For a poor or wasted shot.
    pub mistake: Option<Mistake>,
}

impl GradedAim {
    pub fn new(aim: Aim, before: &Pursuit, odds: Odds) -> Self {
        let shot = if let Aim::Shot(cell) = aim {
            Some(ShotVerdict::of(cell, before, &odds))
        } else {
            None
        };
        Self { odds, shot }
    }
}

impl ShotVerdict {
    fn of(cell: Cell, before: &Pursuit, odds: &Odds) -> Self {
        let (chances, seen) = (odds.chances(), before.seen());
        let risk = |cell| risk(before, chances, cell);
        // A free miss that the player keeps for later is not lost.
        let priced = seen.targets().iter().filter(|&cell| before.price(cell) > 0).collect();
        let safer = safest(before, chances, priced).filter(|&best| risk(best) < risk(cell));
        let best_cell = safer.unwrap_or(cell);
        let waste = risk(cell) - risk(best_cell);
        // The chance at which this cell would have been as safe.
        let par = chances[cell] + waste / f64::from(before.price(cell).max(1));
        let grade = Grade::of(chances[cell], par, par);
        let is_likelier = chances[best_cell] > chances[cell];
        let mistake = (grade.is_mistake() && is_likelier)
            .then(|| Mistake::of(cell, chances[cell], best_cell, &[cell], seen));
        Self { cell, best_cell, waste, grade, mistake }
    }
}
