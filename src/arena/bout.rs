//! One opponent sinks one fleet.

use std::time::{Duration, Instant};

use crate::core::ai::{Habits, Opponent};
use crate::core::{Cell, Layout, Refusal, Rng, Sea, Target, Turns};

#[derive(Default)]
pub struct Bout {
    /// In the order fired.
    pub cells: Vec<Cell>,
    pub volleys: u64,
    /// The time spent choosing, in all and for the slowest volley.
    pub thinking: Duration,
    pub slowest: Duration,
}

impl Bout {
    pub fn play(
        opponent: Opponent,
        sea: Sea,
        layout: &Layout,
        habits: &Habits,
        rng: &mut Rng,
    ) -> Result<Self, Refusal> {
        let shots = if sea.rules.turns == Turns::Salvo { sea.rules.ships().len() } else { 1 };
        let mut target = Target::new(layout.clone(), sea);
        let mut bout = Self::default();
        // Every volley uses up a cell, or is refused.
        while !target.is_destroyed() {
            let start = Instant::now();
            let volley = opponent.volley(target.seen(), shots, habits, rng);
            let took = start.elapsed();
            target.receive(&volley)?;
            bout.cells.extend(volley);
            bout.volleys += 1;
            bout.thinking += took;
            bout.slowest = bout.slowest.max(took);
        }
        Ok(bout)
    }
}
