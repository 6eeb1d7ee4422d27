//! `battleship arena`: measures opponents, as they sink the same fleets or fight each other.

mod bot;
mod duel;
mod error;
mod layouts;
mod options;
mod player;
mod program;
mod results;
mod run;
mod score;
mod trial;

pub use error::*;
pub use options::*;
pub use trial::*;
