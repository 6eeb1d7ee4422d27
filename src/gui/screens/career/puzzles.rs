//! The puzzles that the player has solved: best times by size and level, and the latest.

use std::collections::BTreeSet;

use egui::{Align2, ScrollArea, Ui, vec2};

use crate::core::Choice as _;
use crate::core::puzzle::{Figures, Level, Solves};
use crate::gui::arrange::divide;
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::screens::career::parts::{PUZZLES, invite, show_entry, show_figures};
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{card, describe, line_in, section};
use crate::language::{Punctuation, Text, t};
use crate::view::Control;
use crate::words::{level_name, puzzle_kind, puzzle_title, solve_in_brief, solve_time};

const LATEST: usize = 10;

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (progress, solves) = (cx.session.progress(), &cx.session.progress().puzzles);
    if solves.count() == 0 {
        let start = (Control::Puzzles, &*t!(puzzles_start));
        return invite(ui, cx, PUZZLES, &t!(career_no_puzzles), start);
    }
    scrolled(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        let unaided = solves.iter().filter(|(_, it)| !it.is_repeat && it.hints == 0).count();
        let figures = [
            (t!(career_figure_solved), solves.count()),
            (t!(career_figure_unaided), unaided),
            (t!(career_figure_streak), progress.puzzle_streak(cx.session.today())),
        ];
        show_figures(ui, &figures);
        show_best_times(ui, solves);
        card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            section(ui, &t!(career_latest_puzzles));
            for (_, solve) in solves.iter().rev().filter(|(_, it)| !it.is_repeat).take(LATEST) {
                let detail = [puzzle_kind(solve.size, solve.level), solve_in_brief(solve)];
                show_entry(ui, PUZZLES, &puzzle_title(solve.origin), &Text::joined(detail, " · "));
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
                let Some(&Figures { solved, hinted, best }) = found else {
                    line_in(painter, rect, centre, "–", theme::regular(14.0), palette.muted);
                    continue;
                };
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
                    &Text::punctuated(
                        [puzzle_kind(size, level), count].into_iter().chain(best),
                        Punctuation::Comma,
                    ),
                );
            }
        }
    });
}
