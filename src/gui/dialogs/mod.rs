//! Dialogs. One is open at a time.
//!
//! A question is modal. The rest leave the command box free, since a command may open them.

mod help;
mod new_game;
mod patterns;
mod seal;
mod settings;
mod stats;

use egui::{Align2, Area, Color32, Id, Modal, Order, Rect, ScrollArea, Sense, Ui};

use super::arrange::Arrangement;
use super::input::scrolled_by_keys;
use super::theme::{self, Palette};
use super::widgets::{self, at_right, card, icon_button, text};
use super::{Action, Scene, icons};
use crate::command::Command;
use crate::session::Session;

pub enum Dialog {
    NewGame(new_game::Form),
    Confirm(Question),
    Help(help::Page),
    Settings(settings::Form),
    Patterns(patterns::Picker),
    Stats,
    Seal,
}

pub struct Question {
    pub title: &'static str,
    pub detail: &'static str,
    pub yes: &'static str,
    pub commands: Vec<Command>,
}

impl Dialog {
    pub fn new_game(session: &Session) -> Self {
        Self::NewGame(new_game::Form {
            rules: session.record().rules(),
            opponent: session.next_opponent(),
        })
    }

    pub fn surrender() -> Self {
        Self::Confirm(Question {
            title: "Surrender?",
            detail: "The battle ends, and counts as a loss.",
            yes: "Surrender now",
            commands: vec![Command::Surrender],
        })
    }

    pub fn help() -> Self {
        Self::Help(help::Page::Rules)
    }

    pub fn settings() -> Self {
        Self::Settings(settings::Form::default())
    }

    pub fn patterns(session: &Session) -> Self {
        Self::Patterns(patterns::Picker::new(session))
    }

    /// Call after each command.
    pub fn refresh(&mut self, session: &Session) {
        if let Self::Patterns(picker) = self {
            picker.refresh(session);
        }
    }

    pub const fn is_modal(&self) -> bool {
        matches!(self, Self::NewGame(_) | Self::Confirm(_))
    }

    /// The chart alone stays open while the player fires.
    pub const fn covers_screen(&self) -> bool {
        !matches!(self, Self::Stats)
    }

    const fn title_and_width(&self) -> (&'static str, f32) {
        match self {
            Self::NewGame(_) => ("New game", 600.0),
            Self::Confirm(question) => (question.title, 360.0),
            Self::Help(_) => ("How to play", 700.0),
            Self::Settings(_) => ("Settings", 520.0),
            Self::Patterns(_) => ("Patterns", 560.0),
            Self::Stats => ("Statistics", 400.0),
            Self::Seal => ("Fair play", 580.0),
        }
    }

    /// `room` is the window, less its top bar and console.
    pub fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>, room: Rect, places: &Arrangement) {
        let (ctx, palette) = (ui.ctx(), Palette::of(ui));
        let padding = if room.width() < 600.0 || !self.covers_screen() { 10 } else { 18 };
        let frame = card(ctx)
            .inner_margin(padding)
            .stroke((1.0, palette.outline))
            .shadow(ui.visuals().popup_shadow);
        let dimming = Color32::from_black_alpha(140);
        let id = Id::unique(self.title_and_width().0);
        let bounds = match self {
            _ if self.is_modal() => ctx.content_rect().shrink(8.0),
            // Over the player's own grid, which leaves the enemy's free to fire at.
            Self::Stats => places.own.whole(),
            _ => room.shrink(4.0),
        };
        let inside = bounds.size() - frame.total_margin().sum();
        let wants_closing = if self.is_modal() {
            let modal = Modal::new(id).frame(frame).backdrop_color(dimming);
            modal.show(ctx, |ui| self.show_inside(ui, scene, inside)).backdrop_response.clicked()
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
                .show(ctx, |ui| frame.show(ui, |ui| self.show_inside(ui, scene, inside)));
            shade.is_some_and(|shade| shade.inner)
        };
        if wants_closing {
            scene.actions.push(Action::CloseDialog);
        }
    }

    fn show_inside(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, most: egui::Vec2) {
        let (title, width) = self.title_and_width();
        ui.set_width(width.min(most.x));
        ui.horizontal(|ui| {
            ui.set_height(widgets::BUTTON_HEIGHT);
            ui.label(text(title, theme::bold(19.0), Palette::of(ui).text));
            if at_right(ui, |ui| icon_button(ui, "Close", icons::close)).clicked() {
                scene.actions.push(Action::CloseDialog);
            }
        });
        let height = most.y - widgets::BUTTON_HEIGHT - 8.0;
        match self {
            Self::NewGame(form) => form.show(ui, scene, height),
            Self::Confirm(question) => {
                ui.label(question.detail);
                if footer(ui, scene, question.yes, false) {
                    accept(scene, question.commands.clone());
                }
            }
            Self::Help(page) => page.show(ui, scene, height),
            Self::Settings(form) => scrolling(ui, height, |ui| form.show(ui, scene)),
            Self::Patterns(picker) => picker.show(ui, scene, height),
            Self::Stats => stats::show(ui, scene, height),
            Self::Seal => scrolling(ui, height, |ui| seal::show(ui, scene)),
        }
    }
}

/// As tall as its content, up to `height`.
fn scrolling(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.auto_shrink([false, true]).show(ui, |ui| scrolled_by_keys(ui, content));
}

const FOOTER_HEIGHT: f32 = widgets::BUTTON_HEIGHT + 14.0;

/// Cancel, and the button that says yes. Returns whether that was pressed.
/// Unless yes `is_safe`, Cancel has the focus, so that one Enter too many does no harm.
fn footer(ui: &mut Ui, scene: &mut Scene<'_>, yes: &str, is_safe: bool) -> bool {
    ui.add_space(6.0);
    let row = ui.horizontal(|ui| {
        at_right(ui, |ui| {
            let yes = ui.add(widgets::primary(ui, yes));
            let cancel = ui.add(widgets::button("Cancel"));
            if ui.memory(|memory| memory.focused().is_none())
                && !ui.input(|input| input.key_pressed(egui::Key::Tab))
            {
                (if is_safe { &yes } else { &cancel }).request_focus();
            }
            if cancel.clicked() {
                scene.actions.push(Action::CloseDialog);
            }
            yes.clicked()
        })
    });
    row.inner
}

fn accept(scene: &mut Scene<'_>, commands: Vec<Command>) {
    scene.actions.push(Action::CloseDialog);
    scene.actions.extend(commands.into_iter().map(Action::Run));
}
