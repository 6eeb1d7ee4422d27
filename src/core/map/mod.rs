//! Water and land.

mod islands;
mod room;
mod sea;

pub use sea::*;
