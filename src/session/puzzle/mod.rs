//! Battleship solitaire in the session. Its commands are in `commands/puzzle/`.

mod flow;
mod notice;
mod solving;

pub use flow::OPENING_TRIES;
pub use notice::*;
pub use solving::*;
