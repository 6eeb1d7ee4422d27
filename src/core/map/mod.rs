//! Water and land.

mod islands;
mod sea;

pub use sea::*;
