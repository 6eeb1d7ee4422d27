//! A game that has ended, on view with its review.

use crate::core::coach::{Finding, Reason, Review, Task};
use crate::core::{Person, Record, SeatView};
use crate::platform::{Job, Queue};

/// Which game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    LastGame,
    /// By its place in the history.
    Numbered(usize),
    Imported,
}

/// A review that fills in as its tasks end.
pub(super) struct Analysis {
    pub review: Review,
    job: Job<Finding>,
}

impl Analysis {
    pub fn start(queue: &Queue, (review, tasks): (Review, Vec<Task>)) -> Self {
        Self {
            review,
            job: queue.start_in_steps(tasks.into_iter().map(|mut task| move || task.step())),
        }
    }

    /// Whether it is complete.
    pub fn poll(&mut self) -> bool {
        self.job.take_results().into_iter().for_each(|finding| self.review.add(finding));
        self.job.is_done()
    }
}

pub struct ReviewedGame {
    pub(super) record: Record,
    pub view: SeatView,
    pub subject: Subject,
    /// Known once the grades that it needs are in.
    pub reason: Option<Reason>,
    analysis: Option<Analysis>,
    is_to_print: bool,
}

impl ReviewedGame {
    /// Seen from `player`'s seat.
    pub(super) fn new(record: Record, subject: Subject, player: &Person) -> Self {
        let seat = record.setup.seat_of(player);
        let view = if record.setup.is_at_one_screen() {
            record.public_view(seat)
        } else {
            record.view(seat)
        };
        Self { record, view, subject, reason: None, analysis: None, is_to_print: false }
    }

    pub fn review(&self) -> Option<&Review> {
        self.analysis.as_ref().map(|analysis| &analysis.review)
    }

    /// Starts grading it, unless that is under way or done.
    pub(super) fn analyse(&mut self, queue: &Queue, is_to_print: bool) {
        self.is_to_print |= is_to_print;
        self.analysis.get_or_insert_with(|| Analysis::start(queue, Review::start(&self.view)));
    }

    pub(super) fn is_working(&self) -> bool {
        self.is_to_print || self.analysis.as_ref().is_some_and(|it| !it.job.is_done())
    }

    /// The review, once, when it is complete and was asked for in words.
    pub(super) fn poll(&mut self) -> Option<Review> {
        let analysis = self.analysis.as_mut()?;
        let is_done = analysis.poll();
        self.reason = self.reason.or_else(|| Reason::of(&self.view, &analysis.review));
        (is_done && std::mem::take(&mut self.is_to_print)).then(|| analysis.review.clone())
    }
}
