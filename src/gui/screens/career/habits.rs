//! The career's cards on how the player plays: mistakes, hiding and searching.

use egui::{Sense, Ui, Vec2};

use crate::core::Cell;
use crate::core::coach::Trend;
use crate::gui::board::{Grid, paint_heat};
use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::widgets::{at_right, button, charts, note, section, strong};
use crate::words::{
    NO_MISTAKE, capitalised, count, habit_sentences, mistake_name, progress_sentence, rate_in_ten,
};

pub fn show_mistakes(ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
    section(ui, "Your costliest habit");
    let coach = cx.session.coach();
    let Some(trend) = coach.trend().filter(|_| coach.is_trend_complete()) else {
        note(ui, "Grading your latest games…");
        return;
    };
    let Some((mistake, times)) = trend.worst_habit() else {
        note(ui, NO_MISTAKE);
        return;
    };
    let (name, top) = (capitalised(mistake_name(mistake)), ui.cursor().top());
    ui.horizontal(|ui| {
        strong(ui, &name);
        at_right(ui, |ui| cx.offer(ui, Control::Drill, button("Drill")));
    });
    note(ui, progress_sentence(mistake, &times));
    let points =
        (1..).zip(times).map(|(game, times)| [f64::from(game), rate_in_ten(&[times])]).collect();
    charts::lines(ui, &name, height + 20.0 - (ui.cursor().top() - top), &[points], None);
}

pub fn show_ships(ui: &mut Ui, trend: &Trend, is_learning: bool, height: f32) {
    section(ui, "Where you put your ships");
    let lean = trend.habits.lean();
    // A cell of no habit is in the middle of the scale, and one used twice as often at its top.
    show_map(
        ui,
        trend,
        height,
        |cell| lean[cell] / 2.0,
        |ui| {
            let (games, size) = (count(trend.habits.games(), "game"), trend.sea.rules.size());
            note(
                ui,
                if is_learning {
                    format!("What the Admiral has learnt from {games}, on a grid of {size}.")
                } else {
                    format!(
                        "From {games}, on a grid of {size}. Learning is off, so the Admiral does not use this."
                    )
                },
            );
            note(
                ui,
                match trend.habits.noticed() {
                    [] => "An even grey gives nothing away.",
                    _ => "You use bright cells more than chance would.",
                },
            );
            strong(ui, habit_sentences(trend.habits.noticed()));
        },
    );
}

pub fn show_search(ui: &mut Ui, trend: &Trend, height: f32) {
    section(ui, "Where you search");
    let search = trend.habits.search();
    if search.games() == 0 {
        note(ui, "Nothing to show yet.");
        return;
    }
    let lateness = search.lateness(trend.sea.water());
    show_map(
        ui,
        trend,
        height,
        |cell| 1.0 - lateness[cell],
        |ui| {
            note(
                ui,
                format!(
                    "From {}, on a grid of {}.",
                    count(search.games(), "game"),
                    trend.sea.rules.size()
                ),
            );
            note(
                ui,
                "You look in bright cells early, and in dark ones late. An Admiral that learns hides in the dark.",
            );
        },
    );
}

fn show_map(
    ui: &mut Ui,
    trend: &Trend,
    height: f32,
    warmth: impl Fn(Cell) -> f64,
    beside: impl FnOnce(&mut Ui),
) {
    ui.horizontal_top(|ui| {
        let side = (height + 20.0).min(ui.available_width() * 0.5);
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        let grid = Grid::fit(ui, rect, trend.sea.rules.size());
        for cell in trend.sea.water() {
            paint_heat(ui.painter(), grid, cell, warmth(cell) as f32);
        }
        ui.vertical(beside);
    });
}
