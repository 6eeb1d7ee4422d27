//! The coach's view of the career: skill over time, and where the player tends to put ships.

use std::collections::BTreeMap;

use crate::core::ai::Habits;
use crate::core::coach::Review;
use crate::core::{Sea, Seat, Summary};
use crate::platform::Queue;
use crate::session::Analysis;
use crate::session::library::Library;
use crate::store::History;

/// Grading a game takes a good part of a second, once.
const GAMES_GRADED: usize = 30;

pub struct Trend {
    /// By how many finished games ago it was: 0 is the latest.
    pub skill: BTreeMap<usize, f64>,
    pub habits: Habits,
    /// The grid that `habits` is for.
    pub sea: Sea,
    /// Each game's age and id.
    ungraded: Vec<(usize, String, Analysis)>,
}

impl Trend {
    pub(super) fn start(library: &Library, queue: &Queue) -> Self {
        let (history, layouts) = (library.history(), library.layouts_to_study());
        let sea = Sea::open(layouts.first().map(|(sea, _)| sea.rules).unwrap_or_default());
        let habits = Habits::learn(sea, &layouts);
        let mut trend = Self { skill: BTreeMap::new(), habits, sea, ungraded: Vec::new() };
        // The newest job runs first.
        for (age, game) in
            history.latest(GAMES_GRADED, Summary::is_rated).into_iter().enumerate().rev()
        {
            if let Some(skill) = history.known_skill(&game.id) {
                trend.skill.insert(age, skill);
            } else {
                let analysis =
                    Analysis::start(queue, Review::start_for_skill(&game.battle, Seat::One));
                trend.ungraded.push((age, game.id, analysis));
            }
        }
        trend
    }

    pub const fn is_working(&self) -> bool {
        !self.ungraded.is_empty()
    }

    pub(super) fn poll(&mut self, history: &History) {
        self.ungraded.retain_mut(|(age, id, analysis)| {
            let is_done = analysis.poll();
            if let Some(skill) = analysis.review.skill(Seat::One).filter(|_| is_done) {
                self.skill.insert(*age, skill);
                history.remember_skill(id, skill);
            }
            !is_done
        });
    }
}
