//! The voyage: nine hunts in a row, where each miss costs hull. `docs/voyage.md` has the rules and
//! the measured balance.
//!
//! A [`Voyage`] follows from its [`VoyageData`], its [`Charter`] and the [`Deed`]s done so far.

mod chart;
mod code;
mod data;
mod deed;
mod effect;
mod encounter;
mod logbook;
mod pursuit;
mod review;
mod sailor;
mod state;
mod thinker;
mod tip;

pub use chart::*;
pub use code::*;
pub use data::*;
pub use deed::*;
pub use effect::*;
pub use encounter::*;
pub use logbook::*;
pub use pursuit::*;
pub use review::*;
pub use sailor::*;
pub use state::*;
pub use thinker::*;
pub use tip::*;
