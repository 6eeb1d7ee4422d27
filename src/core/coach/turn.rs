//! A turn's grades, on what was known before it.

use crate::core::coach::grade::grade_volley;
use crate::core::coach::{GradedAttack, GradedShot};
use crate::core::odds::Odds;
use crate::core::{FiredShot, Observation, Seat, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct GradedTurn {
    pub seat: Seat,
    /// As they stood before it.
    pub odds: Odds,
    /// Plain shots only: a weapon's are graded as one aim.
    pub shots: Vec<GradedShot>,
    pub attack: Option<GradedAttack>,
}

impl GradedTurn {
    pub(super) fn new(seat: Seat, before: &Observation, steps: &[Step]) -> Self {
        let odds = Odds::of(before);
        let fired: Vec<FiredShot> = steps.iter().filter_map(|step| step.shot()).collect();
        let (shots, attack) = match steps.first() {
            Some(&Step::Attack(made)) => {
                let hits = fired.iter().filter(|fired| fired.shot.is_hit()).count();
                (Vec::new(), Some(GradedAttack::new(made, hits, before, &odds)))
            }
            _ => (grade_volley(&fired, before, &odds), None),
        };
        Self { seat, odds, shots, attack }
    }
}
