//! One grid: its geometry, and the picture of what is known about it.

mod heat;
mod islands;
pub mod marks;
mod names;
mod sea;

use egui::emath::GuiRounding as _;
use egui::{Align2, Id, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

pub use heat::{paint_heat, paint_odds};

use super::effects::Effects;
use super::sprites::Sprite;
use super::theme::{self, Palette};
use crate::core::{Cell, Observation, Orientation, Ship, ShipKind, Side, Size};

const CORNER: u8 = 6;

/// Where the cells are on screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub rect: Rect,
    /// The side of a cell: a whole number of pixels, so that every line is sharp.
    pub unit: f32,
    pub size: Size,
}

impl Grid {
    pub fn fit(ui: &Ui, room: Rect, size: Size) -> Self {
        let (scale, side) = (ui.pixels_per_point(), f32::from(size.side()));
        let unit = (room.size().min_elem() / side * scale).floor().max(1.0) / scale;
        Self {
            rect: Rect::from_min_size(room.min.round_to_pixels(scale), Vec2::splat(unit * side)),
            unit,
            size,
        }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { rect: self.rect.translate(by), ..self }
    }

    /// The row and column under `at`, which may be off the grid.
    pub fn locate(self, at: Pos2) -> (i32, i32) {
        let offset = ((at - self.rect.min) / self.unit).floor();
        (offset.y as i32, offset.x as i32)
    }

    pub fn cell_at(self, at: Pos2) -> Option<Cell> {
        let (row, column) = self.locate(at);
        Cell::new(row, column).filter(|&cell| self.size.cells().contains(cell))
    }

    /// `cell` moved by rows and columns, as far as the grid allows.
    pub fn step(self, cell: Cell, (down, right): (i32, i32)) -> Cell {
        let within = |line: i32| line.clamp(0, i32::from(self.size.side()) - 1);
        Cell::new(within(cell.row() + down), within(cell.column() + right)).unwrap_or(cell)
    }

    pub fn cell_rect(self, cell: Cell) -> Rect {
        self.span((cell.row(), cell.column()), ShipKind::PatrolBoat, Orientation::Horizontal)
    }

    pub fn centre(self, cell: Cell) -> Pos2 {
        self.cell_rect(cell).center()
    }

    pub fn ship_rect(self, ship: Ship) -> Rect {
        self.span((ship.head.row(), ship.head.column()), ship.kind, ship.orientation)
    }

    /// What a ship would cover with its head on this row and column, on the grid or off it.
    pub fn span(self, (row, column): (i32, i32), kind: ShipKind, orientation: Orientation) -> Rect {
        let corner = self.rect.min + vec2(column as f32, row as f32) * self.unit;
        let size = Vec2::ONE + along(orientation) * f32::from(kind.length() - 1);
        Rect::from_min_size(corner, size * self.unit)
    }
}

/// A unit step from a ship's head toward its bow.
pub const fn along(orientation: Orientation) -> Vec2 {
    match orientation {
        Orientation::Horizontal => Vec2::RIGHT,
        Orientation::Vertical => Vec2::DOWN,
    }
}

/// One side's waters. It is given no ship that the player may not see, so it can leak none.
pub struct Board<'a> {
    pub grid: Grid,
    pub owner: Side,
    /// The shots at these waters.
    pub seen: &'a Observation,
    pub ships: &'a [Ship],
}

impl Board<'_> {
    pub fn id(owner: Side) -> Id {
        Id::unique(("grid", owner))
    }

    /// Whose grid has the keyboard, if either has.
    pub fn focused(ctx: &egui::Context) -> Option<Side> {
        Side::BOTH.into_iter().find(|&owner| ctx.memory(|memory| memory.has_focus(Self::id(owner))))
    }

    /// Makes the grid one tab stop, and names it and its cells for screen readers.
    /// Also returns a cell that a screen reader clicked.
    pub fn interact(&self, ui: &Ui, cursor: Cell) -> (Response, Option<Cell>) {
        let response = ui.interact(self.grid.rect, Self::id(self.owner), Sense::click_and_drag());
        let clicked = names::expose(ui, self, &response, cursor);
        (response, clicked)
    }

    pub fn paint_sea(&self, painter: &Painter) {
        sea::paint(painter, self.grid, self.owner);
        islands::paint(painter, self.grid, self.seen.sea().land);
    }

    /// Ships, wrecks, fires and misses.
    pub fn paint_fleet(&self, painter: &Painter, effects: &Effects) {
        let grid = self.grid;
        for cell in self.seen.misses() {
            marks::miss(painter, grid.cell_rect(cell));
        }
        for cell in self.seen.marked_empty() {
            marks::known_empty(painter, grid.cell_rect(cell));
        }
        let stamp =
            |sprite: Sprite, ship: Ship| sprite.within(grid.ship_rect(ship), ship.orientation);
        for &ship in self.seen.sunk() {
            let (whole, wreck) =
                (stamp(Sprite::Ship(ship.kind), ship), stamp(Sprite::Wreck(ship.kind), ship));
            match effects.sinking(self.owner, ship) {
                Some(progress) => super::effects::paint_sinking(painter, whole, wreck, progress),
                None => wreck.paint(painter),
            }
            for cell in ship.cells().iter().filter(|_| effects.sinking(self.owner, ship).is_none())
            {
                marks::wrecked(painter, grid.cell_rect(cell));
            }
        }
        for &ship in self.ships.iter().filter(|ship| !self.seen.sunk().contains(ship)) {
            let lift = effects.lift(self.owner, ship);
            stamp(Sprite::Ship(ship.kind), ship)
                .stretched(Vec2::ONE + vec2(0.05, 0.22) * lift)
                .paint(painter);
        }
        for cell in self.seen.open_hits() {
            Sprite::Flame
                .at(grid.centre(cell), grid.unit * 0.92)
                .stretched(effects.flicker(cell))
                .paint(painter);
        }
    }

    /// The border, and the letters and numbers with those of `lit` picked out.
    pub fn paint_frame(&self, painter: &Painter, gutter: f32, is_active: bool, lit: Option<Cell>) {
        let (grid, palette) = (self.grid, Palette::of(painter.ctx()));
        let border = if is_active {
            Stroke::new(2.0, palette.accent_fill)
        } else {
            Stroke::new(1.0, palette.outline)
        };
        painter.rect_stroke(grid.rect, CORNER, border, StrokeKind::Outside);
        let size = (grid.unit * 0.42).clamp(11.0, 14.0);
        let label = |at: Pos2, text: String, is_lit: bool| {
            let (font, colour) = if is_lit {
                (theme::bold(size), palette.accent)
            } else {
                (theme::regular(size), palette.muted)
            };
            painter.text(at, Align2::CENTER_CENTER, text, font, colour);
        };
        for cell in grid.size.cells().iter().filter(|cell| cell.row() == cell.column()) {
            let (centre, corner) =
                (grid.centre(cell), grid.rect.min - Vec2::splat(gutter / 2.0 + 1.0));
            let letter = cell.row_letter().to_ascii_uppercase().to_string();
            label(
                Pos2::new(corner.x, centre.y),
                letter,
                lit.is_some_and(|lit| lit.row() == cell.row()),
            );
            let number = (cell.column() + 1).to_string();
            label(
                Pos2::new(centre.x, corner.y),
                number,
                lit.is_some_and(|lit| lit.column() == cell.column()),
            );
        }
    }
}

/// A number from 0 to 1 that looks random, but is the same in every frame.
pub fn scatter(a: usize, b: usize) -> f32 {
    let mut bits =
        (a as u32).wrapping_mul(0x9e37_79b9) ^ (b as u32).wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
