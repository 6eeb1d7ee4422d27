//! The settings. Each change is a `set` command.

use egui::style::ScrollAnimation;
use egui::{Pos2, Slider, Ui};

use crate::core::Choice;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::width_before;
use crate::gui::input::{CANCELLED_AT, FINGER_SLACK, was_entered};
use crate::gui::languages::can_draw;
use crate::gui::widgets::{button, choice, field, form_box, note, option, radio, text_box};
use crate::language::{Meaning, Tag, t};
use crate::net::Relay;
use crate::platform::HAS_LOCAL_NETWORK;
use crate::platform::Sound;
use crate::session::commands::{Set, SetRelay};
use crate::session::{Percent, Setting, WantedLanguage};
use crate::view::Control;
use crate::words::{About, what_a_relay_sees};

/// With less width than this, the box for a relay's address has a row of its own.
const LEAST_FOR_AN_ADDRESS: f32 = 220.0;

#[derive(Default)]
pub struct Form {
    grip: Option<Grip>,
    relay_address: String,
}

/// A press on a slider, whose value counts once it is let go.
struct Grip {
    setting: &'static str,
    value: u8,
    origin: Pos2,
    is_touch: bool,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    /// A tap so far.
    Undecided,
    Sliding,
    /// A finger that set off up or down, or a touch that was cancelled.
    Scrolling,
}

impl Grip {
    fn follow(&mut self, ui: &Ui, at: Pos2) {
        self.is_touch |= ui.input(|input| input.any_touches());
        let moved = (at - self.origin).abs();
        self.gesture = match self.gesture {
            _ if at == CANCELLED_AT => Gesture::Scrolling,
            Gesture::Undecided if moved.length() <= FINGER_SLACK => Gesture::Undecided,
            Gesture::Undecided if self.is_touch && moved.y > moved.x => Gesture::Scrolling,
            Gesture::Undecided => Gesture::Sliding,
            decided => decided,
        };
    }

    fn shows_value(&self) -> bool {
        !self.is_touch || self.gesture == Gesture::Sliding
    }
}

impl Form {
    pub fn has_entries(&self) -> bool {
        !self.relay_address.trim().is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let settings = cx.session.settings();
        ui.spacing_mut().item_spacing.y = 9.0;
        show_languages(ui, cx);
        words(ui, cx, Setting::Letters, settings.letters, &settings.letters.about());
        words(ui, cx, Setting::Sound, settings.sound, "");
        if self.percent(ui, cx, Setting::Volume, settings.volume) {
            cx.actions.push(Action::Play(Sound::Splash));
        }
        self.percent(ui, cx, Setting::Sea, settings.sea);
        words(ui, cx, Setting::Speed, settings.speed, &settings.speed.about());
        words(ui, cx, Setting::Theme, settings.theme, &settings.theme.about());
        words(ui, cx, Setting::Motion, settings.motion, &settings.motion.about());
        self.percent(ui, cx, Setting::Zoom, settings.zoom);
        words(ui, cx, Setting::Learning, settings.learning, &t!(settings_learning_note));
        words(ui, cx, Setting::Shading, settings.shading, &t!(settings_shading_note));
        words(ui, cx, Setting::Remarks, settings.remarks, &t!(settings_remarks_note));
        if HAS_LOCAL_NETWORK {
            words(ui, cx, Setting::Nearby, settings.nearby, &t!(settings_nearby_note));
        }
        field(ui, &t!(settings_relay), |ui| self.show_relay(ui, cx));
        field(ui, &t!(settings_data), |ui| {
            ui.horizontal_wrapped(|ui| {
                for control in [Control::BackUp, Control::Restore, Control::Import] {
                    if cx.offer(ui, control, button(&control.label())).clicked() {
                        cx.actions.insert(0, Action::CloseDialog);
                    }
                }
            });
        });
    }

    fn show_relay(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let current = cx.session.preferences().relay();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (label, relay) in
                [(t!(settings_public_relay), Relay::Default), (t!(settings_no_relay), Relay::Off)]
            {
                if ui.add(option(&label, relay == current)).clicked() {
                    cx.run(SetRelay(relay));
                }
            }
            if ui.available_size_before_wrap().x < LEAST_FOR_AN_ADDRESS {
                ui.end_row();
            }
            let width = width_before(ui, &[&t!(settings_use_relay)], 70.0);
            let edit = form_box(ui, &mut self.relay_address, &t!(settings_relay_example), width);
            let field = text_box(ui, &t!(settings_own_relay), edit).response;
            let typed = Relay::parse(self.relay_address.trim());
            let is_entered = was_entered(&field);
            let is_pressed =
                ui.add_enabled(typed.is_some(), option(&t!(settings_use_relay), false)).clicked();
            if let Some(relay) = typed.filter(|_| is_pressed || is_entered) {
                cx.run(SetRelay(relay));
                self.relay_address.clear();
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
        let grip = self.grip.take_if(|grip| grip.setting == name);
        let shown =
            grip.as_ref().filter(|it| it.shows_value()).map_or(current.get(), |it| it.value);
        let (title, mut value, mut slider) = (t!(settings_label, setting = name), shown, None);
        field(ui, &title, |ui| {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = (ui.available_width() - 60.0).min(220.0);
                let is_scrolling = grip.as_ref().is_some_and(|it| it.gesture == Gesture::Scrolling);
                let access = |new: Option<f64>| {
                    value = new.filter(|_| !is_scrolling).map_or(value, |new| new.round() as u8);
                    f64::from(value)
                };
                // Left to itself, a slider rounds a typed value to its steps just by being drawn.
                let widget = Slider::from_get_set(LEAST.into()..=MOST.into(), access)
                    .clamping(egui::SliderClamping::Edits);
                let response = ui.add(widget.integer().step_by(5.0).show_value(false));
                response.widget_info(|| egui::WidgetInfo::slider(true, value.into(), &title));
                ui.label(t!(settings_percent, percent = value));
                slider = Some(response);
            });
        });
        let Some(slider) = slider else { return false };
        if let Some(at) = slider.interact_pointer_pos() {
            let gesture = Gesture::Undecided;
            let origin = ui.input(|input| input.pointer.press_origin()).unwrap_or(at);
            let mut grip =
                grip.unwrap_or(Grip { setting: name, value, origin, is_touch: false, gesture });
            grip.value = value;
            grip.follow(ui, at);
            let is_scrolling = grip.gesture == Gesture::Scrolling;
            if is_scrolling {
                ui.scroll_with_delta_animation(slider.drag_delta(), ScrollAnimation::none());
            }
            let is_held = slider.is_pointer_button_down_on();
            self.grip = is_held.then_some(grip);
            if is_held || is_scrolling {
                return false;
            }
        }
        let is_new = value != current.get();
        if is_new {
            cx.run(Set(Some(setting(Percent::near(value)))));
        }
        is_new
    }
}

/// Each language has its own name, so that anyone can find theirs.
fn show_languages(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let current = cx.session.settings().language;
    let title = t!(settings_label, setting = Setting::Language(current).name());
    let (offered, undrawable): (Vec<Tag>, Vec<Tag>) = Tag::all().partition(|&it| can_draw(ui, it));
    field(ui, &title, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for wanted in [None].into_iter().chain(offered.into_iter().map(Some)) {
                let key = Meaning::from(wanted.map_or("system", Tag::name));
                if radio(ui, &title, key, wanted == current.0).clicked() {
                    cx.run(Set(Some(Setting::Language(WantedLanguage(wanted)))));
                }
            }
        });
        for tag in undrawable {
            note(ui, t!(settings_no_font, language = tag.code()).raised());
        }
    });
}

fn words<T: Choice + About>(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    setting: fn(T) -> Setting,
    current: T,
    explanation: &str,
) {
    let title = t!(settings_label, setting = setting(current).name());
    field(ui, &title, |ui| {
        if let Some(chosen) = choice(ui, &title, current) {
            cx.run(Set(Some(setting(chosen))));
        }
        if !explanation.is_empty() {
            note(ui, explanation);
        }
    });
}
