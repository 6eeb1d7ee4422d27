//! A ship in the hand. In the game it has not moved, until it is dropped.

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::core::{Cell, Deployment, Orientation, Refusal, Ship, ShipKind};
use crate::gui::board::{Grid, along, marks};
use crate::gui::sprites::Sprite;
use crate::gui::theme::on_sea;
use crate::language::{Text, Transpose as _, t};
use crate::words::ship_key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Carry {
    /// The button is down, since it was pressed at this point.
    Dragged {
        origin: Pos2,
        has_moved: bool,
    },
    /// Picked from the dock with a click. The next click drops it.
    Clicked,
    Keys,
}

#[derive(Clone, Copy, Debug)]
pub struct LiftedShip {
    pub kind: ShipKind,
    pub orientation: Orientation,
    /// How many cells from its head it is lifted. It turns about this cell.
    pub grip: i32,
    /// Where it lies until it is dropped. `None` for the dock.
    pub from: Option<Ship>,
    /// The slot in the dock that it was pointed at in.
    pub lifted_from: Option<usize>,
    pub carry: Carry,
}

impl LiftedShip {
    pub fn from_grid(ship: Ship, cell: Cell, carry: Carry) -> Self {
        let grip = cell.row() - ship.head.row() + cell.column() - ship.head.column();
        Self {
            kind: ship.kind,
            orientation: ship.orientation,
            grip,
            from: Some(ship),
            lifted_from: None,
            carry,
        }
    }

    pub fn from_dock(kind: ShipKind, grip: i32, carry: Carry) -> Self {
        Self {
            kind,
            orientation: Orientation::Horizontal.as_drawn(),
            grip,
            from: None,
            lifted_from: None,
            carry,
        }
    }

    /// Its place in the fleet, if it has come from the dock.
    pub fn dock_slot(self, fleet: &Deployment) -> Option<usize> {
        let first = fleet.sea().rules.ships().iter().position(|&kind| kind == self.kind);
        self.lifted_from.or(first).filter(|_| self.from.is_none())
    }

    /// The row and column of its head, when it is held over `at`.
    pub fn head(self, grid: Grid, at: Pos2) -> (i32, i32) {
        let ((row, column), (down, right)) = (grid.locate(at), self.orientation.step());
        (row - down * self.grip, column - right * self.grip)
    }

    /// What the ship would be if dropped at `at`, unless its head would be off every grid.
    pub fn landing(self, grid: Grid, at: Pos2) -> Option<Ship> {
        let (row, column) = self.head(grid, at);
        Some(Ship { kind: self.kind, head: Cell::new(row, column)?, orientation: self.orientation })
    }

    /// In a few words, why the ship may not be dropped at `at`.
    pub fn objection(self, grid: Grid, at: Pos2, fleet: &Deployment) -> Option<Text> {
        let others: Vec<Ship> =
            fleet.ships().into_iter().filter(|&ship| Some(ship) != self.from).collect();
        let name = |ship: Ship| ship_key(ship.kind, fleet.sea().rules);
        Some(match self.landing(grid, at).map(|ship| fleet.sea().admit(ship, &others)) {
            Some(Ok(())) => return None,
            Some(Err(Refusal::Aground { .. })) => t!(dock_aground),
            Some(Err(Refusal::Crosses { other, .. })) => t!(dock_crosses, ship = name(other)),
            Some(Err(Refusal::Touches { other, .. })) => t!(dock_touches, ship = name(other)),
            Some(Err(_)) | None => t!(dock_sticks_out),
        })
    }

    /// Picked from the dock, and waiting there to be pointed at the grid.
    pub fn paint_waiting(self, painter: &Painter, slot: Rect) {
        let (unit, across) = (slot.height(), slot.size());
        let way = self.orientation.as_drawn();
        let size = if way == Orientation::Horizontal { across } else { across.yx() };
        let rect = Rect::from_center_size(slot.center(), size);
        marks::footprint(painter, rect.expand(unit * 0.1), true);
        Sprite::Ship(self.kind).within(rect, way).paint(painter);
    }

    /// Under `at`, with its shadow, the place where it would land, and any objection to that.
    pub fn paint(self, painter: &Painter, grid: Grid, at: Pos2, fleet: &Deployment) {
        let middle = f32::from(self.kind.length() - 1) / 2.0 - self.grip as f32;
        let footprint = grid.span(self.head(grid, at), self.kind, self.orientation);
        let floating = Rect::from_center_size(
            at + along(self.orientation) * middle * grid.unit,
            footprint.size(),
        );
        let objection =
            footprint.intersects(grid.rect.shrink(1.0)).then(|| self.objection(grid, at, fleet));
        if let Some(objection) = &objection {
            marks::footprint(painter, footprint, objection.is_none());
        }
        let stamp = Sprite::Ship(self.kind).within(floating, self.orientation.as_drawn());
        stamp
            .shifted(vec2(0.1, 0.16) * grid.unit)
            .tinted(Color32::from_black_alpha(80))
            .paint(painter);
        stamp.stretched(Vec2::splat(1.02)).paint(painter);
        if let Some(Some(objection)) = objection {
            marks::caption(
                painter,
                footprint.union(floating).center_top(),
                &objection,
                on_sea::ILLEGAL,
            );
        }
    }
}
