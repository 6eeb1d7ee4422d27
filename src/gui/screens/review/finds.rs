//! A fleet's story: a bar for each ship, from the shot that found it to the one that sank it.

use egui::{Align2, Rect, Ui, pos2, vec2};

use crate::core::coach::Fate;
use crate::core::{Orientation, Seat, SeatView};
use crate::gui::arrange::divide;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{describe, line_in};
use crate::language::{drawn_key, t};
use crate::words::{ship_key, who_and_name};

/// Shares `rect` out among the ships. Both fleets' bars have one scale, so that they can be compared.
pub fn show(ui: &Ui, game: &SeatView, owner: Seat, fates: &[Fate], rect: Rect) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let [own, other] = [owner.other(), owner].map(|seat| game.battle.seen_by(seat).shots().len());
    for (fate, row) in fates.iter().zip(divide(rect, fates.len(), 1, 0.0)) {
        let (ship, unit) = (fate.ship, row.height().min(rect.width() / 16.0));
        let track = Rect::from_x_y_ranges(
            row.left() + 5.4 * unit..=row.right() - 5.0,
            row.center().y - 4.0..=row.center().y + 4.0,
        );
        let x =
            |shot: usize| egui::lerp(track.x_range(), shot as f32 / own.max(other).max(1) as f32);
        let picture = vec2(ship.kind.length().into(), 1.0) * unit;
        let picture = Align2::LEFT_CENTER.align_size_within_rect(picture, row);
        Sprite::Ship(ship.kind).within(picture, Orientation::Horizontal).paint(painter);
        let words = match (fate.found, fate.sunk_on) {
            (Some(find), Some(sunk)) => t!(result_sunk_on, found = find.shot, sunk),
            (Some(find), None) => t!(result_afloat, found = find.shot, hits = fate.hits),
            (None, _) => t!(result_untouched),
        };
        if let Some(find) = fate.found {
            painter.rect_filled(
                track.with_max_x(x(own)).shrink2(vec2(0.0, 3.0)),
                1,
                palette.outline,
            );
            let end = x(fate.sunk_on.unwrap_or(own));
            let span = track.with_min_x(x(find.shot - 1).min(end - 8.0)).with_max_x(end);
            painter.rect_filled(span, 4, palette.accent_fill);
            if fate.sunk_on.is_some() {
                let centre = pos2(end - 1.0, row.center().y);
                painter.circle(centre, 5.5, palette.bad, (1.5, palette.panel));
            }
        } else {
            let room = row.with_min_x(track.left());
            line_in(
                painter,
                room,
                Align2::LEFT_CENTER,
                &words,
                theme::regular(13.0),
                palette.focus,
            );
        }
        let ((who, name), way) = (who_and_name(game, owner), drawn_key(ship.orientation));
        let (cell, ship) = (ship.head, ship_key(ship.kind, game.rules()));
        let spoken = t!(result_ship_spoken, who, name, ship, cell, way, fate = words);
        describe(ui, row, &spoken).on_hover_text(spoken);
    }
}
