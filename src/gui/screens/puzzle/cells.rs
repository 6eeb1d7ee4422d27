//! The picture of one cell: water, a piece of a hull, and the lock of a given.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::core::Orientation;
use crate::core::puzzle::{Attempt, Joint, pieces};
use crate::gui::board::{Grid, along};
use crate::gui::theme::{on_sea, rgb};
use crate::language::Transpose as _;

/// A cell with no mark, which is dark in every theme.
pub const UNKNOWN: Color32 = rgb(0x152639);
pub const WATER: Color32 = rgb(0x1f78ad);
pub const GIVEN: Color32 = rgb(0x0f4f80);
pub const WAVES: Color32 = rgb(0xa9dbf7);
pub const STEEL: Color32 = rgb(0xc9d5e2);

/// Half of a hull's width, in cells.
const BEAM: f32 = 0.31;

pub fn paint_waves(painter: &Painter, cell: Rect, colour: Color32) {
    let unit = cell.width().max(26.0).min(cell.width() * 1.5);
    for row in [-0.055, 0.055] {
        let point = |step: u8| {
            let share = f32::from(step) / 8.0;
            cell.center()
                + unit * vec2(0.3 * (share - 0.5), row + 0.025 * (1.5 * TAU * share).cos())
        };
        painter.line((0..=8).map(point).collect(), Stroke::new((unit * 0.025).max(1.1), colour));
    }
}

/// Bare steel, for a ship cell whose ship is not whole yet. An end that may go on is torn.
pub fn paint_hull(
    painter: &Painter,
    cell: Rect,
    shape: Option<(Orientation, [Joint; 2])>,
    steel: Color32,
) {
    let (unit, deck) = (cell.width(), steel.lerp_to_gamma(on_sea::INK, 0.24));
    let (way, ends) = shape.unwrap_or((Orientation::Vertical, [Joint::Joined; 2]));
    let at = |along_ship: f32, across: f32| {
        cell.center() + unit * (along(way) * along_ship + along(way.turned()) * across)
    };
    if shape.is_none() {
        let plate = cell.shrink(unit * (0.5 - BEAM));
        painter.rect_filled(plate, unit * 0.14, steel);
        painter.rect_filled(plate.shrink(unit * 0.08), unit * 0.08, deck);
    } else {
        for (inset, colour) in [(0.0, steel), (0.08, deck)] {
            let outline = [-1.0, 1.0].into_iter().zip(ends).flat_map(|(side, end)| {
                end_outline(end, inset).into_iter().map(move |(x, y)| at(side * x, side * y))
            });
            let mut outline: Vec<Pos2> = outline.collect();
            // A polygon's edge is smoothed outward only if it runs clockwise.
            if way.as_drawn() == Orientation::Vertical {
                outline.reverse();
            }
            painter.add(Shape::convex_polygon(outline, colour, Stroke::NONE));
        }
        for (side, _) in [-1.0, 1.0].into_iter().zip(ends).filter(|&(_, end)| end == Joint::Open) {
            for tooth in [-2.0, 0.0, 2.0].map(|third| third * BEAM / 3.0) {
                let corners = [
                    at(side * 0.36, tooth - BEAM / 3.0),
                    at(side * 0.47, tooth),
                    at(side * 0.36, tooth + BEAM / 3.0),
                ];
                painter.add(Shape::convex_polygon(corners.to_vec(), deck, Stroke::NONE));
            }
        }
        if ends[1] == Joint::Joined {
            painter.line_segment(
                [at(0.49, -BEAM), at(0.49, BEAM)],
                (1.0, on_sea::INK.gamma_multiply(0.7)),
            );
        }
    }
    for x in [-0.13, 0.13].into_iter().filter(|_| unit >= 28.0) {
        for y in [-0.13, 0.13] {
            painter.circle_filled(at(x, y), unit * 0.02, steel);
        }
    }
}

/// A given middle whose way does not show yet: a square, with an arrow for each way that it may go on.
pub fn paint_middle(painter: &Painter, cell: Rect, steel: Color32) {
    let (unit, centre) = (cell.width(), cell.center());
    painter.rect_filled(cell.shrink(unit * 0.26), 0, steel);
    painter.rect_filled(cell.shrink(unit * 0.33), 0, steel.lerp_to_gamma(on_sea::INK, 0.24));
    for out in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
        let corners = [out * 0.3 + out.rot90() * 0.15, out * 0.46, out * 0.3 - out.rot90() * 0.15];
        painter.add(Shape::convex_polygon(
            corners.map(|it| centre + it * unit).to_vec(),
            steel,
            Stroke::NONE,
        ));
    }
}

/// One end of a hull, from one side round to the other, in cells from the middle.
fn end_outline(end: Joint, inset: f32) -> Vec<(f32, f32)> {
    let beam = BEAM - inset;
    match end {
        Joint::Joined => vec![(0.5, -beam), (0.5, beam)],
        Joint::Open => vec![(0.37, -beam), (0.37, beam)],
        Joint::Closed => {
            let bow = |step: i8| {
                let across = f32::from(step) / 5.0;
                ((0.45 - 1.3 * inset) * (1.0 - across.abs().powf(1.3)).powf(0.8), beam * across)
            };
            (-5..=5).map(bow).map(|(x, y)| (x + 0.01, y)).collect()
        }
    }
}

/// A folded corner, with a padlock where there is room for one.
pub fn paint_lock(painter: &Painter, cell: Rect) {
    let (corner, side) = (cell.min + Vec2::splat(0.5), (cell.width() * 0.38).clamp(7.0, 28.0));
    painter.add(Shape::convex_polygon(
        vec![corner, corner + Vec2::X * side, corner + Vec2::Y * side],
        on_sea::FOAM,
        Stroke::NONE,
    ));
    if side >= 16.0 {
        let middle = corner + vec2(0.3, 0.36) * side;
        painter.circle_stroke(
            middle - Vec2::Y * side * 0.13,
            side * 0.07,
            (side * 0.05, on_sea::INK),
        );
        painter.rect_filled(Rect::from_center_size(middle, vec2(0.3, 0.23) * side), 1, on_sea::INK);
    }
}

/// For a card in the list of games.
pub fn paint_small_puzzle(painter: &Painter, grid: Grid, attempt: &Attempt) {
    painter.rect_filled(grid.rect, 3, UNKNOWN.lerp_to_gamma(WATER, 0.15));
    for cell in attempt.marks().cells() {
        painter.rect_filled(grid.cell_rect(cell), 0, WATER);
    }
    grid.paint_lines(painter, Stroke::new(0.5, on_sea::FOAM.gamma_multiply(0.25)));
    for piece in pieces(attempt.marks().ship) {
        painter.rect_filled(grid.bounds(piece).shrink(grid.unit * 0.1), grid.unit / 2.0, STEEL);
    }
}
