//! Every unfinished game, in a list with the numbers that `resume` and `discard` take.

use egui::{Align2, ScrollArea, Ui, vec2};

use crate::gui::arrange::take_left;
use crate::gui::context::ViewContext;
use crate::gui::game_card;
use crate::gui::input::scrolled_by_keys;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{note, region};
use crate::language::t;
use crate::view::Control;

const ROW: f32 = 64.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
    let games = cx.session.games();
    if games.is_empty() {
        note(ui, t!(games_none));
        return;
    }
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.auto_shrink([false, true]).show_rows(ui, ROW, games.len(), |ui, rows| {
        scrolled_by_keys(ui, |ui| {
            for card in &games[rows] {
                let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
                let (at, ink) = (take_left(&mut rect, 30.0), Palette::of(ui).muted);
                ui.painter().text(at, Align2::CENTER_CENTER, card.number, theme::bold(14.0), ink);
                let ui = &region(ui, &card.file, rect);
                game_card::show(ui, cx, rect, card, Some(Control::Games));
            }
        })
    });
}
