//! Raw input, on its way to the widgets.

mod keyboard;
mod pointer;
mod presses;
mod queue;

pub use keyboard::*;
pub use pointer::*;
pub use presses::{CANCELLED_AT, FINGER_SLACK, LONG_PRESS};
pub use queue::*;
