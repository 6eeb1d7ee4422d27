//! Where the cells are on screen.

use egui::emath::GuiRounding as _;
use egui::{Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use crate::core::{Cell, Direction, Orientation, Ship, ShipKind, Size};
use crate::gui::arrange::cells_of;

pub const CORNER: u8 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub rect: Rect,
    /// The side of a cell: a whole number of pixels, so that every line is sharp.
    pub unit: f32,
    pub size: Size,
}

impl Grid {
    /// As large as `room` allows, from its top left.
    pub fn fit(ui: &Ui, room: Rect, size: Size) -> Self {
        let (scale, cells) = (ui.pixels_per_point(), cells_of(size));
        let unit = ((room.size() / cells).min_elem() * scale + 0.001).floor().max(1.0) / scale;
        Self {
            rect: Rect::from_min_size(room.min.round_to_pixels(scale), cells * unit),
            unit,
            size,
        }
    }

    /// The lines between the cells.
    pub fn paint_lines(self, painter: &Painter, stroke: Stroke) {
        let offsets = |cells: u8| (1..cells).map(|count| f32::from(count) * self.unit);
        for offset in offsets(self.size.rows()) {
            painter.hline(self.rect.x_range(), self.rect.top() + offset, stroke);
        }
        for offset in offsets(self.size.columns()) {
            painter.vline(self.rect.left() + offset, self.rect.y_range(), stroke);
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
        let (row, column, last) = (cell.row() + down, cell.column() + right, self.size.last_cell());
        Cell::new(row.clamp(0, last.row()), column.clamp(0, last.column())).unwrap_or(cell)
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
