//! The action buttons and, where there is room, the figures.

use egui::{Align, Layout, Rect, Role, Ui, WidgetInfo, vec2};

use crate::core::wording::exact_time;
use crate::core::{Choice as _, Phase, Side, Turns};
use crate::gui::Scene;
use crate::gui::arrange::Arrangement;
use crate::gui::controls::Control;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{
    self, at_right, card_at, note, region, section, strip, strong, text, text_size,
};

/// The buttons for this moment, and the one to make stand out.
fn controls(scene: &Scene<'_>) -> (Vec<Control>, Option<Control>) {
    use Control::*;
    let record = scene.session.record();
    let leave = if scene.session.is_practice() { Back } else { NewGame };
    match scene.shown.phase() {
        Phase::Deployment => {
            let primary =
                if record.deployment.left_to_place().is_empty() { Begin } else { QuickStart };
            (vec![Rotate, Random, Clear, Undo, Patterns, NewGame, QuickStart, Begin], Some(primary))
        }
        Phase::Battle if record.rules().turns == Turns::Salvo => {
            (vec![Hint, Odds, Stats, Surrender, leave, FireVolley], Some(FireVolley))
        }
        Phase::Battle => (vec![Hint, Odds, Stats, Surrender, leave], None),
        Phase::Over if scene.session.is_practice() => (vec![Stats, Review, Back], Some(Back)),
        Phase::Over => (vec![Review, Career, Export, NewGame, PlayAgain], Some(PlayAgain)),
    }
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, places: &Arrangement) {
    let (controls, primary) = controls(scene);
    let (mut room, mut columns) = (places.panel, 1);
    if places.panel_is_column {
        card_at(ui, room);
        let inner = room.shrink(if room.width() < 170.0 { 8.0 } else { 12.0 });
        let pitch = (inner.height() / 11.0).clamp(30.0, 40.0);
        let (facts, buttons) =
            inner.split_top_bottom_at_y(inner.bottom() - pitch * controls.len() as f32 + 5.0);
        show_facts(&mut region(ui, "facts", facts), scene);
        room = buttons;
    } else {
        columns = controls.len().div_ceil(if room.height() > 50.0 { 2 } else { 1 });
    }
    let gap = vec2(5.0, 5.0);
    let pitch = (room.size() + gap) / vec2(columns as f32, controls.len().div_ceil(columns) as f32);
    for (place, control) in controls.into_iter().enumerate() {
        let corner = room.min + pitch * vec2((place % columns) as f32, (place / columns) as f32);
        let is_primary = Some(control) == primary && control.obstacle(scene).is_none();
        button(ui, scene, control, Rect::from_min_size(corner, pitch - gap), is_primary);
    }
}

fn button(ui: &mut Ui, scene: &mut Scene<'_>, control: Control, rect: Rect, is_primary: bool) {
    let (face, palette) = (control.face(), Palette::of(ui));
    let label = if control == Control::Odds && scene.shows_odds { "Hide odds" } else { face.label };
    let mut button = if is_primary { widgets::primary(ui, label) } else { widgets::button(label) };
    if rect.width() >= 150.0 {
        let keys = face.shortcut.map(|keys| ui.ctx().format_shortcut(&keys).replace("Enter", "⏎"));
        let ink = if is_primary { palette.on_accent } else { palette.muted };
        button = button.right_text(text(keys.unwrap_or_default(), theme::regular(12.0), ink));
    }
    let layout = Layout::centered_and_justified(egui::Direction::TopDown);
    let mut ui =
        ui.new_child(egui::UiBuilder::new().id_salt(face.label).max_rect(rect).layout(layout));
    if rect.width() < 150.0 {
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
    }
    let response = scene.offer(&mut ui, control, button.min_size(rect.size()).truncate());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), label));
}

fn show_facts(ui: &mut Ui, scene: &Scene<'_>) {
    ui.set_clip_rect(ui.max_rect().expand2(vec2(4.0, 0.0)));
    ui.spacing_mut().item_spacing.y = 3.0;
    let (session, room) = (scene.session, ui.available_size());
    let record = session.record();
    if scene.shown.phase() == Phase::Deployment {
        section(ui, "Opponent");
        strong(ui, record.opponent.to_string());
        show_remarks(ui, [record.opponent.description().to_owned()]);
        if ui.available_height() > 64.0 {
            ui.add_space(8.0);
            section(ui, "Rules");
            let rules = record.rules();
            show_remarks(
                ui,
                [rules.turns.explanation(), rules.spacing.explanation()].map(String::from),
            );
        }
        return;
    }
    let is_wide = room.x >= 150.0;
    let tallies = Side::BOTH.map(|side| scene.shown.seen[side].tally());
    figure_row(ui, "", ["You", if is_wide { "Enemy" } else { "Foe" }].map(String::from), true);
    for (name, figures) in [
        ("Shots", tallies.map(|tally| tally.shots.to_string())),
        ("Hits", tallies.map(|tally| tally.hits.to_string())),
        (
            if is_wide { "Accuracy" } else { "Aim" },
            tallies.map(|tally| format!("{:.0}%", tally.accuracy())),
        ),
        ("Sunk", tallies.map(|tally| tally.sunk.to_string())),
    ] {
        figure_row(ui, name, figures, false);
    }
    ui.add_space(4.0);
    let mut remarks = Vec::new();
    if scene.shown.phase() == Phase::Over {
        remarks.push(format!("Time: {}", exact_time(record.played)));
        remarks.extend(
            session
                .previous_accuracy()
                .map(|before| format!("Your accuracy in the game before: {before:.0}%")),
        );
    }
    remarks.push(match scene.shown.phase() {
        _ if session.is_practice() => "Practice counts for nothing.".to_owned(),
        _ if record.assisted => "Assisted: no high score.".to_owned(),
        Phase::Battle => "Hints and odds rule out a high score.".to_owned(),
        _ => String::new(),
    });
    show_remarks(ui, remarks);
}

/// As many as there is room for, and none cut short.
fn show_remarks(ui: &mut Ui, remarks: impl IntoIterator<Item = String>) {
    for remark in remarks {
        if text_size(ui, &remark, 13.0, ui.available_width()).y + 6.0 <= ui.available_height() {
            note(ui, remark);
        }
    }
}

fn figure_row(ui: &mut Ui, name: &str, figures: [String; 2], is_heading: bool) {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 21.0), egui::Sense::hover());
    note(&mut strip(ui, name, rect), name);
    let column = (rect.width() * 0.33).min(56.0);
    for (place, figure) in [1.0, 0.0].into_iter().zip(figures) {
        let mut ui = ui.new_child(
            egui::UiBuilder::new()
                .max_rect(rect.with_max_x(rect.right() - place * column))
                .layout(Layout::left_to_right(Align::Center)),
        );
        let (font, colour) = if is_heading {
            (theme::bold(12.0), palette.muted)
        } else {
            (theme::bold(if column < 45.0 { 12.5 } else { 14.0 }), palette.text)
        };
        at_right(&mut ui, |ui| ui.label(text(figure, font, colour)));
    }
}
