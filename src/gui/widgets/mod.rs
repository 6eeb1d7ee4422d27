//! The small parts that every screen is built from.

mod basic;
mod bubble;
pub mod charts;
mod fitted;
pub mod icons;
mod painted;
mod squares;
mod text_box;
mod tool;
pub mod weapon_icons;

pub use basic::*;
pub use bubble::*;
pub use fitted::*;
pub use painted::*;
pub use squares::*;
pub use text_box::*;
pub use tool::*;
