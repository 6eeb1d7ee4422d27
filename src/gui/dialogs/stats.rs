//! Both sides' figures in this game, as a live bar chart.

use egui::Ui;

use crate::core::{Seat, Tally};
use crate::gui::context::ViewContext;
use crate::gui::widgets::charts;
use crate::words::seat_names;

pub fn show(ui: &mut Ui, cx: &ViewContext<'_>, height: f32) {
    let tallies = Seat::BOTH.map(|seat| cx.shown_tally(seat));
    let groups = [
        ("Shots", tallies.map(|tally| tally.shots)),
        ("Hits", tallies.map(|tally| tally.hits)),
        ("Misses", tallies.map(Tally::misses)),
        ("Ships sunk", tallies.map(|tally| tally.sunk)),
    ]
    .map(|(name, figures)| (name.to_owned(), figures));
    let names = seat_names(cx.view);
    let sides = [names.one.as_str(), &names.two];
    charts::legend(ui, sides);
    charts::paired_bars(ui, "This game", sides, (height - 28.0).min(280.0), &groups);
}
