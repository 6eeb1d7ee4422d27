//! One opponent sinks one fleet.

use std::time::{Duration, Instant};

use crate::core::ai::{Habits, Opponent};
use crate::core::{Cell, Layout, Refusal, Rng, Sea, Target};

#[derive(Default)]
pub struct Run {
    /// In the order fired.
    pub cells: Vec<Cell>,
    pub volleys: u64,
    /// The time spent choosing, in all and for the slowest volley.
    pub thinking: Duration,
    pub slowest: Duration,
}

impl Run {
    pub fn play(
        opponent: Opponent,
        sea: Sea,
        layout: &Layout,
        habits: &Habits,
        rng: &mut Rng,
    ) -> Result<Self, Refusal> {
        let (mut target, mut run) = (Target::new(layout.clone(), sea), Self::default());
        target.sink(|seen, shots| {
            let start = Instant::now();
            let volley = opponent.volley(seen, shots, habits, rng);
            let took = start.elapsed();
            run.cells.extend(&volley);
            run.volleys += 1;
            run.thinking += took;
            run.slowest = run.slowest.max(took);
            volley
        })?;
        Ok(run)
    }
}
