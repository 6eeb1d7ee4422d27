//! What stands beside a puzzle's grid: its name and time, its fleet, and the rules.

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::core::puzzle::{Level, Picture};
use crate::core::{Choice as _, Orientation, ShipKind};
use crate::gui::arrange::{PuzzlePlaces, divide, ships_in_rows, take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::puzzle::cells::{GIVEN, paint_lock};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{
    card_at, describe, fitted, icon_button, icons, line_in, paint_section, strip,
};
use crate::language::{Punctuation, Text, t};
use crate::session::Solving;
use crate::words::{exact_time, level_name, puzzle_title, ships_found};

/// Returns whether the pause button was pressed.
pub fn show_heading(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    places: &PuzzlePlaces,
    solving: &Solving,
    has_seconds: bool,
) -> bool {
    let (palette, rect, played) = (Palette::of(ui), places.heading, cx.session.played());
    let (title, level) = (puzzle_title(solving.origin()), solving.attempt().puzzle().level);
    let time = match has_seconds || solving.outcome().is_some() {
        true => Text::verbatim(exact_time(played)),
        false => t!(solitaire_minutes, minutes = played.as_secs() / 60),
    };
    let (painter, level_name) = (ui.painter().clone(), level_name(level));
    describe(
        ui,
        rect,
        &Text::punctuated([title.clone(), level_name.clone(), time.clone()], Punctuation::Comma),
    );
    let line = |room, align, words: &str, size, ink| {
        line_in(&painter, room, align, words, theme::bold(size), ink)
    };
    if !places.is_roomy {
        let (first, second) = match rect.height() > 30.0 {
            true => rect.shrink2(Vec2::X * 4.0).split_top_bottom_at_fraction(0.5),
            false => rect.shrink2(Vec2::X * 6.0).split_left_right_at_fraction(0.52),
        };
        line(first, Align2::LEFT_CENTER, &title, 15.0, palette.text);
        let clock = line(
            second.with_min_x(second.right() - 60.0),
            Align2::RIGHT_CENTER,
            &time,
            14.0,
            palette.text,
        );
        let name = line(
            second.with_max_x(clock.left() - 40.0),
            Align2::LEFT_CENTER,
            &level_name,
            13.0,
            palette.muted,
        );
        paint_level(&painter, name.right_center() + vec2(8.0, 6.0), level);
        return false;
    }
    card_at(ui, rect);
    let mut room = rect.shrink2(vec2(16.0, 12.0));
    line(
        take_top(&mut room, 18.0, 0.0),
        Align2::LEFT_CENTER,
        &t!(puzzle_name).to_uppercase(),
        11.5,
        palette.accent,
    );
    line(take_top(&mut room, 34.0, 8.0), Align2::LEFT_CENTER, &title, 24.0, palette.text);
    painter.hline(room.x_range(), room.top() - 5.0, (1.0, palette.outline));
    let (left, right) = room.with_max_x(room.right() - 24.0).split_left_right_at_fraction(0.62);
    let mut name = Rect::NOTHING;
    for (mut column, caption, value) in [
        (right, t!(solitaire_time), &time),
        (left.with_max_x(left.right() - 36.0), t!(solitaire_level), &level_name),
    ] {
        paint_section(&painter, take_top(&mut column, 20.0, 0.0), &caption);
        name = line(column, Align2::LEFT_CENTER, value, 16.0, palette.text);
    }
    paint_level(&painter, name.right_center() + vec2(8.0, 6.0), level);
    let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(32.0), rect.shrink(8.0));
    solving.outcome().is_none()
        && icon_button(&mut strip(ui, "pause", corner), &t!(solitaire_pause), icons::pause)
            .clicked()
}

/// Rising bars, from their bottom left corner.
fn paint_level(painter: &Painter, corner: egui::Pos2, level: Level) {
    let palette = Palette::of(painter.ctx());
    for (place, &bar) in (0_u8..).zip(Level::ALL) {
        let size = vec2(4.5, 4.0 + 3.0 * f32::from(place));
        let rect = Rect::from_min_size(corner + vec2(7.0 * f32::from(place), -size.y), size);
        painter.rect_filled(
            rect,
            1.5,
            if bar <= level { palette.focus } else { palette.outline.gamma_multiply(0.6) },
        );
    }
}

/// `lit` is the length of the ships that a hint is about.
pub fn show_fleet(ui: &Ui, rect: Rect, picture: &Picture<'_>, lit: Option<u8>) {
    let (palette, painter, fleet) = (Palette::of(ui), ui.painter(), picture.fleet());
    card_at(ui, rect);
    let mut room = rect.shrink(if rect.size().min_elem() >= 200.0 { 10.0 } else { 6.0 });
    let groups: Vec<_> = fleet.chunk_by(|a, b| a.0 == b.0).collect();
    let words = |group: &[(ShipKind, bool)]| {
        let ships = group.iter().filter(|(_, is_found)| !is_found).count();
        [t!(solitaire_length, length = group[0].0.length()), t!(solitaire_left, ships)]
    };
    let spoken = groups.iter().map(|group| Text::punctuated(words(group), Punctuation::Colon));
    describe(
        ui,
        rect,
        &Text::punctuated(
            [t!(solitaire_fleet), ships_found(picture)].into_iter().chain(spoken),
            Punctuation::Stop,
        ),
    );
    if room.height() > 80.0 {
        let heading = take_top(&mut room, 24.0, 4.0).shrink2(Vec2::X * 6.0);
        let (left, right) = heading.split_left_right_at_fraction(0.35);
        paint_section(painter, left, &t!(solitaire_fleet));
        line_in(
            painter,
            right,
            Align2::RIGHT_CENTER,
            &ships_found(picture),
            theme::regular(13.0),
            palette.text,
        );
    }
    if room.height() < 44.0 * groups.len() as f32 {
        return paint_ships(painter, room.shrink(2.0), &fleet, lit);
    }
    room.max.y = room.bottom().min(room.top() + 76.0 * groups.len() as f32);
    for (group, row) in groups.iter().zip(divide(room, groups.len(), 1, 6.0)) {
        let is_done = group.iter().all(|&(_, is_found)| is_found);
        let edge = if lit == Some(group[0].0.length()) {
            Stroke::new(2.0, palette.accent_fill)
        } else {
            Stroke::NONE
        };
        painter.rect(
            row,
            RADIUS,
            if is_done { palette.background } else { palette.control },
            edge,
            StrokeKind::Inside,
        );
        let mut inner = row.shrink2(vec2(8.0, if row.height() > 56.0 { 6.0 } else { 2.0 }));
        let ((left, right), [length, count]) =
            (take_top(&mut inner, 16.0, 1.0).split_left_right_at_fraction(0.5), words(group));
        line_in(painter, left, Align2::LEFT_CENTER, &length, theme::regular(12.5), palette.muted);
        if is_done {
            icons::tick(painter, right.right_center() - Vec2::X * 7.0, palette.focus);
        } else {
            line_in(painter, right, Align2::RIGHT_CENTER, &count, theme::bold(12.5), palette.text);
        }
        paint_ships(painter, inner, group, None);
    }
}

/// Found ships are crossed off.
fn paint_ships(painter: &Painter, room: Rect, ships: &[(ShipKind, bool)], lit: Option<u8>) {
    let (palette, kinds) =
        (Palette::of(painter.ctx()), Vec::from_iter(ships.iter().map(|it| it.0)));
    let rects = ships_in_rows(&kinds, room, 32.0);
    let spare = rects.last().map_or(0.0, |last| room.bottom() - last.bottom());
    for (&(kind, is_found), rect) in ships.iter().zip(rects) {
        let rect = rect.translate(Vec2::Y * spare / 2.0);
        if lit == Some(kind.length()) {
            painter.rect_stroke(rect, 4, (1.5, palette.accent_fill), StrokeKind::Inside);
        }
        Sprite::Ship(kind)
            .within(rect, Orientation::Horizontal)
            .faded(if is_found { 0.3 } else { 1.0 })
            .paint(painter);
        if is_found {
            painter.hline(rect.x_range(), rect.center().y, (2.0, palette.focus));
        }
    }
}

pub fn show_rules(ui: &Ui, rect: Rect) {
    if !rect.is_positive() {
        return;
    }
    let (palette, painter, mut room) =
        (Palette::of(ui), ui.painter(), rect.shrink2(vec2(16.0, 12.0)));
    card_at(ui, rect);
    paint_section(painter, take_top(&mut room, 20.0, 4.0), &t!(solitaire_rules));
    let key = take_foot(&mut room, 34.0, 4.0);
    let rules = [t!(puzzle_rule_totals), t!(puzzle_rule_apart)];
    for (rule, row) in rules.iter().zip(divide(room, 2, 1, 2.0)) {
        painter.galley(
            row.min,
            fitted(painter, row.size(), rule, theme::regular(13.5), palette.text),
            palette.text,
        );
    }
    let sample = Rect::from_min_size(key.min, Vec2::splat(key.height()));
    painter.rect_filled(sample, 2, GIVEN);
    paint_lock(painter, Rect::from_min_size(key.min, Vec2::splat(52.0)));
    let words = key.with_min_x(sample.right() + 10.0);
    line_in(
        painter,
        words,
        Align2::LEFT_CENTER,
        &t!(solitaire_given),
        theme::regular(12.5),
        palette.muted,
    );
    describe(ui, rect, &Text::sentences(rules));
}
