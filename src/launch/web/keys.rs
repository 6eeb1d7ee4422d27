//! Shares the keyboard's shortcuts between the game and the browser.

use egui::{Key, Modifiers};
use web_sys::KeyboardEvent;

use crate::gui::shortcuts;
use crate::platform::{JsResult, listen};

/// Keeps the browser from also acting on the game's shortcuts, as by searching on F3.
pub fn claim_shortcuts() -> JsResult<()> {
    listen("keydown", |event: KeyboardEvent| {
        // In a layout that is not Latin, a letter goes by where its key is.
        let key = match Key::from_name(&event.key()).or_else(|| Key::from_name(&event.code())) {
            Some(Key::Equals) => Key::Plus,
            // With Shift, the letters are the browser's again.
            Some(key) if key == Key::Plus || !event.shift_key() => key,
            _ => return,
        };
        let is_command = event.ctrl_key() || event.meta_key();
        let modifiers = if is_command { Modifiers::COMMAND } else { Modifiers::NONE };
        let is_ours = shortcuts().any(|it| (it.modifiers, it.logical_key) == (modifiers, key));
        if is_ours && !event.alt_key() {
            event.prevent_default();
        }
    })
}
