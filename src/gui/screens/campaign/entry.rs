//! A sentence beside its icon.

use egui::{Color32, FontId, Ui, Vec2, vec2};

use crate::gui::sprites::Sprite;
use crate::gui::theme::{DARK, Palette};
use crate::gui::widgets::describe;

/// In the flow of `ui`. The icon lies on a dark disc of this `radius`, the ground that it was drawn for.
pub fn show(ui: &mut Ui, (icon, radius): (&str, f32), words: &str, font: FontId, ink: Color32) {
    let (indent, width) = (2.0 * radius + 8.0, ui.available_width());
    let galley = ui.painter().layout(words.to_owned(), font, ink, (width - indent).max(indent));
    let (_, rect) = ui.allocate_space(vec2(width, galley.size().y.max(2.0 * radius)));
    let (painter, disc) = (ui.painter(), rect.left_center() + Vec2::X * radius);
    painter.circle(disc, radius - 1.0, DARK.background, (1.0, Palette::of(ui).outline));
    Sprite::named("icon", icon).at(disc, 1.6 * radius).paint(painter);
    painter.galley(rect.left_center() + vec2(indent, -galley.size().y / 2.0), galley, ink);
    describe(ui, rect, words);
}
