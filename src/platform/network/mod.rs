//! Carries the bytes of `net/`. Each wire runs in the background, for only as long as it is held.

mod internet;
mod iroh_calls;
mod relays;
mod switchboard;

pub use internet::*;
pub use switchboard::*;
