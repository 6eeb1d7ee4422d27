//! One opponent sinks one fleet.

use std::time::{Duration, Instant};

use crate::arena::ArenaError;
use crate::core::{Cell, Layout, Observation, Sea, Target};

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
    /// Also returns the sunken fleet.
    pub fn play(
        sea: Sea,
        layout: &Layout,
        mut choose: impl FnMut(&Observation, usize) -> Result<Vec<Cell>, ArenaError>,
    ) -> Result<(Self, Target), ArenaError> {
        let (mut target, mut run) = (Target::new(layout.clone(), sea), Self::default());
        target.try_sink(|seen, shots| {
            let start = Instant::now();
            let volley = choose(seen, shots)?;
            let took = start.elapsed();
            run.cells.extend(&volley);
            run.volleys += 1;
            run.thinking += took;
            run.slowest = run.slowest.max(took);
            Ok::<_, ArenaError>(volley)
        })?;
        Ok((run, target))
    }
}
