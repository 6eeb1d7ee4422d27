//! Battleship, against the computer or another person, here or over a network, by mouse or by typed command.
//!
//! The product is the `battleship` binary: its flags, commands, fixed output lines and files.
//! These modules are public only so that the binary and the tests can reach them. They are no
//! API, and may change in any release. `docs/reference/architecture.md` is the map.

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod arena;
#[doc(hidden)]
pub mod core;

#[doc(hidden)]
pub mod gui;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod launch;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod syntax;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod view;
#[doc(hidden)]
pub mod words;
