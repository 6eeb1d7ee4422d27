//! Time, behind a trait so that tests can turn the hands.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use web_time::{Instant, SystemTime};

use crate::platform::time_zone_at;

pub trait Clock: Send {
    /// Since some fixed moment. Never goes back.
    fn elapsed(&self) -> Duration;
    fn now(&self) -> Timestamp;

    /// How far the player's time zone is ahead of UTC.
    fn hours_ahead(&self) -> i32 {
        let now = self.now();
        time_zone_at(now).to_offset(now).seconds() / 3600
    }

    /// In the player's time zone.
    fn today(&self) -> Date {
        let now = self.now();
        now.to_zoned(time_zone_at(now)).date()
    }
}

pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn now(&self) -> Timestamp {
        let since_epoch = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
        Timestamp::UNIX_EPOCH.checked_add(since_epoch.unwrap_or_default()).unwrap_or_default()
    }
}
