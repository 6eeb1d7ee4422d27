//! The browser.

mod browser;
mod files;
mod languages;
mod network;
mod speaker;
mod storage;
mod workers;
mod zone;

pub use browser::*;
pub use files::*;
pub use languages::*;
pub use network::*;
pub use speaker::*;
pub use storage::*;
pub use workers::*;
pub use zone::*;

/// These stay the browser's: full screen, and with the command key new window, quit and reload.
pub const RESERVED_KEYS: &[egui::Key] = &[egui::Key::F11, egui::Key::N, egui::Key::Q, egui::Key::R];

/// A browser that has no full screen, or refuses it, stays as it is.
pub fn toggle_full_screen(_: &egui::Context) {
    let Ok(document) = document() else { return };
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if let Some(page) = document.document_element() {
        let _ = page.request_fullscreen();
    }
}

/// Whether text that the game copies is sure to reach the clipboard. Plain HTTP has none.
pub fn can_copy() -> bool {
    window().is_ok_and(|window| window.is_secure_context())
}

/// An invitation in the form that is best to pass on from here: a link to this page, which joins.
pub fn invitation_to_share(invitation: &str) -> String {
    let address = document().and_then(|document| document.url()).unwrap_or_default();
    format!("{}#{invitation}", address.split('#').next().unwrap_or_default())
}
