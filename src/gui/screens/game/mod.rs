//! The main screen: the people, the banner, the two grids or a grid and the dock, and the buttons.

mod advice;
mod arsenal;
mod banner;
mod curtain;
mod dock;
mod facts;
mod firing;
mod lifted_ship;
mod people;
mod result;
mod retort;
mod ship_drag;
mod tools;

use egui::{Align, Id, LayerId, Order, Rect, Stroke, Ui, Vec2};

pub use banner::show_title;

use crate::core::{BySeat, Phase, Seat, SeatView, Status};
use crate::gui::aim::Aim;
use crate::gui::animation::Effects;
use crate::gui::arrange::{Arrangement, Bands, GridArea, Needs, arrange, take_foot};
use crate::gui::board::{
    Board, CORNER, Grid, active_frame, marks, show_caption, show_flagship, show_roster,
};
use crate::gui::context::{BattleContext, BattleView, Hand};
use crate::gui::input::Pointer;
use crate::gui::screens::game::retort::Retort;
use crate::gui::screens::game::ship_drag::{ShipDrag, Yard};
use crate::gui::theme::{on_sea, seat_colour};
use crate::gui::widgets::region;
use crate::language::t;
use crate::words::{shortened, who_and_name};

/// How long `peek` shows a fleet.
const GLANCE_SECONDS: f64 = 3.0;
const TRAY: f32 = 30.0;

#[derive(Clone, Copy)]
pub struct Stage {
    pub places: Arrangement,
    /// For a mission's goals, under two grids.
    tray: Option<Rect>,
}

/// What the player is in the middle of doing. None of it is saved.
#[derive(Default)]
pub struct GameScreen {
    pub drag: ShipDrag,
    pub aim: Aim,
    /// In a small window: whether the player has enlarged their own waters.
    pub inspects_own: bool,
    retort: Retort,
    is_peek_held: bool,
    /// When a glance at one's own ships ends, and the step of the battle that it is for.
    glance: Option<(f64, usize)>,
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

    pub fn glance(&mut self, now: f64, view: Option<&SeatView>) {
        self.glance = view.map(|view| (now + GLANCE_SECONDS, view.battle.steps().count()));
    }

    /// Whether the person whose turn it is has asked to see their ships.
    fn is_peeking(&mut self, ui: &Ui, cx: &BattleContext<'_>) -> bool {
        self.glance.take_if(|&mut (until, steps)| until <= cx.now || steps != cx.shown.landed);
        self.glance.inspect(|it| ui.ctx().request_repaint_after_secs((it.0 - cx.now) as f32));
        (self.is_peek_held || self.glance.is_some()) && !cx.shown.is_behind
    }

    pub fn stage(&self, mut bands: Bands, battle: BattleView<'_>) -> Stage {
        let needs = self.needs(battle);
        let has_tray = battle.mode.objective.is_some()
            && !(bands.is_small || needs.is_one_sided || needs.has_result);
        let tray = has_tray.then(|| take_foot(&mut bands.middle, TRAY, 8.0));
        Stage { places: arrange(&bands, needs), tray }
    }

    fn needs(&self, BattleView { view, shown, mode }: BattleView<'_>) -> Needs {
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
            has_result: shown.has_result,
            is_own_in_play,
            size: view.rules().size(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut BattleContext<'_>,
        Stage { places, tray }: &Stage,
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
            banner::show(ui, cx, places)
        };
        if !cx.shown.has_result && !cx.is_small {
            show_people(ui, cx, areas, places);
        }
        if let Some((objective, tray)) = cx.mode.objective.as_ref().zip(*tray) {
            facts::show_tray(ui, objective, tray);
        }
        let peeked = self.is_peeking(ui, cx).then(|| cx.session.peeked_fleet().ok()).flatten();
        self.retort.show(ui, cx.now);
        match view.own_fleet.as_ref().filter(|_| is_deploying) {
            Some(fleet) => {
                let yard = Yard { fleet, grid: grids[first], places, pointer: &pointer };
                self.drag.show(ui, cx, yard, effects);
            }
            // The grid under fire comes first, so that it is the nearer tab stop.
            None => {
                let owners = [view.seat.other(), view.seat].into_iter();
                for owner in owners.take(if view.battle.is_one_sided() { 1 } else { 2 }) {
                    let mut board = cx.shown.board(grids[owner], owner, who_and_name(view, owner));
                    board.ships = peeked.as_deref().filter(|_| owner == view.seat).or(board.ships);
                    let area = areas[owner].narrowed_to(fitted[owner].rect);
                    self.show_waters(ui, cx, &board, &area, &pointer, effects);
                }
            }
        }
        if let Some(band) = places.arsenal {
            arsenal::show(ui, cx, band);
        }
        let is_held = !cx.shown.has_result && tools::show(ui, cx, places);
        if std::mem::replace(&mut self.is_peek_held, is_held) != is_held {
            ui.ctx().request_repaint();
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
            let is_wrong = terms.is_none() && shown.phase() == Phase::Battle && !shown.is_behind;
            if let Some(cell) = pointer.pressed.and_then(|at| grid.cell_at(at)).filter(|_| is_wrong)
            {
                let (who, name) = who_and_name(view, owner);
                self.retort.give(
                    grid.cell_rect(cell).center_top(),
                    t!(battle_wrong_grid, who, name),
                    cx.now,
                );
                ui.ctx().request_repaint();
            }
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
        if is_shared && shown.status == Status::ToFire(owner) && board.ships.is_none() {
            ui.painter().rect_filled(grid.rect, CORNER, on_sea::INK.gamma_multiply(0.5));
        }
        let frame =
            if is_shared { Stroke::new(4.0, seat_colour(owner.other())) } else { active_frame(ui) };
        board.paint_frame(ui.painter(), area.gutter, is_under_fire.then_some(frame), lit);

        let (afloat, ships) = (board.seen.afloat_count(), board.seen.rules().ships().len());
        let (in_full, name) = (t!(battle_afloat, afloat, ships), &cx.mode.parties[owner].name);
        if shown.has_result && area.caption.height() > 40.0 {
            result::show_owner(ui, cx, area.caption, owner, &in_full);
        } else if cx.is_small || shown.has_result {
            let count = match area.caption.width() < 200.0 {
                true => t!(battle_afloat_tight, afloat, ships),
                false => in_full,
            };
            let name = if view.battle.is_one_sided() {
                t!(battle_hunted_fleet).into()
            } else {
                shortened(name, 12)
            };
            show_caption(ui, area, &name, &count);
        }
        if shown.has_result && result::show_fates(ui, cx, area.roster, owner) {
            return;
        }
        let tiles = show_roster(ui, area.roster, board, &board.seen.afloat(), true);
        let flagship = view.battle.conditions().sides[owner].flagship;
        let mut kinds = board.seen.rules().ships().to_vec().into_iter().zip(tiles);
        if let Some((kind, tile)) = kinds.find(|&(kind, _)| Some(kind) == flagship) {
            show_flagship(ui, tile, kind, board);
        }
    }
}

fn show_people(ui: &mut Ui, cx: &BattleContext<'_>, areas: BySeat<GridArea>, places: &Arrangement) {
    if cx.view.battle.is_one_sided() {
        people::show(ui, cx, Seat::One, places.other.caption, Align::Min);
        return facts::show_column(&mut region(ui, "facts", places.own.dock), cx);
    }
    for seat in Seat::BOTH {
        let rect = areas[seat].caption;
        let side = if rect.left() >= places.banner.right() { Align::Max } else { Align::Min };
        people::show(ui, cx, seat, rect, side);
    }
}
