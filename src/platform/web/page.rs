//! The game on the canvas of `web/index.html`: starting it, and saving when the player leaves.

use std::sync::mpsc;
use std::time::Duration;

use egui::{Context, FullOutput, RawInput, Ui, ViewportCommand};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::browser::{JsResult, element};
use super::files::upload;
use super::keys::claim_shortcuts;
use super::speaker::WebAudio;
use super::storage::LocalStorage;
use super::touch::{Echoes, ScreenKeyboard};
use crate::command::Command;
use crate::core::Seed;
use crate::gui::App;
use crate::session::{Session, SystemClock};

/// Returns at once. The browser then calls the game for each frame.
pub fn run_page() {
    spawn_local(async {
        if let Err(error) = start().await {
            web_sys::console::error_1(&error);
            let _ = set_state("failed");
        }
    });
}

async fn start() -> JsResult<()> {
    let (seed, clock) = (Seed::from_bytes(rand::random()), Box::new(SystemClock::default()));
    let (session, _) = LocalStorage::open(|storage| Session::open(storage, seed, clock)).await;
    let speaker = Box::new(WebAudio::start()?);
    claim_shortcuts()?;
    let create = move |context: &eframe::CreationContext<'_>| {
        Ok(Box::new(Page {
            app: App::new(&context.egui_ctx, session, speaker),
            echoes: Echoes::default(),
            keyboard: ScreenKeyboard::for_this_device(),
            dropped: mpsc::channel(),
        }) as Box<dyn eframe::App>)
    };
    let options = eframe::WebOptions::default();
    eframe::WebRunner::new().start(element("game")?, options, Box::new(create)).await?;
    set_state("playing")
}

/// The page's style sheet shows the message, if any, that goes with `state`.
fn set_state(state: &str) -> JsResult<()> {
    element::<HtmlElement>("page")?.set_attribute("data-state", state)
}

struct Page {
    app: App,
    echoes: Echoes,
    keyboard: ScreenKeyboard,
    /// The names of dropped files whose bytes have arrived.
    dropped: (mpsc::Sender<String>, mpsc::Receiver<String>),
}

impl Page {
    /// A browser hands over a file's bytes later than the file, so the import waits for them.
    fn receive_drops(&self, ctx: &Context, input: &mut RawInput) {
        let files = std::mem::take(&mut input.dropped_files);
        if let Some(file) = files.last().and_then(|file| file.web_file().cloned()) {
            let (arrived, ctx) = (self.dropped.0.clone(), ctx.clone());
            spawn_local(async move {
                if arrived.send(upload(&file).await).is_ok() {
                    ctx.request_repaint();
                }
            });
        }
        self.dropped.1.try_iter().for_each(|name| self.app.enqueue(Command::Import(name)));
    }

    /// A page may not close its tab, so it tells the player that they can.
    fn answer_quit(&mut self, output: &FullOutput) {
        let mut commands = output.viewport_output.values().flat_map(|it| &it.commands);
        if commands.any(|command| matches!(command, ViewportCommand::Close)) {
            self.app.save_before_leaving();
            let id = if self.app.session().save_trouble().is_some() { "unsaved" } else { "saved" };
            // The dialog takes the focus, which eframe must not hear of in mid-frame.
            spawn_local(async {
                let _ = element::<HtmlDialogElement>(id).and_then(|dialog| dialog.show_modal());
            });
        }
    }
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.echoes.remove(input);
        self.receive_drops(ctx, input);
        self.app.raw_input_hook(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.keyboard.govern(ctx, &mut output.platform_output);
        self.answer_quit(output);
    }

    /// eframe calls this when the page is hidden or unloaded.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.app.save_before_leaving();
    }

    /// The game saves as it goes, and the save above would stop its clock.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }
}
