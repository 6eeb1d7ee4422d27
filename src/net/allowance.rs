//! A limit on how often something may happen.

use std::time::Duration;

/// Allows a burst, and then one for each interval.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    burst: u32,
    interval: Duration,
    /// When all that has been spent will have come back.
    restored_at: Duration,
}

impl Allowance {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, restored_at: Duration::ZERO }
    }

    pub fn allows(self, now: Duration) -> bool {
        self.restored_at.saturating_sub(now) < self.interval * self.burst
    }

    /// Returns whether there was anything to spend.
    pub fn spend(&mut self, now: Duration) -> bool {
        let allows = self.allows(now);
        if allows {
            self.restored_at = self.restored_at.max(now) + self.interval;
        }
        allows
    }
}
