//! Water and land.

mod islands;
mod room;
mod sea;
mod zone;

pub use sea::*;
pub use zone::*;
