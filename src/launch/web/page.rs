//! The game on the canvas of `web/index.html`: starting it, and saving when the player leaves.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc;
use std::time::Duration;

use egui::{Context, FullOutput, RawInput, Ui, ViewportCommand};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::core::{Phase, Seed};
use crate::gui::App;
use crate::launch::web::chords::Chords;
use crate::launch::web::keys::claim_shortcuts;
use crate::launch::web::touch::{Echoes, ScreenKeyboard};
use crate::platform::{
    Internet, JsResult, LocalStorage, Picked, Reach, SystemClock, WebAudio, ask_to_keep_data,
    document, element, listen, upload,
};
use crate::session::commands::{Import, Incoming};
use crate::session::{Notice, Session, shared};
use crate::store::MAX_FILE;
use crate::words::narrate;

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
    let (mut session, _) =
        LocalStorage::open(|storage| Session::open(storage, seed, clock, narrate)).await;
    let speaker = Box::new(WebAudio::start()?);
    claim_shortcuts()?;
    let is_unsaved = Rc::new(Cell::new(false));
    let ask = Rc::clone(&is_unsaved);
    // The browser then asks whether to leave, in its own words.
    listen("beforeunload", move |event: web_sys::Event| {
        if ask.get() {
            event.prevent_default();
        }
    })?;
    let create = move |context: &eframe::CreationContext<'_>| {
        let ctx = context.egui_ctx.clone();
        session.use_network(Box::new(Internet::new(
            Reach::Anywhere,
            Arc::new(move || ctx.request_repaint()),
        )));
        Ok(Box::new(Page {
            app: App::new(&context.egui_ctx, session, speaker),
            echoes: Echoes::default(),
            chords: Chords::listen(&context.egui_ctx)
                .map_err(|_| "the page cannot hear the mouse")?,
            is_unsaved,
            keyboard: ScreenKeyboard::for_this_device(),
            dropped: mpsc::channel(),
            keeps_data: None,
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

/// eframe leaves the tab's title alone.
fn show_title(output: &FullOutput) {
    for command in output.viewport_output.values().flat_map(|it| &it.commands) {
        if let (ViewportCommand::Title(title), Ok(document)) = (command, document()) {
            document.set_title(title);
        }
    }
}

struct Page {
    app: App,
    echoes: Echoes,
    chords: Chords,
    is_unsaved: Rc<Cell<bool>>,
    keyboard: ScreenKeyboard,
    /// Dropped files whose bytes have arrived.
    dropped: (mpsc::Sender<Picked>, mpsc::Receiver<Picked>),
    /// The browser's answer, once it has been asked.
    keeps_data: Option<mpsc::Receiver<bool>>,
}

impl Page {
    /// A browser hands over a file's bytes later than the file, so the import waits for them.
    fn receive_drops(&mut self, ctx: &Context, input: &mut RawInput) {
        let files = std::mem::take(&mut input.dropped_files);
        if let Some(file) = files.last().and_then(|file| file.web_file().cloned()) {
            let (arrived, ctx) = (self.dropped.0.clone(), ctx.clone());
            spawn_local(async move {
                if arrived.send(upload(&file, MAX_FILE).await).is_ok() {
                    ctx.request_repaint();
                }
            });
        }
        for picked in self.dropped.1.try_iter() {
            if let Some(file) = Incoming::picked(picked) {
                self.app.enqueue(shared(Import(file)));
            }
        }
    }

    /// Some browsers ask the player, so this waits until there is a finished game to keep.
    fn secure_data(&mut self, ctx: &Context) {
        match &self.keeps_data {
            Some(answer) if answer.try_recv() == Ok(false) => self.app.tell(Notice::MayBeErased),
            None if self.app.session().view().phase() == Phase::Over => {
                let ((sender, answer), ctx) = (mpsc::channel(), ctx.clone());
                self.keeps_data = Some(answer);
                spawn_local(async move {
                    if sender.send(ask_to_keep_data().await.unwrap_or(false)).is_ok() {
                        ctx.request_repaint();
                    }
                });
            }
            _ => {}
        }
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
        self.chords.add(input);
        self.echoes.remove(input);
        self.receive_drops(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
        self.secure_data(ui);
        self.is_unsaved.set(self.app.session().save_trouble().is_some());
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.keyboard.govern(ctx, &mut output.platform_output);
        self.answer_quit(output);
        show_title(output);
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
