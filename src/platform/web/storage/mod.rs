//! Storage in the browser's IndexedDB, one record for each of the desktop's files.
//!
//! `Storage` answers at once and IndexedDB does not. So the game works on a mirror in memory,
//! and `exchange.rs` carries changes between the mirror and the database.

mod claims;
mod conflict;
mod database;
mod exchange;
mod indexed;
mod migration;
mod mirror;
mod state;
mod tabs;

pub use indexed::*;
pub use mirror::Revision;
