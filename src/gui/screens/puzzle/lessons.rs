//! The three lessons to choose from, each with its grid where there is room.

use egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::core::ai::Opponent;
use crate::core::puzzle::{Clues, LESSONS, Picture};
use crate::gui::arrange::{FINGER, divide, take_foot, take_top};
use crate::gui::board::Grid;
use crate::gui::context::ViewContext;
use crate::gui::screens::puzzle::board::PuzzleBoard;
use crate::gui::screens::puzzle::lights::Lights;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, PAPER_INK, Palette, RADIUS};
use crate::gui::widgets::{button, describe, fitted, line_in, note, paint_bubble, primary, tile};
use crate::language::{Text, t};
use crate::session::commands::StartPuzzle;

/// The least width that has the Lieutenant and the three grids in a row.
const WIDE: f32 = 760.0;
/// In a lower window, the grids would push the other choices out of sight.
const TALL: f32 = 760.0;
const HEIGHT: f32 = 216.0;
const GUTTER: f32 = 16.0;

/// The `next` lesson stands out.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, next: Option<usize>) {
    if ui.content_rect().height() < TALL || ui.available_width() < WIDE {
        return show_buttons(ui, cx, next);
    }
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let (teacher, tiles) = room.split_left_right_at_fraction(0.28);
    show_teacher(ui, teacher.with_max_x(teacher.right() - 14.0));
    let places = divide(tiles, LESSONS.len(), LESSONS.len(), 10.0);
    for ((number, lesson), rect) in (1..).zip(&LESSONS).zip(places) {
        if show_tile(ui, rect, &label(cx, number), lesson.clues(), next == Some(number)) {
            cx.run(StartPuzzle::Lesson(number));
        }
    }
}

fn label(cx: &ViewContext<'_>, number: usize) -> Text {
    let done = cx.session.progress().puzzles.has_lesson(number).then(|| t!(puzzles_lesson_done));
    Text::joined([t!(puzzles_lesson, number)].into_iter().chain(done), " · ")
}

fn show_buttons(ui: &mut Ui, cx: &mut ViewContext<'_>, next: Option<usize>) {
    note(ui, t!(puzzles_learn_note));
    ui.horizontal_wrapped(|ui| {
        for number in 1..=LESSONS.len() {
            let label = label(cx, number);
            let face = if next == Some(number) { primary(ui, &label) } else { button(&label) };
            if ui.add(face.min_size(vec2(0.0, FINGER))).clicked() {
                cx.run(StartPuzzle::Lesson(number));
            }
        }
    });
}

fn show_teacher(ui: &Ui, mut room: Rect) {
    let (painter, words) = (ui.painter(), t!(puzzles_learn_note));
    let face = take_top(&mut room, 112.0, 14.0);
    Sprite::face(Opponent::Lieutenant, Mood::Calm).at(face.center(), face.height()).paint(painter);
    paint_bubble(painter, room, room.center_top(), Vec2::UP);
    let galley =
        fitted(painter, room.size() - vec2(26.0, 12.0), &words, theme::regular(15.0), PAPER_INK);
    painter.galley(room.center() - galley.size() / 2.0, galley, PAPER_INK);
    describe(ui, room, &words);
}

/// Returns whether the tile was pressed.
fn show_tile(ui: &Ui, rect: Rect, label: &str, clues: Option<Clues>, is_next: bool) -> bool {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let is_pressed = tile(ui, rect, label, "").clicked();
    let mut room = rect.shrink(6.0);
    let foot = take_foot(&mut room, 34.0, 4.0);
    let (fill, ink) = match is_next {
        true => (palette.accent_fill, palette.on_accent),
        false => (palette.control, palette.text),
    };
    painter.rect_filled(foot, RADIUS, fill);
    line_in(painter, foot.shrink(4.0), Align2::CENTER_CENTER, label, theme::bold(14.0), ink);
    if is_next {
        painter.rect_stroke(rect, RADIUS + 2, (1.5, palette.accent_fill), StrokeKind::Inside);
    }
    if let Some(clues) = &clues {
        let square = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
        // The totals take one more row and column.
        let rows = f32::from(clues.size().longer_side());
        let side = (square.width() - GUTTER) * rows / (rows + 1.0);
        let cells = Rect::from_min_size(square.min + Vec2::splat(GUTTER), Vec2::splat(side));
        let (grid, picture) =
            (Grid::fit(ui, cells, clues.size()), &Picture::new(clues, clues.given()));
        let board = PuzzleBoard { grid, gutter: GUTTER, picture, rising: &[] };
        board.paint(painter, &Lights::default(), None, 0.0);
    }
    is_pressed
}
