//! What fills the middle of the window.

mod calendar;
mod campaign;
mod career;
mod game;
mod home;
mod lobby;
mod puzzle;
mod puzzles;
mod review;
mod title_picture;
mod voyage;

pub use calendar::*;
pub use campaign::*;
pub use career::*;
pub use game::*;
pub use home::*;
pub use lobby::*;
pub use puzzle::*;
pub use puzzles::*;
pub use review::*;
pub use voyage::*;
