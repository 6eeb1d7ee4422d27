//! Where the cells are on screen, and what every grid has: lines, labels and nodes for a screen reader.
//!
//! Rows, columns and headings are the rules' own here. Only points are as the grid is drawn.

use egui::accesskit::Action;
use egui::emath::GuiRounding as _;
use egui::{
    Align2, Id, Painter, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::core::{Cell, CellSet, Direction, Line, Orientation, Ship, ShipKind, Size};
use crate::gui::arrange::cells_of;
use crate::gui::theme::{self, Palette};
use crate::language::{Text, Transpose as _, label};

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
        let (rows, columns) = (self.size.rows(), self.size.columns()).as_drawn();
        for offset in offsets(rows) {
            painter.hline(self.rect.x_range(), self.rect.top() + offset, stroke);
        }
        for offset in offsets(columns) {
            painter.vline(self.rect.left() + offset, self.rect.y_range(), stroke);
        }
    }

    /// The lines' letters and numbers, in a `gutter` to the left and above.
    pub fn paint_labels(self, painter: &Painter, gutter: f32, is_lit: impl Fn(Line) -> bool) {
        let (palette, size) =
            (Palette::of(painter.ctx()), (self.unit * 0.42).min(gutter - 2.0).clamp(11.0, 14.0));
        let corner = self.rect.min - Vec2::splat(gutter / 2.0 + 1.0);
        for line in Line::all(self.size) {
            let middle = self.line_rect(line).center();
            let at = match line.way.as_drawn() {
                Orientation::Horizontal => pos2(corner.x, middle.y),
                Orientation::Vertical => pos2(middle.x, corner.y),
            };
            let (font, colour) = match is_lit(line) {
                true => (theme::bold(size), palette.accent),
                false => (theme::bold(size), palette.muted),
            };
            painter.text(at, Align2::CENTER_CENTER, label(line), font, colour);
        }
    }

    pub fn line_rect(self, line: Line) -> Rect {
        let start = self.rect.min + along(line.way.turned()) * f32::from(line.index) * self.unit;
        let size = along(line.way) * self.rect.size() + along(line.way.turned()) * self.unit;
        Rect::from_min_size(start, size)
    }

    /// Gives a screen reader a node for each cell, none of them a tab stop, and returns one that it
    /// clicked. `id` is the grid's, and `active` is where the keys are.
    pub fn expose(
        self,
        ui: &Ui,
        id: Id,
        active: Id,
        describe: impl Fn(Cell) -> Text,
    ) -> Option<Cell> {
        // The node is `None` unless a screen reader is listening, which spares everyone else the work.
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_active_descendant(active.accesskit_id()))?;
        let cells = self.size.cells();
        for cell in cells {
            let response = ui.interact(self.cell_rect(cell), cell_id(id, cell), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::GridCell, ui.is_enabled(), describe(cell))
            });
            ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
        }
        let is_clicked = |&cell: &Cell| {
            ui.input(|input| input.has_accesskit_action_request(cell_id(id, cell), Action::Click))
        };
        cells.iter().find(is_clicked).filter(|_| ui.is_enabled())
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { rect: self.rect.translate(by), ..self }
    }

    /// The row and column under `at`, which may be off the grid.
    pub fn locate(self, at: Pos2) -> (i32, i32) {
        let offset = ((at - self.rect.min) / self.unit).floor();
        (offset.y as i32, offset.x as i32).as_drawn()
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

    /// The least rectangle that holds all of `cells`.
    pub fn bounds(self, cells: CellSet) -> Rect {
        cells.iter().fold(Rect::NOTHING, |all, cell| all.union(self.cell_rect(cell)))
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
    pub fn span(self, head: (i32, i32), kind: ShipKind, orientation: Orientation) -> Rect {
        let (down, right) = head.as_drawn();
        let corner = self.rect.min + vec2(right as f32, down as f32) * self.unit;
        let size = Vec2::ONE + along(orientation) * f32::from(kind.length() - 1);
        Rect::from_min_size(corner, size * self.unit)
    }
}

/// A bare cell would hash like the number that egui gives the grid's tooltip.
pub fn cell_id(grid: Id, cell: Cell) -> Id {
    grid.with(("cell", cell))
}

/// A unit step from a ship's head toward its bow.
pub fn along(orientation: Orientation) -> Vec2 {
    match orientation.as_drawn() {
        Orientation::Horizontal => Vec2::RIGHT,
        Orientation::Vertical => Vec2::DOWN,
    }
}

pub fn toward(heading: Direction) -> Vec2 {
    match heading.as_drawn() {
        Direction::North => Vec2::UP,
        Direction::East => Vec2::RIGHT,
        Direction::South => Vec2::DOWN,
        Direction::West => Vec2::LEFT,
    }
}
