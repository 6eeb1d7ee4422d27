//! The coach's view of the career: skill over time, and where the player tends to put ships.

use std::collections::BTreeMap;

use super::Session;
use super::battle::learn;
use super::study::Analysis;
use crate::core::ai::Habits;
use crate::core::coach::Review;
use crate::core::{Record, Sea, Side};

/// Grading a game takes a good part of a second, once.
const GAMES_GRADED: usize = 30;

pub struct Trend {
    /// By how many finished games ago it was: 0 is the latest.
    pub skill: BTreeMap<usize, f64>,
    pub habits: Habits,
    /// The grid that `habits` is for.
    pub sea: Sea,
    ungraded: Vec<(usize, Record, Analysis)>,
}

impl Trend {
    pub const fn is_working(&self) -> bool {
        !self.ungraded.is_empty()
    }
}

impl Session {
    /// Starts working it out, unless that is under way or done.
    pub fn want_trend(&mut self) {
        if self.trend.is_some() {
            return;
        }
        let past = self.store.files.latest_finished(Habits::MEMORY.max(GAMES_GRADED));
        let sea = Sea::open(past.first().unwrap_or(self.record()).rules());
        let habits = learn(sea, &past[..past.len().min(Habits::MEMORY)]);
        let mut trend = Trend { skill: BTreeMap::new(), habits, sea, ungraded: Vec::new() };
        for (age, record) in past.into_iter().enumerate().take(GAMES_GRADED).rev() {
            if let Some(skill) = self.store.files.known_skill(&record) {
                trend.skill.insert(age, skill);
            } else if let Some(game) = record.game() {
                let analysis = Analysis::start(&self.queue, Review::start_for_skill(game));
                trend.ungraded.push((age, record, analysis));
            }
        }
        self.trend = Some(trend);
    }

    pub const fn trend(&self) -> Option<&Trend> {
        self.trend.as_ref()
    }

    /// Stops the work on it.
    pub fn put_career_away(&mut self) {
        self.trend = None;
    }

    pub(super) fn poll_trend(&mut self) {
        let Some(Trend { skill, ungraded, .. }) = &mut self.trend else { return };
        ungraded.retain_mut(|(age, record, analysis)| {
            let is_done = analysis.poll();
            if let Some(found) = analysis.review.skill(Side::Player).filter(|_| is_done) {
                skill.insert(*age, found);
                self.store.files.remember_skill(record, found);
            }
            !is_done
        });
    }
}
