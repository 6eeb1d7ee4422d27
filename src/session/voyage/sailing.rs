//! One voyage in play, with its hint and its review.

use crate::core::odds::Survey;
use crate::core::voyage::{Advice, Deed, GradedAim, Tip, Voyage, VoyageRefusal};
use crate::core::{Cell, Mark, Marks, Person};
use crate::platform::{Job, Queue};
use crate::session::voyage::notice::{VoyageEnd, VoyageReport};
use crate::store::SavedVoyage;

pub struct Sailing {
    saved: SavedVoyage,
    hint: Option<Advice>,
    hint_job: Option<Job<Option<Advice>>>,
    review: Option<HuntReview>,
    /// The tips that have been said since the voyage was opened.
    tips: Vec<Tip>,
    end: Option<VoyageEnd>,
}

/// The review of one hunt that is over, which fills in as its moves are graded.
pub struct HuntReview {
    /// The index of the hunt's visit.
    pub visit: usize,
    /// One for each move.
    pub grades: Vec<Option<GradedAim>>,
    job: Option<Job<(usize, GradedAim)>>,
}

impl HuntReview {
    /// Returns every grade, when the last has come.
    fn poll(&mut self) -> Option<Vec<GradedAim>> {
        for (index, graded) in self.job.as_mut()?.take_results() {
            self.grades[index] = Some(graded);
        }
        self.job.take_if(|job| job.is_done())?;
        self.grades.iter().cloned().collect()
    }
}

impl Sailing {
    pub(in crate::session) const fn new(saved: SavedVoyage) -> Self {
        Self { saved, hint: None, hint_job: None, review: None, tips: Vec::new(), end: None }
    }

    pub const fn saved(&self) -> &SavedVoyage {
        &self.saved
    }

    pub const fn voyage(&self) -> &Voyage {
        &self.saved.voyage
    }

    /// The hint on show.
    pub const fn hint(&self) -> Option<Advice> {
        self.hint
    }

    /// The review on show.
    pub const fn review(&self) -> Option<&HuntReview> {
        self.review.as_ref()
    }

    pub const fn end(&self) -> Option<&VoyageEnd> {
        self.end.as_ref()
    }

    /// The notes on cells that can still be fired at.
    pub fn notes(&self) -> Marks {
        let targets = self.voyage().pursuit().map(|pursuit| pursuit.seen().targets());
        self.saved.notes.within(targets.unwrap_or_default())
    }

    pub(in crate::session) fn take_name(&mut self, player: Person) {
        self.saved.player = player;
    }

    pub(in crate::session) fn note(&mut self, cell: Cell, note: Option<Mark>) {
        self.saved.notes = self.saved.notes.changed(cell.into(), note);
    }

    pub(super) fn apply(&mut self, deed: Deed) -> Result<(), VoyageRefusal> {
        self.saved.voyage.apply(deed)?;
        (self.saved.notes, self.hint, self.hint_job, self.review) =
            (self.notes(), None, None, None);
        Ok(())
    }

    pub(super) fn award(&mut self, end: VoyageEnd) {
        self.end = Some(end);
    }

    /// Returns whether `tip` has yet to be said.
    pub(super) fn take_tip(&mut self, tip: Tip) -> bool {
        let is_new = !self.tips.contains(&tip);
        self.tips.extend(is_new.then_some(tip));
        is_new
    }

    /// Returns whether this is the voyage's first help.
    pub(in crate::session) const fn mark_assisted(&mut self) -> bool {
        !std::mem::replace(&mut self.saved.assisted, true)
    }

    pub(in crate::session) fn start_hint(&mut self, queue: &Queue) {
        let (voyage, stores) = (self.voyage(), self.voyage().stores());
        self.hint_job = Some(match voyage.pursuit().cloned() {
            Some(pursuit) => {
                let mut survey = Survey::new(pursuit.seen().clone());
                let advise = move || Some(Advice::in_hunt(&pursuit, &stores, &survey.step()?));
                queue.start_in_steps([advise])
            }
            None => {
                let advice = Advice::between_hunts(voyage);
                queue.start([move || advice])
            }
        });
        self.review = None;
    }

    /// For the visit at this index, whose hunt is over.
    pub(in crate::session) fn start_review(&mut self, queue: &Queue, visit: usize) {
        let moves = self.voyage().visits()[visit].encounter.exchanges();
        let tasks = moves.iter().cloned().enumerate().map(|(index, it)| {
            let mut survey = Survey::new(it.before.seen().clone());
            move || Some((index, GradedAim::new(it.aim, &it.before, survey.step()?)))
        });
        let (job, grades) = (Some(queue.start_in_steps(tasks)), vec![None; moves.len()]);
        self.review = Some(HuntReview { visit, grades, job });
    }

    pub(in crate::session) fn close_review(&mut self) {
        self.review = None;
    }

    pub(in crate::session) fn is_working(&self) -> bool {
        self.hint_job.is_some() || self.review.as_ref().is_some_and(|it| it.job.is_some())
    }

    /// A hint or a review that has become ready.
    pub(super) fn poll(&mut self) -> Option<VoyageReport> {
        if let Some(hint) = Job::take_answer(&mut self.hint_job) {
            self.hint = hint;
            return hint.map(VoyageReport::Hint);
        }
        let review = self.review.as_mut()?;
        review.poll().map(|grades| VoyageReport::Review(review.visit, grades))
    }
}
