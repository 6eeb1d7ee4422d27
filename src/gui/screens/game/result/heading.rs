//! Who won, and the face and last words of whoever had the other seat.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::core::{Ending, Seat, Stars};
use crate::gui::animation::cheer::{paint_confetti, paint_rays};
use crate::gui::arrange::{take_foot, take_top};
use crate::gui::context::BattleContext;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme;
use crate::gui::theme::{DARK, PAPER_INK, Palette, on_sea, rgb, seat_colour};
use crate::gui::widgets::{GOLD, describe, fitted, headline, icons, line_in, paint_bubble};
use crate::language::{Punctuation, Text};
use crate::view::{Emblem, Face, ResultView};

/// The height of a heading that is one row, and the least for one with the face below the title.
pub const LOW: f32 = 66.0;
pub const LEAST_TALL: f32 = 150.0;

/// `age` runs from 0 to 1 as the card appears. Returns the colour for the card's edge.
pub fn show(ui: &Ui, cx: &BattleContext<'_>, rect: Rect, age: Option<f32>) -> Color32 {
    let ResultView { ref title, ref below, is_cheerful, emblem, .. } = cx.mode.result;
    let (painter, is_won) = (&ui.painter_at(rect.shrink(1.0)), cx.view.ending() == Ending::Won);
    // The ground is dark in every theme, as the gold needs.
    let (fill, colours, mood) = match cx.view.battle.winner() {
        Some(Seat::Two) if cx.mode.is_shared => {
            (rgb(0x1b3150), [Color32::WHITE, seat_colour(Seat::Two)], Mood::Calm)
        }
        _ if is_cheerful => (rgb(0x1b3150), GOLD, Mood::Dismayed),
        _ if is_won => (rgb(0x1a2c42), [Color32::WHITE, rgb(0xa9c7e0)], Mood::Calm),
        _ => (rgb(0x33202b), [rgb(0xffd9d2), on_sea::ILLEGAL], Mood::Pleased),
    };
    let corners = egui::CornerRadius { sw: 0, se: 0, ..egui::CornerRadius::same(14) };
    painter.rect_filled(rect, corners, fill);
    let stars = if let Emblem::Stars(stars) = emblem { Some(stars) } else { None };
    // Between two people here, the face is the winner's.
    let seat = cx.view.battle.winner().filter(|_| cx.mode.is_shared);
    let face = cx.mode.parties[seat.unwrap_or(cx.view.seat.other())].face;
    let remark = cx.mode.remark.as_ref();
    let places = Places::of(rect, stars.is_some(), remark.is_some());
    if is_cheerful {
        let painter = &painter.with_clip_rect(rect.shrink(2.0));
        paint_rays(painter, places.title.center(), rect.height().max(rect.width() * 0.5));
        age.into_iter().for_each(|age| paint_confetti(painter, rect, age));
    }
    paint_face(painter, places.face, face, mood);
    stars.into_iter().for_each(|stars| paint_stars(painter, places.stars, stars, age));
    if let Some(words) = remark.filter(|_| places.speech.is_positive()) {
        paint_speech(painter, places.speech, words);
    }
    headline(painter, places.title, places.align, &title.to_uppercase(), colours);
    let font = theme::regular(if rect.height() >= LEAST_TALL { 15.5 } else { 13.0 });
    line_in(painter, places.below, places.align, below, font, DARK.text);
    let spoken = [title, below].into_iter().chain(remark).cloned();
    describe(ui, rect, &Text::punctuated(spoken, Punctuation::Stop));
    if is_cheerful { colours[1].gamma_multiply(0.7) } else { Palette::of(ui).outline }
}

struct Places {
    title: Rect,
    below: Rect,
    align: Align2,
    face: Rect,
    stars: Rect,
    speech: Rect,
}

impl Places {
    fn of(rect: Rect, has_stars: bool, has_speech: bool) -> Self {
        let square_at_left = |room: Rect| room.with_max_x(room.left() + room.height());
        if rect.height() < LEAST_TALL {
            let mut room = rect.shrink(7.0);
            let (face, stars) = (square_at_left(room), room.with_min_x(room.right() - 96.0));
            room.min.x = face.right() + 10.0;
            room.max.x -= if has_stars { stars.width() } else { 0.0 };
            let below = take_foot(&mut room, 18.0, 0.0);
            let (align, speech) = (Align2::LEFT_CENTER, Rect::NOTHING);
            return Self { title: room, below, align, face, stars, speech };
        }
        let mut room = rect.shrink2(vec2(16.0, 12.0));
        let title = take_top(&mut room, (rect.height() * 0.24).min(54.0), 4.0);
        let below = take_top(&mut room, 20.0, 7.0);
        let face = match has_stars || has_speech {
            true => square_at_left(room),
            false => Rect::from_center_size(room.center(), Vec2::splat(room.height())),
        };
        let mut speech = room.with_min_x(face.right() + 14.0);
        let share = if has_speech && room.height() >= 90.0 { 0.42 } else { 1.0 };
        let stars = take_top(&mut speech, if has_stars { room.height() * share } else { 0.0 }, 0.0);
        Self { title, below, align: Align2::CENTER_CENTER, face, stars, speech }
    }
}

fn paint_face(painter: &Painter, rect: Rect, face: Face, mood: Mood) {
    let (sprite, rounding) = match face {
        Face::Officer(officer) => (Sprite::portrait(officer, mood), 0.16),
        Face::Person(avatar) => (Sprite::avatar(avatar), 0.5),
    };
    let corner = (rect.height() * rounding) as u8;
    sprite.cover(painter, rect, corner.into());
    let rim = Stroke::new(1.5, Color32::WHITE.gamma_multiply(0.35));
    painter.rect_stroke(rect, corner, rim, StrokeKind::Outside);
}

fn paint_stars(painter: &Painter, rect: Rect, mut stars: Stars, age: Option<f32>) {
    let size = (rect.height() * 1.25).min(rect.width() / 2.0);
    stars.sort_by_key(|&is_earned| !is_earned);
    for (place, is_earned) in [-1.0_f32, 0.0, 1.0].into_iter().zip(stars) {
        // The stars land one after another.
        let growth = age.map_or(1.0, |age| (8.0 * age - place - 1.0).clamp(0.0, 1.0));
        let at = rect.center() + vec2(0.66 * place, 0.1 * place.abs() - 0.04) * size;
        let radius = size * (0.36 - 0.07 * place.abs());
        icons::star(painter, at, radius, DARK.muted.gamma_multiply(0.6), false);
        if is_earned && growth > 0.0 {
            icons::star(painter, at, radius * growth, on_sea::AIM, true);
        }
    }
}

/// A bubble at the left of `room`, whose tail points at the face.
fn paint_speech(painter: &Painter, room: Rect, words: &str) {
    let padding = vec2(11.0, 7.0);
    let galley = fitted(painter, room.size() - 2.0 * padding, words, theme::bold(13.5), PAPER_INK);
    let bubble = Align2::LEFT_CENTER.align_size_within_rect(galley.size() + 2.0 * padding, room);
    paint_bubble(painter, bubble, bubble.left_center(), Vec2::LEFT);
    painter.galley(bubble.min + padding, galley, PAPER_INK);
}
