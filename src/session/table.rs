//! One game in play, with what is known about it only while the program runs.

use std::time::Duration;

use super::advice::Advice;
use crate::core::ai::Habits;
use crate::store::LiveGame;

pub struct Table {
    pub game: LiveGame,
    /// False for a fresh game that the player has not touched, which is not worth a file.
    pub is_kept: bool,
    pub has_changed: bool,
    /// Learnt once a battle, when the Admiral first needs it.
    pub habits: Option<Habits>,
    pub advice: Advice,
    /// The player's accuracy in the game before, once this one is over.
    pub previous_accuracy: Option<f64>,
    /// The clock's reading when time was last added to the record, if it is running.
    running_since: Option<Duration>,
}

impl Table {
    pub fn new(game: impl Into<LiveGame>) -> Self {
        Self {
            game: game.into(),
            is_kept: false,
            has_changed: false,
            habits: None,
            advice: Advice::default(),
            previous_accuracy: None,
            running_since: None,
        }
    }

    pub fn played(&self, now: Duration) -> Duration {
        let unrecorded = self.running_since.map(|since| now.saturating_sub(since));
        self.game.record.played.saturating_add(unrecorded.unwrap_or_default())
    }

    /// Brings the record's time up to date, then lets it run or stops it.
    pub fn run_clock(&mut self, now: Duration, running: bool) {
        self.game.record.played = self.played(now);
        self.running_since = running.then_some(now);
    }
}
