//! Services that depend on where the game runs: storage, files, sound, time, threads and the
//! network.
//!
//! Both halves offer the rest of the game the same names, so no other code asks where it is.

mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod network;
mod sounds;
#[cfg(target_arch = "wasm32")]
mod web;
mod work;

pub use clock::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use files::*;
pub use network::*;
pub use sounds::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;
pub use work::*;
