//! The pieces that a review is cut into. Each is short and needs nothing from another, so the
//! caller may run them in any order, on any thread, or a few to a frame.

use super::GradedVolley;
use crate::core::ai::{Habits, Opponent};
use crate::core::{Event, Layout, Observation, Rng, Sea, Seed, Side, Target, Turns};

#[derive(Clone, Debug)]
pub struct Task(pub(super) Question);

/// For the [`Review`](super::Review) that set the task.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) answer: Answer,
}

#[derive(Clone, Debug)]
pub(super) enum Question {
    /// Holds no layout, so a grade cannot use hindsight.
    Volley {
        index: usize,
        side: Side,
        before: Observation,
        events: Vec<Event>,
    },
    AdmiralOnFleet {
        run: usize,
        fleet_of: Side,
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
    Volley {
        index: usize,
        graded: Box<GradedVolley>,
    },
    AdmiralOnFleet {
        run: usize,
        fleet_of: Side,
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
            Question::Volley { index, side, before, events } => Answer::Volley {
                index,
                graded: Box::new(GradedVolley::new(side, &before, &events)),
            },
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
    let volley_size = if sea.rules.turns == Turns::Salvo { layout.ships().len() } else { 1 };
    let habits = Habits::default();
    let mut target = Target::new(layout, sea);
    for _ in sea.water() {
        let shots = volley_size.min(target.seen().targets().len());
        let volley = Opponent::Admiral.volley(target.seen(), shots, &habits, rng);
        if target.receive(&volley).is_err() || target.is_destroyed() {
            break;
        }
    }
    target.seen().shots().len()
}
