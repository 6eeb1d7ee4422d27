//! Who won, and over whom.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use crate::core::Seat;
use crate::gui::animation::cheer::{paint_confetti, paint_rays};
use crate::gui::arrange::{take_foot, take_left};
use crate::gui::context::BattleContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::{DARK, Palette, on_sea, rgb, seat_colour};
use crate::gui::widgets::{GOLD, describe, headline, icons, line_in};
use crate::language::Text;
use crate::view::{Emblem, ResultView};

/// `age` runs from 0 to 1 as the card appears. Returns the colour for the card's edge.
pub fn show(ui: &Ui, cx: &BattleContext<'_>, rect: Rect, age: Option<f32>) -> Color32 {
    let ResultView { ref title, ref below, is_cheerful, .. } = cx.mode.result;
    let (painter, is_roomy) = (&ui.painter_at(rect.shrink(1.0)), rect.height() > 100.0);
    // It is dark in every theme, as the gold needs.
    let corners = egui::CornerRadius { sw: 0, se: 0, ..egui::CornerRadius::same(14) };
    let ground = rect.with_max_y(rect.bottom() - if is_roomy { 8.0 } else { 5.0 });
    painter.rect_filled(ground, corners, if is_cheerful { rgb(0x1b3150) } else { rgb(0x2a1c26) });
    let colours = match cx.view.battle.winner() {
        Some(Seat::Two) if cx.mode.is_shared => [Color32::WHITE, seat_colour(Seat::Two)],
        _ if is_cheerful => GOLD,
        _ => [rgb(0xffd9d2), on_sea::ILLEGAL],
    };

    let mut room = ground.shrink2(vec2(10.0, if is_roomy { 8.0 } else { 3.0 }));
    let (line, large, emblem, size, align);
    if is_roomy {
        line = take_foot(&mut room, 22.0, 0.0);
        large = take_foot(&mut room, rect.height() * 0.25, 0.0);
        (emblem, size, align) =
            (room.center() + Vec2::Y * 4.0, room.height() - 6.0, Align2::CENTER_CENTER);
    } else {
        let has_stars = matches!(cx.mode.result.emblem, Emblem::Stars(_));
        (emblem, size, align) =
            (take_left(&mut room, if has_stars { 104.0 } else { 60.0 }), 48.0, Align2::LEFT_CENTER);
        line = take_foot(&mut room, 18.0, 0.0);
        large = room;
    }
    if is_cheerful {
        let painter = &painter.with_clip_rect(ground.shrink(2.0));
        paint_rays(painter, emblem, size * 1.55);
        age.into_iter().for_each(|age| paint_confetti(painter, ground, age));
    }
    match cx.mode.result.emblem {
        Emblem::Stars(mut stars) => {
            stars.sort_by_key(|&is_earned| !is_earned);
            for (place, is_earned) in [-1.0_f32, 0.0, 1.0].into_iter().zip(stars) {
                // They land one after another.
                let growth = age.map_or(1.0, |age| (8.0 * age - place - 1.0).clamp(0.0, 1.0));
                let (at, radius) = (
                    emblem + vec2(0.66 * place, 0.12 * place.abs() - 0.04) * size,
                    size * (0.36 - 0.07 * place.abs()),
                );
                icons::star(painter, at, radius, DARK.muted.gamma_multiply(0.6), false);
                if is_earned && growth > 0.0 {
                    icons::star(painter, at, radius * growth, on_sea::AIM, true);
                }
            }
        }
        Emblem::Insignia(opponent) => Sprite::Insignia(opponent).at(emblem, size).paint(painter),
        Emblem::Star => icons::star(painter, emblem, size * 0.45, colours[1], is_cheerful),
    }
    headline(painter, large, align, &title.to_uppercase(), colours);
    line_in(
        painter,
        line,
        align,
        below,
        theme::regular(if is_roomy { 16.0 } else { 13.0 }),
        DARK.text,
    );
    describe(ui, rect, &Text::joined([title.clone(), below.clone()], ". "));
    if is_cheerful { colours[1].gamma_multiply(0.7) } else { Palette::of(ui).outline }
}
