//! Keeping house rules by name.

use egui::Ui;

use crate::core::notation::spaced;
use crate::core::{Rules, folded};
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{name_field, name_problem};
use crate::gui::input::was_entered;
use crate::gui::widgets::{button, note};
use crate::session::RuleSet;
use crate::session::commands::UseRuleSet;
use crate::syntax::split_words;
use crate::words::printable;

#[derive(Default)]
pub struct Keeping {
    name: String,
    /// Whether the player typed the name, as against Delete having left it there.
    is_typed: bool,
}

impl Keeping {
    /// What Start must save, for a name that was typed and not saved. Or why it cannot.
    pub fn unsaved(
        &self,
        cx: &ViewContext<'_>,
        rules: Rules,
    ) -> Result<Option<UseRuleSet>, String> {
        let name = self.tidy_name();
        if !self.is_typed || name.is_empty() || rule_sets(cx).iter().any(|it| it.rules == rules) {
            return Ok(None);
        }
        let save = self.save(cx, rules)?;
        if self.replaces(cx) {
            return Err("Other rules have that name. Press Replace, or change it.".to_owned());
        }
        Ok(Some(save))
    }

    /// `rules` is `None` while they cannot be played.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, rules: Option<Rules>) {
        if let Some(set) = rule_sets(cx).into_iter().find(|set| Some(set.rules) == rules) {
            note(ui, format!("These rules are kept as {}.", printable(&set.name)));
            if ui.add(button("Delete this rule set")).clicked() {
                // The rules and the name stay in the form, so that Save undoes this.
                *self = Self { name: set.name.clone(), is_typed: false };
                cx.run(UseRuleSet::Delete(set.name));
            }
            return;
        }
        ui.horizontal(|ui| {
            let width = ui.available_width() - 100.0;
            let field = name_field(ui, "A name for these rules", &mut self.name, width);
            self.is_typed |= field.changed();
            let is_entered = was_entered(&field);
            let save = rules.and_then(|rules| self.save(cx, rules).ok());
            let label = if self.replaces(cx) { "Replace" } else { "Save" };
            let is_wanted = ui.add_enabled(save.is_some(), button(label)).clicked() || is_entered;
            if let Some(save) = save.filter(|_| is_wanted) {
                *self = Self::default();
                cx.run(save);
            }
        });
        if let Some(Err(problem)) = rules.map(|rules| self.unsaved(cx, rules)) {
            note(ui, problem);
        }
    }

    fn tidy_name(&self) -> String {
        spaced(split_words(&self.name))
    }

    fn replaces(&self, cx: &ViewContext<'_>) -> bool {
        rule_sets(cx).iter().any(|set| folded(&set.name) == folded(&self.tidy_name()))
    }

    fn save(&self, cx: &ViewContext<'_>, rules: Rules) -> Result<UseRuleSet, String> {
        let save = UseRuleSet::Save(self.tidy_name(), Some(rules));
        name_problem(&self.tidy_name()).or_else(|| cx.refusal(&save)).map_or(Ok(save), Err)
    }
}

fn rule_sets(cx: &ViewContext<'_>) -> Vec<RuleSet> {
    cx.session.preferences().rule_sets(cx.session.player())
}
