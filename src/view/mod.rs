//! What the window is to show of a game, prepared with no drawing. Each mode says this once, in its
//! file in `modes/`, so that no screen asks which mode it is in.

mod controls;
mod mode_view;
mod modes;
mod parties;
mod scene;

pub use controls::*;
pub use mode_view::*;
pub use modes::*;
pub use scene::*;
