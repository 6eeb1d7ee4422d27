//! The weapons: what they cost, who carries them, and which cells they reach.

mod attack;
mod weapon;

pub use attack::*;
pub use weapon::*;
