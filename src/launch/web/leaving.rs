//! Quitting, and closing the tab.

use egui::{FullOutput, ViewportCommand};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlDialogElement;

use crate::gui::App;
use crate::platform::{IndexedStorage, JsResult, element, listen};

#[derive(Default)]
pub struct Leaving {
    /// Whether Quit waits to learn how its save went.
    is_quitting: bool,
}

impl Leaving {
    /// Has the browser ask, in its own words, before it drops anything that is not committed.
    pub fn listen() -> JsResult<Self> {
        listen("beforeunload", |event: web_sys::Event| {
            if !IndexedStorage::is_committed() {
                event.prevent_default();
            }
        })?;
        Ok(Self::default())
    }

    /// A page may not close its tab, so Quit tells the player whether they can.
    pub fn answer_quit(&mut self, app: &mut App, output: &FullOutput) {
        let mut commands = output.viewport_output.values().flat_map(|it| &it.commands);
        if commands.any(|command| matches!(command, ViewportCommand::Close)) {
            app.checkpoint(false);
            self.is_quitting = true;
        }
        if self.is_quitting && IndexedStorage::is_settled(IndexedStorage::revision()) {
            self.is_quitting = false;
            let id = if IndexedStorage::is_committed() { "saved" } else { "unsaved" };
            // The dialog takes the focus, which eframe must not hear of in mid-frame.
            spawn_local(async {
                let _ = element::<HtmlDialogElement>(id).and_then(|dialog| dialog.show_modal());
            });
        }
    }
}
