//! The main screen: the banner, the two grids or a grid and the dock, and the panel.

mod advice;
mod arsenal;
mod banner;
mod curtain;
mod dock;
mod facts;
mod firing;
mod lifted_ship;
mod panel;
mod result;
mod ship_drag;

use egui::{Id, LayerId, Order, Stroke, Ui, Vec2};

pub use banner::show_title;

use crate::core::{BySeat, Seat, Status};
use crate::gui::aim::Aim;
use crate::gui::animation::Effects;
use crate::gui::arrange::{Arrangement, GridArea, Needs};
use crate::gui::board::{Board, CORNER, Grid, active_frame, marks, show_caption, show_roster};
use crate::gui::context::{BattleContext, BattleView, Hand};
use crate::gui::input::Pointer;
use crate::gui::screens::game::ship_drag::{ShipDrag, Yard};
use crate::gui::theme::{on_sea, seat_colour};
use crate::language::t;
use crate::words::{seat_names, waters_title, who_and_name};

/// What the player is in the middle of doing. None of it is saved.
#[derive(Default)]
pub struct GameScreen {
    pub drag: ShipDrag,
    pub aim: Aim,
    /// In a small window: whether the player has enlarged their own waters.
    pub inspects_own: bool,
}

impl GameScreen {
    pub fn hand(&self) -> Hand {
        let (is_holding, Aim { weapon, aimed, .. }) = (self.drag.is_holding(), &self.aim);
        Hand {
            has_ship: is_holding || self.drag.selected.is_some(),
            is_holding,
            weapon: *weapon,
            aimed: *aimed,
        }
    }

    pub fn needs(&self, BattleView { view, shown, mode }: BattleView<'_>) -> Needs {
        let is_own_in_play = match shown.status {
            Status::Deploying(_) => true,
            Status::ToFire(seat) if mode.is_shared => seat == Seat::Two,
            Status::Won { winner, .. } if mode.is_shared => winner == Seat::Two,
            _ => self.inspects_own,
        };
        let has_arsenal =
            view.rules().has_arsenal() && shown.status != Status::Deploying(view.seat);
        Needs {
            has_arsenal,
            is_one_sided: view.battle.is_one_sided(),
            has_chat: mode.has_chat,
            has_result: shown.has_result,
            is_own_in_play,
            size: view.rules().size(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut BattleContext<'_>,
        places: &Arrangement,
        effects: &Effects,
    ) {
        let view = cx.view;
        let is_deploying = cx.shown.status == Status::Deploying(view.seat);
        if is_deploying && view.own_fleet.is_none() {
            return curtain::show(ui, cx);
        }
        // Whoever deploys has the first place, beside the dock.
        let first = if is_deploying { view.seat } else { Seat::One };
        let areas = BySeat::from_fn(|seat| if seat == first { places.own } else { places.other });
        let fitted = BySeat::from_fn(|seat| Grid::fit(ui, areas[seat].grid, view.rules().size()));
        let grids = BySeat::from_fn(|seat| {
            let grid = fitted[seat];
            let is_aboard = view.setup.controllers[seat].person().is_some();
            grid.shifted(if is_aboard { effects.jolt(seat) * grid.unit } else { Vec2::ZERO })
        });
        let pointer = Pointer::read(ui, cx.menu_was_open || cx.log_was_raised);

        let long_advice = if cx.shown.has_result {
            result::show(ui, cx, places.panel, effects);
            Vec::new()
        } else {
            banner::show(ui, cx, places.banner)
        };
        match view.own_fleet.as_ref().filter(|_| is_deploying) {
            Some(fleet) => {
                let yard = Yard { fleet, grid: grids[first], places, pointer: &pointer };
                self.drag.show(ui, cx, yard, effects);
            }
            // The grid under fire comes first, so that it is the nearer tab stop.
            None => {
                let owners = [view.seat.other(), view.seat].into_iter();
                for owner in owners.take(if view.battle.is_one_sided() { 1 } else { 2 }) {
                    let board = cx.shown.board(grids[owner], owner, who_and_name(view, owner));
                    let area = areas[owner].narrowed_to(fitted[owner].rect);
                    self.show_waters(ui, cx, &board, &area, &pointer, effects);
                }
            }
        }
        if let Some(band) = places.arsenal {
            arsenal::show(ui, cx, band);
        }
        if !cx.shown.has_result {
            panel::show(ui, cx, places);
        }
        let flagship = cx
            .shown
            .ships
            .one
            .iter()
            .flatten()
            .find(|ship| Some(ship.kind) == view.battle.conditions().sides.one.flagship);
        if let Some(&ship) = flagship.filter(|_| !self.drag.is_holding()) {
            marks::pennant(ui.painter(), grids.one.ship_rect(ship));
        }
        ui.painter().extend(long_advice);
        // A layer of their own puts them over the focus ring, and still under any dialog.
        let layer = LayerId::new(Order::Background, Id::unique("effects"));
        effects.paint(&ui.ctx().layer_painter(layer), grids, view.battle.is_one_sided());
    }

    fn show_waters(
        &mut self,
        ui: &mut Ui,
        cx: &mut BattleContext<'_>,
        board: &Board<'_>,
        area: &GridArea,
        pointer: &Pointer,
        effects: &Effects,
    ) {
        let (view, shown, owner, grid) = (cx.view, cx.shown, board.owner, board.grid);
        let lit = if area.is_map() {
            // A press enlarges it, and a screen reader can still read its cells.
            let (response, _) =
                board.interact(ui, self.aim.cursor(owner), firing::notes_on(cx, board));
            self.inspects_own ^= response.clicked() && !cx.mode.is_shared;
            None
        } else {
            let terms = firing::terms(cx, board);
            self.aim.interact(ui, cx, board, pointer, terms)
        };
        board.paint_sea(ui.painter(), effects);
        firing::paint_under_fleet(ui.painter(), cx, board, pointer, lit);
        board.paint_fleet(ui.painter(), effects);
        for fired in shown.latest[owner.other()].iter().filter_map(|step| step.shot()) {
            marks::brackets(ui.painter(), grid.cell_rect(fired.shot.cell), grid.unit, on_sea::FOAM);
        }
        firing::paint_over_fleet(self.aim.weapon, ui.painter(), cx, board, lit);

        let is_under_fire = shown.status == Status::ToFire(owner.other());
        let is_shared = cx.mode.is_shared;
        if is_shared && shown.status == Status::ToFire(owner) {
            ui.painter().rect_filled(grid.rect, CORNER, on_sea::INK.gamma_multiply(0.5));
        }
        let frame =
            if is_shared { Stroke::new(4.0, seat_colour(owner.other())) } else { active_frame(ui) };
        board.paint_frame(ui.painter(), area.gutter, is_under_fire.then_some(frame), lit);

        let (afloat, ships) = (board.seen.afloat_count(), board.seen.rules().ships().len());
        let in_full = t!(battle_afloat, afloat, ships);
        if shown.has_result && area.caption.height() > 40.0 {
            result::show_owner(ui, cx, area.caption, owner, &in_full);
        } else if area.caption.width() < 200.0 && cx.is_small {
            show_caption(
                ui,
                area,
                grid,
                &seat_names(view)[owner],
                &if ships < 10 {
                    t!(battle_afloat_short, afloat, ships)
                } else {
                    t!(battle_afloat_tight, afloat, ships)
                },
            );
        } else {
            show_caption(ui, area, grid, &waters_title(view, owner), &in_full);
        }
        if !(shown.has_result && result::show_fates(ui, cx, area.roster, owner)) {
            show_roster(ui, area, board, &board.seen.afloat(), true);
        }
    }
}
