//! Saving the layout under a name, and picking a saved one by its picture.

use egui::{Key, Label, Sense, TextEdit, Ui, Vec2, vec2};

use super::scrolling;
use crate::command::Command;
use crate::core::wording::{capitalised, spaced};
use crate::core::{Observation, Phase, Side, check_name, folded};
use crate::gui::Scene;
use crate::gui::board::{Board, Grid};
use crate::gui::effects::Effects;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{self, note, text};
use crate::session::{Session, describe_rules};
use crate::store::Pattern;

const THUMBNAIL: f32 = 100.0;

pub struct Picker {
    patterns: Vec<Pattern>,
    name: String,
    /// The pattern whose Delete has been pressed once.
    doomed: Option<String>,
    /// Set when it was opened by a click, and so the command box is not in use.
    pub takes_focus: bool,
}

impl Picker {
    pub fn new(session: &Session) -> Self {
        Self { patterns: session.patterns(), name: String::new(), doomed: None, takes_focus: false }
    }

    pub fn refresh(&mut self, session: &Session) {
        self.patterns = session.patterns();
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, height: f32) {
        self.show_saving(ui, scene);
        ui.separator();
        if self.patterns.is_empty() {
            note(
                ui,
                "No pattern is saved yet. A layout that you save appears here, for any later game that it fits.",
            );
        }
        scrolling(ui, (height - 76.0).min(440.0), |ui| {
            for pattern in &self.patterns {
                ui.push_id(&pattern.name, |ui| {
                    ui.horizontal_top(|ui| show_pattern(ui, scene, pattern, &mut self.doomed))
                });
            }
        });
    }

    fn show_saving(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let row = ui.horizontal(|ui| {
            let field =
                TextEdit::singleline(&mut self.name).hint_text("Name").margin(vec2(8.0, 6.0));
            let field = ui.add(field.char_limit(100).desired_width(ui.available_width() - 100.0));
            ui.ctx().accesskit_node_builder(field.id, |node| node.set_label("Pattern name"));
            if !ui.is_sizing_pass() && std::mem::take(&mut self.takes_focus) {
                field.request_focus();
            }
            // Read after the field, as the last letters may come in the same frame as Enter.
            let name = spaced(self.name.split_whitespace());
            let obstacle = obstacle_to_saving(scene, &name);
            let replaces = self.patterns.iter().any(|it| folded(&it.name) == folded(&name));
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let button = widgets::primary(ui, if replaces { "Replace" } else { "Save" });
            if (ui.add_enabled(obstacle.is_none(), button).clicked() || is_entered)
                && obstacle.is_none()
            {
                scene.run(Command::SavePattern(name));
                self.name.clear();
            }
            obstacle
        });
        note(ui, row.inner.unwrap_or_else(|| "The ships' places and tags are saved.".to_owned()));
    }
}

fn obstacle_to_saving(scene: &Scene<'_>, name: &str) -> Option<String> {
    match check_name(name) {
        _ if scene.session.record().deployment.layout().is_err() => {
            Some("Place your whole fleet, and you can save it here.".to_owned())
        }
        _ if name.is_empty() => Some("Give your layout a name to save it.".to_owned()),
        checked => checked.err().map(|error| format!("{error}.")),
    }
}

fn show_pattern(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    pattern: &Pattern,
    doomed: &mut Option<String>,
) {
    let (sea, record) = (pattern.deployment.sea(), scene.session.record());
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL), Sense::hover());
    if ui.is_rect_visible(rect) {
        let (grid, ships) = (Grid::fit(ui, rect, sea.rules.size()), pattern.deployment.ships());
        let board =
            Board { grid, owner: Side::Player, seen: &Observation::new(sea), ships: &ships };
        board.paint_sea(ui.painter());
        board.paint_fleet(ui.painter(), &Effects::default());
    }
    ui.vertical(|ui| {
        ui.add(Label::new(text(&pattern.name, theme::bold(15.0), Palette::of(ui).text)).truncate());
        let misfit = match pattern.on(record.sea()) {
            _ if record.phase() != Phase::Deployment => {
                Some("Patterns load while you deploy.".to_owned())
            }
            fitted => fitted.err().map(|cause| {
                let cause = cause.to_string();
                format!(
                    "Does not fit this game. {}.",
                    capitalised(cause.split(':').next().unwrap_or_default())
                )
            }),
        };
        note(
            ui,
            misfit.clone().unwrap_or_else(|| format!("Saved for {}.", describe_rules(sea.rules))),
        );
        ui.horizontal(|ui| {
            if ui.add_enabled(misfit.is_none(), widgets::button("Load")).clicked() {
                scene.run(Command::LoadPattern(pattern.name.clone()));
            }
            let is_doomed = doomed.as_ref() == Some(&pattern.name);
            if ui
                .add(widgets::button(if is_doomed { "Delete for good?" } else { "Delete" }))
                .clicked()
            {
                match doomed.take().filter(|_| is_doomed) {
                    Some(name) => scene.run(Command::DeletePattern(name)),
                    None => *doomed = Some(pattern.name.clone()),
                }
            }
        });
    });
}
