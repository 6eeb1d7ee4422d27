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

/// A disc this wide has trees.
const WOODED: f32 = 0.3;

pub fn paint(painter: &Painter, grid: Grid, land: CellSet) {
    let painter = painter.with_clip_rect(grid.rect);
    let discs: Vec<(Pos2, f32)> = land.iter().flat_map(|cell| discs(grid, cell, land)).collect();
    for (colour, reach) in LAYERS {
        for &(centre, radius) in &discs {
            painter.circle_filled(centre, grid.unit * (radius + reach).max(0.0), colour);
        }
    }
    for (number, &(disc, _)) in discs.iter().enumerate().filter(|disc| disc.1.1 >= WOODED) {
        for tree in [2 * number, 2 * number + 1] {
            let centre = disc
                + grid.unit * Vec2::angled(TAU * scatter(tree, 1)) * 0.2 * scatter(tree, 2).sqrt();
            let radius = grid.unit * (0.055 + 0.04 * scatter(tree, 3));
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
    let mut discs = vec![(at(Vec2::ZERO), 0.4)];
    discs.extend((0..3).map(|lobe| {
        let angle = TAU * (lobe as f32 + chance(lobe)) / 3.0;
        (at(Vec2::angled(angle) * 0.2), 0.22 + 0.07 * chance(10 + lobe))
    }));
    let land_to = |from: Option<Cell>, way| from?.step(way).filter(|&next| land.contains(next));
    let (east, south) =
        (land_to(Some(cell), Direction::East), land_to(Some(cell), Direction::South));
    for (neighbour, way) in [(east, Vec2::RIGHT), (south, Vec2::DOWN)] {
        let (bend, waist) = (0.2 * (chance(20) - 0.5), 0.1 * chance(21));
        let bridge = [0.2_f32, 0.4, 0.6, 0.8].map(|along| {
            let swell = (along * TAU / 2.0).sin();
            (at(way * along + way.rot90() * bend * swell), 0.41 - waist * swell)
        });
        discs.extend(neighbour.into_iter().flat_map(|_| bridge));
    }
    if south.and(land_to(east, Direction::South)).is_some() {
        discs.push((at(vec2(0.5, 0.5)), 0.6));
    }
    discs
}
