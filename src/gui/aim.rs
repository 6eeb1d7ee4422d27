//! Aiming and firing, by pointer and by keys.

use std::ops::Range;

use egui::accesskit::Live;
use egui::{CursorIcon, Role, Sense, Ui, WidgetInfo};

use crate::core::{Attack, BySeat, Cell, Marks, Seat, Size};
use crate::gui::action::Action;
use crate::gui::arrange::FINGER;
use crate::gui::board::Board;
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, LONG_PRESS, Pointer, input_time, take_arrows};
use crate::gui::weapon_aim::WeaponAim;
use crate::session::commands::{Launch, Pencil, Shoot};
use crate::words::describe_footprint;

/// A second click on a cell within this many seconds is part of the first.
const DOUBLE_CLICK: f64 = 0.6;

/// The terms on which the player fires at a grid.
#[derive(Clone, Copy)]
pub struct Firing {
    pub seat: Seat,
    /// In salvo, the cells that a volley has.
    pub volley: Option<usize>,
    /// Whether a key may fire yet.
    pub takes_keys: bool,
    /// The weapon's aim that a hint gives.
    pub hinted: Option<Attack>,
}

pub struct Aim {
    pub weapon: Option<WeaponAim>,
    /// The cell that a finger has chosen, and has yet to fire at.
    pub aimed: Option<Cell>,
    /// Where the weapon pointed before the press in progress.
    aim_before_press: Option<Attack>,
    /// Notches of the wheel that have yet to turn the weapon.
    wheel: f32,
    /// Where the keys are on each grid.
    cursors: BySeat<Cell>,
    is_hovered: bool,
    pressed: Option<Cell>,
    pressed_at: f64,
    last_fired: Option<(Seat, Cell, f64)>,
}

impl Default for Aim {
    fn default() -> Self {
        Self {
            weapon: None,
            aimed: None,
            aim_before_press: None,
            wheel: 0.0,
            cursors: BySeat::from_fn(|_| Cell::A1),
            is_hovered: false,
            pressed: None,
            pressed_at: 0.0,
            last_fired: None,
        }
    }
}

impl Aim {
    pub fn cursor(&self, owner: Seat) -> Cell {
        self.cursors[owner]
    }

    pub fn point_keys_at(&mut self, owner: Seat, cell: Cell) {
        self.cursors[owner] = cell;
    }

    /// Returns the cell to light up. With no `firing`, the grid can only be read.
    pub fn interact(
        &mut self,
        ui: &Ui,
        cx: &mut ViewContext<'_>,
        board: &Board<'_>,
        pointer: &Pointer,
        firing: Option<Firing>,
    ) -> Option<Cell> {
        let notes = firing.map_or_else(Marks::default, |_| cx.session.notes());
        let (grid, cursor) = (board.grid, &mut self.cursors[board.owner]);
        let (response, read_out) = board.interact(ui, *cursor, notes);
        let (step, mut chosen) = (take_arrows(&response), read_out);
        if let Some(step) = step {
            *cursor = grid.step(*cursor, step);
        }
        let by_keys = response.has_focus().then_some(*cursor);
        let Some(firing) = firing else { return by_keys };
        let is_struck = || Intent::Confirm.take_once(ui) || Intent::Select.take_once(ui);
        if by_keys.is_some() && is_struck() && firing.takes_keys {
            chosen = by_keys;
        }
        let now = input_time(ui);
        if let Some(at) = pointer.pressed {
            (self.pressed, self.pressed_at) = (grid.cell_at(at), now);
        }
        let begun = if pointer.released.is_some() { self.pressed_at } else { now };
        if let Some(at) = pointer.released {
            chosen = self.pressed.take().filter(|&cell| Some(cell) == grid.cell_at(at));
        }
        let hovered = pointer.at.and_then(|at| grid.cell_at(at));
        // Only on release is it sure, in a browser, that a press was not a finger's.
        self.aimed.take_if(|_| {
            step.is_some() || (pointer.released.is_some() && hovered.is_some() && !pointer.is_touch)
        });
        let was_hovered =
            std::mem::replace(&mut self.is_hovered, hovered.is_some() && !pointer.is_touch);
        if was_hovered && hovered.is_none() && by_keys.is_none() {
            self.leave_grid(firing.hinted, grid.size);
        }
        if self.weapon.is_some() {
            // A finger's move comes just before its press, and must not pass for a first tap.
            let follows = !pointer.is_touch || self.pressed.is_some();
            let pointed =
                hovered.filter(|_| pointer.has_moved && follows || pointer.pressed.is_some());
            let pointed = by_keys.filter(|_| step.is_some()).or(pointed).or(read_out);
            // A finger and a screen reader cannot hover, so their first press only aims.
            let must_confirm = pointer.is_touch || read_out.is_some();
            if pointer.pressed.is_some() || read_out.is_some() {
                self.aim_before_press = self.weapon.and_then(WeaponAim::attack);
            }
            let attack = self.steer(board.owner, pointed, hovered.map(|_| pointer));
            if let Some(attack) = attack {
                announce(ui, board, attack);
                if let Some(cell) = chosen
                    && (!must_confirm || self.aim_before_press == Some(attack))
                {
                    self.last_fired = Some((firing.seat, cell, now));
                    cx.run(Launch(attack));
                }
            }
            return attack.map(Attack::cell);
        }
        if let Some(cell) = chosen {
            // A salvo is confirmed anyway.
            let is_fiddly = pointer.is_touch
                && grid.unit * ui.ctx().zoom_factor() < FINGER
                && firing.volley.is_none();
            if is_fiddly && self.aimed != Some(cell) && board.seen.targets().contains(cell) {
                self.aimed = Some(cell);
                cx.actions.push(Action::CatchUp);
            } else {
                self.choose(cell, cx, firing, begun..now);
            }
        }
        let by_key = by_keys.filter(|_| Intent::Note.take_once(ui));
        let noted = hovered
            .filter(|_| pointer.right_clicked)
            .or(by_key)
            .or_else(|| self.long_press(ui, now, pointer, hovered));
        if let Some(pencil) = noted.map(Pencil::Next).filter(|it| cx.session.check(it).is_ok()) {
            cx.run(pencil);
        }
        if hovered.is_some_and(|cell| board.seen.targets().contains(cell)) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        self.aimed.or(by_keys).or(hovered)
    }

    /// The cell that a finger has rested on for long enough. Lifting it then fires nothing.
    fn long_press(
        &mut self,
        ui: &Ui,
        now: f64,
        pointer: &Pointer,
        under: Option<Cell>,
    ) -> Option<Cell> {
        self.pressed.filter(|&cell| pointer.is_touch && Some(cell) == under)?;
        let left = self.pressed_at + LONG_PRESS - now;
        ui.ctx().request_repaint_after_secs(left as f32);
        self.pressed.take_if(|_| left <= 0.0)
    }

    /// The last cell that the mouse crossed on its way to a button is no aim. A hint is.
    fn leave_grid(&mut self, hinted: Option<Attack>, size: Size) {
        self.weapon = self.weapon.map(|aim| match hinted {
            Some(attack) if attack.weapon() == aim.weapon => WeaponAim::of(attack, size),
            _ => aim.unaimed(),
        });
    }

    /// Moves the weapon in hand, and turns it if the pointer, being over the grid, asks for that.
    fn steer(
        &mut self,
        owner: Seat,
        pointed: Option<Cell>,
        pointer: Option<&Pointer>,
    ) -> Option<Attack> {
        let aim = self.weapon.as_mut()?;
        if let Some(cell) = pointed {
            aim.point_at(cell);
            self.cursors[owner] = cell;
        }
        self.wheel +=
            pointer.map_or(0.0, |pointer| pointer.wheel + f32::from(pointer.right_clicked));
        if self.wheel >= 1.0 {
            self.wheel = 0.0;
            aim.turn();
        }
        aim.attack()
    }

    /// `press` is the time from the button going down to its coming up.
    fn choose(&mut self, cell: Cell, cx: &mut ViewContext<'_>, firing: Firing, press: Range<f64>) {
        let seat = firing.seat;
        if self.last_fired.is_some_and(|(by, at, when)| {
            (by, at) == (seat, cell) && press.start - when < DOUBLE_CLICK
        }) {
            return;
        }
        cx.actions.push(Action::CatchUp);
        // The battle may be over already, with its last shots still to be shown.
        let Ok(seen) = cx.session.waters() else { return };
        let Some(volley) = firing.volley.filter(|_| seen.targets().contains(cell)) else {
            self.last_fired = Some((seat, cell, press.end));
            return cx.run(Shoot(vec![cell]));
        };
        let mut marks = cx.session.marks().to_vec();
        if marks.contains(&cell) {
            marks.retain(|&mark| mark != cell);
        } else {
            // If the volley is full, the newest mark moves.
            marks.truncate(volley.saturating_sub(1));
            marks.push(cell);
        }
        cx.actions.push(Action::Mark(marks));
    }
}

/// Has a screen reader say the footprint whenever it changes.
fn announce(ui: &Ui, board: &Board<'_>, attack: Attack) {
    let response = ui.interact(
        board.grid.cell_rect(attack.cell()),
        ui.scope_id().with("footprint"),
        Sense::hover(),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Status, true, describe_footprint(attack, board.seen))
    });
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
