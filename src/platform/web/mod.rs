//! The browser. `docs/web.md` describes what a player meets there.

mod browser;
mod files;
mod keys;
mod lock;
mod page;
mod speaker;
mod storage;
mod touch;
mod workers;
mod zone;

pub use files::{pick_file_to_open, pick_file_to_save, read_file, write_file};
pub use keys::RESERVED_KEYS;
pub use page::run_page;
pub use workers::Workers;
pub use zone::time_zone_at;
