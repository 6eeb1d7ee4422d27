//! Cut, copy and paste from a button or a menu. Where the browser has no clipboard or refuses it,
//! the player does the copying or pasting in a text field of the page.

use std::sync::mpsc;

use egui::{Context, Event, FullOutput, OutputCommand, RawInput, ViewportCommand};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};

use crate::platform::{JsResult, can_copy, element, promise, window};

/// The events for the next frame.
pub struct Clipboard(mpsc::Sender<Event>, mpsc::Receiver<Event>);

impl Clipboard {
    pub fn new() -> Self {
        let (sender, events) = mpsc::channel();
        Self(sender, events)
    }

    pub fn add(&self, input: &mut RawInput) {
        input.events.extend(self.1.try_iter());
    }

    /// Some browsers open their clipboard only during a click, so each request is made at once.
    pub fn serve(&self, ctx: &Context, output: &mut FullOutput) {
        // eframe would copy too, but keeps a refusal to itself.
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            let (written, text) = (request(|it| it.write_text(text)), text.clone());
            spawn_local(async move {
                if written.await.is_err() {
                    let _ = show_to_copy(&text);
                }
            });
            false
        });
        for command in output.viewport_output.values().flat_map(|it| &it.commands) {
            match command {
                ViewportCommand::RequestCut => self.deliver(ctx, async { Some(Event::Cut) }),
                ViewportCommand::RequestCopy => self.deliver(ctx, async { Some(Event::Copy) }),
                ViewportCommand::RequestPaste => {
                    self.deliver(ctx, paste(request(web_sys::Clipboard::read_text)));
                }
                _ => {}
            }
        }
    }

    fn deliver(&self, ctx: &Context, event: impl Future<Output = Option<Event>> + 'static) {
        let (sender, ctx) = (self.0.clone(), ctx.clone());
        spawn_local(async move {
            if event.await.is_some_and(|event| sender.send(event).is_ok()) {
                ctx.request_repaint();
            }
        });
    }
}

fn request(ask: impl FnOnce(&web_sys::Clipboard) -> Promise) -> Promise {
    match window() {
        Ok(window) if can_copy() => ask(&window.navigator().clipboard()),
        _ => Promise::reject(&JsValue::NULL),
    }
}

async fn paste(read: Promise) -> Option<Event> {
    let text = match read.await {
        Ok(text) => text.as_string()?,
        Err(_) => ask_to_paste().await.ok()?,
    };
    (!text.is_empty()).then(|| Event::Paste(text.replace("\r\n", "\n")))
}

fn show_to_copy(text: &str) -> JsResult<()> {
    let field: HtmlTextAreaElement = element("copy-text")?;
    field.set_value(text);
    element::<HtmlDialogElement>("copy")?.show_modal()?;
    field.select();
    Ok(())
}

/// Empty if the player cancels.
async fn ask_to_paste() -> JsResult<String> {
    let (dialog, field): (HtmlDialogElement, HtmlTextAreaElement) =
        (element("paste")?, element("paste-text")?);
    let (closed, on_close) = promise();
    field.set_value("");
    dialog.set_return_value("");
    dialog.set_onclose(Some(&on_close));
    dialog.show_modal()?;
    closed.await?;
    Ok(if dialog.return_value() == "done" { field.value() } else { String::new() })
}
