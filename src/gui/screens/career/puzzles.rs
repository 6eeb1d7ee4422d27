//! The puzzles that the player has solved: best times by size and level, and the latest.

use std::collections::BTreeSet;

use egui::{Align2, ScrollArea, Ui, vec2};

use crate::core::Choice as _;
use crate::core::puzzle::{Figures, Level, Solves};
use crate::gui::arrange::divide;
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{card, describe, line_in, note, primary, section, strong};
use crate::language::{Text, t};
use crate::view::Control;
use crate::words::{
    level_name, puzzle_kind, puzzle_title, solve_in_brief, solve_time, streak_name,
};

const LATEST: usize = 10;

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (progress, solves) = (cx.session.progress(), &cx.session.progress().puzzles);
    if solves.count() == 0 {
        note(ui, t!(career_no_puzzles));
        cx.offer(ui, Control::Puzzles, primary(ui, &t!(puzzles_start)));
        return;
    }
    scrolled(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
        let streak = streak_name(progress.puzzle_streak(cx.session.today()));
        strong(ui, Text::joined([t!(puzzle_count, solved = solves.count()), streak], " · "));
        show_best_times(ui, solves);
        card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            section(ui, &t!(career_latest_puzzles));
            for (_, solve) in solves.iter().rev().filter(|(_, it)| !it.is_repeat).take(LATEST) {
                let parts = [
                    puzzle_title(solve.origin),
                    puzzle_kind(solve.size, solve.level),
                    solve_in_brief(solve),
                ];
                ui.label(Text::joined(parts, " · "));
            }
        });
    });
}

/// A row for each size that has been solved, and a column for each level.
fn show_best_times(ui: &mut Ui, solves: &Solves) {
    let (palette, figures) = (Palette::of(ui), solves.figures());
    let sizes: BTreeSet<_> = figures.keys().map(|&(size, _)| size).collect();
    if sizes.is_empty() {
        return;
    }
    card(ui).show(ui, |ui| {
        section(ui, &t!(career_best_times));
        let mut row = |height: f32| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let (name, levels) =
                rect.split_left_right_at_x(rect.left() + (rect.width() * 0.16).min(110.0));
            (name, Level::ALL.iter().copied().zip(divide(levels, 4, 4, 5.0)))
        };
        let (_, heading) = row(20.0);
        let rows: Vec<_> = sizes.iter().map(|&size| (size, row(58.0))).collect();
        let (painter, centre) = (ui.painter(), Align2::CENTER_CENTER);
        for (level, rect) in heading {
            line_in(painter, rect, centre, &level_name(level), theme::bold(13.0), palette.muted);
        }
        for (size, (name, cells)) in rows {
            let words = t!(bar_size, rows = size.rows(), columns = size.columns());
            line_in(painter, name, Align2::LEFT_CENTER, &words, theme::bold(14.0), palette.text);
            for (level, rect) in cells {
                let found = figures.get(&(size, level));
                painter.rect_filled(
                    rect,
                    RADIUS,
                    palette.control.gamma_multiply(if found.is_some() { 1.0 } else { 0.35 }),
                );
                let Some(&Figures { solved, hinted, best }) = found else { continue };
                let (top, foot) = rect.shrink(3.0).split_top_bottom_at_fraction(0.5);
                let (time, count) = (
                    best.map_or("–".to_owned(), solve_time),
                    t!(career_puzzles_solved, solved, hinted),
                );
                line_in(painter, top, centre, &time, theme::bold(18.0), palette.accent);
                line_in(painter, foot, centre, &count, theme::regular(12.0), palette.muted);
                let best = best.map(|best| t!(puzzle_figures_best, time = solve_time(best)));
                describe(
                    ui,
                    rect,
                    &Text::joined([puzzle_kind(size, level), count].into_iter().chain(best), ", "),
                );
            }
        }
    });
}
