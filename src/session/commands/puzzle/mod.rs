//! The commands of Battleship solitaire.

mod advice;
mod marking;
mod start;

pub use advice::*;
pub use marking::*;
pub use start::*;
