//! The coach's work in progress and its results: a hint, the odds, a review and the trend.

use std::collections::BTreeSet;

use crate::core::coach::{Hint, Lesson, Mistake, Trend, hint};
use crate::core::odds::{Odds, Survey};
use crate::core::voyage::GradedAim;
use crate::core::{Battle, Observation, Person, Record, Seat, SeatView};
use crate::platform::{Job, Queue};
use crate::session::library::Library;
use crate::session::{Debrief, Notice, Preferences, ReviewedGame, Subject, TrendWork};
use crate::store::History;

#[derive(Default)]
pub struct Coach {
    advice: Advice,
    reviewed: Option<ReviewedGame>,
    trend: Option<TrendWork>,
    /// The id and turn of each position that has been served as a drill.
    drilled: BTreeSet<(String, usize)>,
    /// The costliest mistake of the game, or the voyage's hunt, that was graded last.
    named: Option<Mistake>,
    /// The id of the game whose reason was told last.
    explained: Option<String>,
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
    debrief: Option<Debrief>,
}

impl Coach {
    pub const fn hint(&self) -> Option<&Hint> {
        self.advice.hint.as_ref()
    }

    pub const fn odds(&self) -> Option<&Odds> {
        self.advice.odds.as_ref()
    }

    /// For the result of the game in play.
    pub const fn debrief(&self) -> Option<&Debrief> {
        self.advice.debrief.as_ref()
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

    /// Does nothing if that is under way or done. The figures are only for a result that `is_shown`.
    pub(super) fn start_debrief(
        &mut self,
        queue: &Queue,
        game: impl FnOnce() -> SeatView,
        is_shown: bool,
    ) {
        self.advice.debrief.get_or_insert_with(|| Debrief::start(queue, game(), is_shown));
    }

    /// The mistake that was named last. A voyage's review holds over a restart, until a game ends.
    pub(super) fn named(&self, library: &Library, preferences: &Preferences) -> Option<Mistake> {
        self.named.or_else(|| {
            let (mistake, games) = preferences.voyage_mistake(library.player())?;
            (games == game_count(library)).then_some(mistake)
        })
    }

    /// A voyage's hunts are not stored, so all that stays of a review is the mistake that it named.
    pub(super) fn learn_from_voyage(
        &mut self,
        grades: &[GradedAim],
        library: &Library,
        preferences: &mut Preferences,
    ) {
        let lessons = grades.iter().filter_map(|graded| {
            let shot = graded.shot?;
            Some(Lesson { mistake: shot.mistake?, times: 1, cost: shot.waste })
        });
        if let Some(&Lesson { mistake, .. }) = Lesson::gather(lessons).first() {
            self.named = Some(mistake);
            preferences.remember_voyage_mistake(library.player(), mistake, game_count(library));
        }
    }

    /// For when the history is cleared.
    pub(super) fn forget_named(&mut self, player: &Person, preferences: &mut Preferences) {
        self.named = None;
        preferences.forget_voyage_mistake(player);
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
    pub(super) fn start_trend(
        &mut self,
        library: &Library,
        preferences: &Preferences,
        queue: &Queue,
        is_to_print: bool,
    ) {
        let work = self.trend.take();
        let work = work
            .unwrap_or_else(|| TrendWork::start(library, queue, self.named(library, preferences)));
        self.trend.insert(work).is_to_print |= is_to_print;
    }

    pub(super) fn drop_trend(&mut self) {
        self.trend = None;
    }

    pub(super) fn has_drilled(&self, id: &str, turn: usize) -> bool {
        self.drilled.contains(&(id.to_owned(), turn))
    }

    pub(super) fn note_drilled(&mut self, id: &str, turn: usize) {
        self.drilled.insert((id.to_owned(), turn));
    }

    pub(super) fn is_working(&self) -> bool {
        self.debrief().is_some_and(|it| it.is_working() || self.has_reason_to_tell(it))
            || self.advice.hint_job.is_some()
            || self.advice.odds_job.is_some()
            || self.reviewed.as_ref().is_some_and(ReviewedGame::is_working)
            || self.trend.as_ref().is_some_and(TrendWork::is_working)
    }

    fn has_reason_to_tell(&self, debrief: &Debrief) -> bool {
        let game = debrief.game();
        let is_told = self.explained.as_ref() == Some(&game.id);
        debrief.reason().is_some() && game.setup.policy().is_stored && !is_told
    }

    fn poll_debrief(&mut self) -> Option<Notice> {
        let debrief = self.advice.debrief.as_mut()?;
        let was_graded = debrief.review().is_some();
        debrief.poll();
        let debrief = self.advice.debrief.as_ref()?;
        let (game, review) = (debrief.game(), debrief.review());
        let reason = debrief.reason().filter(|_| self.has_reason_to_tell(debrief));
        if reason.is_some() || (review.is_some() && !was_graded && game.setup.policy().is_stored) {
            // At one screen, the result names nobody's mistake.
            let review = review.filter(|_| !game.setup.is_at_one_screen());
            self.named = review.and_then(|it| Some(it.lessons(game.seat).first()?.mistake));
        }
        self.explained = reason.map(|_| game.id.clone()).or(self.explained.take());
        reason.map(Notice::Reason)
    }

    /// Takes in finished work, and returns what was waiting to be said.
    pub(super) fn poll(&mut self, history: &History) -> Vec<Notice> {
        let mut notices = Vec::from_iter(self.poll_debrief());
        let advice = &mut self.advice;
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

fn game_count(library: &Library) -> usize {
    library.history().list(&mut Vec::new()).len()
}
