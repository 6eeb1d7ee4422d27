//! The first screen's card for the day's hunt and the day's puzzle.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::core::campaign::hunt_on;
use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, divide, take_foot, take_left};
use crate::gui::context::ViewContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{describe, icons, line_in, pressable, text_size};
use crate::language::{Text, t};
use crate::session::commands::StartPuzzle;
use crate::view::{Control, unfinished_hunts};
use crate::words::{day_sentence, streak_name, todays_puzzle};

struct Daily {
    name: Text,
    /// What a screen reader says: the name in full, and how the day stands.
    spoken: [Text; 2],
    state: Text,
    is_done: bool,
    action: Action,
}

pub fn show(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let (progress, today, palette) = (cx.session.progress(), cx.session.today(), Palette::of(ui));
    let painter = ui.painter();
    painter.rect(
        rect,
        RADIUS + 4,
        palette.panel,
        Stroke::new(1.0, palette.outline),
        StrokeKind::Inside,
    );
    let is_roomy = rect.height() > 84.0;
    let mut inner = rect.shrink2(if is_roomy { vec2(11.0, 8.0) } else { vec2(4.0, 4.0) });
    let row = take_foot(&mut inner, if cx.is_small { FINGER } else { 38.0 }, 2.0);
    let mut heading = inner.shrink2(Vec2::X * 5.0);
    let half = heading.with_max_x(heading.left() + heading.width() * 0.4);
    let title = line_in(
        painter,
        half,
        Align2::LEFT_CENTER,
        &t!(home_today),
        theme::bold(if is_roomy { 17.0 } else { 14.0 }),
        palette.text,
    );
    heading.min.x = title.right() + 26.0;
    if let days @ 1.. = progress.streak(today).max(progress.puzzle_streak(today)) {
        let streak = line_in(
            painter,
            heading,
            Align2::RIGHT_CENTER,
            &streak_name(days),
            theme::bold(13.0),
            palette.accent,
        );
        Sprite::named("icon", "streak")
            .at(streak.left_center() - Vec2::X * 11.0, 18.0)
            .paint(painter);
        describe(ui, streak, &streak_name(days));
    }
    for (daily, rect) in
        [hunt(cx), puzzle(cx)].into_iter().zip(divide(row, 2, 2, if is_roomy { 8.0 } else { 4.0 }))
    {
        if show_daily(ui, rect, &daily) {
            cx.actions.push(daily.action);
        }
    }
}

/// Once the hunt is played, its button leads to the calendar.
fn hunt(cx: &ViewContext<'_>) -> Daily {
    let (progress, today) = (cx.session.progress(), cx.session.today());
    let is_begun = unfinished_hunts(cx.session).any(|hunt| hunt.counts && hunt.date == today);
    let (result, par) = (progress.hunts.get(&today), hunt_on(today).1);
    let state = match result {
        Some(it) if it.is_won => t!(
            home_hunt_score,
            over = it.shots.len().saturating_sub(par),
            under = par.saturating_sub(it.shots.len())
        ),
        Some(_) => Text::default(),
        None if is_begun => t!(home_begun),
        None => t!(home_new_hunt),
    };
    let detail =
        if is_begun { t!(home_hunt_begun, par) } else { day_sentence(progress, today).raised() };
    Daily {
        name: t!(home_hunt),
        spoken: [Control::Daily.label(), detail],
        state,
        is_done: result.is_some(),
        action: Action::Use(if result.is_some() { Control::Calendar } else { Control::Daily }),
    }
}

fn puzzle(cx: &ViewContext<'_>) -> Daily {
    let (progress, today) = (cx.session.progress(), cx.session.today());
    let is_done = progress.puzzles.days().contains_key(&today);
    Daily {
        name: t!(home_puzzle),
        spoken: [t!(home_todays_puzzle), todays_puzzle(progress, today).raised()],
        state: if is_done { Text::default() } else { t!(home_new_puzzle) },
        is_done,
        action: if is_done {
            Action::Use(Control::Puzzles)
        } else {
            Action::start(StartPuzzle::Daily(None))
        },
    }
}

/// Returns whether it was pressed.
fn show_daily(ui: &Ui, rect: Rect, Daily { name, spoken, state, is_done, .. }: &Daily) -> bool {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let response = pressable(ui, rect, &spoken[0], &spoken[1]).on_hover_text(&spoken[1]);
    let fill = match (response.hovered(), is_done) {
        (true, _) => palette.control_hovered,
        (false, true) => palette.panel.lerp_to_gamma(palette.focus, 0.16),
        (false, false) => palette.control,
    };
    painter.rect(rect, RADIUS + 1, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    let mut room = rect.shrink2(vec2(4.0, 2.0)).with_max_x(rect.right() - 8.0);
    let ring = take_left(&mut room, 29.0);
    if *is_done {
        painter.circle_filled(ring, 10.0, palette.focus);
        icons::tick(painter, ring, palette.background);
    } else {
        painter.circle_stroke(ring, 9.0, (1.6, palette.muted));
    }
    room.min.x = line_in(painter, room, Align2::LEFT_CENTER, name, theme::bold(14.0), palette.text)
        .right()
        + 5.0;
    if 1.05 * text_size(ui, state, 12.0, f32::INFINITY).x <= room.width() {
        let ink = if *is_done { palette.focus } else { palette.accent };
        line_in(painter, room, Align2::RIGHT_CENTER, state, theme::bold(12.0), ink);
    }
    response.clicked()
}
