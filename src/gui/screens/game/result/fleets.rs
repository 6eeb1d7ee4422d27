//! What stands round a grid at the end: whose it is, and what became of each ship.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::core::Seat;
use crate::core::coach::fates;
use crate::gui::arrange::{take_foot, take_left, take_top};
use crate::gui::context::BattleContext;
use crate::gui::screens::game::people::show_face;
use crate::gui::screens::review::finds;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{card_at, describe, line_in, paint_section};
use crate::language::{Punctuation, Text, t};
use crate::words::{name_of, waters_title, who_and_name};

/// What the heading, the tally and the margins take of the card of fates.
const ROUND_THE_SHIPS: f32 = 70.0;

pub fn show_owner(ui: &Ui, cx: &BattleContext<'_>, mut rect: Rect, owner: Seat, afloat: &Text) {
    let (view, palette, painter) = (cx.view, Palette::of(ui), ui.painter());
    let title = waters_title(view, owner);
    describe(ui, rect, &Text::punctuated([title.clone(), afloat.clone()], Punctuation::Comma));
    let has_owner = !view.battle.is_one_sided();
    if has_owner {
        let face = Rect::from_center_size(take_left(&mut rect, 46.0), Vec2::splat(44.0));
        show_face(ui, cx, owner, face);
        rect.min.x += 8.0;
    }
    // At one screen, the title has the name.
    let name = (has_owner && !cx.mode.is_shared).then(|| name_of(&view.setup.controllers[owner]));
    let rect = rect.shrink2(Vec2::Y * 6.0);
    let end = line_in(painter, rect, Align2::RIGHT_CENTER, afloat, theme::bold(13.0), palette.text)
        .left();
    let (room, align) =
        (rect.with_max_x(end), if name.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER });
    line_in(painter, room, align, &title, theme::bold(17.0), palette.text);
    if let Some(name) = name {
        line_in(painter, room, Align2::LEFT_BOTTOM, &name, theme::regular(13.0), palette.muted);
    }
}

/// Returns whether there was room for a line each.
pub fn show_fates(ui: &Ui, cx: &BattleContext<'_>, rect: Rect, owner: Seat) -> bool {
    let Some(fates) = fates(cx.view, owner) else { return false };
    let pitch = ((rect.height() - ROUND_THE_SHIPS) / fates.len() as f32).min(32.0);
    if pitch < 15.0 || rect.width() < 240.0 {
        return false;
    }
    let rect = rect.with_max_y(rect.top() + pitch * fates.len() as f32 + ROUND_THE_SHIPS);
    let (palette, painter, mut room) =
        (Palette::of(ui), ui.painter(), rect.shrink2(vec2(12.0, 7.0)));
    card_at(ui, rect);
    paint_section(painter, take_top(&mut room, 24.0, 0.0), &t!(result_finds));
    let (foot, tally) = (take_foot(&mut room, 28.0, 4.0), cx.view.battle.tally(owner.other()));
    finds::show(ui, cx.view, owner, &fates, room);

    let ((who, name), font) = (who_and_name(cx.view, owner.other()), theme::regular(13.0));
    let name = t!(result_fire, who, name);
    let fire = t!(result_tally, hits = tally.hits, shots = tally.shots);
    painter.hline(foot.x_range(), foot.top(), (1.0, palette.outline));
    let end =
        line_in(painter, foot, Align2::RIGHT_CENTER, &fire, font.clone(), palette.text).left();
    line_in(painter, foot.with_max_x(end), Align2::LEFT_CENTER, &name, font, palette.muted);
    describe(ui, foot, &Text::punctuated([name, fire], Punctuation::Colon));
    true
}
