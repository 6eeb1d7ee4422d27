//! What is kept between runs. `docs/data.md` describes the files.
//!
//! A change waits in the [`Outbox`] until a flush gets it written. A file that cannot be read is
//! reported, and is never written over or removed.

mod backup;
mod document;
mod fleet_entry;
mod game_file;
mod game_file_v1;
mod history;
mod live;
mod log;
mod memory;
mod missions;
mod occasion_entry;
mod outbox;
mod patterns;
mod players;
mod problem;
mod profile;
mod progress;
mod restore;
mod storage;

pub use backup::*;
pub use game_file::{read_ended_game, write_game};
pub use history::*;
pub use live::*;
pub use log::*;
pub use memory::*;
pub use missions::*;
pub use outbox::*;
pub use patterns::*;
pub use players::*;
pub use problem::*;
pub use profile::*;
pub use progress::*;
pub use restore::*;
pub use storage::*;
