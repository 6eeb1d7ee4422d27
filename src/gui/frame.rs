//! One frame: time moves on, the views draw, and what they asked for is carried out.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Context, Event, Popup, RawInput, Ui, ViewportCommand, Visuals};
use jiff::Timestamp;

use crate::core::Phase;
use crate::gui::action::{Action, Question};
use crate::gui::arrange::{Bands, zoom_for};
use crate::gui::context::{BattleView, ViewContext};
use crate::gui::dialogs::Dialog;
use crate::gui::input::has_input;
use crate::gui::shell::Shell;
use crate::gui::theme::Palette;
use crate::gui::{App, theme};
use crate::language::t;
use crate::platform::{Sound, time_zone_at};
use crate::session::LogPane;
use crate::session::commands::{Import, Incoming};
use crate::view::{Scene, mode_view};
use crate::words::Explain as _;

/// Seconds between saves of the clock, and between tries at a failed save or a game that another copy has.
const CHECKPOINT: f64 = 60.0;
const RETRY: f64 = 5.0;

/// The least time between two frames in which only the sea moves.
const SEA_FRAME: f32 = 1.0 / 30.0;
/// How often to look for finished work.
const WORK_POLL: Duration = Duration::from_millis(25);
/// The longest that a screen goes without looking at the date. A timer stops while a computer sleeps.
const DATE_CHECK: Duration = Duration::from_secs(600);

impl eframe::App for App {
    /// Without a graphics card, clearing is far quicker than painting a background.
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    /// Unlike `ui`, this also runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.cleared_to = ctx.global_style().visuals.panel_fill;
        self.keep_time(ctx);
        let reply = self.session.hear();
        if !reply.lines.is_empty() {
            // An answer that was unfolded would otherwise grow over the grids.
            self.console.is_unfolded = reply.is_refusal();
        }
        // What the other side does takes no form away.
        let form = self.stack.has_entries().then(|| self.stack.take_dialogs());
        self.react(ctx, &reply);
        if let Some(form) = form {
            self.stack.restore(form);
        }
        if self.attention.update(ctx, &self.session, self.is_attended) {
            self.animator.play(Sound::Contact, None);
        }
        if ctx.input(|input| input.viewport().close_requested()) {
            self.ask_before_losing_anything(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        // egui may draw a frame twice. Input and time belong to the first pass.
        if ui.ctx().current_pass_index() == 0 {
            self.advance(ui);
        }
        let background = Palette::of(ui).background;
        if background != self.cleared_to {
            ui.painter().rect_filled(ui.max_rect(), 0, background);
        }
        let actions = self.draw(ui);
        if !actions.is_empty() {
            self.console.unread.clear();
            self.console.command_box.drop_refused();
        }
        for action in actions {
            self.perform(ui, action);
            ui.ctx().request_repaint();
        }
        self.tend_file_dialog(ui, frame);
        self.schedule(ui);
        self.has_been_shown = true;
    }
}

impl App {
    /// Draws a frame that nobody sees, so that the first real one finds its pictures and letters ready.
    pub fn rehearse(&mut self, ctx: &Context, input: RawInput) {
        let mut output = ctx.run_ui(input, |ui| {
            self.apply_theme(ui);
            self.follow_language(ui);
            let actions = self.draw(ui);
            self.enqueued.extend(actions);
        });
        // No painter has had these textures, so they go out with the next frame.
        let textures: BTreeMap<_, _> = output.textures_delta.set.drain().collect();
        for (id, changes) in textures {
            changes.into_iter().for_each(|change| ctx.tex_manager().write().set(id, change));
        }
    }

    fn apply_theme(&self, ctx: &Context) {
        theme::apply(ctx, self.session.settings().theme, Bands::of(ctx.content_rect()).is_small);
    }

    /// Takes in all that has happened outside the window.
    fn advance(&mut self, ctx: &Context) {
        self.apply_theme(ctx);
        self.follow_language(ctx);
        let settings = self.session.settings();
        let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(zoom_for(unzoomed.round(), settings.zoom.get()));

        let now = ctx.input(|input| input.time);
        self.animator.advance(self.session.battle().as_ref(), now, settings);
        self.animator.run_sea(has_input(ctx), self.is_attended && self.stack.screen().is_game());
        // The first frame does not wait for the career to be read.
        if self.has_been_shown
            && self.stack.screen().is_home()
            && !std::mem::replace(&mut self.has_read_career, true)
        {
            self.session.refresh_career();
        }
        let dropped = ctx.input(|input| {
            input.raw.dropped_files.last().map(|file| file.path().display().to_string())
        });
        self.enqueued.extend(dropped.map(|path| Action::run(Import(Incoming::Path(path)))));
        for action in std::mem::take(&mut self.enqueued) {
            self.perform(ctx, action);
        }
        let reply = self.session.poll();
        self.react(ctx, &reply);
    }

    /// The clock stops while the window is minimised, or another is in front.
    fn keep_time(&mut self, ctx: &Context) {
        let (now, is_attended) = ctx.input(|input| {
            let window = input.viewport();
            let told = input.events.iter().rev().find_map(|event| match event {
                Event::WindowFocused(has_focus) => Some(*has_focus),
                _ => None,
            });
            let has_focus = window.focused.or(told).unwrap_or(self.is_attended);
            (input.time, has_focus && window.minimized != Some(true))
        });
        let has_changed = std::mem::replace(&mut self.is_attended, is_attended) != is_attended;
        let wait = if self.has_to_retry() { RETRY } else { CHECKPOINT };
        if has_changed || now - self.last_checkpoint >= wait {
            self.last_checkpoint = now;
            self.session.checkpoint(is_attended);
        }
        if has_changed && !is_attended {
            self.animator.run_sea(false, false);
        }
        // The player may have been finishing a game in another copy.
        if has_changed && is_attended && self.stack.screen().shows_career() {
            self.session.refresh_career();
        }
        self.animator.keep_sound_ready(is_attended && self.session.is_in_play());
    }

    fn has_to_retry(&self) -> bool {
        self.session.save_trouble().is_some() || self.session.awaits_other_copy()
    }

    fn ask_before_losing_anything(&mut self, ctx: &Context) {
        self.session.checkpoint(self.is_attended);
        let Some(trouble) = self.session.save_trouble().filter(|_| !self.may_quit_unsaved) else {
            return;
        };
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        let (place, cause) = (&trouble.place, trouble.cause.explain());
        self.stack.ask(Question {
            title: t!(dialog_unsaved_title),
            detail: t!(dialog_unsaved_detail, place, cause),
            yes: t!(dialog_unsaved_yes),
            actions: vec![Action::QuitAnyway],
        });
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (session, mut bands) = (&self.session, Bands::of(ui.max_rect()));
        if session.settings().log == LogPane::Open {
            bands = bands.with_log();
        }
        let (view, link, hand) = (session.battle(), session.link(), self.game.hand());
        let prepared = view.as_ref().map(|view| {
            let shown = self.animator.shown(view);
            let mode = mode_view(&Scene {
                session,
                view,
                link: link.as_ref(),
                shown: &shown.battle(view),
                status: shown.status,
                landed: shown.landed,
                is_behind: shown.is_behind,
                is_holding: hand.is_holding,
                is_small: bands.is_small,
            });
            (view, shown, mode)
        });
        let mut cx = ViewContext {
            session,
            battle: prepared.as_ref().map(|(view, shown, mode)| BattleView { view, shown, mode }),
            link: link.as_ref(),
            hand,
            now: ui.input(|input| input.time),
            is_small: bands.is_small,
            has_touch: ui.input(|input| input.has_touch_screen()),
            shows_odds: self.shows_odds,
            menu_was_open: Popup::is_any_open(ui),
            log_was_raised: self.console.takes_next_press,
            actions: Vec::new(),
        };
        let mut shell = Shell {
            stack: &mut self.stack,
            game: &mut self.game,
            puzzle: &mut self.puzzle,
            voyage: &mut self.voyage,
            lobby: &mut self.lobby,
            console: &mut self.console,
            chat: &mut self.chat,
        };
        shell.read_intents(ui, &mut cx);
        shell.show(ui, &mut cx, bands, &self.animator);
        cx.actions
    }

    /// Asks for the next frame no sooner than something will have changed.
    fn schedule(&mut self, ctx: &Context) {
        self.set_screen();
        if self.chat.is_open && self.stack.screen().is_game() && self.is_attended {
            self.session.mark_chat_read();
        }
        self.workers.serve(self.session.queue());
        if !matches!(self.stack.dialog(), Some(Dialog::Join(_))) {
            self.session.stop_browsing();
        }
        if self.session.is_working() || (self.stack.screen().is_home() && !self.has_read_career) {
            ctx.request_repaint_after(WORK_POLL);
        }
        if self.stack.screen().shows_date() {
            ctx.request_repaint_after(until_tomorrow(self.session.now()).min(DATE_CHECK));
        }
        let (view, phase) = (self.session.battle(), self.session.phase());
        if let Some(seconds) = self.animator.rest(view.as_ref()) {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if self.animator.is_sea_moving() {
            ctx.request_repaint_after_secs(SEA_FRAME);
        }
        // The verdict comes after a time, even if the other side's fleet does not.
        let awaits_verdict = phase == Some(Phase::Over) && self.session.awaits_other_side();
        if self.has_to_retry() || awaits_verdict {
            ctx.request_repaint_after_secs(RETRY as f32);
        } else if self.session.is_timed() && self.stack.screen().is_game() {
            ctx.request_repaint_after_secs(60.1 - self.session.played().as_secs_f32() % 60.0);
        }
    }
}

/// Until a moment after the next midnight.
fn until_tomorrow(now: Timestamp) -> Duration {
    let midnight = now.to_zoned(time_zone_at(now)).tomorrow().and_then(|day| day.start_of_day());
    let left = midnight.map(|midnight| now.duration_until(midnight.timestamp()).unsigned_abs());
    left.unwrap_or(DATE_CHECK) + Duration::from_secs(1)
}
