//! Battleship against the computer, by mouse or by typed command.
//!
//! The product is the `battleship` binary: its flags, commands, fixed output lines and files.
//! These modules are public only so that the binary and the tests can reach them. They are no
//! API, and may change in any release. `docs/architecture.md` is the map.

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod arena;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod command;
#[doc(hidden)]
pub mod core;
mod encoding;
#[doc(hidden)]
pub mod gui;
#[doc(hidden)]
pub mod lines;
#[doc(hidden)]
pub mod log;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod store;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod work;
