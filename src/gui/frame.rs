//! One frame: time moves on, the views draw, and what they asked for is carried out.

use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, Popup, Ui, ViewportCommand};
use jiff::Timestamp;

use crate::core::Phase;
use crate::gui::action::{Action, Question};
use crate::gui::app::Screen;
use crate::gui::arrange::{Bands, arrange, zoom_for};
use crate::gui::command_box::CommandBox;
use crate::gui::console::ConsoleSetting;
use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::dialogs::Dialog;
use crate::gui::input::{take_key, take_letter_r, take_press};
use crate::gui::keys::{read_shortcuts, send_typing_to_box};
use crate::gui::screens::{HomeScreen, show_title};
use crate::gui::theme::Palette;
use crate::gui::widgets::{paint_focus_ring, read_clipboard_keys, region};
use crate::gui::{App, theme, top_bar};
use crate::platform::{Sound, time_zone_at};
use crate::session::commands::{Import, Incoming};
use crate::session::shared;
use crate::words::Explain as _;

/// Seconds between saves of the clock, and between tries after a failed save.
const CHECKPOINT: f64 = 60.0;
const RETRY: f64 = 5.0;

/// The least time between two frames in which only the sea moves.
const SEA_FRAME: f32 = 1.0 / 30.0;
/// How often to look for finished work.
const WORK_POLL: Duration = Duration::from_millis(25);
/// The longest that a screen goes without looking at the date. A timer stops while a computer sleeps.
const DATE_CHECK: Duration = Duration::from_secs(600);

impl eframe::App for App {
    /// Unlike `ui`, this also runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.keep_time(ctx);
        let reply = self.session.hear();
        if !reply.lines.is_empty() {
            // An answer that was unfolded would otherwise grow over the grids.
            self.console.is_unfolded = reply.is_refusal();
        }
        // What the other side does takes no form away.
        let form = self.dialog.take_if(|dialog| dialog.has_entries());
        self.react(ctx, &reply);
        self.dialog = form.or(self.dialog.take());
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
        let actions = self.draw(ui);
        if !actions.is_empty() {
            self.console.unread.clear();
        }
        for action in actions {
            self.perform(ui, action);
            ui.ctx().request_repaint();
        }
        self.tend_file_dialog(ui, frame);
        self.schedule(ui);
    }
}

impl App {
    /// Takes in all that has happened outside the window.
    fn advance(&mut self, ctx: &Context) {
        let settings = self.session.settings();
        theme::apply(ctx, settings.theme, Bands::of(ctx.content_rect()).is_small);
        let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(zoom_for(unzoomed.round(), settings.zoom.get()));

        let (now, has_input) = ctx.input(|input| (input.time, input.events.iter().any(is_input)));
        self.animator.advance(&self.session.view(), now, settings);
        self.animator.run_sea(has_input, self.is_attended && matches!(self.screen, Screen::Game));
        // The first frame does not wait for it.
        if ctx.cumulative_frame_nr() > 0
            && matches!(self.screen, Screen::Home(_))
            && !std::mem::replace(&mut self.has_read_career, true)
        {
            self.session.refresh_career();
        }
        let dropped = ctx.input(|input| {
            input.raw.dropped_files.last().map(|file| file.path().display().to_string())
        });
        self.enqueued.extend(dropped.map(|path| shared(Import(Incoming::Path(path)))));
        for command in std::mem::take(&mut self.enqueued) {
            self.perform(ctx, Action::Run(command));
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
        let wait = if self.session.save_trouble().is_some() { RETRY } else { CHECKPOINT };
        if has_changed || now - self.last_checkpoint >= wait {
            self.last_checkpoint = now;
            self.session.checkpoint(is_attended);
        }
        // The player may have been finishing a game in another copy.
        if has_changed && !is_attended {
            self.animator.run_sea(false, false);
        }
        if has_changed && is_attended && !matches!(self.screen, Screen::Game | Screen::Review(..)) {
            self.session.refresh_career();
        }
        self.animator.keep_sound_ready(is_attended && self.session.has_battle_waiting());
    }

    fn ask_before_losing_anything(&mut self, ctx: &Context) {
        self.session.checkpoint(self.is_attended);
        let Some(trouble) = self.session.save_trouble().filter(|_| !self.may_quit_unsaved) else {
            return;
        };
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        self.ask(Question {
            title: "Leave without saving?",
            detail: format!(
                "The game {}. What has changed since the last save would be lost.",
                trouble.explain()
            ),
            yes: "Leave anyway",
            actions: vec![Action::QuitAnyway],
        });
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (view, bands) = (self.session.view(), Bands::of(ui.max_rect()));
        let mut cx = ViewContext {
            session: &self.session,
            view: &view,
            shown: &self.animator.shown(&view),
            now: ui.input(|input| input.time),
            has_ship_in_hand: self.game.drag.is_holding() || self.game.drag.selected.is_some(),
            is_holding: self.game.drag.is_holding(),
            weapon: self.game.aim.weapon,
            aimed: self.game.aim.aimed,
            is_small: bands.is_small,
            has_touch: ui.input(|input| input.has_touch_screen()),
            link: self.session.link(),
            shows_odds: self.shows_odds,
            menu_was_open: Popup::is_any_open(ui),
            log_was_raised: self.console.takes_next_press,
            actions: Vec::new(),
        };
        let is_modal = self.dialog.as_ref().is_some_and(Dialog::is_modal);
        let is_game = matches!(self.screen, Screen::Game);
        let is_aiming =
            cx.weapon.is_some() && is_game && self.dialog.is_none() && !cx.menu_was_open;
        if is_aiming && take_key(ui, Key::Escape) {
            cx.actions.push(Action::Use(Control::Disarm));
        }
        if is_aiming
            && cx.obstacle(Control::TurnWeapon).is_none()
            && self.console.command_box.is_empty()
            && take_letter_r(ui)
        {
            cx.actions.push(Action::Use(Control::TurnWeapon));
        }
        let play = match &self.screen {
            _ if self.dialog.is_some() => None,
            Screen::Home(_) if !self.session.is_under_way() => Some(HomeScreen::play(&cx)),
            Screen::Campaign(campaign) => Some(campaign.play(&cx)),
            Screen::Calendar(calendar) => Some(calendar.play()),
            _ => None,
        };
        cx.actions
            .extend(play.filter(|_| take_press(ui, Modifiers::COMMAND, Key::Enter) == Some(false)));
        read_clipboard_keys(ui);
        if !is_modal {
            read_shortcuts(ui, &mut cx, self.console.command_box.is_empty());
            send_typing_to_box(ui, cx.shown.phase());
        }
        if self.game.drag.is_holding() && take_letter_r(ui) {
            cx.actions.push(Action::Use(Control::Rotate));
        }
        if !cx.menu_was_open
            && (self.game.drag.is_holding()
                || self.dialog.is_some()
                || !matches!(self.screen, Screen::Game | Screen::Home(_)))
            && take_key(ui, Key::Escape)
        {
            match &self.dialog {
                Some(_) => cx.actions.push(Action::CloseDialog),
                None if is_game => self.game.drag.let_go(),
                None => cx.actions.push(Action::LeaveScreen),
            }
        }

        let places = arrange(&bands, self.game.needs(&view, cx.shown));
        let is_menu =
            matches!(self.screen, Screen::Home(_) | Screen::Campaign(_) | Screen::Calendar(_));
        let console = if is_game && cx.link.as_ref().is_none_or(|it| it.standing.has_game) {
            places.console
        } else {
            bands.console(if is_menu { 0.0 } else { 1.0 })
        };
        let room = bands.above(console);
        if let Screen::Home(home) = &mut self.screen {
            home.paint_backdrop(ui, &cx, ui.max_rect().with_min_y(bands.top_bar.bottom()));
        } else {
            ui.painter().rect_filled(ui.max_rect(), 0, Palette::of(ui).background);
        }

        // The order here is the order of the tab stops.
        let steps_by_arrows =
            matches!(self.screen, Screen::Review(..)) && self.console.command_box.is_empty();
        let is_covered = self.dialog.as_ref().is_some_and(Dialog::covers_screen);
        self.console.is_unfolded &= !is_covered
            && !ui.input(|input| input.key_pressed(Key::Escape) || input.key_pressed(Key::Tab));
        let setting = ConsoleSetting {
            measures: bands.console_measures(),
            is_menu,
            is_reviewing: steps_by_arrows,
            has_page_keys: is_game && !is_covered,
            has_dialog_over: is_covered,
        };
        self.console.show(ui, &mut cx, console, setting);
        if let Some(dialog) = &mut self.dialog {
            dialog.show(ui, &mut cx, room, &places);
        }
        let mut screen_ui = region(ui, "screen", room);
        if is_covered {
            screen_ui.visuals_mut().disabled_alpha = 1.0;
            screen_ui.disable();
        }
        match &mut self.screen {
            Screen::Game => {
                self.game.show(&mut screen_ui, &mut cx, &places, &self.animator.effects)
            }
            Screen::Home(_) => HomeScreen::show(&screen_ui, &mut cx),
            Screen::Campaign(campaign) => campaign.show(&mut screen_ui, &mut cx),
            Screen::Calendar(calendar) => calendar.show(&mut screen_ui, &mut cx),
            Screen::Career(career) => career.show(&mut screen_ui, &mut cx),
            Screen::Review(review, _) => review.show(&mut screen_ui, &mut cx, steps_by_arrows),
        }
        let has_title = is_game && bands.is_small && !cx.shown.has_result;
        top_bar::show(
            ui,
            &mut cx,
            &bands,
            [is_game, matches!(self.screen, Screen::Home(_))],
            |ui, cx| {
                if has_title {
                    show_title(ui, cx, false);
                }
            },
        );

        self.console.show_handle(ui, console, setting);
        paint_focus_ring(ui, CommandBox::id());
        if !is_modal {
            CommandBox::reclaim_focus(ui);
        }
        cx.actions
    }

    /// Asks for the next frame no sooner than something will have changed.
    fn schedule(&mut self, ctx: &Context) {
        self.set_screen();
        self.workers.serve(self.session.queue());
        if !matches!(self.dialog, Some(Dialog::Join(_))) {
            self.session.stop_browsing();
        }
        if self.session.is_working()
            || (matches!(self.screen, Screen::Home(_)) && !self.has_read_career)
        {
            ctx.request_repaint_after(WORK_POLL);
        }
        if matches!(self.screen, Screen::Home(_) | Screen::Calendar(_)) {
            ctx.request_repaint_after(until_tomorrow(self.session.now()).min(DATE_CHECK));
        }
        let view = self.session.view();
        if let Some(seconds) = self.animator.rest(&view) {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if self.animator.is_sea_moving() {
            ctx.request_repaint_after_secs(SEA_FRAME);
        }
        // The verdict comes after a time, even if the other side's fleet does not.
        let awaits_verdict = view.phase() == Phase::Over && self.session.awaits_other_side();
        if self.session.save_trouble().is_some() || awaits_verdict {
            ctx.request_repaint_after_secs(RETRY as f32);
        } else if view.phase() == Phase::Battle && matches!(self.screen, Screen::Game) {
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

/// Whether the player did it.
fn is_input(event: &Event) -> bool {
    !matches!(event, Event::PointerGone | Event::WindowFocused(false) | Event::MouseMoved(_))
}
