//! Picking ships up, turning them and putting them down, by pointer and by keys.

use egui::{CursorIcon, Pos2, StrokeKind, Ui};

use crate::core::{Cell, Deployment, Observation, Ship, ShipKind};
use crate::gui::action::Action;
use crate::gui::animation::Effects;
use crate::gui::arrange::Arrangement;
use crate::gui::board::{Board, Grid, active_frame, marks, show_roster};
use crate::gui::context::BattleContext;
use crate::gui::input::{Intent, Pointer, take_arrows};
use crate::gui::screens::game::dock::Dock;
use crate::gui::screens::game::lifted_ship::{Carry, LiftedShip};
use crate::gui::screens::game::retort::Retort;
use crate::gui::theme::on_sea;
use crate::gui::widgets::on_top;
use crate::platform::Sound;
use crate::session::commands::EditFleet;
use crate::words::who_and_name;

/// A press that moves less than this many points is a click.
const CLICK_SLACK: f32 = 5.0;
/// A finger rolls as it presses, so a tap may move further.
const TAP_SLACK: f32 = 12.0;

/// A touchpad sends a long stream for one stroke, which should turn a ship once.
const WHEEL_REST: f64 = 0.22;

/// What a fleet is deployed with, in one frame.
#[derive(Clone, Copy)]
pub struct Yard<'a> {
    pub fleet: &'a Deployment,
    pub grid: Grid,
    pub places: &'a Arrangement,
    pub pointer: &'a Pointer,
}

pub struct ShipDrag {
    lifted: Option<LiftedShip>,
    /// The ship that the Rotate button turns.
    pub selected: Option<Ship>,
    cursor: Cell,
    /// When the wheel last turned a ship.
    wheeled: f64,
    /// The last ship that the pointer turned, before and after.
    turned: Option<(Ship, Ship)>,
    retort: Retort,
}

impl Default for ShipDrag {
    fn default() -> Self {
        Self {
            lifted: None,
            selected: None,
            cursor: Cell::A1,
            wheeled: f64::NEG_INFINITY,
            turned: None,
            retort: Retort::default(),
        }
    }
}

impl ShipDrag {
    pub const fn is_holding(&self) -> bool {
        self.lifted.is_some()
    }

    /// A held ship has not left its place in the game, so this is all it takes to put it back.
    pub const fn let_go(&mut self) {
        self.lifted = None;
    }

    /// Turns the held ship, or else hands back the command that turns one on the grid.
    pub fn rotate(&mut self, on_grid: Option<EditFleet>) -> Option<EditFleet> {
        let Some(lifted) = &mut self.lifted else { return on_grid };
        lifted.orientation = lifted.orientation.turned();
        None
    }

    /// About `cell`, sliding only as far as the grid's edge demands. A second turn undoes the first.
    fn turn_about(&mut self, ship: Ship, cell: Cell, grid: Grid) -> EditFleet {
        let orientation = ship.orientation.turned();
        let lifted =
            LiftedShip { orientation, ..LiftedShip::from_grid(ship, cell, Carry::Clicked) };
        let ((row, column), (down, right)) =
            (lifted.head(grid, grid.centre(cell)), orientation.step());
        let last = |cells: u8, along: i32| {
            i32::from(cells) - 1 - along * (i32::from(ship.kind.length()) - 1)
        };
        let head = match self.turned {
            Some((before, after)) if after == ship && before.cells().contains(cell) => before.head,
            _ => Cell::new(
                row.clamp(0, last(grid.size.rows(), down)),
                column.clamp(0, last(grid.size.columns(), right)),
            )
            .unwrap_or(ship.head),
        };
        self.turned = Some((ship, Ship { head, orientation, ..ship }));
        EditFleet::Move { from: ship.head, head, orientation: Some(orientation) }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut BattleContext<'_>,
        yard: Yard<'_>,
        effects: &Effects,
    ) {
        let (Yard { fleet, grid, places, pointer }, owner) = (yard, cx.view.seat);
        let from = self.lifted.and_then(|lifted| lifted.from);
        let ships: Vec<Ship> =
            fleet.ships().into_iter().filter(|&ship| Some(ship) != from).collect();
        let (seen, whose) = (&Observation::new(fleet.sea()), who_and_name(cx.view, owner));
        let board = Board { grid, owner, whose, seen, ships: Some(&ships) };
        let (response, clicked_cell) = board.interact(ui, self.cursor, Default::default());
        let dock = Dock::lay_out(
            ui,
            &places.other,
            grid,
            fleet,
            self.lifted.and_then(|lifted| lifted.dock_slot(fleet)),
        );

        // Painted before the input is read, so that a dropped ship is in the hand until the
        // frame that shows it in its place.
        let at = if response.has_focus()
            && self.lifted.is_none_or(|lifted| lifted.carry == Carry::Keys)
        {
            Some(grid.centre(self.cursor))
        } else {
            pointer.at
        };
        board.paint_sea(ui.painter(), effects);
        board.paint_fleet(ui.painter(), effects);
        board.paint_frame(
            ui.painter(),
            places.own.gutter,
            Some(active_frame(ui)),
            at.and_then(|at| grid.cell_at(at)),
        );
        // In a small window, the dock has the room of the roster.
        if !places.other.is_map() {
            let kinds: Vec<ShipKind> =
                fleet.placed().iter().map(|placed| placed.ship.kind).collect();
            show_roster(ui, places.own.narrowed_to(grid.rect).roster, &board, &kinds, false);
        }
        let clicked_kind = dock.show(ui, pointer.at, from.is_some());
        self.paint(ui, yard, &dock, at, response.has_focus());

        if let Some(kind) = clicked_kind {
            self.lifted = Some(LiftedShip::from_dock(kind, 0, Carry::Keys));
            response.request_focus();
        } else if let Some(cell) = clicked_cell {
            self.cursor = cell;
            response.request_focus();
            self.press_enter(cx, yard);
        } else if response.has_focus() {
            self.read_keys(ui, cx, yard, take_arrows(&response));
        } else {
            self.lifted.take_if(|lifted| lifted.carry == Carry::Keys);
        }
        self.retort.show(ui, cx.now);
        self.read_pointer(ui, cx, yard, &dock);
    }

    fn paint(&self, ui: &Ui, yard: Yard<'_>, dock: &Dock, at: Option<Pos2>, has_focus: bool) {
        let Yard { fleet, grid, .. } = yard;
        if has_focus {
            ui.painter().rect_stroke(
                grid.cell_rect(self.cursor),
                4,
                (2.0, on_sea::AIM),
                StrokeKind::Inside,
            );
        }
        let Some(lifted) = self.lifted else {
            if let Some(ship) = self.selected {
                marks::brackets(ui.painter(), grid.ship_rect(ship), grid.unit, on_sea::LEGAL);
            }
            return;
        };
        // A finger leaves no pointer behind, and the way to the Rotate button leads off both.
        let is_astray = at.is_none_or(|at| !grid.rect.union(dock.rect).contains(at));
        if lifted.carry == Carry::Clicked && is_astray {
            let slot = lifted.dock_slot(fleet).and_then(|place| dock.slot_rect(place));
            return slot.into_iter().for_each(|slot| lifted.paint_waiting(&on_top(ui), slot));
        }
        let Some(at) = at.or(ui.ctx().pointer_latest_pos()) else { return };
        lifted.paint(&on_top(ui), grid, at, fleet);
    }

    fn read_keys(
        &mut self,
        ui: &Ui,
        cx: &mut BattleContext<'_>,
        yard: Yard<'_>,
        arrow: Option<(i32, i32)>,
    ) {
        self.cursor = yard.grid.step(self.cursor, arrow.unwrap_or_default());
        let under_cursor = yard.fleet.ship_at(self.cursor).ok();
        if arrow.is_some() || self.selected.is_none() {
            self.selected = under_cursor.or(self.selected);
        }
        if Intent::Confirm.take(ui) {
            self.press_enter(cx, yard);
        } else if Intent::Rotate.take(ui) || Intent::Select.take(ui) {
            // A ship that has swung out from under the cursor stays selected, to be turned back.
            let cell = under_cursor.or(self.selected).map_or(self.cursor, |ship| ship.head);
            cx.actions.extend(self.rotate(Some(EditFleet::Rotate(cell))).map(Action::run));
        } else if Intent::Remove.take(ui) {
            let ship = self.lifted.take().map_or(under_cursor, |lifted| lifted.from);
            cx.actions.extend(ship.map(|ship| Action::run(EditFleet::Remove(ship.head))));
        }
    }

    /// Drops the held ship, or picks up the one under the cursor, or else the next in the dock.
    fn press_enter(&mut self, cx: &mut BattleContext<'_>, Yard { fleet, grid, .. }: Yard<'_>) {
        let at = grid.centre(self.cursor);
        self.lifted = match (self.lifted, fleet.ship_at(self.cursor)) {
            (Some(lifted), _) => return self.drop_on_grid(cx, lifted, grid, at),
            (None, Ok(ship)) => Some(LiftedShip::from_grid(ship, self.cursor, Carry::Keys)),
            (None, Err(_)) => fleet
                .left_to_place()
                .first()
                .map(|&kind| LiftedShip::from_dock(kind, 0, Carry::Keys)),
        };
    }

    fn read_pointer(&mut self, ui: &Ui, cx: &mut BattleContext<'_>, yard: Yard<'_>, dock: &Dock) {
        let Yard { fleet, grid, pointer, .. } = yard;
        let pick = |at: Pos2, carry| match grid.cell_at(at) {
            Some(cell) => {
                fleet.ship_at(cell).ok().map(|ship| LiftedShip::from_grid(ship, cell, carry))
            }
            None => dock.ship_at(at).map(|(kind, place, grip)| LiftedShip {
                lifted_from: Some(place),
                ..LiftedShip::from_dock(kind, grip, carry)
            }),
        };
        let hovered = pointer.at.and_then(|at| pick(at, Carry::Clicked));
        if self.lifted.is_some() || hovered.is_some() {
            ui.ctx().set_cursor_icon(if self.lifted.is_some() {
                CursorIcon::Grabbing
            } else {
                CursorIcon::Grab
            });
        }

        let wheels = pointer.wheel > 0.0 && cx.now - self.wheeled > WHEEL_REST;
        if wheels {
            self.wheeled = cx.now;
        }
        if pointer.right_clicked || wheels {
            // A ship in the dock is picked up first, since it is drawn there only lying across.
            self.lifted = self
                .lifted
                .or(hovered.filter(|lifted| lifted.from.is_none() && pointer.right_clicked));
            let cell = pointer.at.and_then(|at| grid.cell_at(at)).filter(|_| self.lifted.is_none());
            let turn = hovered
                .and_then(|it| it.from)
                .zip(cell)
                .map(|(ship, cell)| self.turn_about(ship, cell, grid));
            cx.actions.extend(self.rotate(turn).map(Action::run));
        }
        if let Some(origin) = pointer.pressed {
            self.lifted = match self.lifted {
                // A press elsewhere is for a button, such as Rotate, and the ship stays held.
                Some(lifted) if lifted.carry == Carry::Clicked && !grid.rect.contains(origin) => {
                    if dock.rect.contains(origin) {
                        pick(origin, Carry::Dragged { origin, has_moved: false })
                    } else {
                        Some(lifted)
                    }
                }
                Some(lifted) if lifted.carry == Carry::Clicked => {
                    Some(LiftedShip { carry: Carry::Dragged { origin, has_moved: true }, ..lifted })
                }
                _ => pick(origin, Carry::Dragged { origin, has_moved: false }),
            };
        }
        let Some(lifted) = &mut self.lifted else { return };
        let Carry::Dragged { origin, has_moved } = &mut lifted.carry else { return };
        let slack = if pointer.is_touch { TAP_SLACK } else { CLICK_SLACK };
        *has_moved |=
            pointer.released.or(pointer.at).is_some_and(|at| at.distance(*origin) > slack);
        let (has_moved, lifted) = (*has_moved, *lifted);
        let Some(at) = pointer.released else { return };

        self.lifted = None;
        let is_click =
            !has_moved && lifted.from.is_none_or(|ship| ship.orientation == lifted.orientation);
        match lifted.from {
            None if is_click => self.lifted = Some(LiftedShip { carry: Carry::Clicked, ..lifted }),
            Some(ship) if is_click && pointer.is_touch => {
                let turn = self.turn_about(ship, grid.cell_at(at).unwrap_or(ship.head), grid);
                cx.run(turn);
            }
            Some(ship) if is_click => self.selected = Some(ship),
            _ if let Some(cell) = grid.cell_at(at) => match lifted.objection(grid, at, fleet) {
                Some(objection) => {
                    self.retort.give(grid.cell_rect(cell).center_top(), objection, cx.now);
                    cx.actions.push(Action::Play(Sound::Refusal));
                }
                None => self.drop_on_grid(cx, lifted, grid, at),
            },
            Some(ship) if dock.rect.contains(at) => cx.run(EditFleet::Remove(ship.head)),
            _ => {}
        }
    }

    fn drop_on_grid(
        &mut self,
        cx: &mut BattleContext<'_>,
        lifted: LiftedShip,
        grid: Grid,
        at: Pos2,
    ) {
        cx.actions.push(match (lifted.landing(grid, at), lifted.from) {
            (None, _) => Action::DroppedOutside,
            (Some(ship), None) => Action::run(EditFleet::Put(ship.into())),
            (Some(ship), Some(from)) if ship == from => {
                (self.lifted, self.selected) = (None, Some(ship));
                Action::Play(Sound::Place)
            }
            (Some(ship), Some(from)) => {
                let orientation = Some(ship.orientation).filter(|&way| way != from.orientation);
                Action::run(EditFleet::Move { from: from.head, head: ship.head, orientation })
            }
        });
    }
}
