//! The screen of a hunt: its grid, and the panel beside it.

use egui::{Id, LayerId, Order, Painter, Stroke, Ui};

use crate::core::deduction::dead_water;
use crate::core::voyage::{Advice, Aim as Move, Deed, Pursuit, Stop};
use crate::core::{BySeat, Seat, Ship};
use crate::gui::aim::{Aim, Firing};
use crate::gui::animation::Effects;
use crate::gui::arrange::{HuntNeeds, HuntPlaces};
use crate::gui::board::{
    Board, Grid, active_frame, marks as cell_marks, paint_footprint, paint_odds,
};
use crate::gui::context::ViewContext;
use crate::gui::input::Pointer;
use crate::gui::screens::voyage::scenery::look;
use crate::gui::screens::voyage::{kit, marks, panel};
use crate::gui::theme::{Palette, on_sea};
use crate::gui::weapon_aim::WeaponAim;
use crate::language::Text;
use crate::session::Sailing;

/// The enemy's waters as `pursuit` knows them, with any `ships` that may be seen.
pub fn board<'a>(
    ui: &Ui,
    places: &HuntPlaces,
    pursuit: &'a Pursuit,
    ships: Option<&'a [Ship]>,
) -> Board<'a> {
    let (seen, whose) = (pursuit.seen(), ("enemy", Text::default()));
    Board {
        grid: Grid::fit(ui, places.grid, seen.rules().size()),
        owner: Seat::Two,
        whose,
        seen,
        ships,
    }
}

/// The water of the stop's sea, with the zone of its doctrine.
pub fn paint_water(painter: &Painter, board: &Board<'_>, stop: &Stop, effects: &Effects) {
    let palette = Palette::of(painter.ctx());
    let share = if palette.is_sea_dark { 0.0 } else { 0.6 };
    board.paint_sea_in(
        painter,
        palette.sea.one.lerp_to_gamma(look(stop.region).tint, share),
        effects,
    );
    marks::paint_zone(painter, board.grid, stop, board.seen.targets());
    // Ranges are counted in cells, so the lines must show over every tint.
    board.grid.paint_lines(painter, Stroke::new(1.0, on_sea::FOAM.gamma_multiply(0.2)));
}

/// The latest hunt, which may have just ended.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    sailing: &Sailing,
    aim: &mut Aim,
    effects: &Effects,
) {
    let voyage = sailing.voyage();
    let Some((visit, stop)) = voyage.visit().zip(voyage.stop()) else { return };
    let (pursuit, message) = (visit.encounter.pursuit(), panel::message(cx, sailing));
    let items = voyage.supplies().count() + voyage.refits().len() + voyage.perils().count();
    let needs =
        HuntNeeds { has_hazard: stop.hazard.is_some(), has_message: message.is_some(), items };
    let places = HuntPlaces::new(ui.max_rect(), needs);
    let ships = voyage.revealed(voyage.visits().len() - 1).map(|it| it.layout().ships());
    let board = board(ui, &places, pursuit, ships);
    let (grid, is_on) = (board.grid, ships.is_none());

    let hint =
        if let Some(Deed::Aim(aim)) = sailing.hint().map(Advice::deed) { Some(aim) } else { None };
    let hinted = if let Some(Move::Attack(attack)) = hint { Some(attack) } else { None };
    let firing =
        is_on.then_some(Firing { seat: Seat::One, volley: None, takes_keys: true, hinted });
    let pointer = Pointer::read(ui, cx.menu_was_open || cx.log_was_raised);
    let lit = aim.interact(ui, cx, &board, &pointer, firing);

    let (painter, odds) =
        (ui.painter(), cx.session.coach().odds().filter(|_| cx.shows_odds && is_on));
    paint_water(painter, &board, stop, effects);
    match odds {
        Some(odds) => {
            paint_odds(painter, grid, odds, pointer.at.or(lit.map(|cell| grid.centre(cell))))
        }
        None if cx.session.settings().shading && is_on => dead_water(board.seen)
            .iter()
            .for_each(|cell| cell_marks::shaded(painter, grid.cell_rect(cell))),
        None => {}
    }
    lit.into_iter().for_each(|cell| board.paint_cross(painter, cell));
    board.paint_fleet(painter, effects);
    board.paint_rings(painter, odds.is_some());
    if is_on {
        marks::paint_prices(painter, grid, pursuit);
        marks::paint_sightings(painter, grid, pursuit);
        board.paint_notes(
            painter,
            if odds.is_some() { Default::default() } else { sailing.notes() },
        );
    }
    board.paint_frame(painter, places.gutter, Some(active_frame(ui)), lit);
    marks::show_totals(ui, grid, places.gutter, pursuit);
    match hint {
        Some(Move::Shot(cell)) => cell_marks::suggested(painter, grid.cell_rect(cell)),
        Some(Move::Count(line)) => cell_marks::footprint(painter, grid.line_rect(line), true),
        _ => {}
    }
    match (aim.weapon.and_then(WeaponAim::attack), lit) {
        (Some(attack), _) => paint_footprint(painter, &board, attack),
        (None, Some(cell)) => board.paint_cursor(painter, cell, is_on),
        (None, None) => {}
    }
    if let Some(last) = visit.encounter.exchanges().last() {
        marks::paint_price_paid(painter, grid, last, voyage.mended());
    }

    panel::show(ui, &places, voyage, &board, message.as_deref(), cx.session.avatar());
    kit::show(ui, cx, &places, voyage, pursuit);
    // A layer of their own puts them over the focus ring, and still under any dialog.
    let layer = LayerId::new(Order::Background, Id::unique("effects"));
    effects.paint(&ui.ctx().layer_painter(layer), BySeat::from_fn(|_| grid), true);
}
