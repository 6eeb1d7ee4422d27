//! Dialogs. One is shown at a time.
//!
//! A question is modal. The rest leave the command box free, since a command may open them.

mod games;
mod help;
mod join;
mod new_game;
mod parts;
mod patterns;
mod players;
mod seal;
mod settings;
mod stats;

use egui::{Align2, Area, Color32, Id, Modal, Order, Rect, Sense, Ui};

use crate::gui::action::{Action, Question};
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{footer, scrolling};
use crate::gui::theme::Palette;
use crate::gui::widgets::{at_right, card, icon_button, icons, text};
use crate::gui::{theme, widgets};
use crate::language::{Text, t};
use crate::session::commands::{Leave, Surrender};
use crate::session::{Page, Session};
use crate::view::Control;

pub enum Dialog {
    NewGame(Box<new_game::Form>),
    Confirm(Question),
    Help(help::HelpTab),
    Settings(settings::Form),
    Patterns(patterns::Picker),
    Players(players::PlayerList),
    Join(join::Form),
    Games,
    Surrender,
    Stats,
    Seal,
}

impl Dialog {
    pub fn new_game(session: &Session, opened_by: Control) -> Self {
        Self::NewGame(Box::new(new_game::Form::new(session, opened_by)))
    }

    pub fn join_with(invitation: String) -> Self {
        Self::Join(join::Form::with(invitation))
    }

    pub fn leave(is_surrender: bool, away: bool) -> Self {
        let cost =
            if is_surrender { t!(dialog_leave_surrender, away) } else { t!(dialog_leave_harmless) };
        Self::Confirm(Question {
            title: t!(dialog_leave_title),
            detail: Text::sentences([cost, t!(dialog_leave_instead)]),
            yes: t!(dialog_leave_yes),
            actions: vec![Action::run(Leave)],
        })
    }

    /// `None` for a page that is a whole screen.
    pub fn of(page: Page, session: &Session) -> Option<Self> {
        Some(match page {
            Page::Stats => Self::Stats,
            Page::Games => Self::Games,
            Page::Help => Self::Help(help::HelpTab::Rules),
            Page::Settings => Self::Settings(settings::Form::default()),
            Page::Patterns => Self::Patterns(patterns::Picker::new(session)),
            Page::Players => Self::Players(players::PlayerList::new(session)),
            Page::Join => Self::Join(join::Form::default()),
            _ => return None,
        })
    }

    /// Call after each command.
    pub fn refresh(&mut self, session: &Session) {
        match self {
            Self::Patterns(picker) => picker.refresh(session),
            Self::Players(list) => list.refresh(session),
            _ => {}
        }
    }

    /// Whether closing would lose what the player has entered. Then only the player closes it,
    /// and not by a press beside it.
    pub fn has_entries(&self) -> bool {
        match self {
            Self::NewGame(_) => true,
            Self::Settings(form) => form.has_entries(),
            Self::Patterns(picker) => picker.has_entries(),
            Self::Players(list) => list.has_entries(),
            Self::Join(form) => form.has_entries(),
            _ => false,
        }
    }

    pub const fn is_modal(&self) -> bool {
        matches!(self, Self::NewGame(_) | Self::Confirm(_) | Self::Surrender)
    }

    /// The chart alone stays open while the player fires.
    pub const fn covers_screen(&self) -> bool {
        !matches!(self, Self::Stats)
    }

    fn title_and_width(&self) -> (Text, f32) {
        match self {
            Self::NewGame(_) => (t!(dialog_new_game), 640.0),
            Self::Confirm(question) => (question.title.clone(), 360.0),
            Self::Help(_) => (t!(dialog_help), 700.0),
            Self::Settings(_) => (t!(dialog_settings), 520.0),
            Self::Patterns(_) => (t!(dialog_patterns), 560.0),
            Self::Players(_) => (t!(dialog_players), 470.0),
            Self::Join(_) => (t!(dialog_join), 480.0),
            Self::Games => (t!(dialog_games), 560.0),
            Self::Surrender => (t!(dialog_surrender_title), 360.0),
            Self::Stats => (t!(dialog_stats), 400.0),
            Self::Seal => (t!(dialog_seal), 580.0),
        }
    }

    /// `room` is the window, less its top bar and console. Returns whether a press fell beside
    /// the dialog.
    pub fn show(
        &mut self,
        ui: &Ui,
        cx: &mut ViewContext<'_>,
        room: Rect,
        own_grid: Option<Rect>,
    ) -> bool {
        let (ctx, palette) = (ui.ctx(), Palette::of(ui));
        let padding = if room.width() < 600.0 || !self.covers_screen() { 10 } else { 18 };
        let frame = card(ctx)
            .inner_margin(padding)
            .stroke((1.0, palette.outline))
            .shadow(ui.visuals().popup_shadow);
        let dimming = Color32::from_black_alpha(140);
        let id = Id::unique(std::mem::discriminant(self));
        let bounds = match self {
            _ if cx.is_small && self.covers_screen() && room.height() < 300.0 => {
                ctx.content_rect().shrink(4.0)
            }
            _ if self.is_modal() => ctx.content_rect().shrink(8.0),
            // Over the player's own grid, which leaves the enemy's free to fire at.
            Self::Stats if let Some(place) = own_grid.filter(|_| !cx.is_small) => place,
            _ => room.shrink(4.0),
        };
        let inside = bounds.size() - frame.total_margin().sum();
        if self.is_modal() {
            let modal = Modal::new(id).frame(frame).backdrop_color(dimming);
            modal.show(ctx, |ui| self.show_inside(ui, cx, inside)).backdrop_response.clicked()
        } else {
            let backdrop =
                ctx.content_rect().with_min_y(room.top()).with_max_y(room.bottom() + 3.0);
            let shade = self.covers_screen().then(|| {
                let area = Area::new(Id::unique("shade"))
                    .order(Order::Middle)
                    .fixed_pos(backdrop.min)
                    .sense(Sense::CLICK);
                area.fade_in(false).show(ctx, |ui| {
                    ui.painter().rect_filled(backdrop, 0, dimming);
                    ui.allocate_rect(backdrop, Sense::CLICK).clicked()
                })
            });
            let area = Area::new(id)
                .order(Order::Foreground)
                .sense(Sense::CLICK)
                .pivot(Align2::CENTER_CENTER);
            area.fixed_pos(bounds.center())
                .show(ctx, |ui| frame.show(ui, |ui| self.show_inside(ui, cx, inside)));
            shade.is_some_and(|shade| shade.inner)
        }
    }

    fn show_inside(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, most: egui::Vec2) {
        let (title, width) = self.title_and_width();
        ui.set_width(width.min(most.x));
        ui.horizontal(|ui| {
            ui.set_height(widgets::button_height(ui));
            ui.label(text(title, theme::bold(19.0), Palette::of(ui).text));
            if at_right(ui, |ui| icon_button(ui, &t!(dialog_close), icons::close)).clicked() {
                cx.actions.push(Action::CloseDialog);
            }
        });
        let height = most.y - widgets::button_height(ui) - 8.0;
        match self {
            Self::NewGame(form) => form.show(ui, cx, height),
            Self::Confirm(question) => {
                ui.label(&question.detail);
                if footer(ui, cx, &question.yes, false, true) {
                    cx.actions.push(Action::Accept(question.actions.clone()));
                }
            }
            Self::Help(page) => page.show(ui, cx, height),
            Self::Settings(form) => scrolling(ui, height, |ui| form.show(ui, cx)),
            Self::Patterns(picker) => cx.in_battle(|cx| picker.show(ui, cx, height)),
            Self::Players(list) => list.show(ui, cx, height),
            Self::Join(form) => form.show(ui, cx, height),
            Self::Games => games::show(ui, cx, height),
            Self::Surrender => {
                ui.label(
                    cx.battle.map_or_else(|| t!(sailing_surrender), |it| it.mode.surrender.clone()),
                );
                if footer(ui, cx, &t!(dialog_surrender_yes), false, true) {
                    cx.actions.push(Action::Accept(vec![Action::run(Surrender)]));
                }
            }
            Self::Stats => cx.in_battle(|cx| stats::show(ui, cx, height)),
            Self::Seal => scrolling(ui, height, |ui| seal::show(ui, cx)),
        }
    }
}
