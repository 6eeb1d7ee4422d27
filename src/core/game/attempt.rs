//! A try at a mission, and the goals that earn its stars.

use crate::core::{Battle, Seat, ShipKind, Weapon};

/// What earns a star, in a mission that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// A win in this many turns or fewer.
    Turns(usize),
    /// A win with this many ships afloat or more.
    Afloat(usize),
    Keep(ShipKind),
    /// This many hits with the weapon.
    Hits(Weapon, usize),
    /// This skill or more, unassisted.
    Skill(u8),
}

/// Which of a mission's three goals are met.
pub type Stars = [bool; 3];

pub fn star_count(stars: Stars) -> usize {
    stars.into_iter().filter(|&is_earned| is_earned).count()
}

/// A try at a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Counted from 1.
    pub number: usize,
    pub goals: [Goal; 3],
    /// The sum of the player's merits, in millionths. It is taken move by move, so that the stars
    /// are known with the last shot.
    pub merit: u32,
    pub moves: u32,
}

impl Attempt {
    pub(super) fn add(&mut self, merit: f64) {
        self.merit = self.merit.saturating_add((merit * 1e6).round() as u32);
        self.moves = self.moves.saturating_add(1);
    }

    /// As the review gives it, to the nearest whole. `None` before the first move.
    pub fn skill(&self) -> Option<u8> {
        (self.moves > 0)
            .then(|| (f64::from(self.merit) / 1e4 / f64::from(self.moves)).round() as u8)
    }

    /// Whether `goal` would be met if the battle were won as it stands.
    pub fn meets(&self, goal: Goal, battle: &Battle, is_assisted: bool) -> bool {
        let under_fire = battle.seen_by(Seat::Two);
        match goal {
            Goal::Win => true,
            Goal::Turns(most) => battle.turns_by(Seat::One) <= most,
            Goal::Afloat(least) => under_fire.afloat_count() >= least,
            Goal::Keep(kind) => under_fire.afloat().contains(&kind),
            Goal::Hits(weapon, least) => hits_with(weapon, battle) >= least,
            Goal::Skill(least) => !is_assisted && self.skill() >= Some(least),
        }
    }

    pub fn stars(&self, battle: &Battle, is_assisted: bool) -> Stars {
        self.goals
            .map(|goal| battle.winner() == Some(Seat::One) && self.meets(goal, battle, is_assisted))
    }
}

/// The player's hits with `weapon`.
pub fn hits_with(weapon: Weapon, battle: &Battle) -> usize {
    let own = battle.shots().filter(|fired| fired.seat == Seat::One);
    own.filter(|fired| fired.weapon == Some(weapon) && fired.shot.is_hit()).count()
}
