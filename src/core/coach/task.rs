//! The pieces that a review is cut into. None needs anything from another, and each is done in
//! short steps, so the caller may run them in any order, on any thread, or a few steps to a frame.

use crate::core::ai::{Habits, Opponent};
use crate::core::coach::GradedTurn;
use crate::core::odds::Survey;
use crate::core::{Layout, Observation, Rng, Sea, Seat, Seed, Step, Target};

#[derive(Debug)]
pub struct Task {
    question: Question,
    /// Begun by the first step.
    survey: Option<Box<Survey>>,
    chase: Option<Box<(Target, Rng)>>,
}

/// A task's result, for the [`Review`](super::Review) that set the task.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) answer: Answer,
}

#[derive(Clone, Debug)]
pub(super) enum Question {
    /// Holds no layout, so a grade cannot use hindsight.
    Turn { index: usize, seat: Seat, before: Box<Observation>, steps: Vec<Step> },
    /// The shots that the Admiral needs with no habits to go on and nobody firing back. Without a
    /// seat's `fleet`, it draws one.
    Admiral { run: usize, sea: Sea, fleet: Option<(Seat, Layout)> },
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Turn {
        index: usize,
        graded: Box<GradedTurn>,
    },
    AdmiralOnFleet {
        run: usize,
        fleet_of: Seat,
        shots: usize,
    },
    /// No `shots` on a sea that has no room for the fleet.
    AdmiralOnAnyFleet {
        run: usize,
        shots: Option<usize>,
    },
}

impl Task {
    pub(super) const fn new(question: Question) -> Self {
        Self { question, survey: None, chase: None }
    }

    pub fn run(mut self) -> Finding {
        loop {
            if let Some(finding) = self.step() {
                return finding;
            }
        }
    }

    /// Does a few milliseconds of the work, and returns the finding if that was the last of it.
    pub fn step(&mut self) -> Option<Finding> {
        let answer = match self.question {
            Question::Turn { index, seat, ref before, ref steps } => {
                let survey = self.survey.get_or_insert_with(|| Survey::new(*before.clone()).into());
                let graded = GradedTurn::new(seat, before, steps, survey.step()?);
                Answer::Turn { index, graded: graded.into() }
            }
            Question::Admiral { run, sea, ref fleet } => {
                let Some((target, rng)) = self.chase.as_deref_mut() else {
                    // The game's seed plays no part, so a game gets the same review wherever it is opened.
                    let mut rng = Seed::from_number(0).stream("review", run as u64);
                    let given = fleet.as_ref().map(|(_, layout)| layout.clone());
                    let layout = given.or_else(|| Layout::random(sea, &mut rng).ok());
                    self.chase = layout.map(|layout| (Target::new(layout, sea), rng).into());
                    let answer = Answer::AdmiralOnAnyFleet { run, shots: None };
                    return self.chase.is_none().then_some(Finding { answer });
                };
                let volley = Opponent::Admiral.volley(
                    target.seen(),
                    target.volley_size(),
                    &Habits::default(),
                    rng,
                );
                if target.receive(&volley).is_ok() && !target.is_destroyed() {
                    return None;
                }
                let shots = target.seen().shots().len();
                match *fleet {
                    Some((fleet_of, _)) => Answer::AdmiralOnFleet { run, fleet_of, shots },
                    None => Answer::AdmiralOnAnyFleet { run, shots: Some(shots) },
                }
            }
        };
        Some(Finding { answer })
    }
}
