//! The career's cards on how the player plays: mistakes, hiding and searching.

use egui::{Label, Sense, Ui, Vec2};

use crate::core::Cell;
use crate::core::coach::Trend;
use crate::gui::board::{Grid, paint_heat};
use crate::gui::context::ViewContext;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{note, primary, section, strong, text};
use crate::language::t;
use crate::view::Control;
use crate::words::{
    habit_sentences, latest_mistake, mistake_cure, mistake_name, no_mistake, progress_sentence,
};

pub fn show_mistakes(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let coach = cx.session.coach();
    let trend = coach.trend().filter(|_| coach.is_trend_complete());
    let (worst, latest) =
        (trend.and_then(Trend::worst_habit), trend.and_then(Trend::latest_mistake));
    section(ui, &if worst.is_some() { t!(career_habit) } else { t!(career_coach) });
    if let Some((mistake, times)) = &worst {
        let name = text(mistake_name(*mistake).raised(), theme::bold(17.0), Palette::of(ui).accent);
        ui.add(Label::new(name).wrap());
        ui.add(Label::new(mistake_cure(*mistake)).wrap());
        note(ui, progress_sentence(*mistake, times));
    }
    let more = match (trend, latest) {
        (None, _) => Some(t!(career_grading)),
        (_, Some(latest)) if worst.as_ref().is_none_or(|it| it.0 != latest) => {
            Some(latest_mistake(latest))
        }
        _ if worst.is_some() => None,
        (Some(trend), _) if trend.skills().next().is_none() => Some(t!(career_coach_waits)),
        _ => Some(no_mistake()),
    };
    more.into_iter().for_each(|words| drop(note(ui, words)));
    ui.add_space(4.0);
    cx.offer(ui, Control::Drill, primary(ui, &t!(career_drill)));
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
