//! The small parts that every screen is built from.

mod basic;
pub mod charts;
pub mod icons;
pub mod weapon_icons;

pub use basic::*;
