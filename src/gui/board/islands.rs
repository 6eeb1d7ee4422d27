//! Land, drawn as overlapping discs in layers: shallows, surf, sand, grass and trees.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Vec2, vec2};

use super::{Grid, scatter};
use crate::core::{Cell, CellSet, Direction};

/// Each layer's colour, and how far past the shore it reaches, in cells.
const LAYERS: [(Color32, f32); 5] = [
    (Color32::from_rgb(0x36, 0x9f, 0xb8), 0.085),
    (Color32::from_rgb(0xd5, 0xf0, 0xee), 0.025),
    (Color32::from_rgb(0xe6, 0xcf, 0x94), 0.0),
    (Color32::from_rgb(0x7f, 0xa8, 0x4c), -0.085),
    (Color32::from_rgb(0x5c, 0x92, 0x41), -0.14),
];
const TREE: [Color32; 3] = [
    Color32::from_rgb(0x24, 0x4d, 0x2a),
    Color32::from_rgb(0x33, 0x70, 0x36),
    Color32::from_rgb(0x58, 0x9e, 0x48),
];

pub fn paint(painter: &Painter, grid: Grid, land: CellSet) {
    let painter = painter.with_clip_rect(grid.rect);
    let discs: Vec<(Pos2, f32)> = land.iter().flat_map(|cell| discs(grid, cell, land)).collect();
    for (colour, reach) in LAYERS {
        for &(centre, radius) in &discs {
            painter.circle_filled(centre, grid.unit * (radius + reach).max(0.0), colour);
        }
    }
    for cell in land {
        for tree in 0..5_usize {
            let chance = |what| scatter(cell.index(), 40 + 3 * tree + what);
            let centre = grid.centre(cell)
                + grid.unit
                    * Vec2::angled(TAU * (tree as f32 + chance(0)) / 5.0)
                    * (0.06 + 0.16 * chance(1));
            let radius = grid.unit * (0.06 + 0.035 * chance(2));
            painter.circle_filled(centre + vec2(0.25, 0.3) * radius, radius, TREE[0]);
            painter.circle_filled(centre, radius, TREE[1]);
            painter.circle_filled(centre - vec2(0.25, 0.25) * radius, radius * 0.5, TREE[2]);
        }
    }
}

/// Centres, with radii in cells: a core, a ragged rim, and bridges to the land next door.
fn discs(grid: Grid, cell: Cell, land: CellSet) -> Vec<(Pos2, f32)> {
    let at = |offset: Vec2| grid.centre(cell) + offset * grid.unit;
    let chance = |what| scatter(cell.index(), what);
    let mut discs = vec![(at(Vec2::ZERO), 0.36)];
    discs.extend((0..6).map(|lobe| {
        let angle = TAU * (lobe as f32 + 0.8 * chance(lobe)) / 6.0;
        (
            at(Vec2::angled(angle) * (0.16 + 0.1 * chance(10 + lobe))),
            0.17 + 0.07 * chance(20 + lobe),
        )
    }));
    let is_land = |cell: Option<Cell>| cell.is_some_and(|cell| land.contains(cell));
    let (east, south) = (cell.step(Direction::East), cell.step(Direction::South));
    let wobble = 0.14 * (chance(30) - 0.5);
    for (joins, offset, radius) in [
        (is_land(east), vec2(0.5, wobble), 0.36),
        (is_land(south), vec2(wobble, 0.5), 0.36),
        (
            is_land(east)
                && is_land(south)
                && is_land(east.and_then(|east| east.step(Direction::South))),
            vec2(0.5, 0.5),
            0.55,
        ),
    ] {
        discs.extend(joins.then_some((at(offset), radius)));
    }
    discs
}
