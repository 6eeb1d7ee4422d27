//! The career's cards on how the player plays: mistakes, hiding and searching.

use egui::{Sense, Ui, Vec2};

use crate::core::Cell;
use crate::core::coach::Trend;
use crate::gui::board::{Grid, paint_heat};
use crate::gui::context::ViewContext;
use crate::gui::widgets::{at_right, button, charts, note, section, strong};
use crate::language::t;
use crate::view::Control;
use crate::words::{habit_sentences, mistake_name, no_mistake, progress_sentence, rate_in_ten};

pub fn show_mistakes(ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
    section(ui, &t!(career_habit));
    let coach = cx.session.coach();
    let Some(trend) = coach.trend().filter(|_| coach.is_trend_complete()) else {
        note(ui, t!(career_grading));
        return;
    };
    let Some((mistake, times)) = trend.worst_habit() else {
        note(ui, no_mistake());
        return;
    };
    let (name, top) = (mistake_name(mistake).raised(), ui.cursor().top());
    ui.horizontal(|ui| {
        strong(ui, &name);
        at_right(ui, |ui| cx.offer(ui, Control::Drill, button(&t!(career_drill))));
    });
    note(ui, progress_sentence(mistake, &times));
    let points =
        (1..).zip(times).map(|(game, times)| [f64::from(game), rate_in_ten(&[times])]).collect();
    charts::lines(ui, &name, height + 20.0 - (ui.cursor().top() - top), &[points], None);
}

pub fn show_ships(ui: &mut Ui, trend: &Trend, is_learning: bool, height: f32) {
    section(ui, &t!(career_hiding));
    let lean = trend.habits.lean();
    // A cell of no habit is in the middle of the scale, and one used twice as often at its top.
    let warmth = |cell| lean[cell] / 2.0;
    show_map(ui, trend, height, warmth, |ui| {
        let (games, size) = (trend.habits.games(), trend.sea.rules.size());
        let source = match is_learning {
            true => t!(career_hiding_learnt, games, size),
            false => t!(career_hiding_unused, games, size),
        };
        let habits = trend.habits.noticed();
        note(ui, source);
        note(ui, if habits.is_empty() { t!(career_hiding_even) } else { t!(career_hiding_uneven) });
        strong(ui, habit_sentences(habits));
    });
}

pub fn show_search(ui: &mut Ui, trend: &Trend, height: f32) {
    section(ui, &t!(career_search));
    let search = trend.habits.search();
    if search.games() == 0 {
        note(ui, t!(career_chart_empty));
        return;
    }
    let lateness = search.lateness(trend.sea.water());
    let warmth = |cell| 1.0 - lateness[cell];
    show_map(ui, trend, height, warmth, |ui| {
        note(ui, t!(career_source, games = search.games(), size = trend.sea.rules.size()));
        note(ui, t!(career_search_about));
    });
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
