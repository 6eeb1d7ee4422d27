//! The pictures of the effects. `age` runs from 0 to 1, `unit` is the side of a cell, and `seed`
//! makes each one a little different.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::gui::board::jitter;
use crate::gui::sprites::Sprite;
use crate::gui::theme::on_sea;

pub const WHITE_HOT: Color32 = Color32::from_rgb(0xff, 0xf4, 0xc8);
pub const ORANGE: Color32 = Color32::from_rgb(0xff, 0x8a, 0x24);
pub const SOOT: Color32 = Color32::from_rgb(0x3a, 0x38, 0x3c);

/// Fast at first, then slowing.
pub fn ease_out(age: f32) -> f32 {
    1.0 - (1.0 - age).powi(3)
}

/// The age of a part that lives from `start` to `end` of the whole.
pub fn during(age: f32, start: f32, end: f32) -> Option<f32> {
    (start..end).contains(&age).then(|| (age - start) / (end - start))
}

/// Evenly spread directions, each with a strength from 0.4 to 1.
pub fn rays(count: usize, seed: usize) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |ray| {
        let angle = TAU * (ray as f32 + jitter(seed, ray)) / count as f32;
        Vec2::angled(angle) * (0.4 + 0.6 * jitter(seed, 100 + ray))
    })
}

pub fn puff(painter: &Painter, centre: Pos2, size: f32, colour: Color32, opacity: f32) {
    let spin = centre.x * 0.02 + size * 0.02;
    Sprite::Smoke.at(centre, size).turned(spin).tinted(colour).faded(opacity).paint(painter);
}

pub fn foam(opacity: f32) -> Color32 {
    on_sea::FOAM.gamma_multiply(opacity)
}

pub fn shell(painter: &Painter, from: Pos2, to: Pos2, unit: f32, age: f32) {
    let height = |age: f32| (PI * age).sin();
    let at = |age: f32| {
        from.lerp(to, age) + Vec2::UP * height(age) * from.distance(to).min(12.0 * unit) * 0.2
    };
    painter.circle_filled(from.lerp(to, age), unit * 0.09, on_sea::INK.gamma_multiply(0.35));
    for step in (0..12_u8).rev() {
        let (back, fade) = (f32::from(step) * 0.014, 1.0 - f32::from(step) / 12.0);
        let colour = ORANGE.lerp_to_gamma(WHITE_HOT, fade).gamma_multiply(0.8 * fade);
        let ends = [age - back - 0.014, age - back].map(|age| at(age.max(0.0)));
        painter.line_segment(ends, (unit * 0.13 * fade, colour));
    }
    let radius = unit * (0.08 + 0.05 * height(age));
    puff(painter, at(age), radius * 6.0, ORANGE, 0.6);
    painter.circle_filled(at(age), radius, WHITE_HOT);
}

pub fn splash(painter: &Painter, centre: Pos2, unit: f32, seed: usize, age: f32) {
    for ring in [0.0, 0.14, 0.3].into_iter().filter_map(|start| during(age, start, start + 0.7)) {
        let stroke = Stroke::new(unit * 0.06 * (1.0 - ring) + 0.5, foam(0.8 * (1.0 - ring)));
        painter.circle_stroke(centre, unit * (0.12 + 0.75 * ease_out(ring)), stroke);
    }
    let Some(spray) = during(age, 0.0, 0.65) else { return };
    let rise = Vec2::UP * unit * (PI * spray).sin();
    for (height, size) in [(0.0, 1.0), (0.3, 0.75), (0.55, 0.5)] {
        let size = unit * size * (0.5 + 0.7 * ease_out(spray));
        puff(painter, centre + rise * height, size, on_sea::FOAM, 1.0 - spray);
    }
    for ray in rays(16, seed) {
        let at = centre + ray * unit * 0.8 * spray + rise * (1.2 - ray.length());
        painter.circle_filled(at, unit * 0.05 * (1.2 - spray), foam(1.0 - spray * spray));
    }
}

pub fn explosion(painter: &Painter, centre: Pos2, unit: f32, seed: usize, age: f32) {
    if let Some(smoke) = during(age, 0.06, 1.0) {
        for ray in rays(6, seed + 1) {
            let drift = ray * 0.4 * ease_out(smoke) + vec2(0.45, -1.0) * smoke * ray.length();
            let opacity = (8.0 * smoke).min(1.0) * 0.75 * (1.0 - smoke);
            puff(painter, centre + drift * unit, unit * (0.5 + 0.8 * smoke), SOOT, opacity);
        }
    }
    if let Some(blast) = during(age, 0.0, 0.34) {
        let (reach, fade) = (ease_out(blast), 1.0 - blast);
        let shock = Stroke::new(unit * 0.08 * fade, WHITE_HOT.gamma_multiply(0.6 * fade));
        painter.circle_stroke(centre, unit * 1.2 * reach, shock);
        for ray in rays(7, seed + 2) {
            let at = centre + ray * unit * 0.42 * reach;
            puff(painter, at, unit * (0.5 + 0.6 * reach), ORANGE, 1.6 * fade);
        }
        puff(painter, centre, unit * (0.7 + 0.7 * reach), WHITE_HOT, 1.8 * fade * fade);
    }
    if let Some(flight) = during(age, 0.0, 0.5) {
        sparks(painter, centre, unit * 1.4, seed, flight);
    }
}

fn sparks(painter: &Painter, centre: Pos2, reach: f32, seed: usize, age: f32) {
    let colour = WHITE_HOT.lerp_to_gamma(ORANGE, age).gamma_multiply(1.0 - age * age);
    let stroke = Stroke::new((reach * 0.03).clamp(1.2, 2.6), colour);
    for ray in rays(14, seed) {
        let at = |age: f32| centre + reach * (ray * ease_out(age) + Vec2::DOWN * 0.25 * age * age);
        painter.line_segment([at((age - 0.12).max(0.0)), at(age)], stroke);
    }
}

pub fn bubbles(painter: &Painter, centre: Pos2, unit: f32, seed: usize, age: f32) {
    puff(painter, centre, unit * (0.8 + 0.7 * age), on_sea::FOAM, 0.35 * (PI * age * age).sin());
    for (number, ray) in rays(7, seed).enumerate() {
        let start = 0.2 + 0.5 * jitter(seed, 200 + number);
        if let Some(bubble) = during(age, start, start + 0.3) {
            let stroke = Stroke::new(1.2, foam(1.0 - bubble));
            painter.circle_stroke(centre + ray * unit * 0.45, unit * (0.03 + 0.1 * bubble), stroke);
        }
    }
}

pub fn ripple(painter: &Painter, hull: Rect, unit: f32, age: f32) {
    let ring = hull.expand(unit * (0.4 * ease_out(age) - 0.1));
    let stroke = Stroke::new(unit * 0.05, foam(0.55 * (1.0 - age)));
    painter.rect_stroke(ring, ring.size().min_elem() / 2.0, stroke, StrokeKind::Middle);
}
