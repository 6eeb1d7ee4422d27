//! Aiming and firing, by pointer and by keys.

use egui::{CursorIcon, Key, Painter, Rect, StrokeKind, Ui};

use crate::command::Command;
use crate::core::odds::dead_water;
use crate::core::{BySide, Cell, Phase, Side, Turns};
use crate::gui::board::{Board, marks, paint_odds};
use crate::gui::input::{Pointer, take_arrows, take_key};
use crate::gui::theme::on_sea;
use crate::gui::{Action, Scene};

/// A second click on a cell within this many seconds is part of the first.
const DOUBLE_CLICK: f64 = 0.6;

pub struct Aim {
    /// Where the keys are on each grid.
    cursors: BySide<Cell>,
    pressed: Option<Cell>,
    last_fired: Option<(Cell, f64)>,
    /// The volley so far, in salvo.
    pub marks: Vec<Cell>,
}

impl Default for Aim {
    fn default() -> Self {
        Self {
            cursors: BySide::from_fn(|_| Cell::A1),
            pressed: None,
            last_fired: None,
            marks: Vec::new(),
        }
    }
}

impl Aim {
    pub const fn point_keys_at(&mut self, cell: Cell) {
        self.cursors.enemy = cell;
    }

    /// Returns the cell to light up.
    pub fn interact(
        &mut self,
        ui: &Ui,
        scene: &Scene<'_>,
        board: &Board<'_>,
        pointer: &Pointer,
        actions: &mut Vec<Action>,
    ) -> Option<Cell> {
        let (grid, cursor) = (board.grid, &mut self.cursors[board.owner]);
        let (response, mut chosen) = board.interact(ui, *cursor);
        if let Some(step) = take_arrows(&response) {
            *cursor = grid.step(*cursor, step);
        }
        let by_keys = response.has_focus().then_some(*cursor);
        if board.owner == Side::Player || scene.shown.phase() != Phase::Battle {
            return by_keys;
        }
        if by_keys.is_some() && (take_key(ui, Key::Enter) || take_key(ui, Key::Space)) {
            chosen = by_keys;
        }
        if let Some(at) = pointer.pressed {
            self.pressed = grid.cell_at(at);
        }
        if let Some(at) = pointer.released {
            chosen = self.pressed.take().filter(|&cell| Some(cell) == grid.cell_at(at));
        }
        if let Some(cell) = chosen {
            self.choose(cell, scene, actions);
        }
        let hovered = pointer.at.and_then(|at| grid.cell_at(at));
        if hovered.is_some_and(|cell| board.seen.targets().contains(cell)) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        by_keys.or(hovered)
    }

    fn choose(&mut self, cell: Cell, scene: &Scene<'_>, actions: &mut Vec<Action>) {
        if self
            .last_fired
            .is_some_and(|(last, when)| last == cell && scene.now - when < DOUBLE_CLICK)
        {
            return;
        }
        actions.push(Action::CatchUp);
        // The battle may be over already, with its last shots still to be shown.
        let Some(game) = scene.session.record().game().filter(|game| game.winner().is_none())
        else {
            return;
        };
        let is_salvo = game.sea().rules.turns == Turns::Salvo;
        if !is_salvo || !game.seen_by(Side::Player).targets().contains(cell) {
            self.last_fired = Some((cell, scene.now));
            actions.push(Action::Run(Command::Shoot(vec![cell])));
        } else if self.marks.contains(&cell) {
            self.marks.retain(|&mark| mark != cell);
        } else if self.marks.len() < game.volley_size(Side::Player) {
            self.marks.push(cell);
        } else {
            // The volley is full, so the newest mark moves.
            self.marks.pop();
            self.marks.push(cell);
        }
    }

    pub fn paint_under_fleet(
        &self,
        painter: &Painter,
        scene: &Scene<'_>,
        board: &Board<'_>,
        pointer: &Pointer,
        lit: Option<Cell>,
    ) {
        let grid = board.grid;
        if board.owner == Side::Enemy && scene.shown.phase() == Phase::Battle {
            if let Some(odds) =
                scene.session.odds().filter(|_| scene.shows_odds && !scene.shown.is_behind)
            {
                paint_odds(painter, grid, odds, pointer.at.or(lit.map(|cell| grid.centre(cell))));
            } else if scene.session.settings().shading {
                dead_water(board.seen)
                    .iter()
                    .for_each(|cell| marks::shaded(painter, grid.cell_rect(cell)));
            }
        }
        if let Some(cell) = lit.map(|cell| grid.cell_rect(cell)) {
            let light = on_sea::FOAM.gamma_multiply(0.1);
            painter.rect_filled(
                Rect::from_x_y_ranges(grid.rect.x_range(), cell.y_range()),
                0,
                light,
            );
            painter.rect_filled(
                Rect::from_x_y_ranges(cell.x_range(), grid.rect.y_range()),
                0,
                light,
            );
        }
    }

    pub fn paint_over_fleet(
        &self,
        painter: &Painter,
        scene: &Scene<'_>,
        board: &Board<'_>,
        lit: Option<Cell>,
    ) {
        let rect = |cell| board.grid.cell_rect(cell);
        let is_aiming = board.owner == Side::Enemy && scene.shown.phase() == Phase::Battle;
        if is_aiming {
            let hint = scene.session.hint().filter(|_| !scene.shown.is_behind);
            hint.iter()
                .flat_map(|hint| &hint.cells)
                .for_each(|&cell| marks::suggested(painter, rect(cell)));
            (1..)
                .zip(&self.marks)
                .for_each(|(number, &cell)| marks::marked(painter, rect(cell), number));
        }
        match lit {
            Some(cell)
                if is_aiming
                    && board.seen.targets().contains(cell)
                    && !self.marks.contains(&cell) =>
            {
                marks::crosshair(painter, rect(cell), on_sea::AIM);
            }
            Some(cell) => {
                painter.rect_stroke(rect(cell), 4, (1.5, on_sea::AIM), StrokeKind::Inside);
            }
            None => {}
        }
    }
}
