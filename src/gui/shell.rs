//! What is round every screen: the intents that act wherever the focus is, and the order of drawing.

use egui::{Context, Rect, Ui};

use crate::core::Phase;
use crate::gui::action::Action;
use crate::gui::animation::Animator;
use crate::gui::arrange::{Bands, arrange};
use crate::gui::board::Board;
use crate::gui::command_box::CommandBox;
use crate::gui::console::{Console, ConsoleSetting};
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, is_typing_word, read_clipboard_keys};
use crate::gui::screens::{GameScreen, PuzzleScreen, VoyageScreen, lobby, show_title};
use crate::gui::stack::{Screen, Stack};
use crate::gui::top_bar;
use crate::gui::widgets::{paint_focus_ring, region};
use crate::view::Control;

/// The parts of the window that drawing may change.
pub struct Shell<'a> {
    pub stack: &'a mut Stack,
    pub game: &'a mut GameScreen,
    pub puzzle: &'a mut PuzzleScreen,
    pub voyage: &'a mut VoyageScreen,
    pub console: &'a mut Console,
}

impl Shell<'_> {
    /// Of two steps that want the same key, the earlier gets it.
    pub fn read_intents(&mut self, ctx: &Context, cx: &mut ViewContext<'_>) {
        if self.stack.dialog().is_none() {
            self.read_weapon_intents(ctx, cx);
            let main_action = self.stack.screen().main_action(cx);
            cx.actions.extend(main_action.filter(|_| Intent::Proceed.take_once(ctx)));
        }
        read_clipboard_keys(ctx);
        if !self.stack.is_modal() {
            self.read_shortcuts(ctx, cx);
            send_typing_to_box(ctx, cx.shown_phase());
        }
        if cx.hand.is_holding && Intent::Rotate.take(ctx) {
            cx.actions.push(Action::Use(Control::Rotate));
        }
        if !cx.menu_was_open {
            self.read_back(ctx, cx);
        }
    }

    fn read_weapon_intents(&self, ctx: &Context, cx: &mut ViewContext<'_>) {
        if cx.hand.weapon.is_none() || !self.stack.screen().is_game() || cx.menu_was_open {
            return;
        }
        if Intent::Back.take(ctx) {
            cx.actions.push(Action::Use(Control::Disarm));
        }
        if cx.obstacle(Control::TurnWeapon).is_none()
            && self.console.command_box.is_empty()
            && Intent::Rotate.take(ctx)
        {
            cx.actions.push(Action::Use(Control::TurnWeapon));
        }
    }

    fn read_shortcuts(&self, ctx: &Context, cx: &mut ViewContext<'_>) {
        // A text box's own undo has Undo's keys, unless it is the command box and is empty.
        let is_editing = || {
            !self.console.command_box.is_empty()
                || ctx.text_edit_focused() && !ctx.memory(|it| it.has_focus(CommandBox::id()))
        };
        for &control in Control::ALL {
            let intent = Intent::Use(control);
            if intent.is_pressed(ctx)
                && cx.obstacle(control).is_none()
                && !(matches!(control, Control::Undo | Control::Redo) && is_editing())
                && if control.repeats() { intent.take(ctx) } else { intent.take_once(ctx) }
            {
                cx.actions.push(Action::Use(control));
            }
        }
    }

    fn read_back(&mut self, ctx: &Context, cx: &mut ViewContext<'_>) {
        let (screen, has_dialog) = (self.stack.screen(), self.stack.dialog().is_some());
        let can_leave = !screen.is_game() && !screen.is_home();
        if (has_dialog || cx.hand.is_holding || can_leave) && Intent::Back.take(ctx) {
            match screen {
                _ if has_dialog => cx.actions.push(Action::CloseDialog),
                Screen::Game => self.game.drag.let_go(),
                _ => cx.actions.push(Action::LeaveScreen),
            }
        }
    }

    /// The order here is the order of the tab stops.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        bands: &Bands,
        animator: &Animator,
    ) {
        let places = cx.battle.map(|battle| arrange(bands, self.game.needs(battle)));
        let setting = self.console_setting(bands);
        let console = match &places {
            Some(places) if self.stack.screen().is_game() => places.console,
            // A puzzle's or a voyage's screen shows all that its replies would say.
            None if self.stack.screen().is_game() && cx.link.is_none() && bands.is_small => {
                bands.console(0.0)
            }
            _ => bands.console(if setting.is_menu { 0.0 } else { 1.0 }),
        };
        let has_own_grid = cx.battle.is_some_and(|battle| !battle.view.battle.is_one_sided());
        let own_grid =
            places.as_ref().filter(|_| has_own_grid).map(|it| it.own.labelled().union(it.own.dock));
        let room = bands.above(console);

        self.paint_backdrop(ui, cx, bands);
        self.console.show(ui, cx, console, setting);
        let is_dismissed =
            self.stack.dialog_mut().is_some_and(|it| it.show(ui, cx, room, own_grid));
        if is_dismissed && !cx.menu_was_open && !self.stack.has_entries() {
            cx.actions.push(Action::CloseDialog);
        }
        let has_arrows =
            self.console.command_box.is_empty() && ui.memory(|it| it.has_focus(CommandBox::id()));
        let screen_ui = &mut self.screen_ui(ui, room);
        self.stack.screen_mut().show(screen_ui, cx, setting.is_reviewing, |ui, cx| {
            match (&places, cx.session.puzzle(), cx.link) {
                (Some(places), ..) => {
                    cx.in_battle(|cx| self.game.show(ui, cx, places, &animator.effects))
                }
                (_, Some(solving), _) => self.puzzle.show(ui, cx, solving, animator, has_arrows),
                _ if let Some(sailing) = cx.session.sailing() => self.voyage.show(
                    ui,
                    cx,
                    sailing,
                    &mut self.game.aim,
                    &animator.effects,
                    has_arrows,
                ),
                (.., Some(link)) => lobby::show(ui, cx, &link.standing),
                _ => {}
            }
        });
        self.show_top_bar(ui, cx, bands);
        self.console.show_handle(ui, console, setting);

        paint_focus_ring(ui, CommandBox::id());
        if !self.stack.is_modal() {
            CommandBox::reclaim_focus(ui);
        }
    }

    fn console_setting(&self, bands: &Bands) -> ConsoleSetting {
        let (screen, is_covered) = (self.stack.screen(), self.stack.is_covered());
        ConsoleSetting {
            measures: bands.console_measures(),
            is_menu: screen.is_menu(),
            is_reviewing: screen.is_review() && self.console.command_box.is_empty(),
            has_page_keys: screen.is_game() && !is_covered,
            has_dialog_over: is_covered,
        }
    }

    fn paint_backdrop(&mut self, ui: &mut Ui, cx: &ViewContext<'_>, bands: &Bands) {
        if let Screen::Home(home) = self.stack.screen_mut() {
            home.paint_backdrop(ui, cx, ui.max_rect().with_min_y(bands.top_bar.bottom()));
        }
    }

    /// Under a dialog, a screen takes no input, but is not greyed.
    fn screen_ui(&self, ui: &mut Ui, room: Rect) -> Ui {
        let mut ui = region(ui, "screen", room);
        if self.stack.is_covered() {
            ui.visuals_mut().disabled_alpha = 1.0;
            ui.disable();
        }
        ui
    }

    fn show_top_bar(&self, ui: &mut Ui, cx: &mut ViewContext<'_>, bands: &Bands) {
        let screen = self.stack.screen();
        let has_title = screen.is_game() && bands.is_small;
        top_bar::show(ui, cx, bands, [screen.is_game(), screen.is_home()], |ui, cx| {
            if has_title && !cx.shown.has_result {
                show_title(ui, cx, false);
            }
        });
    }
}

/// A word begun on a grid goes to the command box, unless the grid has a use for its first letter.
fn send_typing_to_box(ctx: &Context, phase: Option<Phase>) {
    let is_rotating = phase == Some(Phase::Deployment) && Intent::Rotate.is_pressed(ctx);
    if is_typing_word(ctx) && !is_rotating && Board::focused(ctx).is_some() {
        ctx.memory_mut(|memory| memory.request_focus(CommandBox::id()));
    }
}
