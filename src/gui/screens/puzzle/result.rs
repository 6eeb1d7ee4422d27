//! A solved puzzle: its time, what that earned, and the ways on.

use egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::core::ai::Opponent;
use crate::core::puzzle::{LESSONS, Origin};
use crate::gui::animation::cheer::{paint_confetti, paint_rays};
use crate::gui::arrange::{FINGER, PuzzlePlaces, divide, take_foot, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, DARK, RADIUS, on_sea, rgb};
use crate::gui::widgets::{GOLD, button_at, describe, headline, line_in, on_top, region};
use crate::language::{Text, t};
use crate::session::Outcome;
use crate::session::commands::StartPuzzle;
use crate::view::Control;
use crate::words::{puzzle_kind, solve_honours, solve_time, solved_sentence};

/// `cheer` runs from 0 to 1 after the solve.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    places: &PuzzlePlaces,
    outcome: &Outcome,
    cheer: Option<f32>,
    has_copied: bool,
) {
    let (mut card, mut buttons) = (places.card, places.tools.union(places.buttons));
    if places.fleet_by_card.is_some() {
        card = places.fleet;
    }
    if places.is_roomy {
        card = card.union(buttons);
        buttons = take_foot(&mut card, 3.0 * FINGER + 16.0, 12.0);
    }
    show_card(ui, card, outcome);
    let has_lesson = StartPuzzle::next_lesson(cx.session).is_some();
    let next = (
        Control::NextPuzzle,
        if has_lesson { t!(solitaire_next_lesson) } else { Control::NextPuzzle.label() },
    );
    let controls = [
        next,
        (Control::Share, if has_copied { t!(solitaire_copied) } else { Control::Share.label() }),
        (Control::Puzzles, Control::Puzzles.label()),
    ];
    let rects = divide(
        buttons,
        3,
        if places.is_roomy { 1 } else { 3 },
        if places.is_roomy { 8.0 } else { 6.0 },
    );
    for ((control, label), rect) in controls.iter().zip(rects) {
        cx.offer(
            &mut region(ui, label, rect),
            *control,
            button_at(rect, label, *control == Control::NextPuzzle),
        );
    }
    if let Some(age) = cheer {
        let area = places.board(outcome.solve.size);
        let painter = on_top(ui).with_clip_rect(ui.max_rect());
        divide(area, 2, 2, 0.0)
            .chain([card])
            .zip([0.0, 0.04, 0.02])
            .for_each(|(part, delay)| paint_confetti(&painter, part, age - delay));
    }
}

/// Dark in every theme, as the gold needs.
fn show_card(ui: &Ui, rect: Rect, outcome: &Outcome) {
    let (painter, solve) = (&ui.painter_at(rect), &outcome.solve);
    painter.rect(rect, RADIUS + 2, rgb(0x1b3150), (1.5, on_sea::AIM), StrokeKind::Inside);
    let is_last_lesson = solve.origin.lesson() == Some(LESSONS.len());
    let mut honours = solve_honours(outcome);
    honours.extend(is_last_lesson.then(|| t!(solitaire_lessons_done)));
    describe(
        ui,
        rect,
        &Text::joined([solved_sentence(solve)].into_iter().chain(honours.clone()), " "),
    );

    let mut room = rect.shrink(10.0);
    let is_flat = room.width() > 1.3 * room.height();
    let side = if is_flat {
        room.height().min(room.width() * 0.32)
    } else {
        (room.height() * 0.36).min(room.width() * 0.7)
    };
    let face = if is_flat {
        take_left(&mut room, side + 8.0)
    } else {
        take_top(&mut room, side * 1.2, 0.0).center()
    };
    paint_rays(painter, face, side * 1.1);
    Sprite::face(Opponent::Lieutenant, Mood::Pleased).at(face, side).paint(painter);
    // A narrow ribbon may need two lines.
    let ribbon_height = if room.width() < 200.0 { 1.5 } else { 1.05 };
    let units = 5.2 + (ribbon_height + 0.15) * honours.len() as f32;
    let unit = (room.height() / units).min(28.0);
    room = Rect::from_center_size(room.center(), vec2(room.width(), unit * units));
    let centre = Align2::CENTER_CENTER;
    headline(
        painter,
        take_top(&mut room, 2.0 * unit, 0.0),
        centre,
        &t!(solitaire_solved).to_uppercase(),
        GOLD,
    );
    line_in(
        painter,
        take_top(&mut room, 1.8 * unit, 0.0),
        centre,
        &solve_time(solve.seconds),
        theme::heavy((1.5 * unit).round()),
        DARK.text,
    );
    let hints =
        (!matches!(solve.origin, Origin::Lesson(_))).then(|| t!(puzzle_hints, hints = solve.hints));
    let detail =
        Text::joined([puzzle_kind(solve.size, solve.level)].into_iter().chain(hints), " · ");
    line_in(
        painter,
        take_top(&mut room, 1.2 * unit, 0.2 * unit),
        centre,
        &detail,
        theme::regular(13.5),
        DARK.muted,
    );
    for (place, honour) in honours.iter().enumerate() {
        let ribbon = take_top(&mut room, ribbon_height * unit, 0.15 * unit);
        // Only the first line may be other than good news.
        let is_earned = place > 0 || outcome.is_best || is_last_lesson;
        painter.rect_filled(
            ribbon,
            ribbon.height() / 2.0,
            if is_earned { on_sea::AIM } else { DARK.control_hovered },
        );
        let ink = if is_earned { on_sea::INK } else { DARK.text };
        line_in(painter, ribbon.shrink2(Vec2::X * 8.0), centre, honour, theme::bold(13.0), ink);
    }
}
