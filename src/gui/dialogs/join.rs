//! Joining a game: by a pasted invitation, or from the list of the local network.

use egui::{Key, TextEdit, Ui, vec2};

use crate::core::Person;
use crate::core::notation::spaced;
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{name_field, scrolling};
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{field, note, option, primary, section, text};
use crate::platform::HAS_LOCAL_NETWORK;
use crate::session::commands::{Join, Rename};
use crate::syntax::{MAX_LINE, split_words};
use crate::words::{Explain as _, capitalised, printable};

#[derive(Default)]
pub struct Form {
    pasted: String,
    /// Asked only of a player who has never given one.
    name: String,
    /// Set when it was opened by a click, and so the command box is not in use.
    pub takes_focus: bool,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
        if *cx.session.player() == Person::first() {
            field(ui, "Name", |ui| drop(name_field(ui, "Your name", &mut self.name, 220.0)));
        }
        match ui.horizontal(|ui| self.show_field(ui, cx)).inner {
            Ok(advice) => note(ui, advice),
            Err(problem) => ui.label(text(problem, theme::regular(13.0), Palette::of(ui).bad)),
        };
        if !HAS_LOCAL_NETWORK {
            return;
        }
        note(ui, "For KDE Naval Battle, type kbattleship://HOST:PORT.");
        ui.add_space(6.0);
        section(ui, "On your local network");
        match cx.session.nearby() {
            _ if !cx.session.settings().nearby => {
                drop(note(ui, "The list is off. Nearby, in the settings, turns it on."))
            }
            [] => drop(note(ui, "Looking… A game appears here when someone hosts one.")),
            games => scrolling(ui, (height - 150.0).clamp(34.0, 200.0), |ui| {
                for (number, game) in (1..).zip(games) {
                    let row = option(&format!("Ask to play {}", printable(&game.name)), false);
                    let row = row.min_size(vec2(ui.available_width(), 32.0)).truncate();
                    if ui.push_id(game.address.key.0, |ui| ui.add(row)).inner.clicked() {
                        self.join(cx, Join::Nearby(number));
                    }
                }
            }),
        }
    }

    fn join(&self, cx: &mut ViewContext<'_>, join: Join) {
        let name = spaced(split_words(&self.name));
        if !name.is_empty() {
            cx.run(Rename(name));
        }
        cx.run(join);
    }

    /// Returns what to do next, or why what it holds will not do.
    fn show_field(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
    ) -> Result<&'static str, String> {
        let field =
            TextEdit::singleline(&mut self.pasted).hint_text("Invitation").margin(vec2(8.0, 6.0));
        let field =
            ui.add(field.char_limit(2 * MAX_LINE).desired_width(ui.available_width() - 80.0));
        ui.ctx().accesskit_node_builder(field.id, |node| node.set_label("Invitation"));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.takes_focus) {
            field.request_focus();
        }
        let join =
            Join::find(&self.pasted).map_err(|error| capitalised(&format!("{}.", error.explain())));
        let join = join.and_then(|join| cx.refusal(&join).map_or(Ok(join), Err));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_wanted = ui.add_enabled(join.is_ok(), primary(ui, "Join")).clicked() || is_entered;
        if is_entered && join.is_err() {
            field.request_focus();
        }
        if self.pasted.trim().is_empty() {
            return Ok("Paste what the host has sent you. Words round it do no harm.");
        }
        let join = join?;
        if is_wanted {
            self.join(cx, join);
        }
        Ok("That is an invitation. Press Join.")
    }
}
