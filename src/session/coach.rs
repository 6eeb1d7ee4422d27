//! The coach's work in progress and its results: a hint, the odds, a review and the trend.

use std::collections::BTreeSet;

use crate::core::coach::{Hint, Review, Trend, hint};
use crate::core::odds::{Odds, Survey};
use crate::core::{Battle, Observation, Person, Record, Seat, SeatView};
use crate::platform::{Job, Queue};
use crate::session::library::Library;
use crate::session::{Analysis, Notice, ReviewedGame, Subject, TrendWork};
use crate::store::History;

#[derive(Default)]
pub struct Coach {
    advice: Advice,
    reviewed: Option<ReviewedGame>,
    trend: Option<TrendWork>,
    /// The id and turn of each position that has been served as a drill.
    drilled: BTreeSet<(String, usize)>,
}

/// Advice holds for one position. Replacing it also cancels its work.
#[derive(Default)]
struct Advice {
    hint: Option<Hint>,
    odds: Option<Odds>,
    hint_job: Option<Job<Hint>>,
    odds_job: Option<Job<Odds>>,
    odds_to_print: bool,
    /// For a game that is over.
    result: Option<Analysis>,
}

impl Coach {
    pub const fn hint(&self) -> Option<&Hint> {
        self.advice.hint.as_ref()
    }

    pub const fn odds(&self) -> Option<&Odds> {
        self.advice.odds.as_ref()
    }

    /// The figures for the result of the game in play, once they are all known.
    pub fn result(&self) -> Option<&Review> {
        self.advice.result.as_ref().map(|it| &it.review).filter(|review| review.is_complete())
    }

    pub const fn reviewed(&self) -> Option<&ReviewedGame> {
        self.reviewed.as_ref()
    }

    /// The trend, as far as it is known.
    pub fn trend(&self) -> Option<&Trend> {
        self.trend.as_ref().map(|work| &work.trend)
    }

    pub fn is_trend_complete(&self) -> bool {
        self.trend.as_ref().is_some_and(|work| !work.is_working())
    }

    /// The position has changed.
    pub(super) fn drop_advice(&mut self) {
        self.advice = Advice::default();
    }

    pub(super) fn start_hint(&mut self, queue: &Queue, battle: &Battle, seat: Seat) {
        let (shots, armoury) = (battle.volley_size(seat), battle.armoury(seat));
        let mut survey = Survey::new(battle.seen_by(seat).clone());
        let step = move || survey.step().map(|odds| hint(survey.seen(), shots, &armoury, &odds));
        self.advice.hint_job = Some(queue.start_in_steps([step]));
    }

    /// Does nothing if the odds are known or under way, unless they are to be printed.
    pub(super) fn start_odds(&mut self, queue: &Queue, seen: &Observation, is_to_print: bool) {
        let advice = &mut self.advice;
        advice.odds_to_print |= is_to_print;
        if advice.odds_job.is_none() && (advice.odds.is_none() || is_to_print) {
            let mut survey = Survey::new(seen.clone());
            advice.odds_job = Some(queue.start_in_steps([move || survey.step()]));
        }
    }

    pub(super) fn start_result(&mut self, queue: &Queue, game: impl FnOnce() -> SeatView) {
        self.advice
            .result
            .get_or_insert_with(|| Analysis::start(queue, Review::start_for_result(&game())));
    }

    /// Puts a game that has ended on view. The work done on it stays, if it is on view already.
    pub(super) fn open_review(
        &mut self,
        record: Record,
        subject: Subject,
        player: &Person,
    ) -> &mut ReviewedGame {
        self.reviewed.take_if(|game| game.record != record || game.subject != subject);
        self.reviewed.get_or_insert_with(|| ReviewedGame::new(record, subject, player))
    }

    pub(super) fn close_review(&mut self) {
        self.reviewed = None;
    }

    /// Starts grading the game on view, unless that is under way or done.
    pub(super) fn grade_review(&mut self, queue: &Queue) {
        self.reviewed.iter_mut().for_each(|game| game.analyse(queue, false));
    }

    /// Does nothing if the trend is known or under way.
    pub(super) fn start_trend(&mut self, library: &Library, queue: &Queue, is_to_print: bool) {
        self.trend.get_or_insert_with(|| TrendWork::start(library, queue)).is_to_print |=
            is_to_print;
    }

    pub(super) fn drop_trend(&mut self) {
        self.trend = None;
    }

    pub(super) fn has_drilled(&self, id: &str, turn: usize) -> bool {
        self.drilled.contains(&(id.to_owned(), turn))
    }

    /// A position comes again only when all have been served, and then the round starts anew.
    pub(super) fn note_drilled(&mut self, id: &str, turn: usize) {
        if self.has_drilled(id, turn) {
            self.drilled.clear();
        }
        self.drilled.insert((id.to_owned(), turn));
    }

    pub(super) fn is_working(&self) -> bool {
        self.advice.result.as_ref().is_some_and(|it| !it.review.is_complete())
            || self.advice.hint_job.is_some()
            || self.advice.odds_job.is_some()
            || self.reviewed.as_ref().is_some_and(ReviewedGame::is_working)
            || self.trend.as_ref().is_some_and(TrendWork::is_working)
    }

    /// Takes in finished work, and returns what was waiting to be said.
    pub(super) fn poll(&mut self, history: &History) -> Vec<Notice> {
        let (advice, mut notices) = (&mut self.advice, Vec::new());
        if let Some(result) = &mut advice.result {
            result.poll();
        }
        if let Some(hint) = Job::take_answer(&mut advice.hint_job) {
            notices.extend([Notice::Assisted, Notice::Hint(advice.hint.insert(hint).clone())]);
        }
        if let Some(odds) = Job::take_answer(&mut advice.odds_job) {
            if std::mem::take(&mut advice.odds_to_print) {
                notices.extend([Notice::Odds(Box::new(odds.clone())), Notice::Assisted]);
            }
            advice.odds = Some(odds);
        }
        if let Some(game) = &mut self.reviewed
            && let Some(review) = game.poll()
        {
            let (subject, game) = (game.subject, Box::new(game.view.clone()));
            notices.push(Notice::Review { game, subject, review: Box::new(review) });
        }
        let trend = self.trend.as_mut().and_then(|work| work.poll(history));
        notices.extend(trend.map(|trend| Notice::Habits(Box::new(trend))));
        notices
    }
}
