//! The game as a whole: skill and luck, the race, the costliest shots, and the two fleets.

use egui::{Grid, Ui};

use crate::core::coach::Review;
use crate::core::{Game, Side};
use crate::gui::charts;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{self, note, section, strong, text};
use crate::session::{Study, describe_shot, fleet_verdicts};

pub fn show(ui: &mut Ui, study: &Study, game: &Game, step: &mut usize) {
    ui.set_width(ui.available_width());
    let Some(review) = study.review() else { return };
    if !review.is_complete() {
        note(ui, format!("Grading the game: {:.0}%", 100.0 * review.progress()));
    }
    show_scores(ui, review);

    heading(ui, "Your costliest shots");
    let costliest = review.costliest();
    if costliest.is_empty() && review.is_complete() && review.skill(Side::Player).is_some() {
        note(ui, "None: you made no real mistake.");
    }
    for shot in costliest {
        let (chance, best) = (100.0 * shot.chance, 100.0 * shot.best_chance);
        let label = format!("Shot {}: took {chance:.0}%, not {best:.0}%", shot.number);
        let button = widgets::button(&label).min_size(egui::vec2(ui.available_width(), 28.0));
        if ui.add(button).on_hover_text(describe_shot(shot)).clicked() {
            *step = shot.event.volley;
        }
    }

    heading(ui, "The race: hits, turn by turn");
    charts::legend(ui, ["You", "Enemy"]);
    charts::lines(
        ui,
        "The race",
        120.0,
        &Side::BOTH.map(|side| hits_over_time(game, side)),
        Some(*step as f64),
    );

    heading(ui, "The fleets");
    for verdict in fleet_verdicts(review) {
        note(ui, verdict);
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    section(ui, title);
}

fn show_scores(ui: &mut Ui, review: &Review) {
    let palette = Palette::of(ui);
    let skill = Side::BOTH.map(|side| review.skill(side).map(|skill| format!("{skill:.0}")));
    let luck = Side::BOTH.map(|side| review.luck(side).map(|luck| format!("{luck:+.1}")));
    Grid::new("scores").min_col_width(ui.available_width() / 3.0 - 8.0).show(ui, |ui| {
        ["", "You", "Enemy"].into_iter().for_each(|title| section(ui, title));
        ui.end_row();
        for (name, figures) in [("Skill", skill), ("Luck", luck)] {
            strong(ui, name);
            for (figure, colour) in figures.into_iter().zip([palette.accent, palette.focus]) {
                ui.label(text(figure.unwrap_or_else(|| "–".to_owned()), theme::bold(22.0), colour));
            }
            ui.end_row();
        }
    });
    note(
        ui,
        "Skill is 100 if every shot was as likely to hit as the coach's hint. Luck is hits above or below what those shots should bring.",
    );
}

fn hits_over_time(game: &Game, side: Side) -> Vec<[f64; 2]> {
    let mut hits = 0;
    let after_each = game.volleys().map(|volley| {
        hits += volley.iter().filter(|event| event.side == side && event.shot.is_hit()).count();
        [volley[0].volley as f64 + 1.0, hits as f64]
    });
    std::iter::once([0.0, 0.0]).chain(after_each).collect()
}
