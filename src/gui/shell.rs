//! What is round every screen: the intents that act wherever the focus is, and the order of drawing.

use egui::{Context, Id, Popup, Rect, Ui};

use crate::core::Phase;
use crate::gui::action::Action;
use crate::gui::animation::Animator;
use crate::gui::arrange::Bands;
use crate::gui::board::Board;
use crate::gui::chat::ChatPane;
use crate::gui::console::CommandBox;
use crate::gui::console::{Console, ConsoleSetting};
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, is_typing_word, read_clipboard_keys};
use crate::gui::screens::{GameScreen, LobbyScreen, PuzzleScreen, VoyageScreen, show_title};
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
    pub lobby: &'a mut LobbyScreen,
    pub console: &'a mut Console,
    pub chat: &'a mut ChatPane,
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
        if cx.hand.is_holding && !ChatPane::has_focus(ctx) && Intent::Rotate.take(ctx) {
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
            && !ChatPane::has_focus(ctx)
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
        mut bands: Bands,
        animator: &Animator,
    ) {
        let (room, is_game) = (bands.middle, self.stack.screen().is_game());
        let friend = cx.link.filter(|_| is_game && self.chat.is_open && cx.battle.is_some());
        let beside = friend.and_then(|_| ChatPane::take_place(&mut bands.middle, bands.margin));
        let is_only_chat = friend.is_some() && beside.is_none();
        let stage =
            cx.battle.filter(|_| is_game && !is_only_chat).map(|it| self.game.stage(bands, it));
        let (bands, setting) = (&bands, self.console_setting(&bands));
        let console = stage.map_or(bands.foot, |stage| stage.places.console);
        let has_own_grid = cx.battle.is_some_and(|battle| !battle.view.battle.is_one_sided());
        let own_grid = stage.filter(|_| has_own_grid).map(|it| it.places.own);
        let own_grid = own_grid.map(|own| own.labelled().union(own.dock));

        self.paint_backdrop(ui, cx, bands);
        self.console.show(ui, cx, console, setting);
        let typed_in = ui.memory(|memory| memory.focused()).filter(|_| ui.text_edit_focused());
        let is_dismissed =
            self.stack.dialog_mut().is_some_and(|it| it.show(ui, cx, room, own_grid));
        if is_dismissed && !cx.menu_was_open && !self.stack.has_entries() {
            cx.actions.push(Action::CloseDialog);
        }
        let has_arrows =
            self.console.command_box.is_empty() && ui.memory(|it| it.has_focus(CommandBox::id()));
        let screen_ui = &mut self.screen_ui(ui, room);
        self.stack.screen_mut().show(screen_ui, cx, setting.is_reviewing, |ui, cx| {
            match (&stage, cx.session.puzzle(), cx.link) {
                _ if is_only_chat => {}
                (Some(stage), ..) => {
                    cx.in_battle(|cx| self.game.show(ui, cx, stage, &animator.effects))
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
                (.., Some(link)) => LobbyScreen::show(ui, cx, &link.standing),
                _ => {}
            }
            if let Some(friend) = friend {
                self.chat.show(ui, cx, beside.unwrap_or(room), &friend.standing);
            }
        });
        self.show_top_bar(ui, cx, bands);
        self.console.show_handle(ui, cx, console, setting);

        paint_focus_ring(ui, CommandBox::id());
        if let Some(field) = typed_in.filter(|_| self.stack.dialog().is_some() && !cx.has_touch) {
            keep_focus_after_miss(ui, field);
        }
        if !self.stack.is_modal() {
            CommandBox::reclaim_focus(ui);
        }
    }

    fn console_setting(&self, bands: &Bands) -> ConsoleSetting {
        let (screen, is_covered) = (self.stack.screen(), self.stack.is_covered());
        ConsoleSetting {
            log_rows: bands.log_rows(),
            is_menu: screen.is_menu(),
            is_reviewing: screen.is_review() && self.console.command_box.is_empty(),
            has_page_keys: screen.is_game() && !is_covered && !self.chat.is_open,
            has_dialog_over: is_covered,
        }
    }

    fn paint_backdrop(&mut self, ui: &mut Ui, cx: &ViewContext<'_>, bands: &Bands) {
        let rect = ui.max_rect().with_min_y(bands.top_bar.bottom()).with_max_y(bands.foot.top());
        match self.stack.screen_mut() {
            Screen::Home(home) => home.paint_backdrop(ui, cx, rect),
            Screen::Game if cx.link.is_some() && cx.battle.is_none() => {
                self.lobby.paint_backdrop(ui, cx, rect)
            }
            _ => {}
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
                show_title(ui, cx);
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

/// After a click that misses a dialog's text box, what is typed must not become a command.
fn keep_focus_after_miss(ctx: &Context, field: Id) {
    if ctx.input(|input| input.pointer.any_click())
        && ctx.memory(|memory| memory.focused().is_none())
        && !Popup::is_any_open(ctx)
    {
        ctx.memory_mut(|memory| memory.request_focus(field));
    }
}
