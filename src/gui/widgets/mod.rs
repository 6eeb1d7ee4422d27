//! The small parts that every screen is built from.

mod basic;
pub mod charts;
pub mod icons;

pub use basic::*;
