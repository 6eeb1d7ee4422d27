//! Grades the latest games, for the career.

use std::collections::BTreeMap;

use crate::core::ai::Habits;
use crate::core::coach::{Mistake, Review, Trend};
use crate::core::{Sea, Seat, Summary, layouts_in, search_in};
use crate::platform::Queue;
use crate::session::Analysis;
use crate::session::library::Library;
use crate::store::History;

/// Grading a game takes a good part of a second, once.
const GAMES_GRADED: usize = 30;

/// A trend that fills in as its games are graded.
pub(super) struct TrendWork {
    pub trend: Trend,
    /// Each game's age and id, and the player's seat in it.
    ungraded: Vec<(usize, String, Seat, Analysis)>,
    pub is_to_print: bool,
}

impl TrendWork {
    pub fn start(library: &Library, queue: &Queue, named: Option<Mistake>) -> Self {
        let games = library.games_to_study();
        let sea = Sea::open(games.first().map(|game| game.rules()).unwrap_or_default());
        let habits = Habits::learn(sea, &layouts_in(&games)).with_search(search_in(&games, sea));
        // The Admiral learns from rated games alone, and the coach from all.
        let (history, mut ungraded) = (library.history(), Vec::new());
        let games = history.latest(GAMES_GRADED, Summary::can_teach);
        let seats: Vec<Seat> = games.iter().map(|it| it.setup.seat_of(library.player())).collect();
        let tallies = games.iter().zip(&seats).map(|(it, &seat)| it.battle.tally(seat)).collect();
        let (skill, lessons) = (BTreeMap::new(), BTreeMap::new());
        let mut trend = Trend { skill, lessons, tallies, named, habits, sea };
        // The newest job runs first.
        for (age, (game, seat)) in games.into_iter().zip(seats).enumerate().rev() {
            trend.skill.extend(history.known_skill(&game.id).map(|skill| (age, skill)));
            trend.lessons.extend(history.known_lessons(&game.id).map(|lessons| (age, lessons)));
            if !trend.skill.contains_key(&age) || !trend.lessons.contains_key(&age) {
                let review = Review::start_for_skill(&game.battle, seat);
                ungraded.push((age, game.id, seat, Analysis::start(queue, review)));
            }
        }
        Self { trend, ungraded, is_to_print: false }
    }

    pub const fn is_working(&self) -> bool {
        self.is_to_print || !self.ungraded.is_empty()
    }

    /// The trend, once, when it is complete and was asked for in words.
    pub fn poll(&mut self, history: &History) -> Option<Trend> {
        self.ungraded.retain_mut(|(age, id, seat, analysis)| {
            let is_done = analysis.poll();
            if let Some(skill) = analysis.review.skill(*seat).filter(|_| is_done) {
                let lessons = analysis.review.lessons(*seat);
                history.remember_grades(id, skill, &lessons);
                self.trend.skill.entry(*age).or_insert(skill);
                self.trend.lessons.insert(*age, lessons);
            }
            !is_done
        });
        (self.ungraded.is_empty() && std::mem::take(&mut self.is_to_print))
            .then(|| self.trend.clone())
    }
}
