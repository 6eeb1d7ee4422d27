//! The desktop.

mod files;
mod folder;
mod speaker;
mod window;
mod workers;

pub use files::{pick_file_to_open, pick_file_to_save, read_file, write_file};
pub use folder::Folder;
pub use window::run_window;
pub use workers::{Workers, run_on_all_cores};
