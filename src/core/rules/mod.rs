//! A rule set, and a file for each of its choices.

mod armament;
mod fleet;
mod hits;
mod map;
mod misses;
mod opener;
mod preset;
mod reading;
mod rule_set;
mod spacing;
mod turns;

pub use armament::*;
pub use fleet::*;
pub use hits::*;
pub use map::*;
pub use misses::*;
pub use opener::*;
pub use preset::*;
pub use rule_set::*;
pub use spacing::*;
pub use turns::*;
