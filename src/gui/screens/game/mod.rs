//! The main screen: the banner, the two grids or a grid and the dock, and the panel.

mod aim;
mod arsenal;
mod banner;
mod curtain;
mod dock;
mod lifted_ship;
mod lobby;
mod panel;
mod ship_drag;

use egui::{Id, LayerId, Order, Stroke, Ui, Vec2};

use crate::core::{BySeat, Seat, Status};
use crate::gui::animation::Effects;
use crate::gui::arrange::{Arrangement, GridArea};
use crate::gui::board::{Board, CORNER, Grid, active_frame, marks, show_caption, show_roster};
use crate::gui::context::ViewContext;
use crate::gui::input::Pointer;
use crate::gui::screens::game::aim::Aim;
use crate::gui::screens::game::ship_drag::{ShipDrag, Yard};
use crate::gui::theme::{on_sea, seat_colour};
use crate::words::{waters_title, whose};

/// What the player is in the middle of doing. None of it is saved.
#[derive(Default)]
pub struct GameScreen {
    pub drag: ShipDrag,
    pub aim: Aim,
}

impl GameScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        places: &Arrangement,
        effects: &Effects,
    ) {
        let view = cx.view;
        if let Some(link) = cx.link.clone().filter(|link| !link.standing.has_game) {
            return lobby::show(ui, cx, &link.standing);
        }
        let is_deploying = cx.shown.status == Status::Deploying(view.seat);
        if is_deploying && view.own_fleet.is_none() {
            return curtain::show(ui, cx);
        }
        // Whoever deploys has the first place, beside the dock.
        let first = if is_deploying { view.seat } else { Seat::One };
        let areas = BySeat::from_fn(|seat| if seat == first { places.own } else { places.other });
        let grids = BySeat::from_fn(|seat| {
            let grid = Grid::fit(ui, areas[seat].grid, view.rules().size());
            let is_aboard = view.setup.controllers[seat].person().is_some();
            grid.shifted(if is_aboard { effects.jolt(seat) * grid.unit } else { Vec2::ZERO })
        });
        let pointer = Pointer::read(ui, cx.menu_was_open);

        banner::show(ui, cx, places.banner, self.drag.is_holding());
        match view.own_fleet.as_ref().filter(|_| is_deploying) {
            Some(fleet) => {
                let yard = Yard { fleet, grid: grids[first], places, pointer: &pointer };
                self.drag.show(ui, cx, yard, effects);
            }
            // The grid under fire comes first, so that it is the nearer tab stop.
            None => {
                for owner in [view.seat.other(), view.seat] {
                    let whose = whose(view, owner);
                    let board = cx.shown.board(grids[owner], owner, &whose);
                    self.show_waters(ui, cx, &board, &areas[owner], &pointer, effects);
                }
            }
        }
        if let Some(band) = places.arsenal {
            arsenal::show(ui, cx, band);
        }
        panel::show(ui, cx, places);
        // A layer of their own puts them over the focus ring, and still under any dialog.
        let layer = LayerId::new(Order::Background, Id::unique("effects"));
        effects.paint(&ui.ctx().layer_painter(layer), grids, view);
    }

    fn show_waters(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        board: &Board<'_>,
        area: &GridArea,
        pointer: &Pointer,
        effects: &Effects,
    ) {
        let (view, shown, owner, grid) = (cx.view, cx.shown, board.owner, board.grid);
        let lit = self.aim.interact(ui, cx, board, pointer);
        board.paint_sea(ui.painter());
        self.aim.paint_under_fleet(ui.painter(), cx, board, pointer, lit);
        board.paint_fleet(ui.painter(), effects);
        for fired in shown.latest[owner.other()].iter().filter_map(|step| step.shot()) {
            marks::brackets(ui.painter(), grid.cell_rect(fired.shot.cell), grid.unit, on_sea::FOAM);
        }
        self.aim.paint_over_fleet(ui.painter(), cx, board, lit);

        let is_under_fire = shown.status == Status::ToFire(owner.other());
        let is_shared = view.setup.is_at_one_screen();
        if is_shared && shown.status == Status::ToFire(owner) {
            ui.painter().rect_filled(grid.rect, CORNER, on_sea::INK.gamma_multiply(0.5));
        }
        let frame =
            if is_shared { Stroke::new(4.0, seat_colour(owner.other())) } else { active_frame(ui) };
        board.paint_frame(ui.painter(), area.gutter, is_under_fire.then_some(frame), lit);

        let afloat =
            format!("{} of {} afloat", board.seen.afloat_count(), view.rules().ships().len());
        show_caption(ui, area, grid, &waters_title(view, owner), &afloat);
        show_roster(ui, area, board, &board.seen.afloat(), true);
    }
}
