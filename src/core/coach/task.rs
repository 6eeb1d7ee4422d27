//! The pieces that a review is cut into. Each is short and needs nothing from another, so the
//! caller may run them in any order, on any thread, or a few to a frame.

use crate::core::ai::{Habits, Opponent};
use crate::core::coach::GradedTurn;
use crate::core::{Layout, Observation, Rng, Sea, Seat, Seed, Step, Target};

#[derive(Clone, Debug)]
pub struct Task(pub(super) Question);

/// A task's result, for the [`Review`](super::Review) that set the task.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) answer: Answer,
}

#[derive(Clone, Debug)]
pub(super) enum Question {
    /// Holds no layout, so a grade cannot use hindsight.
    Turn {
        index: usize,
        seat: Seat,
        before: Observation,
        steps: Vec<Step>,
    },
    AdmiralOnFleet {
        run: usize,
        fleet_of: Seat,
        sea: Sea,
        layout: Layout,
    },
    AdmiralOnAnyFleet {
        run: usize,
        sea: Sea,
    },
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
    pub fn run(self) -> Finding {
        let answer = match self.0 {
            Question::Turn { index, seat, before, steps } => {
                Answer::Turn { index, graded: Box::new(GradedTurn::new(seat, &before, &steps)) }
            }
            Question::AdmiralOnFleet { run, fleet_of, sea, layout } => {
                let shots = admiral_sinks(layout, sea, &mut stream_for(run));
                Answer::AdmiralOnFleet { run, fleet_of, shots }
            }
            Question::AdmiralOnAnyFleet { run, sea } => {
                let mut rng = stream_for(run);
                let layout = Layout::random(sea, &mut rng).ok();
                let shots = layout.map(|layout| admiral_sinks(layout, sea, &mut rng));
                Answer::AdmiralOnAnyFleet { run, shots }
            }
        };
        Finding { answer }
    }
}

/// Owes nothing to the game's seed, so a game gets the same review wherever it is opened.
fn stream_for(run: usize) -> Rng {
    Seed::from_number(0).stream("review", run as u64)
}

/// The shots that the Admiral needs with no habits to go on and nobody firing back.
fn admiral_sinks(layout: Layout, sea: Sea, rng: &mut Rng) -> usize {
    let (mut target, habits) = (Target::new(layout, sea), Habits::default());
    // The Admiral fires no shot that could be refused.
    let _ = target.sink(|seen, shots| Opponent::Admiral.volley(seen, shots, &habits, rng));
    target.seen().shots().len()
}
