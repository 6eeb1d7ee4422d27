//! `battleship arena`: measures opponents, as they sink the same fleets or fight each other.

mod bot;
mod campaign;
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
mod voyage;

pub use campaign::play_mission;
pub use error::*;
pub use options::*;
pub use trial::*;
pub use voyage::sail;
