//! All that depends on where the game runs: storage, the player's files, sound and threads.
//!
//! Both halves offer the rest of the game the same names, so no other code asks where it is.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::*;
