//! The headline: whose turn it is, and what to do next.

use egui::{Label, Rect, Ui};

use crate::core::wording::{count, exact_time};
use crate::core::{Choice as _, Event, Outcome, Side, Status, Turns};
use crate::gui::Scene;
use crate::gui::board::Board;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{strip, text, text_size};

/// What the player is using, so that the advice fits it.
#[derive(Clone, Copy)]
enum Means {
    Mouse,
    Touch,
    Keys,
}

pub fn show(ui: &mut Ui, scene: &Scene<'_>, rect: Rect, is_holding: bool) {
    let palette = Palette::of(ui);
    let means = match Board::focused(ui) {
        Some(_) => Means::Keys,
        None if ui.input(|input| input.has_touch_screen()) => Means::Touch,
        None => Means::Mouse,
    };
    let (mut title, advice) = words(scene, is_holding, means);
    if scene.session.is_practice() {
        title = format!("Practice: {}", title.to_lowercase());
    }
    let colour = match scene.shown.status {
        Some(Status::Won { winner: Side::Player, .. }) => palette.accent,
        Some(Status::Won { .. } | Status::ToFire(Side::Enemy)) => palette.bad,
        _ => palette.text,
    };
    let is_roomy = rect.height() > 40.0;
    let mut ui = strip(ui, "banner", rect);
    ui.spacing_mut().item_spacing.x = if is_roomy { 16.0 } else { 10.0 };
    ui.label(text(title, theme::bold(if is_roomy { 24.0 } else { 17.0 }), colour));
    // Two small lines fit where one larger one does not.
    let fits = text_size(&ui, &advice, 14.0, f32::INFINITY).x < ui.available_width();
    let size = if is_roomy || fits { 14.0 } else { 12.0 };
    let mut job = egui::text::LayoutJob::simple(
        advice.clone(),
        theme::regular(size),
        palette.muted,
        ui.available_width(),
    );
    job.wrap.max_rows = 2;
    ui.add(Label::new(ui.painter().layout_job(job)));
}

fn words(scene: &Scene<'_>, is_holding: bool, means: Means) -> (String, String) {
    let record = scene.session.record();
    let (opponent, time) = (record.opponent, exact_time(record.played));
    let shots = |side| count(scene.shown.seen[side].shots().len(), "shot");
    let (title, advice) = match scene.shown.status {
        None => {
            let is_ready = record.deployment.left_to_place().is_empty() && !is_holding;
            let is_bare = record.deployment.placed().is_empty();
            let advice = match means {
                Means::Keys if is_holding => {
                    "Arrows move it, R rotates, Enter drops it and Esc puts it back."
                }
                Means::Keys if is_ready => "Enter picks a ship up. Tab reaches Begin battle.",
                Means::Keys => {
                    "Arrows move. Enter takes the next ship, or the one under the cursor."
                }
                Means::Touch if is_holding => "Put it on your grid.",
                Means::Touch if !is_bare => "Drag a ship to move it, or tap it to rotate it.",
                _ if is_holding => "Right-click, scroll or press R to rotate. Esc puts it back.",
                _ if is_ready => {
                    "Begin the battle, or drag a ship to move it. Right-click rotates."
                }
                _ if is_bare => "Drag ships from the dock to your grid, or press Quick start.",
                _ => "Right-click a ship or scroll over it to rotate it.",
            };
            (if is_ready { "Fleet ready" } else { "Deploy your fleet" }, advice.to_owned())
        }
        Some(Status::ToFire(Side::Player)) => ("Your turn", turn_advice(scene, means)),
        Some(Status::ToFire(Side::Enemy)) => {
            ("Enemy's turn", news(scene).unwrap_or_else(|| format!("The {opponent} fires.")))
        }
        Some(Status::Won { winner: Side::Player, .. }) => (
            "Victory",
            format!("You sank the {opponent}'s fleet with {} in {time}.", shots(Side::Player)),
        ),
        Some(Status::Won { by_surrender: true, .. }) => {
            ("Defeat", format!("You surrendered after {time}. The enemy's ships are shown."))
        }
        Some(Status::Won { .. }) => (
            "Defeat",
            format!(
                "The {opponent} won with {} in {time}. Its ships are shown.",
                shots(Side::Enemy)
            ),
        ),
    };
    (title.to_owned(), advice)
}

fn turn_advice(scene: &Scene<'_>, means: Means) -> String {
    let (record, shown) = (scene.session.record(), &scene.shown);
    let turns = record.rules().turns;
    let volley = record.game().map_or(0, |game| game.volley_size(Side::Player));
    if turns == Turns::Salvo {
        return match volley.saturating_sub(scene.marks) {
            _ if shown.is_behind => "Your volley is on its way.".to_owned(),
            0 => "All marked. Fire the volley, or choose a mark again to take it back.".to_owned(),
            left => {
                format!("Mark cells in enemy waters: {} left of {volley}.", count(left, "shot"))
            }
        };
    }
    match scene.session.hint().filter(|_| !shown.is_behind) {
        Some(hint) => hint.reason.clone(),
        None if shown.landed == 0 => {
            let how = match means {
                Means::Mouse => "Click a cell in enemy waters, or type one, such as b4.",
                Means::Touch => "Tap a cell in enemy waters.",
                Means::Keys => "Aim with the arrows, and fire with Enter.",
            };
            format!("{how} {}", turns.explanation())
        }
        None => news(scene).unwrap_or_else(|| turns.explanation().to_owned()),
    }
}

/// The latest shot, if it struck.
fn news(scene: &Scene<'_>) -> Option<String> {
    let Event { side, shot, .. } = scene.shown.last_event()?;
    let again =
        if scene.shown.status == Some(Status::ToFire(Side::Player)) { " Fire again." } else { "" };
    let cell = shot.cell.to_string().to_uppercase();
    match (side, shot.outcome) {
        (_, Outcome::Miss) => None,
        (Side::Player, Outcome::Hit) => Some(format!("You hit a ship at {cell}!{again}")),
        (Side::Player, Outcome::Sunk(ship)) => {
            Some(format!("You sank the enemy's {}!{again}", ship.kind))
        }
        (Side::Enemy, Outcome::Hit) => Some(format!("You are hit at {cell}.")),
        (Side::Enemy, Outcome::Sunk(ship)) => Some(format!("Your {} is sunk.", ship.kind)),
    }
}
