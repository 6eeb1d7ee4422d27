//! What misses have told: the number on each, the water that it clears, and its ring.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};

use crate::core::{Cell, CellSet, Observation, Ring};
use crate::gui::board::Grid;
use crate::gui::theme::{self, on_sea, rgb};

/// All are light, so that they show on any sea.
const COLOURS: [Color32; 5] =
    [rgb(0x6cf0d4), rgb(0xffa3d4), rgb(0xffe27a), rgb(0xffffff), rgb(0xff9d5c)];

/// More lines than this are a tangle, so older rings keep only their diamonds.
const MOST_LINES: usize = COLOURS.len();

/// The rings that no hit has explained, oldest first. A new ring takes the colour that is least in
/// use, and keeps it.
fn coloured(seen: &Observation) -> Vec<(Ring, Color32)> {
    let mut open: Vec<(Cell, u8, Color32)> = Vec::new();
    for shot in seen.shots() {
        if let Some(range) = shot.outcome.range() {
            open_ring(&mut open, shot.cell, range);
        } else if shot.is_hit() {
            // A compass parts a ring, and a hit explains only one part.
            let lasts = |centre| seen.rings().any(|ring| ring.centre == centre);
            open.retain(|&(centre, range, _)| {
                centre.distance_to(shot.cell) != range || lasts(centre)
            });
        }
    }
    // A voyage also has ranges that no shot was fired for.
    let colour = |ring: Ring| match open.iter().find(|it| it.0 == ring.centre) {
        Some(&(.., colour)) => (ring, colour),
        None => (ring, open_ring(&mut open, ring.centre, ring.range)),
    };
    seen.rings().filter(|ring| ring.range > 0).map(colour).collect()
}

fn open_ring(open: &mut Vec<(Cell, u8, Color32)>, centre: Cell, range: u8) -> Color32 {
    let uses = |&colour: &Color32| open.iter().filter(|it| it.2 == colour).count();
    let colour = COLOURS.into_iter().min_by_key(uses).unwrap_or_default();
    open.push((centre, range, colour));
    colour
}

/// Water that is known to be empty.
pub fn paint_cleared(painter: &Painter, grid: Grid, cells: CellSet) {
    for cell in cells {
        painter.rect_filled(grid.cell_rect(cell), 0, on_sea::INK.gamma_multiply(0.62));
    }
}

/// The number on each cell that told its range: bright while its ring lasts, and then faint.
pub fn paint_ranges(painter: &Painter, grid: Grid, seen: &Observation) {
    let rings = coloured(seen);
    for shot in
        seen.shots().iter().filter(|it| rings.iter().all(|(ring, _)| ring.centre != it.cell))
    {
        shot.outcome.range().into_iter().for_each(|it| number(painter, grid, shot.cell, it, None));
    }
    for (ring, colour) in rings {
        number(painter, grid, ring.centre, ring.range, Some(colour));
    }
}

pub fn number(painter: &Painter, grid: Grid, cell: Cell, range: u8, colour: Option<Color32>) {
    let (centre, unit) = (grid.centre(cell), grid.unit);
    let radius = unit * if unit < 30.0 { 0.42 } else { 0.33 };
    let ink = colour.unwrap_or(on_sea::FOAM.gamma_multiply(0.7));
    match colour {
        Some(_) => painter.circle(centre, radius, on_sea::INK, ((unit / 24.0).max(1.2), ink)),
        None => painter.circle_stroke(centre, radius * 0.9, (1.0, ink.gamma_multiply(0.6))),
    };
    // A small map has no room for a figure.
    if unit >= 12.0 {
        let size = radius * if range > 9 { 1.05 } else { 1.3 };
        painter.text(centre, Align2::CENTER_CENTER, range, theme::bold(size.round()), ink);
    }
}

/// A line through the cells of each ring, and a diamond on those that may hold its ship.
/// `beside_figures` leaves the middle of each cell clear.
pub fn paint_rings(painter: &Painter, grid: Grid, seen: &Observation, beside_figures: bool) {
    let (rings, unit) = (coloured(seen), grid.unit);
    if !beside_figures {
        outline_latest(painter, grid, seen, &rings);
    }
    for cell in rings.iter().map(|(ring, _)| ring.cells).collect::<CellSet>() {
        let mut colours = rings.iter().filter(|it| it.0.cells.contains(cell)).map(|it| it.1);
        let (rect, Some(first)) = (grid.cell_rect(cell), colours.next()) else { continue };
        let latest = colours.next_back();
        if beside_figures {
            marker(painter, rect.lerp_inside(Vec2::new(0.82, 0.18)), unit * 0.15, first, latest);
        } else if latest.is_some() {
            crossing(painter, rect);
            marker(painter, rect.center(), (unit * 0.22).max(5.5), first, latest);
        } else {
            marker(painter, rect.center(), (unit * 0.13).max(3.8), first, None);
        }
    }
}

/// The rings' lines alone, for a grid too small for their diamonds.
pub fn paint_outlines(painter: &Painter, grid: Grid, seen: &Observation) {
    outline_latest(painter, grid, seen, &coloured(seen));
}

fn outline_latest(painter: &Painter, grid: Grid, seen: &Observation, rings: &[(Ring, Color32)]) {
    for &(ring, colour) in rings.iter().rev().take(MOST_LINES).rev() {
        outline(painter, grid, seen, ring, colour);
    }
}

/// Strong through the cells that may hold the ship, faint over other water, and absent from a cell
/// that was fired at, whose mark it would spoil.
fn outline(painter: &Painter, grid: Grid, seen: &Observation, ring: Ring, colour: Color32) {
    let (painter, width) = (painter.with_clip_rect(grid.rect), (grid.unit / 34.0).max(1.2));
    let corners = diamond(grid.centre(ring.centre), grid.unit * f32::from(ring.range));
    let (halves, mut strong) = (2 * ring.range, Vec::new());
    for (from, to) in corners.into_iter().zip(corners.into_iter().cycle().skip(1)) {
        let at = |half: f32| from.lerp(to, half / f32::from(halves));
        // Each half of a step lies in one cell.
        for half in (0..halves).map(f32::from) {
            let ends = [at(half), at(half + 1.0)];
            match grid.cell_at(at(half + 0.5)) {
                Some(cell) if ring.cells.contains(cell) => strong.push(ends),
                Some(cell) if !(seen.hits() | seen.misses()).contains(cell) => {
                    painter.line_segment(ends, (width, colour.gamma_multiply(0.35)));
                }
                _ => {}
            }
        }
    }
    for stroke in [(width + 1.6, on_sea::INK.gamma_multiply(0.7)), (width, colour)] {
        painter.extend(strong.iter().map(|&ends| Shape::line_segment(ends, stroke)));
    }
}

fn crossing(painter: &Painter, cell: Rect) {
    let (unit, fill) = (cell.width(), on_sea::FOAM.gamma_multiply(0.22));
    let edge = Stroke::new((unit / 36.0).max(1.0), on_sea::FOAM);
    painter.rect(cell.shrink(unit * 0.04), unit * 0.1, fill, edge, StrokeKind::Inside);
}

/// A diamond, whose right half has the colour of a second ring.
pub fn marker(painter: &Painter, centre: Pos2, radius: f32, left: Color32, right: Option<Color32>) {
    let corners @ [top, east, bottom, _] = diamond(centre, radius);
    painter.add(Shape::convex_polygon(
        diamond(centre, radius + 1.6).to_vec(),
        on_sea::INK,
        Stroke::NONE,
    ));
    painter.add(Shape::convex_polygon(corners.to_vec(), left, Stroke::NONE));
    painter
        .extend(right.map(|it| Shape::convex_polygon(vec![top, east, bottom], it, Stroke::NONE)));
}

fn diamond(centre: Pos2, radius: f32) -> [Pos2; 4] {
    [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius)
}
