//! The sea of each chapter: its water, and the sights beside the route.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use crate::gui::board::jitter;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{CONTRAST, Palette, on_sea, rgb};

pub struct Waters {
    /// At the top of the sea, and at its foot.
    colours: [Color32; 2],
    /// For the chapter's number.
    pub ink: Color32,
    /// Each picture, with its middle in shares of the sea, and its size.
    sights: &'static [(&'static str, [f32; 2], f32)],
}

pub const HOME_WATERS: Waters = Waters {
    colours: [rgb(0x1796b8), rgb(0x2cc4c0)],
    ink: rgb(0x6cf0d4),
    sights: &[
        ("isle", [0.5, 0.24], 0.42),
        ("islet", [0.74, 0.15], 0.24),
        ("coral", [0.29, 0.89], 0.26),
        ("islet", [0.67, 0.85], 0.28),
        ("coral", [0.97, 0.95], 0.22),
    ],
};

const SEAS: [Waters; 3] = [
    HOME_WATERS,
    Waters {
        colours: [rgb(0x35608a), rgb(0x5b90b4)],
        ink: rgb(0xc5e2f7),
        sights: &[
            ("peaks", [0.31, 0.22], 0.44),
            ("berg", [0.645, 0.22], 0.28),
            ("floes", [0.19, 0.42], 0.15),
            ("peaks", [0.5, 0.85], 0.32),
            ("floes", [0.79, 0.92], 0.17),
        ],
    },
    Waters {
        colours: [rgb(0x15133a), rgb(0x2b2c6b)],
        ink: rgb(0xc9b5ff),
        sights: &[
            ("cloud", [0.49, 0.21], 0.44),
            ("cloud", [0.99, 0.1], 0.3),
            ("lighthouse", [0.7, 0.17], 0.3),
            ("rocks", [0.3, 0.85], 0.22),
            ("rocks", [0.68, 0.86], 0.26),
        ],
    },
];

/// Points between two corners of a shore.
const STRIDE: f32 = 12.0;
/// How far a sea runs on under the wavy shore of the next.
const OVERLAP: f32 = 10.0;
/// Square points of water for each ripple.
const RIPPLE_ROOM: f32 = 4_000.0;

/// `chapter` is counted from 1.
pub const fn waters(chapter: usize) -> &'static Waters {
    &SEAS[chapter.saturating_sub(1) % SEAS.len()]
}

/// How much of a picture's light is left. High contrast keeps the ground dark under what is read.
pub fn brightness(painter: &Painter) -> f32 {
    if Palette::of(painter.ctx()) == &CONTRAST { 0.35 } else { 1.0 }
}

impl Waters {
    /// The top of the water is a wave `swell` points high.
    pub fn paint_water(&self, painter: &Painter, sea: Rect, swell: f32) {
        let [far, near] =
            self.colours.map(|it| Color32::BLACK.lerp_to_gamma(it, brightness(painter)));
        let corner = |step: u16| {
            let x = (sea.left() + STRIDE * f32::from(step)).min(sea.right());
            pos2(x, sea.top() + swell * ((x / 60.0 + sea.top()).sin() - 0.5))
        };
        let shore: Vec<Pos2> = (0..=(sea.width() / STRIDE).ceil() as u16).map(corner).collect();
        let mut mesh = Mesh::default();
        for (at, &top) in (0..).step_by(2).zip(&shore) {
            mesh.colored_vertex(top, far);
            mesh.colored_vertex(pos2(top.x, sea.bottom() + OVERLAP), near);
            if at > 0 {
                mesh.indices.extend([at - 2, at - 1, at, at - 1, at, at + 1]);
            }
        }
        painter.add(mesh);
        if swell > 0.0 {
            painter.line(shore.clone(), Stroke::new(2.0 * swell, on_sea::FOAM.gamma_multiply(0.1)));
            // A mesh has no smooth edge of its own.
            painter.line(shore, Stroke::new(1.5, far.lerp_to_gamma(on_sea::FOAM, 0.4)));
        }
        for ripple in 0..(sea.area() / RIPPLE_ROOM) as usize {
            let at = sea.shrink(8.0).lerp_inside(vec2(jitter(ripple, 2), jitter(ripple, 3)));
            let crest = [(0.0, 0.0), (4.0, 2.0), (8.0, 0.0), (12.0, 2.0), (16.0, 0.0)];
            let crest = crest.map(|(x, y)| at + vec2(x, y)).to_vec();
            painter.line(crest, (1.0, on_sea::FOAM.gamma_multiply(0.17)));
        }
    }

    pub fn paint_sights(&self, painter: &Painter, sea: Rect) {
        let unit = sea.height().min(sea.width() / 3.0);
        for &(name, place, size) in self.sights {
            paint_sight(painter, name, sea.lerp_inside(Vec2::from(place)), size * unit);
        }
    }
}

pub fn paint_sight(painter: &Painter, name: &str, centre: Pos2, height: f32) {
    Sprite::named("scenery", name).at(centre, height).faded(brightness(painter)).paint(painter);
}
