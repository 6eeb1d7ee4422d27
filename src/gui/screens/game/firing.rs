//! A battle's grid under fire: the terms of aiming at it, and the marks that go with that.

use egui::Painter;

use crate::core::deduction::dead_water;
use crate::core::{Cell, Marks, Order, Phase, Turns};
use crate::gui::aim::Firing;
use crate::gui::board::{Board, marks, paint_footprint, paint_odds};
use crate::gui::context::BattleContext;
use crate::gui::input::Pointer;
use crate::gui::theme::on_sea;
use crate::gui::weapon_aim::WeaponAim;

/// `None` unless the player can fire at `board`.
pub fn terms(cx: &BattleContext<'_>, board: &Board<'_>) -> Option<Firing> {
    let (seat, battle) = (cx.view.seat, &cx.view.battle);
    is_under_fire(cx, board).then(|| Firing {
        seat,
        volley: (cx.view.rules().turns == Turns::Salvo).then(|| battle.volley_size(seat)),
        // At one screen the keys pass to the other person, whose turn a second Enter must not take.
        takes_keys: !(cx.mode.is_shared
            && cx.shown.is_behind
            && cx.shown.status != battle.status()),
        hinted: cx.session.coach().hint().and_then(|hint| hint.weapon).map(|it| it.attack),
    })
}

pub fn paint_under_fleet(
    painter: &Painter,
    cx: &BattleContext<'_>,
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
        } else if let Some(cells) = cx.mode.marked {
            cells.iter().for_each(|cell| marks::worth_a_shot(painter, grid.cell_rect(cell)));
        } else if cx.session.settings().shading {
            dead_water(board.seen)
                .iter()
                .for_each(|cell| marks::shaded(painter, grid.cell_rect(cell)));
        }
    }
    lit.into_iter().for_each(|cell| board.paint_cross(painter, cell));
}

pub fn paint_over_fleet(
    weapon: Option<WeaponAim>,
    painter: &Painter,
    cx: &BattleContext<'_>,
    board: &Board<'_>,
    lit: Option<Cell>,
) {
    let rect = |cell| board.grid.cell_rect(cell);
    let is_aiming = is_under_fire(cx, board);
    board.paint_rings(painter, is_aiming && cx.shows_odds);
    // The odds have their figures where a note would be.
    let notes = if cx.shows_odds { Marks::default() } else { notes_on(cx, board) };
    board.paint_notes(painter, notes);
    if is_aiming && let Some(attack) = weapon.and_then(WeaponAim::attack) {
        return paint_footprint(painter, board, attack);
    }
    // An order stays in sight until its answer comes.
    match cx.view.battle.unanswered().filter(|_| is_aiming) {
        Some(Order::Volley(cells)) => {
            cells.iter().for_each(|&cell| marks::crosshair(painter, rect(cell), on_sea::FOAM))
        }
        Some(&Order::Attack(attack)) => paint_footprint(painter, board, attack),
        None => {}
    }
    if is_aiming {
        cx.mode.better_cell.into_iter().for_each(|cell| marks::suggested(painter, rect(cell)));
        let hint = cx.session.coach().hint().filter(|_| !cx.shown.is_behind);
        hint.iter()
            .filter(|hint| hint.weapon.is_none())
            .flat_map(|hint| &hint.cells)
            .for_each(|&cell| marks::suggested(painter, rect(cell)));
        (1..)
            .zip(cx.session.marks())
            .for_each(|(number, &cell)| marks::marked(painter, rect(cell), number));
    }
    if let Some(cell) = lit {
        board.paint_cursor(painter, cell, is_aiming && !cx.session.marks().contains(&cell));
    }
}

pub(super) fn notes_on(cx: &BattleContext<'_>, board: &Board<'_>) -> Marks {
    if is_under_fire(cx, board) { cx.session.notes() } else { Marks::default() }
}

/// Whether these are the waters that the player can fire at.
fn is_under_fire(cx: &BattleContext<'_>, board: &Board<'_>) -> bool {
    board.owner != cx.view.seat && cx.shown.phase() == Phase::Battle
}
