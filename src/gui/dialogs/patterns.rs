//! Saving the layout under a name, and picking a saved one by its picture.

use egui::{Label, Sense, Ui, Vec2};

use crate::core::folded;
use crate::core::notation::spaced;
use crate::gui::context::BattleContext;
use crate::gui::dialogs::parts::{focus_once, name_field, scrolling, width_before};
use crate::gui::input::was_entered;
use crate::gui::sample::paint_sample;
use crate::gui::theme::Palette;
use crate::gui::widgets::{note, text};
use crate::gui::{theme, widgets};
use crate::language::{Text, t};
use crate::session::Session;
use crate::session::commands::UsePattern;
use crate::store::Pattern;
use crate::words::{as_on_the_box, as_sentence, printable, refusal_cause, rules_by_play};

const THUMBNAIL: f32 = 100.0;

pub struct Picker {
    patterns: Vec<Pattern>,
    name: String,
    /// The pattern whose Delete has been pressed once.
    doomed: Option<String>,
    /// Set when the dialog was opened by a click, and so the command box is not in use.
    pub takes_focus: bool,
}

impl Picker {
    pub fn new(session: &Session) -> Self {
        Self { patterns: session.patterns(), name: String::new(), doomed: None, takes_focus: false }
    }

    pub fn refresh(&mut self, session: &Session) {
        self.patterns = session.patterns();
    }

    pub fn has_entries(&self) -> bool {
        !self.name.trim().is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut BattleContext<'_>, height: f32) {
        self.show_saving(ui, cx);
        ui.separator();
        if self.patterns.is_empty() {
            note(ui, t!(picker_empty));
        }
        scrolling(ui, (height - 76.0).min(440.0), |ui| {
            for pattern in &self.patterns {
                ui.push_id(&pattern.name, |ui| {
                    ui.horizontal_top(|ui| show_pattern(ui, cx, pattern, &mut self.doomed))
                });
            }
        });
    }

    fn show_saving(&mut self, ui: &mut Ui, cx: &mut BattleContext<'_>) {
        let row = ui.horizontal(|ui| {
            let (save, replace) = (t!(picker_save), t!(picker_replace));
            let width = width_before(ui, &[&replace], 100.0);
            let field = name_field(ui, &t!(picker_name), &mut self.name, width);
            focus_once(ui, &field, &mut self.takes_focus);
            // Read after the field, as the last letters may come in the same frame as Enter.
            let name = spaced(self.name.split_whitespace());
            let obstacle = obstacle_to_saving(cx, &name);
            let replaces = self.patterns.iter().any(|it| folded(&it.name) == folded(&name));
            let is_entered = was_entered(&field);
            let button = widgets::primary(ui, if replaces { &replace } else { &save });
            if (ui.add_enabled(obstacle.is_none(), button).clicked() || is_entered)
                && obstacle.is_none()
            {
                cx.run(UsePattern::Save(name));
                self.name.clear();
            }
            obstacle
        });
        note(ui, row.inner.unwrap_or_else(|| t!(picker_what_is_saved)));
    }
}

fn obstacle_to_saving(cx: &BattleContext<'_>, name: &str) -> Option<Text> {
    match cx.refusal(&UsePattern::Save(name.to_owned())) {
        _ if name.is_empty() => Some(t!(picker_needs_name)),
        refusal => refusal,
    }
}

fn show_pattern(
    ui: &mut Ui,
    cx: &mut BattleContext<'_>,
    pattern: &Pattern,
    doomed: &mut Option<String>,
) {
    let sea = pattern.deployment.sea();
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL), Sense::hover());
    if ui.is_rect_visible(rect) {
        paint_sample(ui, rect, sea, Some(&pattern.deployment.ships()));
    }
    ui.vertical(|ui| {
        let name = text(printable(&pattern.name), theme::bold(15.0), Palette::of(ui).text);
        ui.add(Label::new(name).truncate());
        let misfit = match pattern.on(cx.view.sea()) {
            _ if cx.refusal(&UsePattern::Load(pattern.name.clone())).is_some() => {
                Some(t!(picker_not_now))
            }
            fitted => fitted.err().map(|cause| {
                Text::sentences([
                    t!(picker_misfit),
                    as_sentence(as_on_the_box(refusal_cause(&cause), cx.session.rules())),
                ])
            }),
        };
        let saved_for = || t!(picker_saved_for, rules = rules_by_play(sea.rules));
        note(ui, misfit.clone().unwrap_or_else(saved_for));
        ui.horizontal(|ui| {
            if ui.add_enabled(misfit.is_none(), widgets::button(&t!(picker_load))).clicked() {
                cx.run(UsePattern::Load(pattern.name.clone()));
            }
            let is_doomed = doomed.as_ref() == Some(&pattern.name);
            // With an id of its own the second button is a new thing, which a double click spares.
            let label = if is_doomed { t!(picker_delete_for_good) } else { t!(picker_delete) };
            if ui.push_id(is_doomed, |ui| ui.add(widgets::button(&label))).inner.clicked() {
                match doomed.take().filter(|_| is_doomed) {
                    Some(name) => cx.run(UsePattern::Delete(name)),
                    None => *doomed = Some(pattern.name.clone()),
                }
            }
        });
    });
}
