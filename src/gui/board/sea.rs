//! The water.

use std::f32::consts::{PI, TAU};

use egui::epaint::RectShape;
use egui::{Color32, ColorImage, Id, Painter, Rect, Stroke, TextureOptions, Vec2, pos2, vec2};

use crate::core::Seat;
use crate::gui::board::{CORNER, Grid, jitter, smooth_noise};
use crate::gui::sprites::{WHOLE_TEXTURE, cached_texture};
use crate::gui::theme::on_sea;

const TEXTURE_SIDE: usize = 192;
const GLINTS_SIDE: usize = 128;
const WAVELETS: usize = 36;

pub fn paint(painter: &Painter, grid: Grid, owner: Seat, colour: Color32, time: f32) {
    let swell = cached_texture(painter.ctx(), Id::unique("swell"), TextureOptions::LINEAR, swell);
    painter.add(RectShape::filled(grid.rect, CORNER, colour).with_texture(swell, WHOLE_TEXTURE));

    // Two sheets of glints slide across each other.
    let glints =
        cached_texture(painter.ctx(), Id::unique("glints"), TextureOptions::LINEAR_REPEAT, glints);
    for (tiles, drift, opacity) in
        [(1.7, vec2(0.016, 0.007), 0.04), (2.9, vec2(-0.02, 0.024), 0.03)]
    {
        let corner = drift * time + Vec2::splat(0.37 * f32::from(owner as u8));
        let uv = Rect::from_min_size(pos2(corner.x.fract(), corner.y.fract()), Vec2::splat(tiles));
        painter.add(
            RectShape::filled(grid.rect, CORNER, on_sea::FOAM.gamma_multiply(opacity))
                .with_texture(glints, uv),
        );
    }

    let width = grid.rect.width();
    for wavelet in (0..WAVELETS).map(|number| number + WAVELETS * owner as usize) {
        // Each rises, drifts and fades, and then rises somewhere else.
        let life = time / 4.5 + jitter(wavelet, 4);
        let (round, age) = (5 * life as usize, life.fract());
        let start = grid.rect.lerp_inside(vec2(
            0.01 + 0.88 * jitter(wavelet, round) + 0.035 * age,
            0.03 + 0.94 * jitter(wavelet, round + 1),
        ));
        let length = width * (0.035 + 0.025 * jitter(wavelet, 2));
        let point = |step: u8| {
            start + length * vec2(f32::from(step) / 8.0, -0.06 * (f32::from(step) * 0.8).sin())
        };
        let colour =
            on_sea::FOAM.gamma_multiply((0.08 + 0.16 * jitter(wavelet, 3)) * (PI * age).sin());
        painter.line((0..=8).map(point).collect(), Stroke::new(1.0, colour));
    }
}

/// Light and shade on the water, in grey, for the theme to tint.
fn swell() -> ColorImage {
    let shade = |index: usize| {
        let [x, y] = [index % TEXTURE_SIDE, index / TEXTURE_SIDE]
            .map(|line| line as f32 / TEXTURE_SIDE as f32);
        let ripples = 0.05 * smooth_noise(4.0 * x, 6.0 * y)
            + 0.03 * smooth_noise(11.0 * x + 4.0 * y, 30.0 * y)
            + 0.015 * smooth_noise(30.0 * x, 70.0 * y);
        Color32::from_gray((255.0 * (0.95 - 0.18 * y + ripples).min(1.0)) as u8)
    };
    ColorImage::new([TEXTURE_SIDE; 2], (0..TEXTURE_SIDE * TEXTURE_SIDE).map(shade).collect())
}

/// Bright ridges, from waves that fit the tile a whole number of times, so that it has no seam.
fn glints() -> ColorImage {
    const WAVES: [(f32, f32, f32); 6] = [
        (1.0, 3.0, 1.0),
        (-2.0, 5.0, 0.8),
        (3.0, 2.0, 0.6),
        (1.0, -7.0, 0.5),
        (-5.0, 3.0, 0.35),
        (4.0, 9.0, 0.25),
    ];
    let light = |index: usize| {
        let [x, y] = [index % GLINTS_SIDE, index / GLINTS_SIDE]
            .map(|line| TAU * line as f32 / GLINTS_SIDE as f32);
        let height: f32 = WAVES
            .iter()
            .map(|&(across, down, size)| size * (across * x + down * y + 9.0 * size).sin())
            .sum();
        Color32::from_white_alpha(
            (255.0 * (1.0 - (height - 0.5).abs() / 1.3).max(0.0).powi(3)) as u8,
        )
    };
    ColorImage::new([GLINTS_SIDE; 2], (0..GLINTS_SIDE * GLINTS_SIDE).map(light).collect())
}
