//! The player's avatar and name, and the others who share this computer.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use crate::core::{Avatar, Choice as _, Person, folded};
use crate::gui::arrange::{FINGER, divide};
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{focus_once, name_field, rename_problem, scrolling, tidied};
use crate::gui::input::was_entered;
use crate::gui::sprites::Sprite;
use crate::gui::theme::Palette;
use crate::gui::widgets::{button, note, option, primary};
use crate::language::{key, t};
use crate::session::Session;
use crate::session::commands::{ChooseAvatar, ChoosePlayer, Rename};
use crate::words::person_name;

pub struct PlayerList {
    players: Vec<Person>,
    name: String,
    /// Set when the dialog was opened by a click, and so the command box is not in use.
    pub takes_focus: bool,
}

impl PlayerList {
    pub fn new(session: &Session) -> Self {
        Self { players: session.players(), name: String::new(), takes_focus: false }
    }

    pub fn refresh(&mut self, session: &Session) {
        self.players = session.players();
    }

    pub fn has_entries(&self) -> bool {
        !self.name.trim().is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
        scrolling(ui, height, |ui| {
            show_avatars(ui, cx);
            self.show_name(ui, cx);
            self.show_list(ui, cx);
        });
    }

    fn show_list(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let switch = |person: &Person| ChoosePlayer(Some(person.name.clone()));
        let refusal = cx.refusal(&switch(cx.session.player()));
        let may_switch = refusal.is_none();
        note(ui, refusal.unwrap_or_else(|| t!(people_about)));
        for person in &self.players {
            let is_current = person.key == cx.session.player().key;
            let row =
                option(&person_name(person), is_current).min_size(vec2(ui.available_width(), 32.0));
            if ui.add_enabled(may_switch || is_current, row.truncate()).clicked() && !is_current {
                cx.run(switch(person));
            }
        }
    }

    /// Enter gives the player the name if they have none, and else adds someone.
    fn show_name(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let field = name_field(ui, &t!(people_name), &mut self.name, ui.available_width() - 2.0);
        focus_once(ui, &field, &mut self.takes_focus);
        let name = tidied(&self.name);
        let is_taken = self.players.iter().any(|it| folded(&it.name) == folded(&name));
        let problem = match is_taken {
            true => Some(t!(people_name_taken)),
            false => rename_problem(cx, &name),
        };
        let add = ChoosePlayer(Some(name.clone()));
        let may_add = problem.is_none() && cx.refusal(&add).is_none();
        let (is_entered, is_unnamed) = (was_entered(&field), cx.session.player().is_unnamed());
        ui.horizontal_wrapped(|ui| {
            let mut offer = |label: &str, is_main: bool, is_enabled: bool| {
                let face = if is_main { primary(ui, label) } else { button(label) };
                ui.add_enabled(is_enabled, face).clicked() || (is_main && is_enabled && is_entered)
            };
            if offer(&t!(people_rename, unnamed = is_unnamed), is_unnamed, problem.is_none()) {
                cx.run(Rename(name.clone()));
                self.name.clear();
            }
            if offer(&t!(people_add), !is_unnamed, may_add) {
                cx.run(add);
            }
        });
        if let Some(problem) = problem.filter(|_| !name.is_empty()) {
            note(ui, problem);
        }
    }
}

fn show_avatars(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (palette, own) = (Palette::of(ui), cx.session.avatar());
    let columns = if ui.available_width() >= 8.0 * FINGER { 8 } else { 4 };
    let side = (ui.available_width() / columns as f32).min(60.0);
    let (_, room) = ui.allocate_space(vec2(columns as f32, (8 / columns) as f32) * side);
    for (&avatar, rect) in Avatar::ALL.iter().zip(divide(room, Avatar::ALL.len(), columns, 0.0)) {
        let name = t!(people_avatar, avatar = key(avatar));
        let response = ui.interact(rect, ui.scope_id().with(avatar.word()), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, avatar == own, &name));
        let grown = if response.hovered() || avatar == own { 8.0 } else { 12.0 };
        Sprite::avatar(avatar).at(rect.center(), side - grown).paint(ui.painter());
        if avatar == own {
            ui.painter().circle_stroke(rect.center(), side / 2.0 - 3.0, (2.5, palette.accent_fill));
        }
        if response.on_hover_text(name).clicked() && avatar != own {
            cx.run(ChooseAvatar(avatar));
        }
    }
}
