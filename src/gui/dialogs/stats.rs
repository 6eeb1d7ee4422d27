//! Both sides' figures in this game, as a live bar chart.

use egui::Ui;

use crate::core::{Seat, Tally};
use crate::gui::context::BattleContext;
use crate::gui::widgets::charts;
use crate::language::t;
use crate::words::seat_names;

pub fn show(ui: &mut Ui, cx: &BattleContext<'_>, height: f32) {
    let tallies = Seat::BOTH.map(|seat| cx.shown_tally(seat));
    let groups = [
        (t!(stats_bar_shots), tallies.map(|tally| tally.shots)),
        (t!(stats_bar_hits), tallies.map(|tally| tally.hits)),
        (t!(stats_bar_misses), tallies.map(Tally::misses)),
        (t!(stats_bar_sunk), tallies.map(|tally| tally.sunk)),
    ];
    let names = seat_names(cx.view);
    let sides = [names.one.as_str(), &names.two];
    charts::legend(ui, sides);
    charts::paired_bars(ui, &t!(stats_chart), sides, (height - 28.0).min(280.0), &groups);
}
