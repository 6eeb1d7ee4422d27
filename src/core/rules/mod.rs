//! A rule set, and a file for each of its choices.

mod fleet;
mod map;
mod rule_set;
mod spacing;
mod turns;

pub use fleet::*;
pub use map::*;
pub use rule_set::*;
pub use spacing::*;
pub use turns::*;
