//! The water and the sights of a voyage's seas.

use egui::{Color32, Mesh, Painter, Rangef, Rect, Stroke, pos2, vec2};

use crate::gui::board::jitter;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{CONTRAST, Palette, on_sea, rgb};

/// A sight: its picture, its middle in shares of its sea's width and of the stops' height, and its
/// height in such shares.
type Sight = (&'static str, f32, f32, f32);

pub struct Look {
    /// At the top, and at the foot.
    water: [Color32; 2],
    /// Mixed into the water of the sea's hunts.
    pub tint: Color32,
    /// For the sea's title.
    pub ink: Color32,
    sights: &'static [Sight],
}

const LOOKS: [Look; 3] = [
    Look {
        water: [rgb(0x22b5c2), rgb(0x0d4258)],
        tint: rgb(0x10a5ae),
        ink: rgb(0x6cf0d4),
        sights: &[
            ("isle", 0.1, 0.29, 0.24),
            ("coral", 0.6, 0.14, 0.17),
            ("islet", 0.88, 0.2, 0.17),
            ("islet", 0.1, 0.9, 0.15),
            ("coral", 0.78, 0.94, 0.16),
            ("isle", 0.16, 1.28, 0.34),
        ],
    },
    Look {
        water: [rgb(0x4a7ea4), rgb(0x16283f)],
        tint: rgb(0x54789a),
        ink: rgb(0xc5e2f7),
        sights: &[
            ("peaks", 0.74, 0.15, 0.28),
            ("floes", 0.94, 0.33, 0.1),
            ("berg", 0.86, 0.91, 0.19),
            ("floes", 0.4, 0.96, 0.1),
        ],
    },
    Look {
        water: [rgb(0x1f1d4c), rgb(0x0c1024)],
        tint: rgb(0x4640a8),
        ink: rgb(0xc9b5ff),
        sights: &[
            ("cloud", 0.72, 0.17, 0.33),
            ("rocks", 0.12, 0.95, 0.13),
            ("lighthouse", 0.72, 0.98, 0.34),
            ("rocks", 0.88, 1.6, 0.18),
        ],
    },
];

/// The rows of a sea's mesh, each of which bends its shore.
const ROWS: u8 = 28;
const WAVELETS: usize = 40;

/// The look of the sea of this number, from 0.
pub const fn look(region: usize) -> &'static Look {
    &LOOKS[region % LOOKS.len()]
}

impl Look {
    /// Fills `water` from a wavy line at the start of `span` to the right.
    pub fn paint_water(&self, painter: &Painter, water: Rect, span: Rangef) {
        let dimming = if Palette::of(painter.ctx()) == &CONTRAST { 0.65 } else { 0.0 };
        let (mut mesh, mut shore) = (Mesh::default(), Vec::new());
        for row in 0..=ROWS {
            let share = f32::from(row) / f32::from(ROWS);
            let (y, depth) = (water.lerp_inside(vec2(0.0, share)).y, share * share);
            let colour = self.water[0]
                .lerp_to_gamma(self.water[1], depth)
                .lerp_to_gamma(Color32::BLACK, dimming);
            let start = *shore.push_mut(pos2(span.min + 10.0 * (y / 55.0 + span.min).sin(), y));
            mesh.colored_vertex(start, colour);
            mesh.colored_vertex(pos2(water.right().max(start.x), y), colour);
            if let Some(first) = (2 * u32::from(row)).checked_sub(2) {
                mesh.add_triangle(first, first + 1, first + 2);
                mesh.add_triangle(first + 1, first + 2, first + 3);
            }
        }
        painter.add(mesh);
        painter.line(shore, Stroke::new(14.0, on_sea::FOAM.gamma_multiply(0.1)));
        for wavelet in 0..WAVELETS {
            let start = Rect::from_x_y_ranges(span, water.y_range())
                .lerp_inside(vec2(jitter(wavelet, 0), jitter(wavelet, 1)));
            let point = |step: u8| {
                start + vec2(2.0 * f32::from(step), 2.0 * (f32::from(step) * 0.8).sin().abs())
            };
            painter.line(
                (0..=8).map(point).collect(),
                Stroke::new(1.0, on_sea::FOAM.gamma_multiply(0.16)),
            );
        }
    }

    /// `area` is the part of the sea that has its stops.
    pub fn paint_sights(&self, painter: &Painter, area: Rect) {
        let opacity = if Palette::of(painter.ctx()) == &CONTRAST { 0.35 } else { 1.0 };
        for &(name, x, y, height) in self.sights {
            let height = height * area.height().min(area.width());
            Sprite::named("scenery", name)
                .at(area.lerp_inside(vec2(x, y)), height)
                .faded(opacity)
                .paint(painter);
        }
    }
}
