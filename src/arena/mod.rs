//! `battleship arena`: opponents sink the same fleets, with no other side, to be measured.

mod error;
mod layouts;
mod options;
mod results;
mod run;
mod trial;

pub use error::*;
pub use options::*;
pub use trial::*;
