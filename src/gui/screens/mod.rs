//! What fills the middle of the window.

mod calendar;
mod campaign;
mod career;
mod game;
mod home;
pub mod lobby;
mod puzzle;
mod puzzles;
mod review;
mod voyage;

pub use calendar::*;
pub use campaign::*;
pub use career::*;
pub use game::*;
pub use home::*;
pub use puzzle::*;
pub use puzzles::*;
pub use review::*;
pub use voyage::*;
