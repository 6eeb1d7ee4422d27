//! Asks the browser to keep the data, and warns the player if it will not.

use std::cell::Cell;
use std::rc::Rc;

use egui::Context;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::core::Phase;
use crate::gui::App;
use crate::platform::{IndexedStorage, JsResult, Revision, ask_to_keep_data, element, promise};
use crate::session::Notice;
use crate::words::narrate;

/// The name under which the settings note that the warning was read.
const WARNED: &str = "told of erasure";

#[derive(Clone, Copy, Default)]
enum Step {
    #[default]
    Unasked,
    /// Waiting for the browser or the player, or with nothing left to do.
    Waiting,
    Refused,
    Dismissed,
}

#[derive(Default)]
pub struct Erasure(Rc<Cell<Step>>);

impl Erasure {
    /// Call once a frame.
    pub fn update(&self, ctx: &Context, app: &mut App) {
        let session = app.session();
        match self.0.get() {
            Step::Unasked if IndexedStorage::revision() > Revision::default() => {
                self.wait_for(ctx, async {
                    let is_kept = ask_to_keep_data().await.unwrap_or(false);
                    if is_kept { Step::Waiting } else { Step::Refused }
                });
            }
            // The warning takes room from the game, so it waits for the end of one.
            Step::Refused
                if session.preferences().recall(WARNED).is_none()
                    && session.phase() == Some(Phase::Over) =>
            {
                let lines = narrate(&Notice::MayBeErased, None);
                let words: String = lines
                    .iter()
                    .filter(|line| line.is_for_window())
                    .map(|line| &*line.text)
                    .collect();
                self.wait_for(ctx, async move {
                    warn(&words).await.map_or(Step::Waiting, |()| Step::Dismissed)
                });
            }
            Step::Dismissed => {
                self.0.set(Step::Waiting);
                app.remember(WARNED, String::new());
                app.checkpoint(true);
            }
            _ => {}
        }
    }

    fn wait_for(&self, ctx: &Context, next: impl Future<Output = Step> + 'static) {
        self.0.set(Step::Waiting);
        let (step, ctx) = (Rc::clone(&self.0), ctx.clone());
        spawn_local(async move {
            step.set(next.await);
            ctx.request_repaint();
        });
    }
}

/// Returns once the player has dismissed the warning.
async fn warn(words: &str) -> JsResult<()> {
    let (banner, (closed, on_close)) = (element::<HtmlDialogElement>("erasure")?, promise());
    element::<HtmlElement>("erasure-text")?.set_text_content(Some(words));
    banner.set_onclose(Some(&on_close));
    // `show` would take the keyboard from the game.
    banner.set_open(true);
    closed.await.map(drop)
}
