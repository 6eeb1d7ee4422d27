//! Icons, painted so that they are sharp at any scale. Each is about 16 points wide.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

pub type Icon = fn(&Painter, Pos2, Color32);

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

pub fn globe(painter: &Painter, centre: Pos2, colour: Color32) {
    let stroke = Stroke::new(1.3, colour);
    painter.circle_stroke(centre, 7.5, stroke);
    painter.add(Shape::ellipse_stroke(centre, vec2(3.2, 7.2), stroke));
    for y in [-2.6, 2.6] {
        painter.hline(centre.x - 7.5..=centre.x + 7.5, centre.y + y, stroke);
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

pub fn tick(painter: &Painter, centre: Pos2, colour: Color32) {
    painter
        .line(points(centre, &[(-4.5, 0.0), (-1.5, 3.2), (4.5, -3.5)]), Stroke::new(2.0, colour));
}

/// Points up if `direction` is -1, and down if it is 1.
pub fn fold(painter: &Painter, centre: Pos2, colour: Color32, direction: f32) {
    line(
        painter,
        centre,
        colour,
        &[(-5.0, -2.5 * direction), (0.0, 2.5 * direction), (5.0, -2.5 * direction)],
    );
}

pub fn chart(painter: &Painter, centre: Pos2, colour: Color32) {
    let outline = [
        (-9.0, -6.0),
        (-3.0, -8.0),
        (3.0, -6.0),
        (9.0, -8.0),
        (9.0, 6.0),
        (3.0, 8.0),
        (-3.0, 6.0),
        (-9.0, 8.0),
    ];
    painter.add(Shape::closed_line(points(centre, &outline), Stroke::new(1.6, colour)));
    line(painter, centre, colour, &[(-3.0, -8.0), (-3.0, 6.0)]);
    line(painter, centre, colour, &[(3.0, -6.0), (3.0, 8.0)]);
}

pub fn sight(painter: &Painter, centre: Pos2, colour: Color32) {
    painter.circle_stroke(centre, 7.0, (1.6, colour));
    for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
        line(painter, centre, colour, &[(3.5 * x, 3.5 * y), (11.0 * x, 11.0 * y)]);
    }
}

pub fn people(painter: &Painter, centre: Pos2, colour: Color32) {
    for at in [centre - vec2(5.5, 0.0), centre + vec2(5.5, 0.0)] {
        painter.circle_stroke(at - vec2(0.0, 4.0), 2.8, (1.6, colour));
        line(
            painter,
            at,
            colour,
            &[(-4.3, 8.0), (-4.0, 4.0), (-1.8, 2.0), (1.8, 2.0), (4.0, 4.0), (4.3, 8.0)],
        );
    }
}

pub fn sliders(painter: &Painter, centre: Pos2, colour: Color32) {
    for (knob, y) in [(-3.0, -6.5), (4.0, 0.0), (-4.0, 6.5)] {
        line(painter, centre, colour, &[(-9.0, y), (9.0, y)]);
        painter.circle_filled(centre + vec2(knob, y), 2.7, colour);
    }
}

pub fn bulb(painter: &Painter, centre: Pos2, colour: Color32) {
    painter.circle_stroke(centre - vec2(0.0, 3.0), 6.0, (1.6, colour));
    line(painter, centre, colour, &[(-3.0, 6.0), (3.0, 6.0)]);
    line(painter, centre, colour, &[(-2.0, 9.0), (2.0, 9.0)]);
}

/// An arrow that turns back to the left if `direction` is -1, and to the right if it is 1.
pub fn turn_back(painter: &Painter, centre: Pos2, colour: Color32, direction: f32) {
    let mirrored = |offsets: &[(f32, f32)]| {
        offsets.iter().map(|&(x, y)| (x * direction, y)).collect::<Vec<_>>()
    };
    let bend = [
        (8.0, -3.0),
        (-2.5, -3.0),
        (-5.8, -1.6),
        (-7.2, 2.0),
        (-5.8, 5.6),
        (-2.5, 7.0),
        (1.0, 7.0),
    ];
    line(painter, centre, colour, &mirrored(&bend));
    line(painter, centre, colour, &mirrored(&[(3.5, -7.5), (8.0, -3.0), (3.5, 1.5)]));
}

pub fn dots(painter: &Painter, centre: Pos2, colour: Color32) {
    for x in [-6.5, 0.0, 6.5] {
        painter.circle_filled(centre + vec2(x, 0.0), 1.9, colour);
    }
}

pub fn per_cent(painter: &Painter, centre: Pos2, colour: Color32) {
    line(painter, centre, colour, &[(7.0, -7.0), (-7.0, 7.0)]);
    for side in [-4.8, 4.8] {
        painter.circle_stroke(centre + vec2(side, side), 2.7, (1.6, colour));
    }
}

/// An arrow that runs round a circle.
pub fn rotate(painter: &Painter, centre: Pos2, colour: Color32) {
    let on_circle = |step: u8| centre + egui::Vec2::angled(0.42 * f32::from(step) + 0.3) * 7.5;
    painter.line((0..=13).map(on_circle).collect(), Stroke::new(1.6, colour));
    line(painter, centre, colour, &[(7.2, -8.5), (7.2, -3.0), (1.8, -3.0)]);
}

pub fn die(painter: &Painter, centre: Pos2, colour: Color32) {
    let face = Rect::from_center_size(centre, vec2(16.0, 16.0));
    painter.rect_stroke(face, 4, (1.6, colour), egui::StrokeKind::Middle);
    for pip in [-3.8, 0.0, 3.8] {
        painter.circle_filled(centre + vec2(pip, pip), 1.5, colour);
    }
}

pub fn eye(painter: &Painter, centre: Pos2, colour: Color32) {
    for side in [-1.0, 1.0] {
        let lid = [(-10.0, 0.0), (-5.5, 4.6), (0.0, 6.2), (5.5, 4.6), (10.0, 0.0)];
        line(painter, centre, colour, &lid.map(|(x, y)| (x, y * side)));
    }
    painter.circle_filled(centre, 3.0, colour);
}

pub fn speech(painter: &Painter, centre: Pos2, colour: Color32) {
    let bubble =
        [(-9.0, -7.0), (9.0, -7.0), (9.0, 4.5), (0.0, 4.5), (-5.0, 9.0), (-5.0, 4.5), (-9.0, 4.5)];
    painter.add(Shape::closed_line(points(centre, &bubble), Stroke::new(1.6, colour)));
}

/// Solid if it `is_earned`, and else an outline.
pub fn star(painter: &Painter, centre: Pos2, radius: f32, colour: Color32, is_earned: bool) {
    let corner = |step: u8| {
        let angle = std::f32::consts::TAU * (f32::from(step) / 10.0 - 0.25);
        centre
            + egui::Vec2::angled(angle) * radius * if step.is_multiple_of(2) { 1.0 } else { 0.46 }
    };
    let outline: Vec<Pos2> = (0..10).map(corner).collect();
    if is_earned {
        painter.add(fan(centre, &outline, [colour; 2]));
    }
    painter.add(Shape::closed_line(outline, Stroke::new((radius / 9.0).clamp(1.0, 2.0), colour)));
}

/// Fills an outline that can all be seen from `centre`, with the `colours` there and at its edge.
pub fn fan(centre: Pos2, outline: &[Pos2], colours: [Color32; 2]) -> egui::Mesh {
    let (mut mesh, corners) = (egui::Mesh::default(), outline.len() as u32);
    mesh.colored_vertex(centre, colours[0]);
    for (place, &point) in (0..).zip(outline) {
        mesh.colored_vertex(point, colours[1]);
        mesh.add_triangle(0, 1 + place, 1 + (place + 1) % corners);
    }
    mesh
}
