//! The desktop's window, and what is done when it fails.

mod failure;
mod supervisor;
mod window;

pub use supervisor::*;
pub use window::*;
