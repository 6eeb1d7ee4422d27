//! The people who share this computer.

use egui::{Ui, vec2};

use crate::core::{Person, folded};
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{focus_once, name_field, rename_problem, scrolling, tidied};
use crate::gui::input::was_entered;
use crate::gui::widgets::{button, note, option, primary};
use crate::language::t;
use crate::session::Session;
use crate::session::commands::{ChoosePlayer, Rename};
use crate::words::printable;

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
        note(ui, t!(people_about));
        scrolling(ui, (height - 150.0).clamp(34.0, 260.0), |ui| {
            for person in &self.players {
                let is_current = person.key == cx.session.player().key;
                let switch = ChoosePlayer(Some(person.name.clone()));
                let refusal = cx.refusal(&switch).filter(|_| !is_current);
                let row = option(&printable(&person.name), is_current)
                    .min_size(vec2(ui.available_width(), 32.0));
                let response = ui.add_enabled(refusal.is_none(), row.truncate());
                let response = response.on_disabled_hover_text(refusal.unwrap_or_default());
                if response.clicked() && !is_current {
                    cx.run(switch);
                }
            }
        });
        ui.separator();
        let field = name_field(ui, &t!(people_name), &mut self.name, ui.available_width());
        focus_once(ui, &field, &mut self.takes_focus);
        let name = tidied(&self.name);
        let is_taken = self.players.iter().any(|it| folded(&it.name) == folded(&name));
        let problem = match is_taken {
            true => Some(t!(people_name_taken)),
            false => rename_problem(cx, &name),
        };
        let add = ChoosePlayer(Some(name.clone()));
        let may_add = problem.is_none() && cx.refusal(&add).is_none();
        let is_entered = was_entered(&field);
        ui.horizontal(|ui| {
            let is_pressed = ui.add_enabled(may_add, primary(ui, &t!(people_add))).clicked();
            if is_pressed || (may_add && is_entered) {
                cx.run(add);
            }
            if ui.add_enabled(problem.is_none(), button(&t!(people_rename))).clicked() {
                cx.run(Rename(name.clone()));
                self.name.clear();
            }
        });
        note(ui, problem.filter(|_| !name.is_empty()).unwrap_or_default());
    }
}
