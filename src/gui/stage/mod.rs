//! The main screen: the banner, the two grids or a grid and the dock, and the panel.

mod aim;
mod banner;
mod dock;
mod hand;
mod held;
mod panel;
mod roster;

use egui::{Id, LayerId, Order, Ui};

pub use aim::Aim;
pub use hand::Hand;
pub use roster::caption;

use super::Scene;
use super::arrange::{Arrangement, Slot};
use super::board::{Board, Grid, marks};
use super::effects::Effects;
use super::input::Pointer;
use super::theme::on_sea;
use crate::core::{BySide, Phase, Ship, Side, Status};

/// What the player is in the middle of doing. None of it is saved.
#[derive(Default)]
pub struct Stage {
    pub hand: Hand,
    pub aim: Aim,
}

impl Stage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        places: &Arrangement,
        effects: &Effects,
    ) {
        let size = scene.session.record().rules().size();
        let slots = BySide { player: places.own, enemy: places.other };
        let mut grids = BySide::from_fn(|side| Grid::fit(ui, slots[side].grid, size));
        grids.player = grids.player.shifted(effects.jolt() * grids.player.unit);
        let pointer = Pointer::read(ui, scene.menu_was_open);

        banner::show(ui, scene, places.banner, self.hand.is_holding());
        if scene.shown.phase() == Phase::Deployment {
            self.hand.show(ui, scene, places, grids.player, &pointer, effects);
        } else {
            self.show_battle(ui, scene, slots, grids, &pointer, effects);
        }
        panel::show(ui, scene, places);
        // A layer of their own puts them over the focus ring, and still under any dialog.
        let layer = LayerId::new(Order::Background, Id::unique("effects"));
        effects.paint(&ui.ctx().layer_painter(layer), grids);
    }

    fn show_battle(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        slots: BySide<Slot>,
        grids: BySide<Grid>,
        pointer: &Pointer,
        effects: &Effects,
    ) {
        let mut actions = Vec::new();
        // The enemy's grid comes first, so that it is the nearer tab stop.
        for owner in [Side::Enemy, Side::Player] {
            let (shown, slot) = (&scene.shown, slots[owner]);
            let ships = visible_ships(scene, owner);
            let board = Board {
                grid: grids[owner],
                owner,
                seen: &shown.seen[owner.other()],
                ships: &ships,
            };
            let lit = self.aim.interact(ui, scene, &board, pointer, &mut actions);
            board.paint_sea(ui.painter());
            self.aim.paint_under_fleet(ui.painter(), scene, &board, pointer, lit);
            board.paint_fleet(ui.painter(), effects);
            for event in &shown.latest[owner.other()] {
                marks::brackets(
                    ui.painter(),
                    board.grid.cell_rect(event.shot.cell),
                    board.grid.unit,
                    on_sea::FOAM,
                );
            }
            self.aim.paint_over_fleet(ui.painter(), scene, &board, lit);
            board.paint_frame(
                ui.painter(),
                slot.gutter,
                shown.status == Some(Status::ToFire(owner.other())),
                lit,
            );

            let afloat = format!(
                "{} of {} afloat",
                board.seen.afloat_count(),
                board.seen.rules().ships().len()
            );
            caption(
                ui,
                &slot,
                board.grid,
                BySide { player: "Your fleet", enemy: "Enemy waters" }[owner],
                &afloat,
            );
            roster::show(
                ui,
                &slot,
                board.grid,
                owner,
                board.seen.rules().ships(),
                &board.seen.afloat(),
                true,
            );
        }
        scene.actions.append(&mut actions);
    }
}

/// The enemy's ships are handed to the drawing only once the end has been shown.
fn visible_ships(scene: &Scene<'_>, owner: Side) -> Vec<Ship> {
    let is_visible = owner == Side::Player || scene.shown.phase() == Phase::Over;
    let game = scene.session.record().game().filter(|_| is_visible);
    game.map(|game| game.layout(owner).ships().to_vec()).unwrap_or_default()
}

/// For what must not be hidden by a neighbour, such as a ship in the hand.
fn on_top(ui: &Ui) -> egui::Painter {
    ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("on top")))
}
