//! Battleship solitaire, in words.

mod board;
mod errors;
mod hints;
mod names;
mod notices;

pub use board::*;
pub use hints::*;
pub use names::*;
pub use notices::*;
