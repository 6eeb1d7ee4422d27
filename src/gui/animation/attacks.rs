//! The pictures of the weapons at work. `age` runs from 0 to 1.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Mesh, Painter, Stroke, Vec2, vec2};

use crate::core::{Cell, Direction};
use crate::gui::animation::particles::{during, ease_out, foam, puff};
use crate::gui::board::{Grid, jitter, toward};
use crate::gui::theme::on_sea;
use crate::gui::widgets::weapon_icons;

/// The share of a torpedo's effect for which it runs.
pub const TORPEDO_RUN: f32 = 0.6;

const AIRFRAME: Color32 = Color32::from_rgb(0xdd, 0xe5, 0xec);

/// Three in a V, which pass over `cell` half-way through.
pub fn planes(painter: &Painter, grid: Grid, cell: Cell, heading: Vec2, age: f32) {
    let (unit, presence) = (grid.unit, (7.0 * age.min(1.0 - age)).min(1.0));
    let lead = grid.centre(cell) + heading * grid.rect.width() * 1.5 * (age - 0.5);
    for (back, aside) in [(0.0, 0.0), (0.9, -1.0), (0.9, 1.0)] {
        let at = lead + unit * (aside * heading.rot90() - back * heading);
        let shadow = on_sea::INK.gamma_multiply(0.3 * presence);
        weapon_icons::plane(painter, at + unit * vec2(0.25, 0.45), heading * unit * 0.55, shadow);
        for (length, opacity) in [(2.6, 0.12), (1.5, 0.2)] {
            let trail = Stroke::new(unit * 0.06, foam(opacity * presence));
            painter.line_segment([at, at - heading * unit * length], trail);
        }
        weapon_icons::plane(painter, at, heading * unit * 0.62, AIRFRAME.gamma_multiply(presence));
    }
}

pub fn torpedo(
    painter: &Painter,
    grid: Grid,
    (from, heading): (Cell, Direction),
    to: Cell,
    age: f32,
) {
    const WAKE_PUFFS: u8 = 48;
    let (painter, unit, way) = (painter.with_clip_rect(grid.rect), grid.unit, toward(heading));
    let (start, end) = (grid.centre(from) - way * unit, grid.centre(to));
    for number in 0..WAKE_PUFFS {
        let share = f32::from(number) / f32::from(WAKE_PUFFS);
        let born = share * TORPEDO_RUN;
        let Some(spread) = during(age, born, born + 1.0 - TORPEDO_RUN) else { continue };
        let (at, fade) = (start.lerp(end, share), 1.0 - spread);
        puff(&painter, at, unit * (0.25 + 0.3 * spread), on_sea::FOAM, 0.5 * fade * fade);
        for side in [-1.0, 1.0] {
            let out =
                side * unit * (0.06 + (0.3 + 0.15 * jitter(number.into(), 0)) * ease_out(spread));
            painter.circle_filled(at + way.rot90() * out, unit * 0.035, foam(0.8 * fade));
        }
    }
    if let Some(run) = during(age, 0.0, TORPEDO_RUN) {
        let at = start.lerp(end, run);
        weapon_icons::torpedo(&painter, at, way * unit * 0.46, on_sea::INK);
        weapon_icons::torpedo(&painter, at, way * unit * 0.4, AIRFRAME);
    }
}

/// The same whatever it finds, until it ends.
pub fn sweep(painter: &Painter, grid: Grid, cell: Cell, age: f32) {
    const SLICES: u32 = 20;
    let (area, presence) = (grid.area_round(cell), (8.0 * age.min(1.0 - age)).min(1.0));
    let (painter, centre, reach) =
        (painter.with_clip_rect(area), area.center(), area.width() * 0.71);
    let green = |opacity: f32| on_sea::LEGAL.gamma_multiply(opacity * presence);
    painter.rect_filled(area, 0, on_sea::INK.gamma_multiply(0.45 * presence));
    let angle = 1.5 * TAU * age - PI / 2.0;
    let mut fan = Mesh::default();
    for slice in 0..=SLICES {
        let behind = slice as f32 / SLICES as f32;
        let colour = green(0.6 * (1.0 - behind).powi(2));
        fan.colored_vertex(centre, colour);
        fan.colored_vertex(centre + Vec2::angled(angle - 2.0 * behind) * reach, colour);
        if slice > 0 {
            fan.add_triangle(2 * slice, 2 * slice + 1, 2 * slice - 1);
        }
    }
    painter.add(fan);
    painter.line_segment([centre, centre + Vec2::angled(angle) * reach], (2.0, green(1.0)));
    for share in [0.25, 0.5, 0.75] {
        painter.circle_stroke(centre, reach * share, (1.0, green(0.5)));
    }
}

/// Centred on the area, so that it says no more than the sonar did.
pub fn echo(painter: &Painter, grid: Grid, cell: Cell, age: f32) {
    for ring in [0.0, 0.3].into_iter().filter_map(|start| during(age, start, start + 0.7)) {
        let stroke = Stroke::new(grid.unit * 0.08, on_sea::LEGAL.gamma_multiply(1.0 - ring));
        painter.circle_stroke(grid.centre(cell), grid.unit * 1.9 * ease_out(ring), stroke);
    }
}
