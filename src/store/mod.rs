//! What is kept between runs. `docs/reference/data.md` describes the files.
//!
//! A change waits in the [`Outbox`] until a flush gets it written. A file that cannot be read is
//! reported, and is never written over or removed.

mod backup;
mod backup_reader;
mod document;
mod fleet_entry;
mod game_file;
mod game_file_v1;
mod history;
mod live;
mod live_file;
mod live_game;
mod log;
mod matching;
mod memory;
mod missions;
mod mode_entry;
mod outbox;
mod patterns;
mod places;
mod players;
mod problem;
mod profile;
mod progress;
mod puzzle_entry;
mod restore;
mod storage;
mod voyage_data;
mod voyage_entry;

pub use backup::{MAX_BACKUP, write_backup};
pub use game_file::{read_ended_game, write_game};
pub use history::*;
pub use live::*;
pub use live_file::*;
pub use live_game::*;
pub use log::*;
pub use matching::Arrival;
pub use memory::*;
pub use missions::*;
pub use outbox::*;
pub use patterns::*;
pub use places::{LIVE_FOLDER, is_store_folder};
pub use players::Players;
pub use problem::*;
pub use profile::*;
pub use progress::*;
pub use puzzle_entry::SavedPuzzle;
pub use restore::*;
pub use storage::*;
pub use voyage_data::*;
pub use voyage_entry::SavedVoyage;
