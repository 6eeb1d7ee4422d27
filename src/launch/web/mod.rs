//! The page. `docs/reference/web.md` describes what a player meets there.

mod chords;
mod clipboard;
mod erasure;
mod held;
mod inspector;
mod keys;
mod leaving;
mod link;
mod page;
mod touch;
mod words;

pub use page::*;
