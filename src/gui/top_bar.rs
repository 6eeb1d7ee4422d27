//! The menus, and the rules, opponent and clock in force.

use egui::{Button, Label, MenuBar, Ui, vec2};

use super::arrange::Bands;
use super::controls::Control;
use super::theme::{self, Palette};
use super::widgets::{at_right, icon_button, strip, text};
use super::{Action, Scene, icons};
use crate::core::Phase;
use crate::session::describe_rules;

/// Each menu's groups of items.
const MENUS: [(&str, &[&[Control]]); 3] = {
    use Control::*;
    [
        (
            "Game",
            &[
                &[NewGame, QuickStart, Patterns],
                &[Hint, Odds, Surrender],
                &[Import, Export],
                &[Quit],
            ],
        ),
        ("View", &[&[Stats, Review, Career], &[ZoomIn, ZoomOut], &[Mute, Settings]]),
        ("Help", &[&[Help, Seal]]),
    ]
};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, bands: &Bands) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(bands.top_bar, 0, palette.panel);
    ui.painter().hline(bands.top_bar.x_range(), bands.top_bar.bottom(), (1.0, palette.edge));
    let mut ui = strip(ui, "top bar", bands.top_bar.shrink2(vec2(bands.margin, 0.0)));
    let width = ui.available_width();
    ui.spacing_mut().interact_size.y = 28.0;
    MenuBar::new().ui(&mut ui, |ui| {
        if width > 760.0 {
            ui.label(
                text("BATTLESHIP", theme::bold(15.0), palette.accent).extra_letter_spacing(1.0),
            );
            ui.add_space(10.0);
        }
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = if width > 600.0 { 10.0 } else { 5.0 };
        for (title, groups) in MENUS {
            ui.menu_button(title, |ui| menu(ui, scene, groups));
        }
        at_right(ui, |ui| status(ui, scene, width));
    });
}

fn menu(ui: &mut Ui, scene: &mut Scene<'_>, groups: &[&[Control]]) {
    ui.set_min_width(210.0);
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (place, group) in groups.iter().enumerate() {
        if place > 0 {
            ui.separator();
        }
        for &control in *group {
            let face = control.face();
            let label = if control == Control::Mute && !scene.session.settings().sound {
                "Unmute"
            } else {
                face.label
            };
            let keys =
                face.shortcut.map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
            scene.offer(ui, control, Button::new(label).shortcut_text(keys));
        }
    }
}

/// From the right.
fn status(ui: &mut Ui, scene: &mut Scene<'_>, width: f32) {
    let (session, palette) = (scene.session, Palette::of(ui));
    let (record, is_on) = (session.record(), session.settings().sound);
    let speaker =
        |painter: &egui::Painter, centre, colour| icons::speaker(painter, centre, colour, is_on);
    if icon_button(ui, if is_on { "Mute" } else { "Unmute" }, speaker).clicked() {
        scene.actions.push(Action::Use(Control::Mute));
    }
    if scene.shown.phase() != Phase::Deployment {
        let lock =
            |painter: &egui::Painter, centre, _| icons::padlock(painter, centre, palette.focus);
        let words =
            if scene.shown.phase() == Phase::Over { "Seal checked" } else { "Fleet sealed" };
        let label = Button::new(text(words, theme::regular(13.0), palette.focus));
        let labelled = width > 760.0 && ui.add(label).clicked();
        if (if width > 760.0 {
            paint_only(ui, lock)
        } else {
            icon_button(ui, words, lock).clicked()
        }) || labelled
        {
            scene.actions.push(Action::Use(Control::Seal));
        }
    }
    ui.add_space(6.0);
    let (rules, opponent, minutes) =
        (record.rules(), record.opponent, session.played().as_secs() / 60);
    let in_full = format!("{}  ·  vs {opponent}  ·  {minutes} min", describe_rules(rules));
    let shorter = [
        format!("{rules} · vs {opponent} · {minutes} min"),
        format!("vs {opponent} · {minutes} min"),
    ];
    let font = theme::regular(13.0);
    let fits = |words: &&String| {
        ui.painter().layout_no_wrap((*words).clone(), font.clone(), palette.muted).size().x
            <= ui.available_width()
    };
    let words = std::iter::once(&in_full).chain(&shorter).find(fits).unwrap_or(&shorter[1]);
    ui.add(Label::new(text(words, font.clone(), palette.muted)).truncate()).on_hover_text(&in_full);
}

/// An icon that belongs to the button beside it, and so is no tab stop of its own.
fn paint_only(ui: &mut Ui, paint: impl FnOnce(&egui::Painter, egui::Pos2, egui::Color32)) -> bool {
    ui.add_space(-6.0);
    let (rect, response) = ui.allocate_exact_size(vec2(16.0, 28.0), egui::Sense::CLICK);
    paint(ui.painter(), rect.center(), Palette::of(ui).text);
    ui.add_space(8.0);
    response.clicked()
}
