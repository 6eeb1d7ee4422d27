//! What a result says in words: what the game earned, why it went as it did, and the coach's lesson.

use egui::{Align2, Frame, Label, Margin, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::core::coach::Review;
use crate::gui::context::BattleContext;
use crate::gui::theme::{self, Palette, RADIUS, on_sea};
use crate::gui::widgets::{describe, icons, line_in, note, text};
use crate::language::t;
use crate::session::Debrief;
use crate::words::{lesson_title, mistake_cure, outcome_sentence, reason_sentence};

pub fn show_opening(ui: &mut Ui, cx: &BattleContext<'_>, is_roomy: bool) {
    let (result, palette) = (&cx.mode.result, Palette::of(ui));
    // In a low card, ribbons would push the reason out of sight.
    let (above, below) = result.honours.split_at(if is_roomy { result.honours.len() } else { 0 });
    above.iter().for_each(|honour| show_ribbon(ui, honour));
    let reason = cx.session.coach().debrief().and_then(Debrief::reason);
    let reason = reason.filter(|_| result.has_review).map(|it| reason_sentence(cx.view, it));
    // How the game ended stands in for why, until that is known.
    let mut sentences = reason.into_iter().chain(result.outcome.clone());
    let first = sentences.next().unwrap_or_else(|| outcome_sentence(cx.view));
    let font = theme::bold(if is_roomy { 16.5 } else { 14.5 });
    ui.vertical_centered(|ui| {
        ui.add(Label::new(text(first, font, palette.text)).wrap());
        ui.spacing_mut().item_spacing.y = 2.0;
        sentences.for_each(|more| drop(note(ui, more)));
    });
    below.iter().for_each(|honour| show_ribbon(ui, honour));
}

fn show_ribbon(ui: &mut Ui, words: &str) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    let (painter, font) = (ui.painter(), theme::bold(14.0));
    let width = painter.layout_no_wrap(words.to_owned(), font.clone(), on_sea::INK).size().x;
    let band =
        Rect::from_center_size(row.center(), vec2((width + 28.0).min(row.width()), row.height()));
    for (edge, way) in [(band.left(), -1.0), (band.right(), 1.0)] {
        for y in [band.top() + 3.0, band.bottom() - 3.0] {
            let corners = vec![
                pos2(edge, y),
                pos2(edge + 20.0 * way, y),
                pos2(edge + 11.0 * way, band.center().y),
                pos2(edge, band.center().y),
            ];
            painter.add(Shape::convex_polygon(corners, theme::rgb(0x2f9a8c), Stroke::NONE));
        }
    }
    painter.rect_filled(band, 3, on_sea::LEGAL);
    line_in(painter, band, Align2::CENTER_CENTER, words, font, on_sea::INK);
    describe(ui, band, words);
}

pub fn show_lesson(ui: &mut Ui, cx: &BattleContext<'_>) {
    let (palette, seat) = (Palette::of(ui), cx.view.seat);
    let review = cx.session.coach().debrief().and_then(Debrief::review);
    let Some(review) = review.filter(|_| cx.mode.result.has_review && !cx.mode.is_shared) else {
        return;
    };
    let is_flawless = Review::can_judge(&cx.view.battle, seat)
        && review.grades(seat).all(|grade| !grade.is_mistake());
    let (title, cure) = match review.lessons(seat).first() {
        Some(&lesson) => (lesson_title(lesson), mistake_cure(lesson.mistake)),
        None if is_flawless => (t!(result_no_mistakes), t!(result_no_poor_shot)),
        None => return,
    };
    let frame = Frame::new()
        .stroke((1.0, palette.outline))
        .corner_radius(RADIUS)
        .inner_margin(Margin { left: 42, right: 8, top: 7, bottom: 7 });
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(Label::new(text(title, theme::bold(13.5), palette.text)).wrap());
        note(ui, cure);
    });
    icons::bulb(ui.painter(), shown.response.rect.left_center() + Vec2::X * 22.0, palette.accent);
}
