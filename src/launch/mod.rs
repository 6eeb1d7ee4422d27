//! Where the program starts: the flags, the desktop's window and the page.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod flags;
mod locale;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(not(target_arch = "wasm32"))]
pub use flags::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;
