//! Grades a weapon's aim against the best for that weapon.

use crate::core::ai::{Prospect, appraiser};
use crate::core::coach::Grade;
use crate::core::odds::Odds;
use crate::core::{Attack, FiredShot, MadeAttack, Observation};

#[derive(Clone, Debug, PartialEq)]
pub struct GradedAttack {
    pub made: MadeAttack,
    /// The number of the firing side's next shot, from 1.
    pub number: usize,
    pub taken: Prospect,
    pub best: Prospect,
    pub grade: Grade,
    pub shots: usize,
    pub hits: usize,
    pub expected_hits: f64,
}

impl GradedAttack {
    pub(super) fn new(
        made: MadeAttack,
        fired: &[FiredShot],
        before: &Observation,
        odds: &Odds,
    ) -> Self {
        let appraiser = appraiser(before);
        let taken = appraiser.prospect(made.attack);
        let best = appraiser.best(made.attack.weapon()).filter(|best| best.worth > taken.worth);
        let best = best.unwrap_or(taken);
        let reach = before.reach(made.attack);
        let ship_cells: f64 = reach.iter().filter_map(|&cell| odds.chance(cell)).sum();
        let grade = match Grade::of(taken.worth, best.worth, best.worth) {
            _ if ship_cells == 0.0 => Grade::Wasted,
            // Only the odds can prove that nothing was there.
            grade => grade.min(Grade::Poor),
        };
        let expected_hits = match made.attack {
            Attack::Sonar(_) => 0.0,
            Attack::Torpedo(..) => taken.chance,
            _ => ship_cells,
        };
        let (shots, hits) = (fired.len(), fired.iter().filter(|it| it.shot.is_hit()).count());
        Self {
            made,
            number: before.shots().len() + 1,
            taken,
            best,
            grade,
            shots,
            hits,
            expected_hits,
        }
    }

    /// From 0 to 1: the aim's worth over that of the best aim.
    pub fn merit(&self) -> f64 {
        if self.taken.worth < self.best.worth { self.taken.worth / self.best.worth } else { 1.0 }
    }
}
