//! Where the cells are on screen.

use egui::emath::GuiRounding as _;
use egui::{Pos2, Rect, Ui, Vec2, vec2};

use crate::core::{Cell, Direction, Orientation, Ship, ShipKind, Size};

pub const CORNER: u8 = 6;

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

    /// The 3 × 3 round `cell`.
    pub fn area_round(self, cell: Cell) -> Rect {
        self.cell_rect(cell).expand(self.unit)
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

pub const fn toward(heading: Direction) -> Vec2 {
    match heading {
        Direction::North => Vec2::UP,
        Direction::East => Vec2::RIGHT,
        Direction::South => Vec2::DOWN,
        Direction::West => Vec2::LEFT,
    }
}
