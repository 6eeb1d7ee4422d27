//! The first screen's tiles: the campaign, the voyage, today's hunt, puzzles, two players, a custom battle, the career.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use jiff::ToSpan as _;

use crate::core::campaign::hunt_on;
use crate::gui::action::Action;
use crate::gui::arrange::{divide, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::{bar, icons, line_in, tile};
use crate::language::{Text, t};
use crate::session::GameCard;
use crate::store::missions;
use crate::view::Control;
use crate::view::unfinished_hunts;
use crate::words::{day_sentence, stars_in_all, stop_of, streak_name, voyages_in_brief};

/// In one row, or in two where `room` is narrow.
pub fn show(ui: &Ui, cx: &mut ViewContext<'_>, mut room: Rect, gap: f32) {
    let large = match room.width() > 5.0 * room.height() {
        true => {
            let large = room
                .with_max_x(room.left() + (room.width() * 0.43).max(450.0).min(room.width() * 0.5));
            room.min.x = large.right() + gap;
            large
        }
        false => {
            let height = room.height() * 0.57;
            take_top(&mut room, height, gap)
        }
    };
    for (rect, show) in divide(large, 3, 3, gap).zip([show_campaign, show_voyage, show_hunt]) {
        show(ui, cx, rect);
    }
    let record = match cx.session.career().map(|career| career.score) {
        Some(score) if score.games() > 0 => {
            t!(home_record, wins = score.wins, battles = score.games())
        }
        _ => t!(home_no_record),
    };
    let small: [(_, _, Icon, _); 4] = [
        (Control::Puzzles, t!(puzzles_title), icons::jigsaw, puzzle_lines(cx)),
        (
            Control::TwoPlayers,
            t!(home_friend),
            icons::people,
            [t!(home_friend_here), t!(home_friend_away)],
        ),
        (
            Control::NewGame,
            t!(home_custom),
            icons::sliders,
            [t!(home_custom_rules), t!(home_custom_opponents)],
        ),
        (Control::Career, t!(home_career), icons::cup, [record, t!(home_career_reviews)]),
    ];
    for (rect, (control, name, icon, lines)) in divide(room, 4, 4, gap).zip(small) {
        show_face(
            ui,
            cx,
            rect,
            (control, &name, icon),
            lines.each_ref().map(|it| Some(it.as_str())),
        );
    }
}

fn puzzle_lines(cx: &ViewContext<'_>) -> [Text; 2] {
    let (progress, today) = (cx.session.progress(), cx.session.today());
    let first = match progress.puzzles.count() {
        0 => t!(home_puzzles_new),
        solved => t!(puzzle_count, solved),
    };
    match progress.puzzles.days().contains_key(&today) {
        true => [first, streak_name(progress.puzzle_streak(today))],
        false => [first, t!(home_puzzle_waits)],
    }
}

/// Returns the room of the tile's second line.
fn show_face(
    ui: &Ui,
    cx: &mut ViewContext<'_>,
    rect: Rect,
    (control, name, icon): (Control, &str, Icon),
    lines: [Option<&str>; 2],
) -> Rect {
    let detail: Vec<&str> = lines.into_iter().flatten().collect();
    if tile(ui, rect, name, &detail.join(". ")).clicked() {
        cx.actions.push(Action::Use(control));
    }
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let mut inner =
        rect.shrink2(if rect.height() >= 100.0 { vec2(14.0, 12.0) } else { vec2(10.0, 6.0) });
    if rect.height() < 76.0 || rect.width() < 140.0 {
        icon(painter, rect.center() - Vec2::Y * 10.0, palette.focus);
        line_in(
            painter,
            rect.with_min_y(rect.center().y + 5.0),
            Align2::CENTER_TOP,
            name,
            theme::bold(13.5),
            palette.text,
        );
        return Rect::NOTHING;
    }
    let height = inner.height() - 38.0;
    let mut heading = take_top(&mut inner, height, 2.0);
    icon(
        painter,
        take_left(&mut heading, 24.0),
        if lines[1].is_none() { palette.accent } else { palette.focus },
    );
    heading.min.x += 8.0;
    line_in(painter, heading, Align2::LEFT_CENTER, name, theme::bold(16.0), palette.text);
    for (line, (row, colour)) in
        lines.into_iter().zip(divide(inner, 2, 1, 0.0).zip([palette.text, palette.muted]))
    {
        line_in(
            painter,
            row,
            Align2::LEFT_CENTER,
            line.unwrap_or_default(),
            theme::regular(13.0),
            colour,
        );
    }
    inner.with_min_y(inner.center().y)
}

fn show_campaign(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let progress = cx.session.progress();
    let (next, stars) = (progress.next_mission(), stars_in_all(progress));
    let line = match next {
        1 => t!(home_campaign_start, missions = missions().len()),
        _ if next <= missions().len() && rect.width() > 230.0 => {
            Text::joined([stars, t!(home_campaign_next, next)], " · ")
        }
        _ => stars,
    };
    let row = show_face(
        ui,
        cx,
        rect,
        (Control::Campaign, &t!(home_campaign), icons::chart),
        [Some(&line), None],
    );
    if row.is_positive() {
        bar(
            ui.painter(),
            row.shrink2(Vec2::Y * 6.0),
            progress.star_count() as f32 / (3 * missions().len()) as f32,
        );
    }
}

fn show_voyage(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let cards = cx.session.games();
    let second = match cards.iter().filter_map(GameCard::voyage).next_back() {
        Some(saved) => stop_of(&saved.voyage).raised(),
        None => t!(home_voyage_new),
    };
    let first = voyages_in_brief(&cx.session.progress().voyages);
    show_face(
        ui,
        cx,
        rect,
        (Control::Voyage, &t!(voyage_title), icons::anchor),
        [Some(&first), Some(&second)],
    );
}

/// Once the hunt is played, its tile leads to the calendar.
fn show_hunt(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let (progress, today, palette) = (cx.session.progress(), cx.session.today(), Palette::of(ui));
    let control =
        if progress.hunts.contains_key(&today) { Control::Calendar } else { Control::Daily };
    let is_begun = unfinished_hunts(cx.session).any(|hunt| hunt.counts && hunt.date == today);
    let line = match hunt_on(today) {
        (_, par) if control == Control::Daily && is_begun => t!(home_hunt_begun, par),
        (rules, par) if control == Control::Daily && rect.width() < 280.0 => {
            t!(home_hunt_short, size = rules.size(), par)
        }
        _ => day_sentence(progress, today).raised(),
    };
    let row = show_face(ui, cx, rect, (control, &t!(home_hunt), icons::sight), [Some(&line), None]);
    if !row.is_positive() {
        return;
    }
    line_in(
        ui.painter(),
        row,
        Align2::LEFT_CENTER,
        &streak_name(progress.streak(today)),
        theme::regular(13.0),
        palette.muted,
    );
    for back in 0..((row.width() - 96.0) / 20.0).min(7.0) as i8 {
        let centre = row.right_center() - Vec2::X * (8.0 + 20.0 * f32::from(back));
        if progress.hunts.get(&today.saturating_sub(back.days())).is_some_and(|it| it.is_won) {
            ui.painter().circle_filled(centre, 8.5, palette.accent_fill);
            icons::tick(ui.painter(), centre, palette.on_accent);
        } else {
            ui.painter().circle_stroke(
                centre,
                7.5,
                (1.5, if back == 0 { palette.accent } else { palette.outline }),
            );
        }
    }
}
