//! The settings. Each change is a `set` command.

use std::ops::RangeInclusive;

use egui::{Slider, Ui};

use crate::command::Command;
use crate::core::Choice;
use crate::gui::sounds::Sound;
use crate::gui::widgets::{choice, field, note};
use crate::gui::{Action, Scene};
use crate::settings::{VOLUMES, ZOOMS};

#[derive(Default)]
pub struct Form {
    /// A slider that is being dragged, and its value. It counts once it is let go.
    sliding: Option<(&'static str, u8)>,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let settings = scene.session.settings();
        ui.spacing_mut().item_spacing.y = 9.0;
        words(ui, scene, "sound", settings.sound, "");
        if self.percent(ui, scene, "volume", settings.volume, VOLUMES) {
            scene.actions.push(Action::Play(Sound::Splash));
        }
        words(ui, scene, "speed", settings.speed, settings.speed.explanation());
        words(ui, scene, "theme", settings.theme, settings.theme.explanation());
        words(ui, scene, "motion", settings.motion, settings.motion.explanation());
        self.percent(ui, scene, "zoom", settings.zoom, ZOOMS);
        words(
            ui,
            scene,
            "learning",
            settings.learning,
            "The Admiral learns your habits from finished games.",
        );
        words(
            ui,
            scene,
            "shading",
            settings.shading,
            "Shade the cells where no ship afloat can fit.",
        );
    }

    /// Returns whether a new value was set.
    fn percent(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        name: &'static str,
        current: u8,
        range: RangeInclusive<u8>,
    ) -> bool {
        let mut value =
            self.sliding.take_if(|sliding| sliding.0 == name).map_or(current, |sliding| sliding.1);
        let mut is_held = false;
        field(ui, &title(name), |ui| {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = (ui.available_width() - 60.0).min(220.0);
                let response =
                    ui.add(Slider::new(&mut value, range).step_by(5.0).show_value(false));
                response.widget_info(|| egui::WidgetInfo::slider(true, value.into(), title(name)));
                is_held = response.is_pointer_button_down_on();
                ui.label(format!("{value}%"));
            });
        });
        if is_held {
            self.sliding = Some((name, value));
        } else if value != current {
            scene.run(Command::Set { name, value: value.to_string() });
        }
        !is_held && value != current
    }
}

fn title(name: &str) -> String {
    crate::core::wording::capitalised(name)
}

fn words<T: Choice>(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    name: &'static str,
    current: T,
    explanation: &str,
) {
    field(ui, &title(name), |ui| {
        if let Some(chosen) = choice(ui, &title(name), current) {
            scene.run(Command::Set { name, value: chosen.word().to_owned() });
        }
        if !explanation.is_empty() {
            note(ui, explanation);
        }
    });
}
