//! What stands round a grid: its caption, and the ships afloat and sunk.

use egui::{Color32, Painter, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::core::{Orientation, Outcome, ShipKind};
use crate::gui::arrange::{GridArea, roster_tiles};
use crate::gui::board::{Board, marks};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS, on_sea, rgb};
use crate::gui::widgets::{at_right, describe, fitted_label, note, strip, text_size};
use crate::language::{Punctuation, Text, t};
use crate::words::ship_key;

// A tile is dark in every theme, as the sprites are drawn for the sea.
const TILE: Color32 = rgb(0x1f3752);
const SUNK_TILE: Color32 = rgb(0x2a2029);
const OWN_PIP: Color32 = rgb(0x5fd4c4);
const UNKNOWN_PIP: Color32 = rgb(0xb4c8da);
const HIT_PIP: Color32 = rgb(0xff6a4d);
const SUNK_PIP: Color32 = rgb(0x8f5450);
/// A lower tile has only its pips.
const LEAST_FOR_SPRITE: f32 = 22.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Afloat,
    Sunk,
    Docked,
}

pub fn show_caption(ui: &mut Ui, area: &GridArea, title: &str, detail: &str) {
    if !area.caption.is_positive() {
        return;
    }
    let ink = Palette::of(ui).text;
    let mut ui = strip(ui, "caption", area.caption);
    let size = if area.caption.height() < 20.0 { 12.5 } else { 14.0 };
    fitted_label(&mut ui, title, theme::bold(size), ink);
    if text_size(&ui, detail, 13.0, f32::INFINITY).x <= ui.available_width() {
        at_right(&mut ui, |ui| note(ui, detail));
    }
}

/// A tile for each ship, with a pip for each of its cells. The ships that are not `present` are
/// sunk in a battle, and else still in the dock.
pub fn show_roster(
    ui: &Ui,
    room: Rect,
    board: &Board<'_>,
    present: &[ShipKind],
    in_battle: bool,
) -> Vec<Rect> {
    let (owner, fleet) = (board.owner, board.seen.rules().ships());
    let tiles = roster_tiles(&fleet, room);
    for (place, (&kind, &rect)) in fleet.iter().zip(&tiles).enumerate() {
        let count_in = |ships: &[ShipKind]| ships.iter().filter(|&&it| it == kind).count();
        let earlier = count_in(&fleet[..place]);
        let (state, word) = match (earlier < count_in(present), in_battle) {
            (true, _) => (State::Afloat, "afloat"),
            (false, true) => (State::Sunk, "sunk"),
            (false, false) => (State::Docked, "docked"),
        };
        let wounds = if state == State::Afloat { wounds(board, kind, earlier) } else { Vec::new() };
        let whole = if board.ships.is_some() { OWN_PIP } else { UNKNOWN_PIP };
        paint_tile(ui.painter(), rect, kind, state, |cell| {
            if wounds.contains(&cell) { HIT_PIP } else { whole }
        });

        let name = || {
            let (who, name) = board.whose.clone();
            let (ship, length) = (ship_key(kind, board.seen.rules()), kind.length());
            let hits = (!wounds.is_empty()).then(|| t!(grid_ship_hits, hits = wounds.len()));
            Text::punctuated(
                [t!(grid_ship, who, name, ship, length, state = word)].into_iter().chain(hits),
                Punctuation::Comma,
            )
        };
        let response =
            ui.interact(rect, ui.scope_id().with(("roster", owner, place)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
        response.on_hover_ui(|ui| drop(ui.label(name())));
    }
    tiles
}

/// Marks the `tile` of the ship that its side cannot do without.
pub fn show_flagship(ui: &Ui, tile: Rect, kind: ShipKind, board: &Board<'_>) {
    ui.painter().rect_stroke(tile, RADIUS, (2.0, on_sea::AIM), egui::StrokeKind::Inside);
    let side = tile.height().min(28.0);
    let mast = Rect::from_min_size(
        tile.left_top() + vec2(9.0 - side / 2.0, side * 0.25),
        egui::Vec2::splat(side),
    );
    marks::pennant(ui.painter(), mast);
    let ((who, name), ship) = (board.whose.clone(), ship_key(kind, board.seen.rules()));
    describe(ui, mast, &t!(grid_flagship, who, name, ship));
}

/// The cells that are known to be hit, counted from the stern, of the ship of this `kind` that has
/// so many `earlier` ones afloat.
fn wounds(board: &Board<'_>, kind: ShipKind, earlier: usize) -> Vec<usize> {
    let (seen, wrecks) = (board.seen, board.wrecks());
    if let Some(ships) = board.ships {
        let ship = ships.iter().filter(|it| it.kind == kind && !wrecks.contains(it)).nth(earlier);
        let cells = ship.into_iter().flat_map(|ship| ship.cells()).enumerate();
        return cells.filter(|&(_, cell)| seen.hits().contains(cell)).map(|it| it.0).collect();
    }
    // A name tells which ship was hit only where the fleet has one of that kind.
    let is_alone = seen.rules().ships().iter().filter(|&&it| it == kind).count() == 1;
    let named = seen.shots().iter().filter(|shot| is_alone && shot.outcome == Outcome::Named(kind));
    (0..named.count()).collect()
}

fn paint_tile(
    painter: &Painter,
    rect: Rect,
    kind: ShipKind,
    state: State,
    pip_of: impl Fn(usize) -> Color32,
) {
    let (palette, length) = (Palette::of(painter.ctx()), f32::from(kind.length()));
    let fill = if state == State::Sunk { SUNK_TILE } else { TILE };
    let radius = f32::from(RADIUS).min(rect.height() / 4.0);
    painter.rect(rect, radius, fill, Stroke::new(1.0, palette.edge), egui::StrokeKind::Inside);
    let pitch =
        (rect.width() / (length + 0.6)).min(rect.height() * 0.6).max(rect.width() / (length + 4.0));
    let pip = vec2(pitch * 0.62, (rect.height() * 0.14).clamp(4.0, 6.0));
    let (mut pips_at, mut strike_at) = (rect.center().y, rect.center().y);
    if rect.height() >= LEAST_FOR_SPRITE {
        pips_at = rect.bottom() - pip.y * 1.5;
        strike_at = (rect.top() + pips_at - pip.y / 2.0) / 2.0;
        let size = vec2(length, 1.0) * pitch.min(rect.height() * 0.6);
        let hull = Rect::from_center_size(pos2(rect.center().x, strike_at), size);
        let (sprite, opacity) = match state {
            State::Afloat => (Sprite::Ship(kind), 1.0),
            State::Sunk => (Sprite::Wreck(kind), 0.7),
            State::Docked => (Sprite::Ship(kind), 0.25),
        };
        sprite.within(hull, Orientation::Horizontal).faded(opacity).paint(painter);
    }
    for cell in 0..kind.length() {
        let centre =
            pos2(rect.center().x + (f32::from(cell) - (length - 1.0) / 2.0) * pitch, pips_at);
        let colour = match state {
            State::Afloat => pip_of(cell.into()),
            State::Sunk => SUNK_PIP,
            State::Docked => UNKNOWN_PIP.gamma_multiply(0.3),
        };
        // A hit is square as well as red.
        let corner = if colour == HIT_PIP { 0.0 } else { pip.y / 2.0 };
        painter.rect_filled(Rect::from_center_size(centre, pip), corner, colour);
    }
    if state == State::Sunk {
        painter.hline(rect.x_range().shrink(radius * 0.7), strike_at, (2.0, rgb(0xff8f7e)));
    }
}
