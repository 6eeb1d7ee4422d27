//! A battle of public facts between two seats, and the hidden fleets that answer its shots.

mod audit;
mod event;
mod observation;
mod own_fleet;
mod seal;
mod seat;
mod state;
mod target;

pub use audit::*;
pub use event::*;
pub use observation::*;
pub use own_fleet::*;
pub use seal::*;
pub use seat::*;
pub use state::*;
pub use target::*;
