//! What stands round a grid: its caption, and the ships afloat and sunk.

use egui::{Role, Sense, Stroke, Ui, WidgetInfo};

use crate::core::{Orientation, ShipKind};
use crate::gui::arrange::{GridArea, ships_in_rows};
use crate::gui::board::{Board, Grid};
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{at_right, fitted_label, note, region, strip, text_size};
use crate::language::t;
use crate::words::ship_key;

pub fn show_caption(ui: &mut Ui, area: &GridArea, grid: Grid, title: &str, detail: &str) {
    if !area.caption.is_positive() {
        return;
    }
    let ink = Palette::of(ui).text;
    if area.caption.left() > grid.rect.right() && area.caption.height() > 36.0 {
        let mut ui = region(ui, "caption", area.caption);
        ui.spacing_mut().item_spacing.y = 1.0;
        fitted_label(&mut ui, title, theme::bold(14.0), ink);
        note(&mut ui, detail);
    } else {
        let mut ui = strip(ui, "caption", area.caption);
        let size = if area.caption.height() < 20.0 { 12.5 } else { 14.0 };
        fitted_label(&mut ui, title, theme::bold(size), ink);
        if text_size(&ui, detail, 13.0, f32::INFINITY).x <= ui.available_width() {
            at_right(&mut ui, |ui| note(ui, detail));
        }
    }
}

/// The ships that are not `present` are sunk in a battle, and else still in the dock.
pub fn show_roster(
    ui: &Ui,
    area: &GridArea,
    board: &Board<'_>,
    present: &[ShipKind],
    in_battle: bool,
) {
    let (owner, fleet) = (board.owner, board.seen.rules().ships());
    for (place, (&kind, rect)) in
        fleet.iter().zip(ships_in_rows(&fleet, area.roster, 26.0)).enumerate()
    {
        let is_afloat = fleet[..place].iter().filter(|&&it| it == kind).count()
            < present.iter().filter(|&&it| it == kind).count();
        let stamp = Sprite::Ship(kind).within(rect, Orientation::Horizontal);
        stamp.faded(if is_afloat { 1.0 } else { 0.25 }).paint(ui.painter());
        if in_battle && !is_afloat {
            ui.painter().hline(
                rect.x_range(),
                rect.center().y,
                Stroke::new(2.0, Palette::of(ui).bad),
            );
        }

        let state = match (is_afloat, in_battle) {
            (true, _) => "afloat",
            (false, true) => "sunk",
            (false, false) => "docked",
        };
        let name = || {
            let (who, name) = board.whose.clone();
            t!(
                grid_ship,
                who,
                name,
                ship = ship_key(kind, board.seen.rules()),
                length = kind.length(),
                state
            )
        };
        let response =
            ui.interact(rect, ui.scope_id().with(("roster", owner, place)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
        response.on_hover_ui(|ui| drop(ui.label(name())));
    }
}
