//! The card at the end of a game: how it went and why, and what to do next.

mod button;
mod figures;
mod fleets;
mod heading;
mod story;

use egui::{Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2};

pub use fleets::{show_fates, show_owner};

use crate::gui::action::Action;
use crate::gui::animation::Effects;
use crate::gui::arrange::{FINGER, divide, take_foot, take_top};
use crate::gui::context::BattleContext;
use crate::gui::input::scrolled_by_keys;
use crate::gui::screens::game::result::button::show_button;
use crate::gui::theme::{self, Palette};
use crate::gui::top_bar::seal_mark;
use crate::gui::widgets::{describe, large_button, line_in, region};
use crate::view::Control;

pub fn show(ui: &mut Ui, cx: &mut BattleContext<'_>, card: Rect, effects: &Effects) {
    let (palette, is_roomy) = (Palette::of(ui), card.height() >= 600.0);
    ui.painter().rect_filled(card, 14, palette.panel);
    // The heading has what the story, the figures and the buttons usually leave.
    let is_brief = cx.mode.is_shared || !cx.mode.result.has_review;
    let rest = if is_roomy { 450.0 } else { 372.0 } - if is_brief { 100.0 } else { 0.0 };
    let (mut room, spare) = (card, card.height() - rest);
    let height = if spare >= heading::LEAST_TALL { spare.min(240.0) } else { heading::LOW };
    let margin = if is_roomy { 14.0 } else { 7.0 };
    let top = take_top(&mut room, height, margin * 0.8);
    let edge = heading::show(ui, cx, top, effects.celebration());
    ui.painter().rect_stroke(card, 14, Stroke::new(1.5, edge), StrokeKind::Inside);

    room = room.shrink2(Vec2::X * margin).with_max_y(room.bottom() - margin);
    show_buttons(ui, cx, &mut room, is_roomy);
    if let Some(offer) = &cx.mode.result.offer {
        let rect = take_foot(&mut room, if is_roomy { 36.0 } else { 18.0 }, 2.0);
        let font = theme::bold(15.0);
        line_in(ui.painter(), rect, Align2::CENTER_CENTER, offer, font, palette.accent);
        describe(ui, rect, offer);
    }
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut region(ui, "figures", room), |ui| {
        scrolled_by_keys(ui, |ui| {
            ui.spacing_mut().item_spacing.y = if is_roomy { 8.0 } else { 5.0 };
            story::show_opening(ui, cx, is_roomy);
            figures::show(ui, cx);
            story::show_lesson(ui, cx);
        })
    });
}

/// Takes their place from the foot of `room`.
fn show_buttons(ui: &mut Ui, cx: &mut BattleContext<'_>, room: &mut Rect, is_roomy: bool) {
    let (primary, others) = (cx.mode.result.primary, &cx.mode.result.others);
    let mut row = take_foot(room, if cx.is_small || is_roomy { FINGER } else { 34.0 }, 6.0);
    let large = if room.height() < 300.0 && room.width() > 98.0 * (others.len() + 1) as f32 {
        let large = row.with_max_x(row.left() + row.width() * 0.36);
        row.min.x = large.right() + 6.0;
        large
    } else {
        take_foot(room, if is_roomy { 50.0 } else { FINGER }, 6.0)
    };
    let has_keys = primary.shortcut().is_some() && !cx.is_small && large.width() > 250.0;
    let button = large_button(ui, &cx.label(primary), large.size(), has_keys);
    cx.offer(&mut region(ui, "primary", large), primary, button);
    let seal = (cx.has_seal() && !cx.is_small).then(|| row.with_min_x(row.right() - row.height()));
    row.max.x = seal.map_or(row.right(), |seal| seal.left() - 4.0);
    for (&control, rect) in others.iter().zip(divide(row, others.len(), others.len(), 6.0)) {
        show_button(ui, cx, control, rect);
    }
    if let Some(rect) = seal {
        let corner = &mut region(ui, "seal", rect);
        corner.spacing_mut().interact_size.y = rect.height();
        if seal_mark(corner, cx, false).clicked() {
            cx.actions.push(Action::Use(Control::Seal));
        }
    }
}
