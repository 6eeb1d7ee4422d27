//! The paper that an officer's words are written on.

use egui::{Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};

use crate::gui::theme::{PAPER, Palette, RADIUS};

/// The tail starts at `root`, on the bubble's edge, and points along the unit vector `out`.
pub fn paint_bubble(painter: &Painter, bubble: Rect, root: Pos2, out: Vec2) {
    let (edge, across) = (Palette::of(painter.ctx()).edge, out.rot90() * 7.0);
    painter.rect(bubble, RADIUS + 4, PAPER, Stroke::new(1.0, edge), StrokeKind::Outside);
    let tail = vec![root - out - across, root + out * 11.0, root - out + across];
    painter.add(Shape::convex_polygon(tail, PAPER, Stroke::NONE));
}
