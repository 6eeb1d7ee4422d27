//! The page. `docs/web.md` describes what a player meets there.

mod chords;
mod keys;
mod page;
mod touch;

pub use page::*;
