//! Raw input, on its way to the widgets. No other part of the window reads a key.

mod intent;
mod keyboard;
mod pointer;
mod presses;
mod queue;
mod shortcuts;

pub use intent::{Intent, PROCEED_KEYS};
pub use keyboard::*;
pub use pointer::*;
pub use presses::{CANCELLED_AT, FINGER_SLACK, LONG_PRESS};
pub use queue::*;
pub use shortcuts::shortcuts;
