//! The window's state, and one frame of it.

use std::sync::mpsc;
use std::time::Duration;

use egui::{Context, Event, Key, Popup, Ui};

use super::arrange::{self, Arrangement, Bands};
use super::career::CareerScreen;
use super::command_box::CommandBox;
use super::console::Console;
use super::controls::Control;
use super::dialogs::Dialog;
use super::input::{Turnstile, take_key};
use super::review::ReviewScreen;
use super::show::Show;
use super::sounds::Speaker;
use super::stage::Stage;
use super::theme::{self, Palette};
use super::{Action, Scene, keys, top_bar, widgets};
use crate::command::Command;
use crate::core::Phase;
use crate::log::Tone;
use crate::platform::Workers;
use crate::session::Session;

/// Seconds between saves of the clock, and between tries after a failed save.
const CHECKPOINT: f64 = 60.0;
const RETRY: f64 = 5.0;

/// How often to look for finished work.
const WORK_POLL: Duration = Duration::from_millis(25);

pub(super) enum Screen {
    Game,
    Career(CareerScreen),
    /// With the career screen that it was opened from, if any.
    Review(ReviewScreen, Option<CareerScreen>),
}

pub struct App {
    pub(super) session: Session,
    pub(super) show: Show,
    pub(super) stage: Stage,
    pub(super) console: Console,
    pub(super) screen: Screen,
    pub(super) dialog: Option<Dialog>,
    pub(super) shows_odds: bool,
    /// From file dialogs, which answer on another thread, and from outside the window.
    pub(super) picked: (mpsc::Sender<Action>, mpsc::Receiver<Action>),
    workers: Workers,
    turnstile: Turnstile,
    last_checkpoint: f64,
    is_attended: bool,
}

impl App {
    pub fn new(ctx: &Context, session: Session, speaker: Box<dyn Speaker>) -> Self {
        theme::install_fonts(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let last_tone = session.log().lines().next_back().map(|line| line.tone);
        Self {
            show: Show::new(session.record(), speaker),
            console: Console {
                is_unfolded: last_tone == Some(Tone::Warning),
                ..Console::default()
            },
            session,
            stage: Stage::default(),

            screen: Screen::Game,
            dialog: None,
            shows_odds: false,
            picked: mpsc::channel(),
            workers: Workers::default(),
            turnstile: Turnstile::default(),
            last_checkpoint: 0.0,
            is_attended: true,
        }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    /// Runs `command` in the next frame.
    pub fn enqueue(&self, command: Command) {
        // The receiver is ours, so it is there.
        let _ = self.picked.0.send(Action::Run(command));
    }

    /// Takes in all that has happened outside the window.
    fn advance(&mut self, ctx: &Context) {
        let settings = self.session.settings();
        theme::apply(ctx, settings.theme);
        let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(arrange::zoom_for(unzoomed.round(), settings.zoom));

        let now = ctx.input(|input| input.time);
        self.show.advance(self.session.record(), now, settings);
        let dropped = ctx.input(|input| input.raw.dropped_files.last().cloned());
        if let Some(file) = dropped {
            self.enqueue(Command::Import(file.path().display().to_string()));
        }
        while let Ok(action) = self.picked.1.try_recv() {
            self.perform(ctx, action);
        }
        self.keep_time(ctx, now);

        let reply = self.session.poll();
        self.react(ctx, &reply);
        match &self.screen {
            Screen::Game if self.shows_odds => self.session.refresh_odds(),
            Screen::Game => {}
            Screen::Career(_) => self.session.want_trend(),
            Screen::Review(..) => self.session.analyse(),
        }
    }

    /// The clock stops while another window is in front.
    fn keep_time(&mut self, ctx: &Context, now: f64) {
        let focus_change = ctx.input(|input| {
            input.events.iter().rev().find_map(|event| match event {
                Event::WindowFocused(has_focus) => Some(*has_focus),
                _ => None,
            })
        });
        self.is_attended = focus_change.unwrap_or(self.is_attended);
        let wait = if self.session.save_trouble().is_some() { RETRY } else { CHECKPOINT };
        if focus_change.is_some() || now - self.last_checkpoint >= wait {
            self.last_checkpoint = now;
            self.session.checkpoint(self.is_attended);
        }
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let mut scene = Scene {
            session: &self.session,
            shown: self.show.playback.shown(self.session.record()),
            now: ui.input(|input| input.time),
            has_ship_in_hand: self.stage.hand.is_holding() || self.stage.hand.selected.is_some(),
            marks: self.stage.aim.marks.len(),
            shows_odds: self.shows_odds,
            menu_was_open: Popup::is_any_open(ui),
            actions: Vec::new(),
        };
        let is_modal = self.dialog.as_ref().is_some_and(Dialog::is_modal);
        let is_game = matches!(self.screen, Screen::Game);
        if !is_modal {
            keys::read_shortcuts(ui, &mut scene, self.console.command_box.is_empty());
            keys::send_typing_to_box(ui, scene.shown.phase());
        }
        if self.stage.hand.is_holding() && keys::take_letter_r(ui) {
            scene.actions.push(Action::Use(Control::Rotate));
        }
        if !scene.menu_was_open
            && (self.stage.hand.is_holding() || self.dialog.is_some() || !is_game)
            && take_key(ui, Key::Escape)
        {
            match &self.dialog {
                Some(_) => scene.actions.push(Action::CloseDialog),
                None if is_game => self.stage.hand.let_go(),
                None => scene.actions.push(Action::LeaveScreen),
            }
        }

        let bands = Bands::of(ui.max_rect());
        let places = Arrangement::of(&bands);
        let console = if is_game { places.console } else { bands.console(1.0) };
        let room = bands.middle.with_max_y(console.top() - bands.margin * 0.7);
        ui.painter().rect_filled(ui.max_rect(), 0, Palette::of(ui).background);

        // The order here is the order of the tab stops.
        let steps_by_arrows =
            matches!(self.screen, Screen::Review(..)) && self.console.command_box.is_empty();
        let is_covered = self.dialog.as_ref().is_some_and(Dialog::covers_screen);
        self.console.is_unfolded &= !is_covered
            && !ui.input(|input| input.key_pressed(Key::Escape) || input.key_pressed(Key::Tab));
        self.console.show(ui, &mut scene, console, steps_by_arrows, is_game && !is_covered);
        if let Some(dialog) = &mut self.dialog {
            dialog.show(ui, &mut scene, room, &places);
        }
        let mut screen_ui = widgets::region(ui, "screen", room);
        if is_covered {
            screen_ui.visuals_mut().disabled_alpha = 1.0;
            screen_ui.disable();
        }
        match &mut self.screen {
            Screen::Game => {
                self.stage.show(&mut screen_ui, &mut scene, &places, &self.show.effects)
            }
            Screen::Career(career) => career.show(&mut screen_ui, &mut scene),
            Screen::Review(review, _) => review.show(&mut screen_ui, &mut scene, steps_by_arrows),
        }
        top_bar::show(ui, &mut scene, &bands, is_game);

        widgets::paint_focus_ring(ui, CommandBox::id());
        if !is_modal {
            CommandBox::reclaim_focus(ui);
        }
        scene.actions
    }

    /// Asks for the next frame no sooner than something will have changed.
    fn schedule(&mut self, ctx: &Context) {
        self.workers.attend(self.session.queue());
        if self.session.is_working() {
            ctx.request_repaint_after(WORK_POLL);
        }
        if let Some(seconds) = self.show.rest(self.session.record()) {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if self.session.save_trouble().is_some() {
            ctx.request_repaint_after_secs(RETRY as f32);
        } else if self.session.record().phase() == Phase::Battle {
            ctx.request_repaint_after_secs(60.1 - self.session.played().as_secs_f32() % 60.0);
        }
    }

    /// Keeps a fact about the window for the next run.
    pub fn remember(&mut self, name: &str, value: String) {
        self.session.remember(name, value);
    }

    pub fn save_before_leaving(&mut self) {
        self.session.checkpoint(false);
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        if self.turnstile.admit(input) {
            ctx.request_repaint();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // egui may draw a frame twice. Input and time belong to the first pass.
        if ui.ctx().current_pass_index() == 0 {
            self.advance(ui);
        }
        for action in self.draw(ui) {
            self.perform(ui, action);
            ui.ctx().request_repaint();
        }
        self.schedule(ui);
    }
}
