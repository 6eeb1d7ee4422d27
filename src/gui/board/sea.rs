//! The water, and the lines on it.

use egui::epaint::RectShape;
use egui::{Color32, ColorImage, Id, Painter, Stroke, vec2};

use crate::core::Seat;
use crate::gui::board::{CORNER, Grid, jitter, smooth_noise};
use crate::gui::sprites::{WHOLE_TEXTURE, cached_texture};
use crate::gui::theme::{Palette, on_sea};

const TEXTURE_SIDE: usize = 192;
const WAVELETS: usize = 46;

pub fn paint(painter: &Painter, grid: Grid, owner: Seat) {
    let palette = Palette::of(painter.ctx());
    let swell = cached_texture(painter.ctx(), Id::unique("swell"), swell);
    painter.add(
        RectShape::filled(grid.rect, CORNER, palette.sea[owner]).with_texture(swell, WHOLE_TEXTURE),
    );

    let width = grid.rect.width();
    for wavelet in (0..WAVELETS).map(|number| number + WAVELETS * owner as usize) {
        let start = grid
            .rect
            .lerp_inside(vec2(0.02 + 0.9 * jitter(wavelet, 0), 0.03 + 0.94 * jitter(wavelet, 1)));
        let length = width * (0.035 + 0.025 * jitter(wavelet, 2));
        let point = |step: u8| {
            start + length * vec2(f32::from(step) / 8.0, -0.06 * (f32::from(step) * 0.8).sin())
        };
        let colour = on_sea::FOAM.gamma_multiply(0.04 + 0.08 * jitter(wavelet, 3));
        painter.line((0..=8).map(point).collect(), Stroke::new(1.0, colour));
    }

    let line = Stroke::new(1.0, palette.sea_lines);
    for offset in (1..grid.size.side()).map(|count| f32::from(count) * grid.unit) {
        painter.hline(grid.rect.x_range(), grid.rect.top() + offset, line);
        painter.vline(grid.rect.left() + offset, grid.rect.y_range(), line);
    }
}

/// Light and shade on the water, in grey, for the theme to tint.
fn swell() -> ColorImage {
    let shade = |index: usize| {
        let [x, y] = [index % TEXTURE_SIDE, index / TEXTURE_SIDE]
            .map(|line| line as f32 / TEXTURE_SIDE as f32);
        let ripples = 0.09 * smooth_noise(4.0 * x, 6.0 * y)
            + 0.06 * smooth_noise(11.0 * x + 4.0 * y, 30.0 * y)
            + 0.035 * smooth_noise(30.0 * x, 70.0 * y);
        Color32::from_gray((255.0 * (0.87 - 0.13 * (x + y) + ripples).min(1.0)) as u8)
    };
    ColorImage::new([TEXTURE_SIDE; 2], (0..TEXTURE_SIDE * TEXTURE_SIDE).map(shade).collect())
}
