//! A battle of public facts between two seats, and the hidden fleets that answer its shots.

mod armoury;
mod audit;
mod conditions;
mod event;
mod handicap;
mod observation;
mod own_fleet;
mod position;
mod seal;
mod seat;
mod shot;
mod state;
mod step;
mod target;

pub use armoury::*;
pub use audit::*;
pub use conditions::*;
pub use event::*;
pub use handicap::*;
pub use observation::*;
pub use own_fleet::*;
pub use position::*;
pub use seal::*;
pub use seat::*;
pub use shot::*;
pub use state::*;
pub use step::*;
pub use target::*;
