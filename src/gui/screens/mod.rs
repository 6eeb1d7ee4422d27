//! What fills the middle of the window.

mod career;
mod game;
mod review;

pub use career::*;
pub use game::*;
pub use review::*;
