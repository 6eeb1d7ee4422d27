//! What the answers so far leave open: the constraints on a hidden fleet, and a search for the
//! fleets that meet them. Opponents, odds, drills, the check for lies and crowded fleets all use it.

mod constraints;
mod lots;
mod search;

pub use constraints::{Class, Constraints, dead_water, wounds};
pub use search::{FleetSearch, Link, Partial, is_possible};
