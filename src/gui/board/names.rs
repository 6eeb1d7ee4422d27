//! What a screen reader is told about a grid.

use egui::{Response, Role, Sense, Ui, WidgetInfo};

use crate::core::{Cell, Marks, Outcome, Ship};
use crate::gui::board::{Board, cell_id};
use crate::language::{Text, key, label, t};
use crate::words::ship_key;

impl Board<'_> {
    /// Makes the grid one tab stop, and names it and its cells for screen readers.
    /// Also returns a cell that a screen reader clicked.
    pub fn interact(&self, ui: &Ui, cursor: Cell, notes: Marks) -> (Response, Option<Cell>) {
        let response = ui.interact(self.grid.rect, Self::id(self.owner), Sense::click_and_drag());
        response.widget_info(|| {
            let (who, name) = self.whose.clone();
            WidgetInfo::labeled(Role::Grid, ui.is_enabled(), t!(grid_name, who, name))
        });
        let describe = |cell| describe_cell(self, cell, notes);
        let clicked = self.grid.expose(ui, response.id, cell_id(response.id, cursor), describe);
        (response, clicked)
    }
}

/// Such as "Enemy B7, miss" or "Your A1, destroyer, hit".
fn describe_cell(board: &Board<'_>, cell: Cell, notes: Marks) -> Text {
    let (seen, (who, name)) = (board.seen, board.whose.clone());
    let among = |ships: &[Ship]| {
        ships.iter().find(|ship| ship.cells().contains(cell)).map(|ship| ship.kind)
    };
    let outcome = seen.shots().iter().find(|shot| shot.cell == cell).map(|shot| shot.outcome);
    let sunk = among(&board.wrecks()).or(outcome.and_then(Outcome::sunk));
    let afloat = match outcome {
        Some(Outcome::Named(kind)) => Some(kind),
        _ => board.ships.and_then(among),
    };
    let rings = seen.rings_at(cell).count();
    let state = match (sunk, afloat, outcome) {
        (Some(_), ..) => "sunk",
        (None, Some(_), Some(_)) => "ship_hit",
        (None, Some(_), None) => "ship",
        (.., Some(Outcome::Miss)) => "miss",
        (.., Some(Outcome::Near)) => "near",
        (.., Some(Outcome::Range(_))) => "range",
        (.., Some(_)) => "hit",
        _ if seen.sea().land.contains(cell) => "land",
        _ if seen.marked_empty().contains(cell) => "empty",
        _ if board.ships.is_some() => "water",
        _ if seen.sighted().contains(cell) => "sighted",
        _ if rings > 0 => "ring",
        _ if seen.contact_areas().any(|area| area.contains(cell)) => "contact",
        _ => "unknown",
    };
    let number = outcome.and_then(Outcome::range).map_or(rings, usize::from);
    let ship = sunk.or(afloat).map_or_else(|| "none".into(), |kind| ship_key(kind, seen.rules()));
    let note = notes.at(cell).map_or_else(|| "none".into(), key);
    t!(grid_cell, who, name, cell = label(cell), state, ship, number, note)
}
