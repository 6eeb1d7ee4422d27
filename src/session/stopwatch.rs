//! Counting the time that a game is played for.

use std::time::Duration;

/// The total is kept with the game, which is saved.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    /// The clock's reading when time was last added to the total, if the watch is running.
    running_since: Option<Duration>,
}

impl Stopwatch {
    /// `total`, with the time that has run since it was brought up to date.
    pub fn read(self, total: Duration, now: Duration) -> Duration {
        let unrecorded = self.running_since.map(|since| now.saturating_sub(since));
        total.saturating_add(unrecorded.unwrap_or_default())
    }

    /// Brings `total` up to date, then runs or stops.
    pub fn run(&mut self, total: &mut Duration, now: Duration, running: bool) {
        *total = self.read(*total, now);
        self.running_since = running.then_some(now);
    }
}
