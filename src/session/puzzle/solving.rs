//! One puzzle in play: its marks, its hint and its clock.

use std::time::Duration;

use crate::core::Person;
use crate::core::puzzle::{Attempt, Clues, Hint, HintSearch, Lesson, Move, Origin};
use crate::platform::{Job, Queue};
use crate::session::puzzle::notice::Outcome;
use crate::session::stopwatch::Stopwatch;
use crate::store::SavedPuzzle;

pub struct Solving {
    saved: SavedPuzzle,
    hint: Option<Hint>,
    hint_job: Option<Job<Hint>>,
    /// Whether the player has been charged a hint since their last move.
    is_charged: bool,
    outcome: Option<Outcome>,
    stopwatch: Stopwatch,
}

impl Solving {
    pub(in crate::session) fn new(saved: SavedPuzzle) -> Self {
        Self {
            saved,
            hint: None,
            hint_job: None,
            is_charged: false,
            outcome: None,
            stopwatch: Stopwatch::default(),
        }
    }

    pub const fn saved(&self) -> &SavedPuzzle {
        &self.saved
    }

    pub const fn attempt(&self) -> &Attempt {
        &self.saved.attempt
    }

    pub const fn clues(&self) -> &Clues {
        &self.attempt().puzzle().clues
    }

    pub const fn origin(&self) -> Origin {
        self.saved.origin
    }

    /// The hint on show.
    pub const fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The move that does what is left of the hint.
    pub fn hinted_move(&self) -> Option<Move> {
        let hint = self.hint.as_ref()?;
        let marks = self.attempt().marks();
        let cells = hint.cells().iter().filter(|&cell| marks.at(cell) != hint.mark()).collect();
        Some(Move { cells, mark: hint.mark() })
    }

    /// `None` until the puzzle is solved.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub(in crate::session) fn played(&self, now: Duration) -> Duration {
        self.stopwatch.read(self.saved.played, now)
    }

    pub(in crate::session) fn run_clock(&mut self, now: Duration, running: bool) {
        let running = running && !self.attempt().is_solved();
        self.stopwatch.run(&mut self.saved.played, now, running);
    }

    pub(in crate::session) fn take_name(&mut self, player: Person) {
        self.saved.player = player;
    }

    pub(super) fn award(&mut self, outcome: Outcome) {
        (self.outcome, self.stopwatch) = (Some(outcome), Stopwatch::default());
    }

    /// A hint stays on show while the player is part of the way through its cells.
    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Attempt)) {
        let before = self.attempt().marks();
        edit(&mut self.saved.attempt);
        let after = self.attempt().marks();
        if after == before {
            return;
        }
        // A click on its way round to water makes a ship first, which is no reason to drop the hint.
        let is_within = |cells| before.changed(cells, None) == after.changed(cells, None);
        let is_following = matches!(&self.hint, Some(Hint::Step(step)) if is_within(step.cells));
        let is_done =
            self.hinted_move().is_some_and(|it| it.cells.is_empty()) || self.attempt().is_solved();
        self.hint.take_if(|_| is_done || !is_following);
        (self.hint_job, self.is_charged) = (None, false);
    }

    /// Counts a hint, but only one between two moves, and none in a lesson.
    pub(in crate::session) const fn charge(&mut self) {
        if !std::mem::replace(&mut self.is_charged, true) && self.origin().lesson().is_none() {
            self.saved.attempt.hints = self.saved.attempt.hints.saturating_add(1);
        }
    }

    /// A search to call until it gives the hint. `None` once the puzzle is solved.
    fn hint_search(&self) -> Option<impl FnMut() -> Option<Hint> + use<>> {
        let (attempt, mut wrong) = (self.attempt(), self.attempt().first_wrong());
        let mut search = HintSearch::new(attempt.puzzle().clone(), attempt.marks());
        (wrong.is_some() || search.is_some())
            .then_some(move || wrong.take().or_else(|| search.as_mut()?.step()))
    }

    pub(in crate::session) fn start_hint(&mut self, queue: &Queue) {
        self.charge();
        self.hint_job = self.hint_search().map(|search| queue.start_in_steps([search]));
    }

    pub(in crate::session) fn hide_hint(&mut self) {
        (self.hint, self.hint_job) = (None, None);
    }

    /// In a lesson, puts the next step on show if it is one that the lesson teaches.
    pub(super) fn guide(&mut self) -> Option<Hint> {
        let lesson = Lesson::numbered(self.origin().lesson()?).filter(|_| self.hint.is_none())?;
        // All that a lesson teaches is found in the search's first step.
        self.hint = self.hint_search()?().filter(|hint| lesson.shows(hint));
        self.hint.clone()
    }

    pub(super) const fn is_working(&self) -> bool {
        self.hint_job.is_some()
    }

    /// The hint that was asked for, once it is found.
    pub(super) fn poll(&mut self) -> Option<Hint> {
        Some(self.hint.insert(Job::take_answer(&mut self.hint_job)?).clone())
    }
}
