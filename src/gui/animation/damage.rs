//! Fires, scars, debris, and a ship going down. `time` is on the sea's clock.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::core::{Cell, Ship};
use crate::gui::animation::particles::{
    ORANGE, SOOT, bubbles, during, ease_out, explosion, foam, puff, rays,
};
use crate::gui::board::{Grid, along, jitter};
use crate::gui::sprites::{Sprite, Stamp};
use crate::gui::theme::{on_sea, rgb};
use crate::language::Transpose as _;

const DEEP: Color32 = rgb(0x143e60);
const WIND: Vec2 = vec2(0.75, -0.8);
/// The shares of a sinking at which the last blast goes off, and the hull breaks.
const LAST_BLAST: f32 = 0.3;
const BREAK: f32 = 0.34;

/// A glow, a flame that flickers, and smoke that drifts downwind. `strength` is from 0 to 1.
pub fn fire(painter: &Painter, centre: Pos2, unit: f32, cell: Cell, time: f32, strength: f32) {
    let own = 9.0 * jitter(cell.index(), 0);
    let flicker = |speed: f32| {
        (speed * time + own).sin() * 0.6 + (1.7 * speed * time + 2.0 * own).sin() * 0.4
    };
    puff(painter, centre, unit * (1.15 + 0.08 * flicker(7.0)), ORANGE, 0.45 * strength);
    for (size, offset, speed) in
        [(0.48, vec2(-0.17, 0.1), 11.0), (0.42, vec2(0.19, 0.12), 13.0), (0.74, Vec2::ZERO, 9.0)]
    {
        let stretch = vec2(1.0 - 0.07 * flicker(speed), 1.0 + 0.14 * flicker(speed));
        let height = unit * size * strength;
        // It grows from its foot.
        let at = centre + offset * unit - Vec2::Y * height * (stretch.y - 1.0) / 2.0;
        Sprite::Flame
            .at(at, unit * size)
            .stretched(stretch * strength)
            .turned(0.1 + 0.09 * flicker(speed / 2.0))
            .paint(painter);
    }
    for wisp in 0..4_u8 {
        let age = (time / 3.2 + own + f32::from(wisp) / 4.0).fract();
        let at = centre
            + (vec2(0.05, -0.25) + WIND * age + Vec2::X * 0.08 * (5.0 * age + own).sin()) * unit;
        let opacity = 0.6 * strength * (6.0 * age).min(1.0) * (1.0 - age);
        puff(painter, at, unit * (0.35 + 0.6 * age), SOOT, opacity);
    }
}

/// What a hit leaves on the water where no hull is known.
pub fn slick(painter: &Painter, centre: Pos2, unit: f32) {
    puff(painter, centre + Vec2::Y * unit * 0.1, unit * 1.05, on_sea::INK, 0.85);
}

/// The burnt hull shows through at the ship's cell of this number.
pub fn scar(painter: &Painter, wreck: Stamp, ship: Ship, place: usize) {
    let share = |cells: f32| (place as f32 + cells) / f32::from(ship.kind.length());
    wreck.paint_between(painter, [share(-0.3), share(0.05), share(0.95), share(1.3)]);
}

/// Splinters fly up, tumble, and splash down.
pub fn debris(painter: &Painter, centre: Pos2, unit: f32, seed: usize, age: f32) {
    for (piece, ray) in rays(9, seed + 7).enumerate() {
        let (landing, end) = (centre + ray * unit * 1.35, 0.4 + 0.2 * jitter(seed, 300 + piece));
        if let Some(flight) = during(age, 0.0, end) {
            let lift = (PI * flight).sin();
            let at = centre.lerp(landing, flight) + Vec2::UP * unit * 0.7 * lift;
            let arm = Vec2::angled(piece as f32 + 11.0 * flight) * unit * (0.06 + 0.05 * lift);
            let edge = Stroke::new(1.0, ORANGE.gamma_multiply(1.0 - flight));
            let corners = vec![at - arm, at + arm.rot90() * 0.7, at + arm];
            painter.add(Shape::convex_polygon(corners, rgb(0x26221f), edge));
        } else if let Some(ring) = during(age, end, end + 0.3) {
            let stroke = (1.2, foam(0.7 * (1.0 - ring)));
            painter.circle_stroke(landing, unit * 0.2 * ease_out(ring), stroke);
        }
    }
}

/// Explosions run from the stern to the bow, and then air boils up.
pub fn blasts(painter: &Painter, grid: Grid, ship: Ship, age: f32) {
    for (place, cell) in (1_u8..).zip(ship.cells()) {
        let start = LAST_BLAST * f32::from(place) / f32::from(ship.kind.length());
        if let Some(age) = during(age, start, start + 0.5) {
            explosion(painter, grid.centre(cell), grid.unit * 0.85, cell.index() + 31, age);
        }
        if let Some(age) = during(age, 0.5, 1.0) {
            bubbles(painter, grid.centre(cell), grid.unit, cell.index(), age);
        }
    }
}

/// It burns, breaks in two, and its halves tilt and go under, leaving the wreck on the bottom.
pub fn sinking(painter: &Painter, grid: Grid, ship: Ship, age: f32) {
    let stamp = |sprite: Sprite| sprite.within(grid.ship_rect(ship), ship.orientation.as_drawn());
    let (whole, wreck, way) =
        (stamp(Sprite::Ship(ship.kind)), stamp(Sprite::Wreck(ship.kind)), along(ship.orientation));
    let broken = ((age - BREAK) / (1.0 - BREAK)).max(0.0);
    let (parted, under) =
        (ease_out((1.6 * broken).min(1.0)), egui::emath::ease_in_ease_out(broken));
    wreck.faded(3.5 * broken - 2.5).paint(painter);
    for (side, part) in [(-1.0, [0.0, 0.0, 0.49, 0.5]), (1.0, [0.5, 0.51, 1.0, 1.0])] {
        let moved = |stamp: Stamp| {
            let tilted = stamp
                .turned(side * 0.2 * parted)
                .shifted((way * side + way.rot90() * 0.9) * grid.unit * 0.16 * parted);
            tilted
                .stretched(Vec2::ONE - vec2(0.16, 0.3) * under)
                .tinted(Color32::WHITE.lerp_to_gamma(DEEP, under))
                .faded(4.0 * (1.0 - broken))
        };
        moved(whole).paint_between(painter, part);
        moved(wreck).faded(0.25 + 0.6 * (age / BREAK).min(1.0)).paint_between(painter, part);
    }
    let strength = (0.9 - broken).clamp(0.0, 0.8);
    for cell in ship.cells() {
        fire(painter, grid.centre(cell), grid.unit, cell, 2.4 * age, strength);
    }
}
