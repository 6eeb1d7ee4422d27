//! The commands of the voyage. A battle's commands reach them through `Command::in_voyage`.

mod asking;
mod deeds;
mod start;

pub use asking::*;
pub use deeds::*;
pub use start::*;
