//! Keeping house rules by name.

use egui::Ui;

use crate::core::{Rules, folded};
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{name_field, name_problem, tidied, width_before};
use crate::gui::input::was_entered;
use crate::gui::widgets::{button, note};
use crate::language::{Text, t};
use crate::session::RuleSet;
use crate::session::commands::UseRuleSet;
use crate::words::printable;

#[derive(Default)]
pub struct Keeping {
    name: String,
    /// Whether the player typed the name, as against Delete having left it there.
    is_typed: bool,
}

impl Keeping {
    /// What Start must save, for a name that was typed and not saved. Or why it cannot.
    pub fn unsaved(&self, cx: &ViewContext<'_>, rules: Rules) -> Result<Option<UseRuleSet>, Text> {
        let name = tidied(&self.name);
        if !self.is_typed || name.is_empty() || rule_sets(cx).iter().any(|it| it.rules == rules) {
            return Ok(None);
        }
        let save = self.save(cx, rules)?;
        if self.replaces(cx) {
            return Err(t!(new_game_set_name_taken));
        }
        Ok(Some(save))
    }

    /// `rules` is `None` while they cannot be played.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, rules: Option<Rules>) {
        if let Some(set) = rule_sets(cx).into_iter().find(|set| Some(set.rules) == rules) {
            note(ui, t!(new_game_kept_as, name = printable(&set.name)));
            if ui.add(button(&t!(new_game_delete_set))).clicked() {
                // The rules and the name stay in the form, so that Save undoes this.
                *self = Self { name: set.name.clone(), is_typed: false };
                cx.run(UseRuleSet::Delete(set.name));
            }
            return;
        }
        ui.horizontal(|ui| {
            let width = width_before(ui, &[&t!(new_game_replace)], 100.0);
            let field = name_field(ui, &t!(new_game_set_name), &mut self.name, width);
            self.is_typed |= field.changed();
            let is_entered = was_entered(&field);
            let save = rules.and_then(|rules| self.save(cx, rules).ok());
            let label = if self.replaces(cx) { t!(new_game_replace) } else { t!(new_game_save) };
            let is_wanted = ui.add_enabled(save.is_some(), button(&label)).clicked() || is_entered;
            if let Some(save) = save.filter(|_| is_wanted) {
                *self = Self::default();
                cx.run(save);
            }
        });
        if let Some(Err(problem)) = rules.map(|rules| self.unsaved(cx, rules)) {
            note(ui, problem);
        }
    }

    fn replaces(&self, cx: &ViewContext<'_>) -> bool {
        rule_sets(cx).iter().any(|set| folded(&set.name) == folded(&tidied(&self.name)))
    }

    fn save(&self, cx: &ViewContext<'_>, rules: Rules) -> Result<UseRuleSet, Text> {
        let save = UseRuleSet::Save(tidied(&self.name), Some(rules));
        name_problem(&tidied(&self.name)).or_else(|| cx.refusal(&save)).map_or(Ok(save), Err)
    }
}

fn rule_sets(cx: &ViewContext<'_>) -> Vec<RuleSet> {
    cx.session.preferences().rule_sets(cx.session.player())
}
