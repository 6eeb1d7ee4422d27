//! Looking for games on the local network.

use crate::net::{Nearby, Network, Plan, Signal, Wire};

#[derive(Default)]
pub struct NearbySearch {
    wire: Option<Box<dyn Wire>>,
    found: Vec<Nearby>,
}

impl NearbySearch {
    pub fn start(&mut self, network: &mut dyn Network) {
        self.wire.get_or_insert_with(|| network.open(Plan::Browse));
    }

    pub const fn is_running(&self) -> bool {
        self.wire.is_some()
    }

    pub fn found(&self) -> &[Nearby] {
        &self.found
    }

    /// Returns whether the list has changed.
    pub fn poll(&mut self) -> bool {
        let before = self.found.clone();
        while let Some(signal) = self.wire.as_mut().and_then(|wire| wire.poll()) {
            if let Signal::Nearby(games) = signal {
                self.found = games;
            }
        }
        self.found != before
    }
}
