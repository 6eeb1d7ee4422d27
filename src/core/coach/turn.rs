//! A turn's grades, on what was known before it.

use crate::core::ai::rough_chances;
use crate::core::coach::grade::grade_volley;
use crate::core::coach::{Grade, GradedAttack, GradedShot};
use crate::core::odds::Odds;
use crate::core::{Battle, FiredShot, Observation, Seat, Step};

/// By rough chances, a shot with more than this share of the best is no mistake.
const SURELY_FAIR: f64 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub struct GradedTurn {
    pub seat: Seat,
    /// The odds as they stood before the turn.
    pub odds: Odds,
    /// Plain shots only: a weapon's are graded as one aim.
    pub shots: Vec<GradedShot>,
    pub attack: Option<GradedAttack>,
}

impl GradedTurn {
    pub(super) fn new(seat: Seat, before: &Observation, steps: &[Step], odds: Odds) -> Self {
        let fired: Vec<FiredShot> = steps.iter().filter_map(|step| step.shot()).collect();
        let (shots, attack) = match steps.first() {
            Some(&Step::Attack(made)) => {
                (Vec::new(), Some(GradedAttack::new(made, &fired, before, &odds)))
            }
            _ => (grade_volley(&fired, before, &odds), None),
        };
        Self { seat, odds, shots, attack }
    }

    /// The turn of this number, if it has been played.
    pub fn of(battle: &Battle, index: usize) -> Option<Self> {
        let turn = battle.turns().get(index)?;
        let steps: Vec<Step> = turn.steps(index).collect();
        let before = &battle.position_before(index).seen[turn.seat];
        Some(Self::new(turn.seat, before, &steps, Odds::of(before)))
    }

    /// The turn of this number, if it is a volley that may hold a mistake. A quick look spares most
    /// good volleys the odds.
    pub fn of_doubtful(battle: &Battle, index: usize) -> Option<Self> {
        let turn = battle.turns().get(index).filter(|turn| turn.order.attack().is_none())?;
        let before = &battle.position_before(index).seen[turn.seat];
        let rough = rough_chances(before);
        let worst = battle.cells_of(index).map(|cell| rough[cell]).fold(1.0, f64::min);
        let better = before.targets().iter().filter(|&cell| SURELY_FAIR * rough[cell] > worst);
        if better.count() < turn.report.shots.len() {
            return None;
        }
        Self::of(battle, index)
    }

    /// From 0 to 1, for each shot or for the weapon.
    pub fn merits(&self) -> impl Iterator<Item = f64> {
        self.shots.iter().map(GradedShot::merit).chain(self.attack.iter().map(GradedAttack::merit))
    }

    pub fn worst_mistake(&self) -> Option<&GradedShot> {
        let mistakes = self.shots.iter().filter(|shot| shot.grade.is_mistake());
        mistakes.max_by(|a, b| a.cost().total_cmp(&b.cost()))
    }

    /// The grade of the turn's weapon, or of its worst shot.
    pub fn grade(&self) -> Grade {
        let grades = self.shots.iter().map(|shot| shot.grade);
        grades.chain(self.attack.iter().map(|attack| attack.grade)).max().unwrap_or(Grade::Best)
    }
}
