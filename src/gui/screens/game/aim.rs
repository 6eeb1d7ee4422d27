//! Aiming and firing, by pointer and by keys.

use egui::{CursorIcon, Key, Modifiers, Painter, Rect, StrokeKind, Ui};

use crate::core::odds::dead_water;
use crate::core::{BySeat, Cell, Phase, Seat, SeatView, Turns};
use crate::gui::action::Action;
use crate::gui::board::{Board, marks, paint_odds};
use crate::gui::context::ViewContext;
use crate::gui::input::{Pointer, take_arrows, take_press};
use crate::gui::theme::on_sea;
use crate::session::commands::Shoot;

/// A second click on a cell within this many seconds is part of the first.
const DOUBLE_CLICK: f64 = 0.6;

pub struct Aim {
    /// Where the keys are on each grid.
    cursors: BySeat<Cell>,
    pressed: Option<Cell>,
    last_fired: Option<(Seat, Cell, f64)>,
}

impl Default for Aim {
    fn default() -> Self {
        Self { cursors: BySeat::from_fn(|_| Cell::A1), pressed: None, last_fired: None }
    }
}

impl Aim {
    pub fn point_keys_at(&mut self, owner: Seat, cell: Cell) {
        self.cursors[owner] = cell;
    }

    /// Returns the cell to light up.
    pub fn interact(
        &mut self,
        ui: &Ui,
        cx: &mut ViewContext<'_>,
        board: &Board<'_>,
        pointer: &Pointer,
    ) -> Option<Cell> {
        let (grid, cursor) = (board.grid, &mut self.cursors[board.owner]);
        let (response, mut chosen) = board.interact(ui, *cursor);
        if let Some(step) = take_arrows(&response) {
            *cursor = grid.step(*cursor, step);
        }
        let by_keys = response.has_focus().then_some(*cursor);
        if !is_under_fire(cx, board) {
            return by_keys;
        }
        let is_struck = |key| take_press(ui, Modifiers::NONE, key) == Some(false);
        // At one screen the keys pass to the other person, whose turn a second Enter must not take.
        let is_theirs_yet = !(cx.view.setup.is_at_one_screen()
            && cx.shown.is_behind
            && cx.shown.status != cx.view.battle.status());
        if by_keys.is_some() && (is_struck(Key::Enter) || is_struck(Key::Space)) && is_theirs_yet {
            chosen = by_keys;
        }
        if let Some(at) = pointer.pressed {
            self.pressed = grid.cell_at(at);
        }
        if let Some(at) = pointer.released {
            chosen = self.pressed.take().filter(|&cell| Some(cell) == grid.cell_at(at));
        }
        if let Some(cell) = chosen {
            self.choose(cell, cx);
        }
        let hovered = pointer.at.and_then(|at| grid.cell_at(at));
        if hovered.is_some_and(|cell| board.seen.targets().contains(cell)) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        by_keys.or(hovered)
    }

    fn choose(&mut self, cell: Cell, cx: &mut ViewContext<'_>) {
        let SeatView { seat, ref battle, .. } = *cx.view;
        if self
            .last_fired
            .is_some_and(|(by, at, when)| (by, at) == (seat, cell) && cx.now - when < DOUBLE_CLICK)
        {
            return;
        }
        cx.actions.push(Action::CatchUp);
        // The battle may be over already, with its last shots still to be shown.
        if battle.winner().is_some() {
            return;
        }
        if cx.view.rules().turns != Turns::Salvo || !battle.seen_by(seat).targets().contains(cell) {
            self.last_fired = Some((seat, cell, cx.now));
            return cx.run(Shoot(vec![cell]));
        }
        let mut marks = cx.session.marks().to_vec();
        if marks.contains(&cell) {
            marks.retain(|&mark| mark != cell);
        } else {
            // If the volley is full, the newest mark moves.
            marks.truncate(battle.volley_size(seat).saturating_sub(1));
            marks.push(cell);
        }
        cx.actions.push(Action::Mark(marks));
    }

    pub fn paint_under_fleet(
        &self,
        painter: &Painter,
        cx: &ViewContext<'_>,
        board: &Board<'_>,
        pointer: &Pointer,
        lit: Option<Cell>,
    ) {
        let grid = board.grid;
        if is_under_fire(cx, board) {
            if let Some(odds) =
                cx.session.coach().odds().filter(|_| cx.shows_odds && !cx.shown.is_behind)
            {
                paint_odds(painter, grid, odds, pointer.at.or(lit.map(|cell| grid.centre(cell))));
            } else if cx.session.settings().shading {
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
        cx: &ViewContext<'_>,
        board: &Board<'_>,
        lit: Option<Cell>,
    ) {
        let rect = |cell| board.grid.cell_rect(cell);
        let is_aiming = is_under_fire(cx, board);
        if is_aiming {
            let hint = cx.session.coach().hint().filter(|_| !cx.shown.is_behind);
            hint.iter()
                .flat_map(|hint| &hint.cells)
                .for_each(|&cell| marks::suggested(painter, rect(cell)));
            (1..)
                .zip(cx.session.marks())
                .for_each(|(number, &cell)| marks::marked(painter, rect(cell), number));
        }
        match lit {
            Some(cell)
                if is_aiming
                    && board.seen.targets().contains(cell)
                    && !cx.session.marks().contains(&cell) =>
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

/// Whether these are the waters that the player can fire at.
fn is_under_fire(cx: &ViewContext<'_>, board: &Board<'_>) -> bool {
    board.owner != cx.view.seat && cx.shown.phase() == Phase::Battle
}
