//! What fills the middle of the window.

mod calendar;
mod campaign;
mod career;
mod game;
mod home;
pub mod lobby;
mod review;

pub use calendar::*;
pub use campaign::*;
pub use career::*;
pub use game::*;
pub use home::*;
pub use review::*;
