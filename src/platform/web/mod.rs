//! The browser.

mod browser;
mod files;
mod lock;
mod network;
mod speaker;
mod storage;
mod workers;
mod zone;

pub use browser::*;
pub use files::*;
pub use network::*;
pub use speaker::*;
pub use storage::*;
pub use workers::*;
pub use zone::*;

/// With the command key, these stay the browser's: new window, quit and reload.
pub const RESERVED_KEYS: &[egui::Key] = &[egui::Key::N, egui::Key::Q, egui::Key::R];
