//! Picking ships up, turning them and putting them down, by pointer and by keys.

use egui::{CursorIcon, Key, Pos2, StrokeKind, Ui};

use super::dock::Dock;
use super::held::{Carry, Held};
use super::{caption, on_top, roster};
use crate::command::Command;
use crate::core::{Cell, Deployment, Observation, Ship, ShipKind, Side};
use crate::gui::arrange::Arrangement;
use crate::gui::board::{Board, Grid, marks};
use crate::gui::effects::Effects;
use crate::gui::input::{Pointer, take_arrows, take_key};
use crate::gui::sounds::Sound;

use crate::gui::theme::on_sea;
use crate::gui::{Action, Scene};

/// A press that moves less than this many points is a click.
const CLICK_SLACK: f32 = 5.0;
/// The same for a finger, which rolls as it presses.
const TAP_SLACK: f32 = 12.0;

/// A touchpad sends a long stream for one stroke, which should turn a ship once.
const WHEEL_REST: f64 = 0.22;

pub struct Hand {
    held: Option<Held>,
    /// The ship that the Rotate button turns.
    pub selected: Option<Ship>,
    cursor: Cell,
    /// When the wheel last turned a ship.
    wheeled: f64,
}

impl Default for Hand {
    fn default() -> Self {
        Self { held: None, selected: None, cursor: Cell::A1, wheeled: f64::NEG_INFINITY }
    }
}

impl Hand {
    pub const fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// A held ship has not left its place in the game, so this is all it takes to put it back.
    pub const fn let_go(&mut self) {
        self.held = None;
    }

    /// Turns the held ship, or gives the command that turns the one at `cell`.
    pub fn rotate(&mut self, cell: Option<Cell>) -> Option<Command> {
        match &mut self.held {
            Some(held) => {
                held.orientation = held.orientation.turned();
                None
            }
            None => cell.map(Command::Rotate),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        places: &Arrangement,
        grid: Grid,
        pointer: &Pointer,
        effects: &Effects,
    ) {
        let fleet = &scene.session.record().deployment;
        let lifted = self.held.and_then(|held| held.from);
        let ships: Vec<Ship> =
            fleet.ships().into_iter().filter(|&ship| Some(ship) != lifted).collect();
        let board = Board {
            grid,
            owner: Side::Player,
            seen: &Observation::new(fleet.sea()),
            ships: &ships,
        };
        let (response, clicked_cell) = board.interact(ui, self.cursor);
        let dock =
            Dock::lay_out(&places.other, grid, fleet, self.held.and_then(|held| held.berth(fleet)));

        // Painted before the input is read, so that a dropped ship is in the hand until the
        // frame that shows it in its place.
        let at = if response.has_focus() && self.held.is_none_or(|held| held.carry == Carry::Keys) {
            Some(grid.centre(self.cursor))
        } else {
            pointer.at
        };
        board.paint_sea(ui.painter());
        board.paint_fleet(ui.painter(), effects);
        board.paint_frame(
            ui.painter(),
            places.own.gutter,
            true,
            at.and_then(|at| grid.cell_at(at)),
        );
        let placed =
            format!("{} of {} placed", fleet.placed().len(), fleet.sea().rules.ships().len());
        caption(ui, &places.own, grid, "Your fleet", &placed);
        let kinds: Vec<ShipKind> = fleet.placed().iter().map(|placed| placed.ship.kind).collect();
        roster::show(ui, &places.own, grid, Side::Player, fleet.sea().rules.ships(), &kinds, false);
        let clicked_kind = dock.show(ui, pointer.at, lifted.is_some());
        self.paint(ui, grid, fleet, at, response.has_focus());

        if let Some(kind) = clicked_kind {
            self.held = Some(Held::from_dock(kind, 0, Carry::Keys));
            response.request_focus();
        } else if let Some(cell) = clicked_cell {
            self.cursor = cell;
            response.request_focus();
            self.press_enter(scene, grid);
        } else if response.has_focus() {
            self.read_keys(ui, scene, grid, take_arrows(&response));
        } else {
            self.held.take_if(|held| held.carry == Carry::Keys);
        }
        self.read_pointer(ui, scene, grid, &dock, pointer);
    }

    fn paint(&self, ui: &Ui, grid: Grid, fleet: &Deployment, at: Option<Pos2>, has_focus: bool) {
        if has_focus {
            ui.painter().rect_stroke(
                grid.cell_rect(self.cursor),
                4,
                (2.0, on_sea::AIM),
                StrokeKind::Inside,
            );
        }
        let Some(held) = self.held else {
            if let Some(ship) = self.selected {
                marks::brackets(ui.painter(), grid.ship_rect(ship), grid.unit, on_sea::LEGAL);
            }
            return;
        };
        let Some(at) = at.or(ui.ctx().pointer_latest_pos()) else { return };
        held.paint(&on_top(ui), grid, at, fleet);
    }

    fn read_keys(&mut self, ui: &Ui, scene: &mut Scene<'_>, grid: Grid, arrow: Option<(i32, i32)>) {
        self.cursor = grid.step(self.cursor, arrow.unwrap_or_default());
        let under_cursor = scene.session.record().deployment.ship_at(self.cursor).ok();
        if arrow.is_some() || self.selected.is_none() {
            self.selected = under_cursor.or(self.selected);
        }
        if take_key(ui, Key::Enter) {
            self.press_enter(scene, grid);
        } else if take_key(ui, Key::R) || take_key(ui, Key::Space) {
            // A ship that has swung out from under the cursor stays selected, to be turned back.
            let cell = under_cursor.or(self.selected).map_or(self.cursor, |ship| ship.head);
            scene.actions.extend(self.rotate(Some(cell)).map(Action::Run));
        } else if take_key(ui, Key::Delete) || take_key(ui, Key::Backspace) {
            let ship = self.held.take().map_or(under_cursor, |held| held.from);
            scene.actions.extend(ship.map(|ship| Action::Run(Command::Remove(ship.head))));
        }
    }

    /// Drops the held ship, or picks up the one under the cursor, or else the next in the dock.
    fn press_enter(&mut self, scene: &mut Scene<'_>, grid: Grid) {
        let (fleet, at) = (&scene.session.record().deployment, grid.centre(self.cursor));
        self.held = match (self.held, fleet.ship_at(self.cursor)) {
            (Some(held), _) => return self.drop_on_grid(scene, held, grid, at),
            (None, Ok(ship)) => Some(Held::from_grid(ship, self.cursor, Carry::Keys)),
            (None, Err(_)) => {
                fleet.left_to_place().first().map(|&kind| Held::from_dock(kind, 0, Carry::Keys))
            }
        };
    }

    fn read_pointer(
        &mut self,
        ui: &Ui,
        scene: &mut Scene<'_>,
        grid: Grid,
        dock: &Dock,
        pointer: &Pointer,
    ) {
        let fleet = &scene.session.record().deployment;
        let pick = |at: Pos2, carry| match grid.cell_at(at) {
            Some(cell) => fleet.ship_at(cell).ok().map(|ship| Held::from_grid(ship, cell, carry)),
            None => dock.ship_at(at).map(|(kind, place, grip)| Held {
                lifted_from: Some(place),
                ..Held::from_dock(kind, grip, carry)
            }),
        };
        let hovered = pointer.at.and_then(|at| pick(at, Carry::Clicked));
        if self.held.is_some() || hovered.is_some() {
            ui.ctx().set_cursor_icon(if self.held.is_some() {
                CursorIcon::Grabbing
            } else {
                CursorIcon::Grab
            });
        }

        let wheels = pointer.wheel > 0.0 && scene.now - self.wheeled > WHEEL_REST;
        if wheels {
            self.wheeled = scene.now;
        }
        if pointer.right_clicked || wheels {
            // A ship in the dock is picked up first, since it is drawn there only lying across.
            self.held =
                self.held.or(hovered.filter(|held| held.from.is_none() && pointer.right_clicked));
            let cell = pointer.at.and_then(|at| grid.cell_at(at)).filter(|_| hovered.is_some());
            scene.actions.extend(self.rotate(cell).map(Action::Run));
        }
        if let Some(origin) = pointer.pressed {
            self.held = match self.held {
                Some(held) if held.carry == Carry::Clicked => {
                    Some(Held { carry: Carry::Dragged { origin, has_moved: true }, ..held })
                }
                _ => pick(origin, Carry::Dragged { origin, has_moved: false }),
            };
        }
        let Some(held) = &mut self.held else { return };
        let Carry::Dragged { origin, has_moved } = &mut held.carry else { return };
        let slack = if pointer.is_touch { TAP_SLACK } else { CLICK_SLACK };
        *has_moved |=
            pointer.released.or(pointer.at).is_some_and(|at| at.distance(*origin) > slack);
        let (has_moved, held) = (*has_moved, *held);
        let Some(at) = pointer.released else { return };

        self.held = None;
        let is_click =
            !has_moved && held.from.is_none_or(|ship| ship.orientation == held.orientation);
        match held.from {
            None if is_click => self.held = Some(Held { carry: Carry::Clicked, ..held }),
            Some(ship) if is_click && pointer.is_touch => scene.run(Command::Rotate(ship.head)),
            Some(ship) if is_click => self.selected = Some(ship),
            _ if grid.cell_at(at).is_some() => self.drop_on_grid(scene, held, grid, at),
            Some(ship) if dock.rect.contains(at) => scene.run(Command::Remove(ship.head)),
            _ => {}
        }
    }

    fn drop_on_grid(&mut self, scene: &mut Scene<'_>, held: Held, grid: Grid, at: Pos2) {
        scene.actions.push(match (held.landing(grid, at), held.from) {
            (None, _) => Action::Refuse("the ship would stick out of the grid: drop it further in"),
            (Some(ship), None) => Action::Run(Command::Put(ship.into())),
            (Some(ship), Some(from)) if ship == from => {
                (self.held, self.selected) = (None, Some(ship));
                Action::Play(Sound::Place)
            }
            (Some(ship), Some(from)) => {
                let orientation = Some(ship.orientation).filter(|&way| way != from.orientation);
                Action::Run(Command::Move { from: from.head, head: ship.head, orientation })
            }
        });
    }
}
