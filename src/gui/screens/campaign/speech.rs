//! An officer's portrait, and their words in a bubble.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use crate::core::ai::Opponent;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, PAPER_INK, Palette, RADIUS};
use crate::gui::widgets::{describe, line_in, paint_bubble};
use crate::language::{key, t};
use crate::words::officer_name;

/// Between the portrait and the bubble.
const TAIL: f32 = 12.0;
const NAME_HEIGHT: f32 = 18.0;

/// In the flow of `ui`, as high as `words` need.
pub fn show(ui: &mut Ui, officer: Opponent, mood: Mood, words: &str, is_small: bool) {
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let (side, size, padding) =
        if is_small { (70.0, 14.0, vec2(10.0, 7.0)) } else { (88.0, 15.0, vec2(13.0, 10.0)) };
    let wrap = (width - side - TAIL - 2.0 * padding.x).max(side);
    let galley = ui.painter().layout(words.to_owned(), theme::regular(size), PAPER_INK, wrap);
    let height = (galley.size().y + 2.0 * padding.y).max(side);
    let (_, rect) = ui.allocate_space(vec2(width, height.max(side + NAME_HEIGHT)));

    let (painter, portrait) = (ui.painter(), Rect::from_min_size(rect.min, Vec2::splat(side)));
    Sprite::portrait(officer, mood).cover(painter, portrait, (RADIUS + 4).into());
    let name = Rect::from_min_size(portrait.left_bottom(), vec2(side, NAME_HEIGHT))
        .expand2(vec2(5.0, 0.0));
    let font = theme::bold(if is_small { 11.0 } else { 13.0 });
    line_in(painter, name, Align2::CENTER_BOTTOM, &officer_name(officer), font, palette.text);

    let bubble = rect.with_min_x(portrait.right() + TAIL).with_max_y(rect.top() + height);
    paint_bubble(painter, bubble, pos2(bubble.left(), portrait.top() + 0.55 * side), Vec2::LEFT);
    let corner = bubble.left_center() + vec2(padding.x, -galley.size().y / 2.0);
    painter.galley(corner, galley, PAPER_INK);
    describe(ui, rect, &t!(chart_speech, rank = key(officer), words));
}
