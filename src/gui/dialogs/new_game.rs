//! Choosing the rules and the opponent. Nothing changes until Start is pressed.

use egui::Ui;

use super::{Dialog, FOOTER_HEIGHT, Question, accept, footer, scrolling};
use crate::command::Command;
use crate::core::ai::Opponent;
use crate::core::wording::capitalised;
use crate::core::{Choice, Rules, ShipKind, Size};
use crate::gui::widgets::{choice, field, note, option};
use crate::gui::{Action, Scene};

pub struct Form {
    pub rules: Rules,
    pub opponent: Opponent,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, height: f32) {
        scrolling(ui, height - FOOTER_HEIGHT, |ui| {
            ui.spacing_mut().item_spacing.y = if height > 560.0 { 10.0 } else { 5.0 };
            self.show_opponent(ui, scene);
            ui.separator();
            self.show_rules(ui);
        });
        if !footer(ui, scene, "Start", true) {
            return;
        }
        let mut commands = vec![Command::Init(self.rules)];
        commands.extend(
            (self.opponent != scene.session.next_opponent())
                .then_some(Command::Opponent(self.opponent)),
        );
        if scene.session.has_battle_waiting() {
            scene.actions.push(Action::Open(Dialog::Confirm(Question {
                title: "Abandon this battle?",
                detail: "It is kept in your history as abandoned: neither won nor lost.",
                yes: "Abandon it",
                commands,
            })));
        } else {
            accept(scene, commands);
        }
    }

    fn show_opponent(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        field(ui, "Opponent", |ui| {
            pick(
                ui,
                &mut self.opponent,
                Opponent::ALL.map(|opponent| (opponent.to_string(), opponent)),
            );
            note(ui, self.opponent.description());
            let learns = self.opponent == Opponent::Admiral && scene.session.settings().learning;
            let learning = if learns { " Learns from your finished games." } else { "" };
            note(
                ui,
                format!(
                    "Sinks the classic fleet in {:.1} shots on average.{learning}",
                    self.opponent.mean_shots()
                ),
            );
        });
    }

    fn show_rules(&mut self, ui: &mut Ui) {
        let rules = &mut self.rules;
        field(ui, "Preset", |ui| {
            pick(ui, rules, Rules::PRESETS.map(|(name, rules)| (name.to_owned(), rules)))
        });
        field(ui, "Size", |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for size in Size::ALL {
                    let button = option(&format!("{size} × {size}"), size == rules.size());
                    let resized = rules.with_fleet(size, rules.fleet());
                    let response = ui.add_enabled(resized.is_ok(), button);
                    match resized {
                        Ok(resized) if response.clicked() => *rules = resized,
                        Ok(_) => {}
                        Err(reason) => drop(
                            response.on_disabled_hover_text(capitalised(&format!("{reason}."))),
                        ),
                    }
                }
            });
        });
        field(ui, "Fleet", |ui| {
            if let Some(fleet) = choice(ui, "Fleet", rules.fleet()) {
                *rules = rules
                    .with_fleet(rules.size().max(fleet.smallest_size()), fleet)
                    .unwrap_or(*rules);
            }
            let least = Some(rules.fleet().smallest_size()).filter(|&least| least > Size::ALL[0]);
            let needs = least
                .map(|least| format!(" Needs\u{a0}{least}\u{a0}×\u{a0}{least}."))
                .unwrap_or_default();
            note(ui, format!("{}.{needs}", capitalised(&ShipKind::list(rules.ships()))));
        });
        explained(ui, "Turns", &mut rules.turns);
        explained(ui, "Spacing", &mut rules.spacing);
        explained(ui, "Map", &mut rules.map);
    }
}

fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (String, T)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (label, value) in options {
            if ui.add(option(&label, value == *chosen)).clicked() {
                *chosen = value;
            }
        }
    });
}

fn explained<T: Choice>(ui: &mut Ui, name: &str, chosen: &mut T) {
    field(ui, name, |ui| {
        *chosen = choice(ui, name, *chosen).unwrap_or(*chosen);
        note(ui, chosen.explanation());
    });
}
