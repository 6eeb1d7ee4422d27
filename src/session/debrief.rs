//! The coach's work on the game that has just ended: its grades, its par and its reason.

use crate::core::SeatView;
use crate::core::coach::{Reason, Review};
use crate::platform::Queue;
use crate::session::Analysis;

pub struct Debrief {
    game: SeatView,
    grades: Analysis,
    par: Option<Analysis>,
    reason: Option<Reason>,
}

impl Debrief {
    /// Without `is_shown`, only what the reason needs is worked out.
    pub(super) fn start(queue: &Queue, game: SeatView, is_shown: bool) -> Self {
        // The newest job runs first, and the reason is what the player waits for.
        let par = Review::start_for_par(&game).filter(|_| is_shown);
        let par = par.map(|tasks| Analysis::start(queue, tasks));
        let (review, tasks) = Review::start_for_result(&game);
        let reason = Reason::of(&game, &review);
        let (review, tasks) =
            if is_shown || reason.is_none() { (review, tasks) } else { Default::default() };
        Self { grades: Analysis::start(queue, (review, tasks)), game, par, reason }
    }

    pub(super) const fn game(&self) -> &SeatView {
        &self.game
    }

    /// Both sides' grades, once they are all in.
    pub fn review(&self) -> Option<&Review> {
        Some(&self.grades.review).filter(|review| review.is_complete())
    }

    pub const fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The Admiral's mean shots, where that is the par and once it is known.
    pub fn par(&self) -> Option<usize> {
        Some(self.par.as_ref()?.review.admiral_usually_needs()?.round() as usize)
    }

    pub fn is_par_coming(&self) -> bool {
        self.par.as_ref().is_some_and(|par| !par.review.is_complete())
    }

    pub(super) fn is_working(&self) -> bool {
        self.is_par_coming() || self.review().is_none()
    }

    pub(super) fn poll(&mut self) {
        if let Some(par) = &mut self.par {
            par.poll();
        }
        if self.grades.poll() && self.reason.is_none() {
            self.reason = Reason::of(&self.game, &self.grades.review);
        }
    }
}
