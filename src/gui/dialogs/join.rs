//! Joining a game: by a pasted invitation, or from the list of the local network.

use egui::{Id, Ui, ViewportCommand, vec2};

use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{
    focus_once, name_field, rename_problem, scrolling, tidied, width_before,
};
use crate::gui::input::{edit_pastes, was_entered};
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{
    button, field, form_box, note, option, primary, section, text, text_box, use_clipboard,
};
use crate::language::{Text, t};
use crate::platform::HAS_LOCAL_NETWORK;
use crate::session::commands::{Join, Rename};
use crate::session::{AnyCommand, shared};
use crate::words::{Explain as _, printable, shortened};

/// The box shows no more of one paste than this, as it would lay out all of it.
const MOST_LETTERS_SHOWN: usize = 2_000;
/// For the Paste and Join buttons.
const BUTTONS_WIDTH: f32 = 150.0;

#[derive(Default)]
pub struct Form {
    pasted: String,
    /// The last paste that was too long to show: what stands for it in the box, and all of it.
    long_paste: Option<(String, String)>,
    /// What the box holds, read once for each change. `None` while it is blank.
    found: Option<Result<AnyCommand, Text>>,
    /// Set by the Paste button, whose text takes the place of what is there.
    awaits_paste: bool,
    /// Asked only of a player who has never given a name.
    name: String,
    /// Set when the dialog was opened by a click, and so the command box is not in use.
    pub takes_focus: bool,
}

impl Form {
    pub fn with(pasted: String) -> Self {
        let form = Self { pasted, takes_focus: true, ..Self::default() };
        Self { found: form.find(), ..form }
    }

    pub fn has_entries(&self) -> bool {
        self.found.is_some() || !self.name.trim().is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
        let mut is_entered = false;
        if cx.session.player().is_unnamed() {
            field(ui, &t!(joining_name), |ui| {
                let field = name_field(ui, &t!(joining_own_name), &mut self.name, 220.0);
                if self.found.is_some() {
                    focus_once(ui, &field, &mut self.takes_focus);
                }
                is_entered = was_entered(&field);
            });
        }
        let name_problem = match self.new_name() {
            Some(name) => rename_problem(cx, &name),
            None => cx.session.player().is_unnamed().then(|| t!(new_game_needs_name)),
        };
        match ui.horizontal(|ui| self.show_field(ui, cx, name_problem.clone(), is_entered)).inner {
            Ok(advice) => note(ui, advice),
            Err(problem) => ui.label(text(problem, theme::regular(13.0), Palette::of(ui).bad)),
        };
        if !HAS_LOCAL_NETWORK {
            return;
        }
        note(ui, t!(joining_kde));
        ui.add_space(6.0);
        section(ui, &t!(joining_nearby));
        match cx.session.nearby() {
            _ if !cx.session.settings().nearby => drop(note(ui, t!(joining_nearby_off))),
            [] => drop(note(ui, t!(joining_looking))),
            [_, ..] if self.new_name().is_none() && name_problem.is_some() => {
                drop(note(ui, t!(joining_found_nearby)))
            }
            games => scrolling(ui, (height - 150.0).clamp(34.0, 200.0), |ui| {
                for (number, game) in (1..).zip(games) {
                    let row = option(&t!(joining_ask, name = printable(&game.name)), false);
                    let row = row.min_size(vec2(ui.available_width(), 32.0)).truncate();
                    let add = |ui: &mut Ui| ui.add_enabled(name_problem.is_none(), row);
                    if ui.push_id(game.address.key.0, add).inner.clicked() {
                        self.join(cx, shared(Join::Nearby(number)));
                    }
                }
            }),
        }
    }

    fn new_name(&self) -> Option<String> {
        Some(tidied(&self.name)).filter(|name| !name.is_empty())
    }

    fn join(&self, cx: &mut ViewContext<'_>, join: AnyCommand) {
        let rename = self.new_name().map(|name| Action::run(Rename(name)));
        cx.actions.push(Action::Accept(rename.into_iter().chain([Action::Start(join)]).collect()));
    }

    /// Sees each paste before the box does.
    fn take_paste(&mut self, text: &mut String) {
        if std::mem::take(&mut self.awaits_paste) {
            self.pasted.clear();
        }
        if text.chars().nth(MOST_LETTERS_SHOWN).is_some() {
            let start = shortened(text, MOST_LETTERS_SHOWN).replace(['\r', '\n'], " ");
            self.long_paste = Some((start.clone(), std::mem::replace(text, start)));
        }
    }

    fn find(&self) -> Option<Result<AnyCommand, Text>> {
        let whole = match &self.long_paste {
            Some((start, whole)) => &self.pasted.replacen(start, whole, 1),
            None => &self.pasted,
        };
        (!whole.trim().is_empty())
            .then(|| Join::find(whole).map(shared).map_err(|error| error.sentence()))
    }

    /// Returns what to do next, or why the form will not do.
    fn show_field(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        name_problem: Option<Text>,
        is_name_entered: bool,
    ) -> Result<Text, Text> {
        let id = Id::unique("invitation");
        if ui.memory(|memory| memory.has_focus(id)) {
            edit_pastes(ui, |text| self.take_paste(text));
        }
        let (paste, join_label) = (t!(joining_paste), t!(joining_join));
        let width = width_before(ui, &[&paste, &join_label], BUTTONS_WIDTH);
        let edit = form_box(ui, &mut self.pasted, &t!(joining_invitation), width);
        let field = text_box(ui, &t!(joining_invitation), edit.id(id)).response;
        focus_once(ui, &field, &mut self.takes_focus);
        if field.changed() {
            (self.found, self.awaits_paste) = (self.find(), false);
        }
        let is_entered = was_entered(&field) || is_name_entered;
        if ui.add(button(&paste)).clicked() {
            self.awaits_paste = true;
            use_clipboard(&field, ViewportCommand::RequestPaste);
        }
        // A missing name is no fault until there is a game to join.
        let name_problem = name_problem.filter(|_| self.has_entries());
        let found = self
            .found
            .clone()
            .map(|it| it.and_then(|join| cx.refusal(&*join).map_or(Ok(join), Err)));
        let join = found.clone().filter(Result::is_err).or(name_problem.map(Err)).or(found);
        let can_join = matches!(join, Some(Ok(_)));
        let is_wanted = ui.add_enabled(can_join, primary(ui, &join_label)).clicked() || is_entered;
        if is_entered && !can_join {
            field.request_focus();
        }
        let Some(join) = join.transpose()? else {
            return Ok(t!(joining_advice));
        };
        if is_wanted {
            self.join(cx, join);
        }
        Ok(t!(joining_found))
    }
}
