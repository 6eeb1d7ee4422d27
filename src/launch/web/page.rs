//! The game on the canvas of `web/index.html`: starting it, and its part in each frame.

use std::sync::Arc;
use std::sync::mpsc;
use std::time::Duration;

use egui::{Context, FullOutput, RawInput, Ui, ViewportCommand};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;

use crate::core::Seed;
use crate::gui::App;
use crate::launch::locale::system_languages;
use crate::launch::web::chords::Chords;
use crate::launch::web::clipboard::Clipboard;
use crate::launch::web::erasure::Erasure;
use crate::launch::web::held::{HeldFrames, HeldSpeaker};
use crate::launch::web::inspector::Inspector;
use crate::launch::web::keys::claim_shortcuts;
use crate::launch::web::leaving::Leaving;
use crate::launch::web::link::take_invitation;
use crate::launch::web::touch::ScreenKeyboard;
use crate::launch::web::words::PageWords;
use crate::platform::{
    IndexedStorage, Internet, JsResult, Picked, Reach, SystemClock, WebAudio, document, element,
    fetch_language, listen, upload,
};
use crate::session::commands::{Import, Incoming};
use crate::session::{Session, shared};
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
        IndexedStorage::open(|storage| Session::open(storage, seed, clock, narrate)).await?;
    // The window asks again for a language that does not come, and says what went wrong.
    if let Some(tag) = session.settings().language.candidates(&system_languages()).next()
        && let Ok(language) = fetch_language(tag).await
    {
        language.choose();
        session.reword_logs();
    }
    let (speaker, leaving) = (HeldSpeaker::new(WebAudio::start()?), Leaving::listen()?);
    claim_shortcuts()?;
    // eframe drops keys until it hears of the focus, which it does only on the canvas.
    listen("close", |_: web_sys::Event| {
        let _ = element::<HtmlElement>("game").and_then(|game| game.focus());
    })?;
    let create = move |context: &eframe::CreationContext<'_>| {
        let ctx = context.egui_ctx.clone();
        let wake_page = move || wake(&ctx);
        IndexedStorage::on_commit(wake_page.clone());
        session.use_network(Box::new(Internet::new(Reach::Anywhere, Arc::new(wake_page))));
        let mut app = App::new(&context.egui_ctx, session, Box::new(speaker.clone()));
        app.set_system_languages(system_languages());
        Ok(Box::new(Page {
            app,
            words: PageWords::default(),
            speaker,
            frames: HeldFrames::default(),
            chords: Chords::listen(&context.egui_ctx)
                .map_err(|_| "the page cannot hear the mouse")?,
            leaving,
            clipboard: Clipboard::new(),
            keyboard: ScreenKeyboard::for_this_device(),
            dropped: mpsc::channel(),
            erasure: Erasure::default(),
            inspector: Inspector::if_wanted(&context.egui_ctx),
        }) as Box<dyn eframe::App>)
    };
    let options = eframe::WebOptions::default();
    eframe::WebRunner::new().start(element("game")?, options, Box::new(create)).await?;
    // A page that loads in a hidden tab would otherwise not run until it is shown.
    run_if_hidden();
    set_state("playing")
}

/// The page's style sheet shows the message, if any, that goes with `state`.
fn set_state(state: &str) -> JsResult<()> {
    element::<HtmlElement>("page")?.set_attribute("data-state", state)
}

/// Has the game's logic run soon, even in a hidden tab.
fn wake(ctx: &Context) {
    ctx.request_repaint();
    // eframe takes no event while it is in a frame.
    spawn_local(async { run_if_hidden() });
}

/// In a hidden tab eframe runs on a chain of timers, which a browser slows to one a minute. This
/// event has eframe begin a new chain.
fn run_if_hidden() {
    if let (Ok(page), Ok(event)) = (document(), web_sys::Event::new("visibilitychange"))
        && page.hidden()
    {
        let _ = page.dispatch_event(&event);
    }
}

/// eframe leaves the tab's title alone, and has no output to read it from while the tab is hidden.
fn show_title(ctx: &Context) {
    for command in ctx.viewport(|viewport| viewport.commands.clone()) {
        if let (ViewportCommand::Title(title), Ok(document)) = (command, document()) {
            document.set_title(&title);
        }
    }
}

struct Page {
    app: App,
    speaker: HeldSpeaker,
    frames: HeldFrames,
    chords: Chords,
    leaving: Leaving,
    clipboard: Clipboard,
    keyboard: ScreenKeyboard,
    /// Dropped files whose bytes have arrived.
    dropped: (mpsc::Sender<Picked>, mpsc::Receiver<Picked>),
    erasure: Erasure,
    words: PageWords,
    inspector: Option<Inspector>,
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
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.chords.add(input);
        self.clipboard.add(input);
        self.receive_drops(ctx, input);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
        self.speaker.play_saved();
        show_title(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        // eframe draws a frame when the address changes.
        if let Ok(Some(join)) = take_invitation() {
            self.app.follow_invitation(join);
        }
        self.app.ui(ui, frame);
        self.words.update(self.app.session().settings().language);
        self.erasure.update(ui, &mut self.app);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.keyboard.govern(ctx, &mut output.platform_output);
        self.clipboard.serve(ctx, output);
        self.leaving.answer_quit(&mut self.app, output);
        let is_shown = self.frames.hold(output);
        if let Some(inspector) = &self.inspector {
            inspector.report(ctx, &output.platform_output, is_shown);
        }
    }

    /// eframe saves whenever the page loses the focus, so a match must go on after a save.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.app.checkpoint(false);
    }

    /// The game saves as it goes, and a timed call of `save` would stop its clock.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }
}
