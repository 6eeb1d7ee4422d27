//! A grid too small for sprites.

use egui::{Color32, Painter, Stroke};

use crate::core::{Deployment, Observation, Ship};
use crate::gui::board::{Grid, rings};
use crate::gui::theme::{on_sea, rgb};

pub const SMALL_WATER: Color32 = rgb(0x1d5c8c);
const LAND: Color32 = rgb(0x79a857);
const HULL: Color32 = rgb(0xc4d0dc);

/// The waters that the player fires at or, before the battle, their own.
pub fn paint_small_grid(
    painter: &Painter,
    grid: Grid,
    seen: &Observation,
    placed: Option<&Deployment>,
) {
    painter.rect_filled(grid.rect, 5, SMALL_WATER);
    grid.paint_lines(painter, Stroke::new(0.5, on_sea::FOAM.gamma_multiply(0.25)));
    for cell in seen.sea().land {
        painter.rect_filled(grid.cell_rect(cell), 2, LAND);
    }
    rings::paint_outlines(painter, grid, seen);
    let hull = |&ship: &Ship, colour| {
        painter.rect_filled(grid.ship_rect(ship).shrink(grid.unit * 0.08), grid.unit / 2.0, colour);
    };
    placed.iter().flat_map(|fleet| fleet.ships()).for_each(|ship| hull(&ship, HULL));
    seen.shown_wrecks().iter().for_each(|ship| hull(ship, on_sea::ILLEGAL));
    for (cells, radius, colour) in
        [(seen.misses(), 0.2, on_sea::FOAM), (seen.open_hits(), 0.4, on_sea::AIM)]
    {
        for cell in cells {
            painter.circle_filled(grid.centre(cell), grid.unit * radius, colour);
        }
    }
}
