//! What lies under the chart's route: the sea, its islands and a compass rose.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::gui::board::smooth_noise;
use crate::gui::theme;
use crate::gui::theme::{on_sea, rgb};
use crate::gui::widgets::{icons, shade};
use crate::language::t;

/// The middle and the two radii of each island, in shares of the chart.
const ISLANDS: [[f32; 4]; 12] = [
    [0.0, 0.03, 0.07, 0.08],
    [0.5, 0.11, 0.1, 0.045],
    [0.72, 0.07, 0.035, 0.03],
    [1.01, 0.36, 0.05, 0.08],
    [0.44, 0.44, 0.04, 0.025],
    [0.65, 0.42, 0.075, 0.045],
    [0.35, 0.71, 0.06, 0.045],
    [0.65, 0.72, 0.055, 0.03],
    [0.45, 0.72, 0.014, 0.018],
    [0.47, 1.02, 0.06, 0.04],
    [0.98, 0.99, 0.09, 0.1],
    [-0.01, 1.0, 0.06, 0.06],
];
const SAND: Color32 = rgb(0xe8d298);
/// From the shore inland, with the share of the island's size at which each begins.
const GROUND: [(f32, Color32); 4] =
    [(1.0, SAND), (0.87, rgb(0x76a24e)), (0.62, rgb(0x548a44)), (0.34, rgb(0x3c7239))];

pub fn paint(painter: &Painter, chart: Rect) {
    shade(painter, chart, [rgb(0x0e2439), rgb(0x1b6298)]);
    let line = Stroke::new(1.0, on_sea::FOAM.gamma_multiply(0.05));
    for share in (1..10_u8).map(|step| f32::from(step) / 10.0) {
        painter.vline(chart.lerp_inside(Vec2::splat(share)).x, chart.y_range(), line);
        painter.hline(chart.x_range(), chart.lerp_inside(Vec2::splat(share)).y, line);
    }
    for (number, [x, y, width, height]) in (0_u8..).zip(ISLANDS) {
        let centre = chart.lerp_inside(vec2(x, y));
        paint_island(painter, centre, chart.size() * vec2(width, height), number.into());
    }
    if chart.size().min_elem() > 480.0 {
        paint_rose(painter, chart.lerp_inside(vec2(0.85, 0.42)), 42.0);
    }
    painter.rect_stroke(chart, 0, (5.0, on_sea::INK), StrokeKind::Inside);
    let border = chart.shrink(2.5);
    let corners = [border.min, border.right_top(), border.max, border.left_bottom(), border.min];
    painter.extend(Shape::dashed_line(&corners, (3.0, SAND.gamma_multiply(0.5)), 32.0, 32.0));
}

fn paint_island(painter: &Painter, centre: Pos2, radii: Vec2, seed: f32) {
    let outline = |size: f32, beyond: f32| -> Vec<Pos2> {
        let point = |step: u8| {
            let way = Vec2::angled(TAU * f32::from(step) / 48.0);
            let bump = |grain: f32| {
                smooth_noise(9.0 * seed + 5.0 + grain * way.x, 5.0 + 0.6 * size + grain * way.y)
            };
            let reach = 0.66 + 0.5 * bump(1.5) + 0.18 * bump(4.0);
            centre + way * (radii * size * reach + Vec2::splat(beyond))
        };
        (0..48).map(point).collect()
    };
    let shallows = rgb(0x4ac2c9).gamma_multiply(0.09);
    for beyond in [24.0, 14.0, 6.0] {
        painter.add(icons::fan(centre, &outline(1.0, beyond), [shallows; 2]));
    }
    for (size, colour) in GROUND {
        let outline = outline(size, 0.0);
        painter.add(icons::fan(centre, &outline, [colour; 2]));
        // A mesh has no smooth edge of its own.
        painter.add(Shape::closed_line(outline, Stroke::new(1.2, colour)));
    }
}

fn paint_rose(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle_stroke(centre, radius * 0.8, (1.0, SAND.gamma_multiply(0.5)));
    for point in [1, 3, 5, 7, 0, 2, 4, 6_u8] {
        let way = Vec2::angled(TAU * f32::from(point) / 8.0);
        let tip = centre + way * radius * if point.is_multiple_of(2) { 1.0 } else { 0.6 };
        for (side, colour) in [(1.0, SAND), (-1.0, rgb(0x8f8a78))] {
            let shoulder = centre + (way + side * way.rot90()) * radius * 0.12;
            painter.add(Shape::convex_polygon(vec![centre, shoulder, tip], colour, Stroke::NONE));
        }
    }
    let north = centre - Vec2::Y * radius;
    painter.text(north, Align2::CENTER_BOTTOM, t!(chart_north), theme::bold(12.0), SAND);
}
