//! What greets a win. `age` runs from 0 to 1.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::gui::board::jitter;
use crate::gui::theme::on_sea;
use crate::gui::widgets::icons;

pub fn paint_rays(painter: &Painter, centre: Pos2, reach: f32) {
    for ray in 0..18_u8 {
        let tip = |side: f32| centre + Vec2::angled(TAU * (f32::from(ray) + side) / 18.0) * reach;
        let mut mesh = icons::fan(
            centre,
            &[tip(-0.22), tip(0.22)],
            [on_sea::AIM.gamma_multiply(0.3), Color32::TRANSPARENT],
        );
        mesh.indices.truncate(3);
        painter.add(mesh);
    }
}

pub fn paint_confetti(painter: &Painter, area: Rect, age: f32) {
    for piece in 0..48 {
        let fall = age * (1.3 + jitter(piece, 1)) - 0.5 * jitter(piece, 2);
        let at = area
            .lerp_inside(vec2(jitter(piece, 0) + 0.03 * (9.0 * fall + piece as f32).sin(), fall));
        let (arm, colours) = (
            Vec2::angled(14.0 * fall + piece as f32) * 3.5,
            [on_sea::AIM, on_sea::LEGAL, on_sea::FOAM],
        );
        painter.line_segment(
            [at - arm, at + arm],
            (3.0, colours[piece % 3].gamma_multiply((5.0 - 5.0 * age).min(1.0))),
        );
    }
}
