//! The desktop.

mod alert;
mod appearance;
mod failure;
mod files;
mod folder;
mod speaker;
mod supervisor;
mod window;
mod workers;

pub use alert::{alert, can_print};
pub use files::{pick_file_to_open, pick_file_to_save, read_file, write_file};
pub use folder::Folder;
pub use supervisor::supervise;
pub use window::run_window;
pub use workers::{Workers, run_on_all_cores};

/// The keys that the game may not use in a shortcut.
pub const RESERVED_KEYS: &[egui::Key] = &[];

/// The player's time zone, good for showing the given moment.
pub fn time_zone_at(_: jiff::Timestamp) -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::system()
}
