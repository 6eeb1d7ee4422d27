//! Marks on a cell. Each differs from the others by shape, and not only by colour.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::core::Mark;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::on_sea;

fn pen(cell: Rect, colour: Color32) -> Stroke {
    Stroke::new((cell.width() / 22.0).max(1.3), colour)
}

/// A dark stroke under `stroke`, so that it shows on any colour.
fn edged(stroke: Stroke) -> [Stroke; 2] {
    [Stroke::new(stroke.width + 2.0, on_sea::INK.gamma_multiply(0.7)), stroke]
}

/// A sprite, because tessellating a hundred rings would be much of a frame's work.
pub fn miss(painter: &Painter, cell: Rect) {
    Sprite::Miss.at(cell.center(), cell.width() * 0.57).tinted(on_sea::FOAM).paint(painter);
}

/// Water that the rules mark as empty.
pub fn known_empty(painter: &Painter, cell: Rect) {
    painter.rect_filled(cell, 0, on_sea::INK.gamma_multiply(0.2));
    let reach = Vec2::X * cell.width() * 0.11;
    painter.line_segment(
        [cell.center() - reach, cell.center() + reach],
        pen(cell, on_sea::FOAM.gamma_multiply(0.6)),
    );
}

/// Water where no ship afloat can fit.
pub fn shaded(painter: &Painter, cell: Rect) {
    painter.rect_filled(cell, 0, on_sea::INK.gamma_multiply(0.42));
    let stroke = Stroke::new(1.0, on_sea::FOAM.gamma_multiply(0.22));
    for (from, to) in [((0.0, 0.5), (0.5, 0.0)), ((0.0, 1.0), (1.0, 0.0)), ((0.5, 1.0), (1.0, 0.5))]
    {
        painter.line_segment(
            [cell.lerp_inside(Vec2::from(from)), cell.lerp_inside(Vec2::from(to))],
            stroke,
        );
    }
}

pub fn wrecked(painter: &Painter, cell: Rect) {
    let (reach, stroke) = (cell.width() * 0.12, pen(cell, on_sea::ILLEGAL));
    for stroke in edged(stroke) {
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            painter.line_segment([cell.center() - arm, cell.center() + arm], stroke);
        }
    }
}

/// In a corner of a hit: the initial of the ship that it named.
pub fn initial(painter: &Painter, cell: Rect, initial: &str, colour: Color32) {
    let side = (cell.width() * 0.42).max(12.0);
    let tag = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), cell.shrink(1.0));
    if side < cell.width() * 0.8 {
        painter.rect(tag, side * 0.25, on_sea::INK, (1.0, colour), StrokeKind::Inside);
        painter.text(
            tag.center(),
            Align2::CENTER_CENTER,
            initial,
            theme::bold((side * 0.76).round()),
            colour,
        );
    }
}

/// Corner brackets, for the latest shot.
pub fn brackets(painter: &Painter, rect: Rect, unit: f32, colour: Color32) {
    let rect = rect.shrink(unit * 0.06);
    let stroke = Stroke::new((unit / 22.0).max(1.5), colour);
    for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
        let inward = rect.center() - corner;
        let arm = vec2(inward.x.signum(), inward.y.signum()) * unit * 0.22;
        painter.line(vec![corner + arm * Vec2::X, corner, corner + arm * Vec2::Y], stroke);
    }
}

pub fn crosshair(painter: &Painter, cell: Rect, colour: Color32) {
    let (centre, unit, stroke) = (cell.center(), cell.width(), pen(cell, colour));
    for stroke in edged(stroke) {
        painter.circle_stroke(centre, unit * 0.29, stroke);
        for arm in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
            painter.line_segment([centre + arm * unit * 0.15, centre + arm * unit * 0.45], stroke);
        }
    }
}

/// A cell in a weapon's footprint.
pub fn target(painter: &Painter, cell: Rect) {
    let stroke = pen(cell, on_sea::INK);
    painter.circle_stroke(cell.center(), cell.width() * 0.2, stroke);
    painter.circle_filled(cell.center(), stroke.width, stroke.color);
}

/// A cell that is marked for the volley.
pub fn marked(painter: &Painter, cell: Rect, number: usize) {
    painter.circle(cell.center(), cell.width() * 0.36, on_sea::AIM, Stroke::new(1.0, on_sea::INK));
    let font = theme::bold((cell.width() * 0.42).max(10.0).round());
    painter.text(cell.center(), Align2::CENTER_CENTER, number, font, on_sea::INK);
}

/// In pencil: a ripple for water, and a question mark for a ship.
pub fn note(painter: &Painter, cell: Rect, note: Mark) {
    let (centre, unit) = (cell.center(), cell.width());
    match note {
        Mark::Water => {
            let ripple = (-6..=6)
                .map(|step| step as f32)
                .map(|x| centre + vec2(x * 0.04, (x * 0.75).sin() * 0.06) * unit);
            for stroke in edged(pen(cell, on_sea::FOAM)) {
                painter.line(ripple.clone().collect(), stroke);
            }
        }
        Mark::Ship => {
            painter.circle_filled(centre, unit * 0.3, on_sea::INK.gamma_multiply(0.6));
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                "?",
                theme::bold((unit * 0.5).round()),
                on_sea::AIM,
            );
        }
    }
}

/// The outline of a ship.
pub fn hull(painter: &Painter, ship: Rect) {
    let ship = ship.shrink(ship.size().min_elem() * 0.1);
    for stroke in [(3.5, on_sea::INK), (1.5, on_sea::FOAM)] {
        painter.rect_stroke(ship, ship.size().min_elem() / 2.0, stroke, StrokeKind::Middle);
    }
}

/// A cell that a tutorial points to.
pub fn worth_a_shot(painter: &Painter, cell: Rect) {
    let stroke = Stroke::new(1.5, on_sea::LEGAL.gamma_multiply(0.7));
    painter.rect(
        cell.shrink(cell.width() * 0.14),
        5,
        on_sea::LEGAL.gamma_multiply(0.16),
        stroke,
        StrokeKind::Inside,
    );
}

/// On the ship that must stay afloat.
pub fn pennant(painter: &Painter, ship: Rect) {
    let unit = ship.size().min_elem();
    let at = |x: f32, y: f32| ship.center() + vec2(x, y) * unit;
    for stroke in edged(Stroke::new((unit / 20.0).max(1.0), on_sea::FOAM)) {
        painter.line_segment([at(0.0, 0.0), at(0.0, -0.6)], stroke);
    }
    painter.add(Shape::convex_polygon(
        vec![at(0.0, -0.62), at(0.5, -0.45), at(0.0, -0.28)],
        on_sea::AIM,
        Stroke::new(1.0, on_sea::INK),
    ));
}

/// A diamond, for the coach's choice.
pub fn suggested(painter: &Painter, cell: Rect) {
    let cell = cell.shrink(cell.width() * 0.03);
    let corners =
        vec![cell.center_top(), cell.right_center(), cell.center_bottom(), cell.left_center()];
    let stroke = pen(cell, on_sea::LEGAL);
    painter.add(Shape::closed_line(corners.clone(), Stroke::new(stroke.width + 3.0, on_sea::INK)));
    painter.add(Shape::closed_line(corners, Stroke::new(stroke.width + 0.6, stroke.color)));
}

/// Where a held ship would land. An illegal place has a dashed edge as well as its colour.
pub fn footprint(painter: &Painter, rect: Rect, is_legal: bool) {
    let colour = if is_legal { on_sea::LEGAL } else { on_sea::ILLEGAL };
    painter.rect_filled(rect, 5, colour.gamma_multiply(0.33));
    let stroke = Stroke::new(2.0, colour);
    if is_legal {
        painter.rect_stroke(rect, 5, stroke, StrokeKind::Inside);
    } else {
        dashed(painter, rect, stroke);
    }
}

fn dashed(painter: &Painter, rect: Rect, stroke: Stroke) {
    let path = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    painter.extend(Shape::dashed_line(&path, stroke, 6.0, 4.0));
}

/// The area of a sonar contact that no hit has explained.
pub fn contact(painter: &Painter, area: Rect) {
    let area = area.shrink(2.0);
    painter.rect_filled(area, 0, on_sea::LEGAL.gamma_multiply(0.13));
    for share in [0.2, 0.4] {
        painter.circle_stroke(
            area.center(),
            area.width() * share,
            (1.0, on_sea::LEGAL.gamma_multiply(0.45)),
        );
    }
    dashed(painter, area, Stroke::new(2.0, on_sea::LEGAL));
}

/// A few words on a dark label, above `at` and within the window.
pub fn caption(painter: &Painter, at: Pos2, words: &str, colour: Color32) {
    let galley = painter.layout_no_wrap(words.to_owned(), theme::bold(13.0), colour);
    let padding = vec2(9.0, 5.0);
    let label =
        Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 6.0), galley.size() + 2.0 * padding);
    let window = painter.ctx().content_rect().shrink(4.0);
    let label = label.translate(
        (window.min - label.min).max(Vec2::ZERO) + (window.max - label.max).min(Vec2::ZERO),
    );
    painter.rect(label, 6, on_sea::INK, Stroke::new(1.0, colour), StrokeKind::Inside);
    painter.galley(label.min + padding, galley, colour);
}
