//! Both sides' figures in this game, as a live bar chart.

use egui::Ui;

use crate::core::{Side, Tally};
use crate::gui::{Scene, charts};

const SIDES: [&str; 2] = ["You", "Enemy"];

pub fn show(ui: &mut Ui, scene: &Scene<'_>, height: f32) {
    let tallies = Side::BOTH.map(|side| scene.shown.seen[side].tally());
    let figures: [(&str, fn(Tally) -> usize); 4] = [
        ("Shots", |it| it.shots),
        ("Hits", |it| it.hits),
        ("Misses", Tally::misses),
        ("Ships sunk", |it| it.sunk),
    ];
    let groups = figures.map(|(name, figure)| (name.to_owned(), tallies.map(figure)));
    charts::legend(ui, SIDES);
    charts::paired_bars(ui, "This game", SIDES, (height - 28.0).min(280.0), &groups);
}
