//! What covers a puzzle while its clock is stopped.

use egui::{Align2, Rect, Ui, vec2};

use crate::gui::arrange::{take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::input::Intent;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{card_at, describe, large_button, line_in};
use crate::language::{Punctuation, Text, t};
use crate::session::Solving;
use crate::words::{exact_time, puzzle_title};

/// Returns whether the player wants to go on.
pub fn show(ui: &mut Ui, cx: &ViewContext<'_>, solving: &Solving) -> bool {
    let (palette, card) =
        (Palette::of(ui), Rect::from_center_size(ui.max_rect().center(), vec2(340.0, 180.0)));
    let (title, time) = (t!(solitaire_paused), Text::verbatim(exact_time(cx.session.played())));
    let (detail, mut room) =
        (Text::joined([puzzle_title(solving.origin()), time], " · "), card.shrink(18.0));
    card_at(ui, card);
    let button = take_foot(&mut room, 48.0, 10.0);
    line_in(
        ui.painter(),
        take_top(&mut room, 48.0, 0.0),
        Align2::CENTER_CENTER,
        &title,
        theme::bold(28.0),
        palette.text,
    );
    line_in(
        ui.painter(),
        room,
        Align2::CENTER_CENTER,
        &detail,
        theme::regular(15.0),
        palette.muted,
    );
    describe(ui, room, &Text::punctuated([title, detail], Punctuation::Stop));
    let go_on = large_button(ui, &t!(puzzles_continue), button.size(), !cx.is_small);
    let is_pressed =
        ui.put(button, go_on).clicked() || (ui.is_enabled() && Intent::Proceed.take_once(ui));
    if is_pressed {
        ui.ctx().request_repaint();
    }
    is_pressed
}
