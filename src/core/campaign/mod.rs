//! The reasons to come back: the missions, the daily hunt and a player's rank.

mod daily;
mod mission;
mod moment;
mod progress;

pub use daily::*;
pub use mission::*;
pub use moment::*;
pub use progress::*;
