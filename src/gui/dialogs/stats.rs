//! Both sides' figures in this game, as a live bar chart.

use egui::Ui;

use crate::core::{Side, Tally};
use crate::gui::{Scene, charts};

const SIDES: [&str; 2] = ["You", "Enemy"];

pub fn show(ui: &mut Ui, scene: &Scene<'_>, height: f32) {
    let tallies = Side::BOTH.map(|side| scene.shown.seen[side].tally());
    let groups = [
        ("Shots", tallies.map(|tally| tally.shots)),
        ("Hits", tallies.map(|tally| tally.hits)),
        ("Misses", tallies.map(Tally::misses)),
        ("Ships sunk", tallies.map(|tally| tally.sunk)),
    ]
    .map(|(name, figures)| (name.to_owned(), figures));
    charts::legend(ui, SIDES);
    charts::paired_bars(ui, "This game", SIDES, (height - 28.0).min(280.0), &groups);
}
