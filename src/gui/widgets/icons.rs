//! Icons, painted so that they are sharp at any scale. Each is about 16 points wide.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

fn points(centre: Pos2, offsets: &[(f32, f32)]) -> Vec<Pos2> {
    offsets.iter().map(|&(x, y)| centre + vec2(x, y)).collect()
}

fn line(painter: &Painter, centre: Pos2, colour: Color32, offsets: &[(f32, f32)]) {
    painter.line(points(centre, offsets), Stroke::new(1.6, colour));
}

fn solid(painter: &Painter, centre: Pos2, colour: Color32, offsets: &[(f32, f32)]) {
    painter.add(Shape::convex_polygon(points(centre, offsets), colour, Stroke::NONE));
}

fn cross(painter: &Painter, centre: Pos2, colour: Color32, reach: f32) {
    line(painter, centre, colour, &[(-reach, -reach), (reach, reach)]);
    line(painter, centre, colour, &[(-reach, reach), (reach, -reach)]);
}

pub fn close(painter: &Painter, centre: Pos2, colour: Color32) {
    cross(painter, centre, colour, 5.0);
}

pub fn speaker(painter: &Painter, centre: Pos2, colour: Color32, is_on: bool) {
    solid(painter, centre, colour, &[(-8.0, -2.5), (-3.0, -2.5), (-3.0, 2.5), (-8.0, 2.5)]);
    solid(painter, centre, colour, &[(-5.0, -2.5), (0.0, -6.5), (0.0, 6.5), (-5.0, 2.5)]);
    if is_on {
        line(painter, centre, colour, &[(2.5, -3.0), (3.7, -1.0), (3.7, 1.0), (2.5, 3.0)]);
        line(painter, centre, colour, &[(5.0, -6.0), (7.3, -2.2), (7.3, 2.2), (5.0, 6.0)]);
    } else {
        cross(painter, centre + vec2(5.5, 0.0), colour, 2.8);
    }
}

pub fn padlock(painter: &Painter, centre: Pos2, colour: Color32) {
    let body = Rect::from_center_size(centre + vec2(0.0, 2.5), vec2(11.0, 8.0));
    painter.rect_filled(body, 2, colour);
    let shackle = [(-3.0, -1.0), (-3.0, -4.0), (-1.6, -6.0), (1.6, -6.0), (3.0, -4.0), (3.0, -1.0)];
    line(painter, centre, colour, &shackle);
}

pub fn play(painter: &Painter, centre: Pos2, colour: Color32) {
    solid(painter, centre, colour, &[(-4.0, -7.0), (7.0, 0.0), (-4.0, 7.0)]);
}

pub fn pause(painter: &Painter, centre: Pos2, colour: Color32) {
    for x in [-3.0, 3.0] {
        painter.rect_filled(
            Rect::from_center_size(centre + vec2(x, 0.0), vec2(3.5, 13.0)),
            1,
            colour,
        );
    }
}

/// Points right if `direction` is 1, and left if it is -1.
pub fn chevron(painter: &Painter, centre: Pos2, colour: Color32, direction: f32) {
    line(
        painter,
        centre,
        colour,
        &[(-3.0 * direction, -6.0), (3.0 * direction, 0.0), (-3.0 * direction, 6.0)],
    );
}

/// An arrowhead that runs up to a bar.
pub fn skip(painter: &Painter, centre: Pos2, colour: Color32, direction: f32) {
    chevron(painter, centre - vec2(3.0 * direction, 0.0), colour, direction);
    painter.vline(centre.x + 4.5 * direction, centre.y - 6.0..=centre.y + 6.0, (2.0, colour));
}
