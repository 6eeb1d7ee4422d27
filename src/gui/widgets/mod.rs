//! The small parts that every screen is built from.

mod basic;
pub mod charts;
mod fitted;
pub mod icons;
mod painted;
mod text_box;
pub mod weapon_icons;

pub use basic::*;
pub use fitted::*;
pub use painted::*;
pub use text_box::*;
