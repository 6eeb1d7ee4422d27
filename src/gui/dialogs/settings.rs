//! The settings. Each change is a `set` command.

use egui::{Slider, Ui};

use crate::core::Choice;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{choice, field, note, option};
use crate::net::Relay;
use crate::platform::HAS_LOCAL_NETWORK;
use crate::platform::Sound;
use crate::session::commands::{Set, SetRelay};
use crate::session::{Percent, Setting};
use crate::words::{About, capitalised, what_a_relay_sees};

#[derive(Default)]
pub struct Form {
    /// A slider that is being dragged, and its value. It counts once it is let go.
    sliding: Option<(&'static str, u8)>,
    relay_address: String,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let settings = cx.session.settings();
        ui.spacing_mut().item_spacing.y = 9.0;
        words(ui, cx, Setting::Sound, settings.sound, "");
        if self.percent(ui, cx, Setting::Volume, settings.volume) {
            cx.actions.push(Action::Play(Sound::Splash));
        }
        self.percent(ui, cx, Setting::Sea, settings.sea);
        words(ui, cx, Setting::Speed, settings.speed, settings.speed.about());
        words(ui, cx, Setting::Theme, settings.theme, settings.theme.about());
        words(ui, cx, Setting::Motion, settings.motion, settings.motion.about());
        self.percent(ui, cx, Setting::Zoom, settings.zoom);
        words(
            ui,
            cx,
            Setting::Learning,
            settings.learning,
            "The Admiral learns your habits from finished games.",
        );
        words(
            ui,
            cx,
            Setting::Shading,
            settings.shading,
            "Shade the cells where no ship afloat can fit.",
        );
        words(
            ui,
            cx,
            Setting::Remarks,
            settings.remarks,
            "The computer says a few words in a battle.",
        );
        if HAS_LOCAL_NETWORK {
            words(
                ui,
                cx,
                Setting::Nearby,
                settings.nearby,
                "List the games that you host on the local network, and look for others' when you join.",
            );
        }
        field(ui, "Relay", |ui| self.show_relay(ui, cx));
    }

    fn show_relay(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let current = cx.session.preferences().relay();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (label, relay) in [("Public", Relay::Default), ("None", Relay::Off)] {
                if ui.add(option(label, relay == current)).clicked() {
                    cx.run(SetRelay(relay));
                }
            }
            let field = egui::TextEdit::singleline(&mut self.relay_address)
                .hint_text("https://your.own.relay");
            let field = ui
                .add(field.margin(egui::vec2(8.0, 6.0)).desired_width(ui.available_width() - 70.0));
            ui.ctx().accesskit_node_builder(field.id, |node| node.set_label("Your own relay"));
            let typed = Relay::parse(self.relay_address.trim());
            let is_entered =
                field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if ui.add_enabled(typed.is_some(), option("Use", false)).clicked() || is_entered {
                cx.actions.extend(typed.map(|relay| Action::run(SetRelay(relay))));
            }
        });
        note(ui, what_a_relay_sees(&current));
    }

    /// Returns whether a new value was set.
    fn percent<const LEAST: u8, const MOST: u8>(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        setting: fn(Percent<LEAST, MOST>) -> Setting,
        current: Percent<LEAST, MOST>,
    ) -> bool {
        let name = setting(current).name();
        let mut value = self
            .sliding
            .take_if(|sliding| sliding.0 == name)
            .map_or(current.get(), |sliding| sliding.1);
        let (title, mut is_held) = (capitalised(name), false);
        field(ui, &title, |ui| {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = (ui.available_width() - 60.0).min(220.0);
                // Left to itself, a slider rounds a typed value to its steps just by being drawn.
                let slider =
                    Slider::new(&mut value, LEAST..=MOST).clamping(egui::SliderClamping::Edits);
                let response = ui.add(slider.step_by(5.0).show_value(false));
                response.widget_info(|| egui::WidgetInfo::slider(true, value.into(), &title));
                is_held = response.is_pointer_button_down_on();
                ui.label(format!("{value}%"));
            });
        });
        let is_new = !is_held && value != current.get();
        if is_held {
            self.sliding = Some((name, value));
        } else if is_new {
            cx.run(Set(Some(setting(Percent::near(value)))));
        }
        is_new
    }
}

fn words<T: Choice + About>(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    setting: fn(T) -> Setting,
    current: T,
    explanation: &str,
) {
    let title = capitalised(setting(current).name());
    field(ui, &title, |ui| {
        if let Some(chosen) = choice(ui, &title, current) {
            cx.run(Set(Some(setting(chosen))));
        }
        if !explanation.is_empty() {
            note(ui, explanation);
        }
    });
}
