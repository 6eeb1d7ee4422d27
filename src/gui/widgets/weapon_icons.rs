//! A picture for each weapon, at any size.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::core::Weapon;

/// Convex pieces. A point is ahead and aside of the centre, from -1 to 1.
type Figure = &'static [&'static [(f32, f32)]];

/// A dive bomber: a propeller, and straight wings with round tips.
const PLANE: Figure = &[
    &[
        (0.8, 0.1),
        (0.55, 0.17),
        (0.0, 0.15),
        (-0.95, 0.04),
        (-0.95, -0.04),
        (0.0, -0.15),
        (0.55, -0.17),
        (0.8, -0.1),
    ],
    &[
        (0.5, 0.0),
        (0.42, 0.85),
        (0.3, 1.0),
        (0.14, 0.9),
        (-0.05, 0.0),
        (0.14, -0.9),
        (0.3, -1.0),
        (0.42, -0.85),
    ],
    &[(-0.6, 0.0), (-0.7, 0.38), (-0.86, 0.4), (-0.92, 0.0), (-0.86, -0.4), (-0.7, -0.38)],
    &[(0.97, 0.0), (0.92, 0.4), (0.84, 0.0), (0.92, -0.4)],
];

const TORPEDO: Figure = &[
    &[
        (1.0, 0.0),
        (0.92, 0.15),
        (0.72, 0.22),
        (-0.4, 0.22),
        (-0.8, 0.06),
        (-0.8, -0.06),
        (-0.4, -0.22),
        (0.72, -0.22),
        (0.92, -0.15),
    ],
    &[(-0.6, 0.0), (-1.0, 0.32), (-1.0, -0.32)],
];

const SHELL: Figure = &[
    &[
        (1.0, 0.0),
        (0.6, 0.27),
        (0.2, 0.36),
        (-0.55, 0.36),
        (-0.55, -0.36),
        (0.2, -0.36),
        (0.6, -0.27),
    ],
    &[(-0.72, 0.4), (-1.0, 0.4), (-1.0, -0.4), (-0.72, -0.4)],
];

/// `ahead` runs from the centre to the nose.
fn draw(painter: &Painter, figure: Figure, centre: Pos2, ahead: Vec2, colour: Color32) {
    for piece in figure {
        let points = piece.iter().map(|&(on, aside)| centre + ahead * on - ahead.rot90() * aside);
        painter.add(Shape::convex_polygon(points.collect(), colour, Stroke::NONE));
    }
}

pub fn plane(painter: &Painter, centre: Pos2, ahead: Vec2, colour: Color32) {
    draw(painter, PLANE, centre, ahead, colour);
}

pub fn torpedo(painter: &Painter, centre: Pos2, ahead: Vec2, colour: Color32) {
    draw(painter, TORPEDO, centre, ahead, colour);
}

/// Within `radius` of `centre`.
pub fn weapon(painter: &Painter, weapon: Weapon, centre: Pos2, radius: f32, colour: Color32) {
    let (slant, stroke) =
        (vec2(0.72, -0.72) * radius, Stroke::new((radius / 7.0).max(1.2), colour));
    match weapon {
        Weapon::Strike => plane(painter, centre, slant, colour),
        Weapon::Torpedo => torpedo(painter, centre, slant * 1.1, colour),
        Weapon::Barrage => {
            for offset in [vec2(-0.68, -0.3), vec2(0.0, 0.3), vec2(0.68, -0.3)] {
                draw(painter, SHELL, centre + offset * radius, Vec2::DOWN * radius * 0.62, colour);
            }
        }
        Weapon::Broadside => {
            for row in [-0.62, 0.0, 0.62] {
                let at = centre + vec2(0.35, row) * radius;
                draw(painter, SHELL, at, Vec2::RIGHT * radius * 0.6, colour);
                painter.line_segment(
                    [at - Vec2::X * radius * 0.8, at - Vec2::X * radius * 1.3],
                    stroke,
                );
            }
        }
        Weapon::Sonar => {
            for share in [0.42, 0.85] {
                painter.circle_stroke(centre, radius * share, stroke);
            }
            painter.line_segment([centre, centre + slant * 0.85], stroke);
            painter.circle_filled(centre, stroke.width * 1.2, colour);
        }
    }
}

/// A lightning bolt, for charge.
pub fn charge(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    const BOLT: Figure =
        &[&[(1.0, 0.3), (-0.15, 0.1), (-0.15, -0.6)], &[(-1.0, -0.3), (0.15, -0.1), (0.15, 0.6)]];
    draw(painter, BOLT, centre, Vec2::UP * radius, colour);
}
