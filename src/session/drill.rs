//! A drill: a set of positions, each answered once, and their score.

use std::sync::Arc;

use crate::core::coach::{Grade, GradedShot, GradedTurn};
use crate::core::{Battle, Record};
use crate::session::Subject;

pub const DRILL_LENGTH: usize = 5;

/// A position in which someone went wrong.
#[derive(Debug)]
pub struct Exercise {
    pub mistake: GradedShot,
    /// Whether the mistake was the player's. Otherwise the coach made the game up.
    pub is_own: bool,
    pub(super) source: (Record, Subject),
    /// The game as it stood before the mistake, ready to be played.
    pub(super) start: Record,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub(super) exercises: Arc<[Exercise]>,
    /// Whether each position before this one earned its point.
    pub(super) earlier: Vec<bool>,
    /// What the player did this time.
    pub answer: Option<GradedTurn>,
    /// Whether a hint or the odds came before the answer.
    pub was_helped: bool,
}

impl Drill {
    /// `None` for no exercises. The drill goes on from the points of `earlier` positions, if it is longer.
    pub(super) fn of(mut exercises: Vec<Exercise>, mut earlier: Vec<bool>) -> Option<Self> {
        if earlier.len() >= exercises.len() {
            earlier.clear();
        }
        // The first that was dealt has the most to teach, so it comes next.
        exercises.rotate_right(earlier.len());
        let exercises: Arc<[Exercise]> = Some(exercises).filter(|it| !it.is_empty())?.into();
        Some(Self { exercises, earlier, answer: None, was_helped: false })
    }

    /// The drill at its next position. `None` until the position is answered, and after the last.
    pub(super) fn advanced(&self) -> Option<Self> {
        let (exercises, earlier) = (Arc::clone(&self.exercises), self.points());
        (self.answer.is_some() && !self.is_over()).then_some(Self {
            exercises,
            earlier,
            answer: None,
            was_helped: false,
        })
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercises[self.earlier.len()]
    }

    /// Of the position on view, from 1.
    pub const fn number(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn length(&self) -> usize {
        self.exercises.len()
    }

    /// For each position that has been answered: whether a good move was found with no help.
    pub fn points(&self) -> Vec<bool> {
        let latest = self.answer.as_ref().map(|it| it.grade() <= Grade::Good && !self.was_helped);
        self.earlier.iter().copied().chain(latest).collect()
    }

    pub fn score(&self) -> usize {
        self.points().into_iter().filter(|&is_earned| is_earned).count()
    }

    pub fn is_over(&self) -> bool {
        self.answer.is_some() && self.number() == self.length()
    }

    /// The shot of the answer that fell furthest short, if any was less than good.
    pub fn weakest_shot(&self) -> Option<&GradedShot> {
        let weak = self.answer.as_ref()?.shots.iter().filter(|shot| shot.grade > Grade::Good);
        weak.max_by(|a, b| a.cost().total_cmp(&b.cost()))
    }

    /// Whether the player has yet to play on from the answer.
    pub fn is_news(&self, battle: &Battle) -> bool {
        let fired = self.exercise().mistake.fired;
        battle.turns().iter().skip(fired.turn).filter(|turn| turn.seat == fired.seat).count() <= 1
    }
}
