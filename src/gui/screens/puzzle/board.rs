//! The picture of a puzzle: its marks, its ships and its totals.

use egui::{Align2, Color32, CornerRadius, Painter, Rect, Stroke, StrokeKind, Vec2};

use crate::core::puzzle::{Given, LineState, Picture};
use crate::core::{Cell, CellSet, Line, Seat, Ship};
use crate::gui::animation::particles::{ease_out, ripple};
use crate::gui::board::{CORNER, Grid, sea};
use crate::gui::screens::puzzle::cells::{
    GIVEN, STEEL, UNKNOWN, WATER, WAVES, paint_hull, paint_lock, paint_middle, paint_waves,
};
use crate::gui::screens::puzzle::lights::Lights;
use crate::gui::screens::puzzle::pen::Spot;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, on_sea};
use crate::language::Transpose as _;

pub struct PuzzleBoard<'a> {
    pub grid: Grid,
    pub gutter: f32,
    pub picture: &'a Picture<'a>,
    /// The ships that are coming up, each with how far it has come.
    pub rising: &'a [(Ship, f32)],
}

impl PuzzleBoard<'_> {
    pub fn paint(&self, painter: &Painter, lights: &Lights<'_>, pointed: Option<Spot>, swell: f32) {
        let (grid, palette) = (self.grid, Palette::of(painter.ctx()));
        self.paint_water(painter, swell);
        let is_pointed = |line| pointed.is_some_and(|spot| spot.is_in(line));
        for line in Line::all(grid.size).filter(|&line| is_pointed(line)) {
            painter.rect_filled(grid.line_rect(line), 0, on_sea::FOAM.gamma_multiply(0.07));
        }
        self.paint_ships(painter);
        self.picture
            .clues()
            .given()
            .cells()
            .iter()
            .for_each(|cell| paint_lock(painter, grid.cell_rect(cell)));
        for cell in self.picture.clashes {
            let fill = on_sea::ILLEGAL.gamma_multiply(0.2);
            painter.rect(
                grid.cell_rect(cell).shrink(1.0),
                3,
                fill,
                (2.0, on_sea::ILLEGAL),
                StrokeKind::Inside,
            );
        }
        painter.rect_stroke(grid.rect, CORNER, (1.0, palette.outline), StrokeKind::Outside);
        grid.paint_labels(painter, self.gutter, |line| {
            is_pointed(line) || lights.line() == Some(line)
        });
        for line in Line::all(grid.size) {
            self.paint_total(painter, line, (lights.line() == Some(line)).then(|| lights.colour()));
        }
        lights.paint(
            painter,
            grid,
            lights.line().map(|it| grid.line_rect(it).union(Spot::Total(it).rect(grid))),
        );
        if let Some(spot) = pointed {
            let pointer = if matches!(spot, Spot::Cell(_)) { on_sea::FOAM } else { palette.text };
            painter.rect_stroke(spot.rect(grid), 4, (2.0, pointer), StrokeKind::Inside);
        }
    }

    /// A marked cell is open sea, and the rest are dark.
    fn paint_water(&self, painter: &Painter, swell: f32) {
        let (grid, marks, palette) = (self.grid, self.picture.marks(), Palette::of(painter.ctx()));
        sea::paint(painter, grid, Seat::One, WATER.lerp_to_gamma(WAVES, 0.08), swell);
        let unknown = if palette.is_sea_dark { Color32::BLACK } else { UNKNOWN };
        for (cells, colour) in [
            (grid.size.cells() - marks.cells(), unknown),
            (self.picture.clues().given().cells(), GIVEN),
        ] {
            for cell in cells {
                painter.rect_filled(grid.cell_rect(cell), self.corners_of(cell), colour);
            }
        }
        grid.paint_lines(painter, Stroke::new(1.0, palette.sea_lines));
        marks.water.iter().for_each(|cell| paint_waves(painter, grid.cell_rect(cell), WAVES));
    }

    /// A cell is round where the grid is.
    fn corners_of(&self, cell: Cell) -> CornerRadius {
        let last = self.grid.size.last_cell();
        let (bottom, right) = (last.row(), last.column()).as_drawn();
        let round =
            |corner| if (cell.row(), cell.column()).as_drawn() == corner { CORNER } else { 0 };
        CornerRadius {
            nw: round((0, 0)),
            ne: round((0, right)),
            sw: round((bottom, 0)),
            se: round((bottom, right)),
        }
    }

    fn paint_ships(&self, painter: &Painter) {
        let (grid, picture) = (self.grid, self.picture);
        let age = |ship: Ship| self.rising.iter().find(|it| it.0 == ship).map_or(1.0, |it| it.1);
        let sound = || {
            picture.ships.iter().copied().filter(|ship| !ship.cells().intersects(picture.clashes))
        };
        let risen: CellSet = sound().filter(|&ship| age(ship) > 0.3).map(Ship::cells).collect();
        for cell in picture.marks().ship - risen {
            let steel = if picture.clashes.contains(cell) { on_sea::ILLEGAL } else { STEEL };
            let (rect, shape) = (grid.cell_rect(cell), picture.shape(cell));
            if shape.is_none() && picture.clues().given_at(cell) == Some(Given::Middle) {
                paint_middle(painter, rect, steel);
            } else {
                paint_hull(painter, rect, shape, steel);
            }
        }
        for ship in sound() {
            let (rect, age) = (grid.ship_rect(ship), age(ship));
            if age > 0.0 && age < 1.0 {
                ripple(painter, rect, grid.unit, age);
            }
            let size = 0.75 + 0.25 * ease_out(age) + 0.12 * (age * std::f32::consts::PI).sin();
            let stamp = Sprite::Ship(ship.kind).within(rect, ship.orientation.as_drawn());
            stamp
                .stretched(Vec2::new(0.9 + 0.1 * ease_out(age), size))
                .faded(age / 0.3)
                .paint(painter);
        }
    }

    /// A met total loses its tile, and one that cannot be met is round as well as red.
    fn paint_total(&self, painter: &Painter, line: Line, lit: Option<Color32>) {
        let Some(total) = self.picture.clues().total(line) else { return };
        let (palette, unit, state) =
            (Palette::of(painter.ctx()), self.grid.unit, self.picture.state(line));
        let side = (unit * 0.86).min(30.0 + unit * 0.13);
        let tile =
            Rect::from_center_size(Spot::Total(line).rect(self.grid).center(), Vec2::splat(side));
        let (fill, ink) = match (lit, state) {
            (Some(colour), _) => (colour, on_sea::INK),
            (_, LineState::Broken) => (on_sea::ILLEGAL, on_sea::INK),
            (_, LineState::Unmet) => (palette.control_hovered, palette.text),
            (_, LineState::Met) => (Color32::TRANSPARENT, palette.muted.gamma_multiply(0.75)),
        };
        painter.rect_filled(tile, side * if state == LineState::Broken { 0.5 } else { 0.25 }, fill);
        let size = (side * 0.6).max(11.0).round();
        let font =
            if fill == Color32::TRANSPARENT { theme::regular(size) } else { theme::bold(size) };
        painter.text(tile.center(), Align2::CENTER_CENTER, total, font, ink);
    }
}
