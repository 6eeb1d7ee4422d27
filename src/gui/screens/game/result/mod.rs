//! The card at the end of a game: how it went, and what to do next.

mod figures;
mod fleets;
mod heading;

use egui::{Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2};

pub use fleets::{show_fates, show_owner};

use crate::gui::action::Action;
use crate::gui::animation::Effects;
use crate::gui::arrange::{FINGER, divide, take_foot, take_top};
use crate::gui::context::BattleContext;
use crate::gui::input::scrolled_by_keys;
use crate::gui::screens::game::panel::{label_of, show_button};
use crate::gui::theme::Palette;
use crate::gui::top_bar::seal_mark;
use crate::gui::widgets::{large_button, region};
use crate::view::Control;

pub fn show(ui: &mut Ui, cx: &mut BattleContext<'_>, card: Rect, effects: &Effects) {
    let (palette, is_roomy) = (Palette::of(ui), card.height() >= 600.0);
    ui.painter().rect_filled(card, 14, palette.panel);
    let mut room = card;
    // The heading has what the figures and the buttons leave.
    let spare = card.height() - if is_roomy { 470.0 } else { 385.0 };
    let height = if spare >= 125.0 { spare.min(230.0) } else { 62.0 };
    let edge = heading::show(ui, cx, take_top(&mut room, height, 0.0), effects.celebration());
    ui.painter().rect_stroke(card, 14, Stroke::new(1.5, edge), StrokeKind::Inside);

    let margin = if is_roomy { 16.0 } else { 7.0 };
    room = room.shrink2(Vec2::X * margin).with_max_y(room.bottom() - margin / 2.0 - 3.0);
    let seal = (cx.has_seal() && !cx.is_small).then(|| take_foot(&mut room, 28.0, 4.0));
    let (primary, others) = (cx.mode.result.primary, &cx.mode.result.others);
    let mut row = take_foot(&mut room, if cx.is_small || is_roomy { FINGER } else { 32.0 }, 6.0);
    let large = if room.height() < 260.0 && room.width() > 400.0 {
        let large = row.with_max_x(row.left() + row.width() * 0.32);
        row.min.x = large.right() + 6.0;
        large
    } else {
        take_foot(&mut room, if is_roomy { 52.0 } else { FINGER }, 6.0)
    };
    let has_keys = primary.shortcut().is_some() && !cx.is_small;
    let button = large_button(ui, &label_of(cx, primary), large.size(), has_keys);
    cx.offer(&mut region(ui, "primary", large), primary, button);
    for (&control, rect) in others.iter().zip(divide(row, others.len(), others.len(), 6.0)) {
        show_button(ui, cx, control, rect, false);
    }
    if let Some(rect) = seal {
        let mark = &mut region(ui, "seal", rect.shrink2(Vec2::X * (rect.width() / 2.0 - 62.0)));
        mark.visuals_mut().widgets.inactive.weak_bg_fill = palette.panel;
        if seal_mark(mark, cx, true).clicked() {
            cx.actions.push(Action::Use(Control::Seal));
        }
    }
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut region(ui, "figures", room), |ui| {
        scrolled_by_keys(ui, |ui| figures::show(ui, cx, is_roomy))
    });
}
