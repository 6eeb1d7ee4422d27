//! What a game is played for.

use egui::{Align2, Label, Rect, Ui, vec2};

use crate::core::Seat;
use crate::gui::arrange::{divide, take_foot};
use crate::gui::context::BattleContext;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{
    bar, card_at, describe, goal_row, icons, line_in, note, text, text_size,
};
use crate::language::t;
use crate::view::{GoalView, Objective};

/// Beside a game's one grid: as much as there is room for, and nothing cut short.
pub fn show_column(ui: &mut Ui, cx: &BattleContext<'_>) {
    let palette = Palette::of(ui);
    if let Some(Objective { aim, doctrine, goals, .. }) = &cx.mode.objective {
        if ui.available_height() > 200.0 {
            ui.add(Label::new(text(aim, theme::bold(14.0), palette.text)).wrap());
        }
        doctrine.iter().for_each(|it| {
            drop(ui.add(Label::new(text(it, theme::bold(14.0), palette.focus)).wrap()))
        });
        for GoalView { name, figure, is_earned } in goals {
            goal_row(ui, name, figure.as_deref(), *is_earned);
        }
    }
    if let Some(par) = cx.mode.par {
        show_par(ui, cx.shown_tally(Seat::One).shots, par);
    }
    for words in &cx.mode.notes {
        if text_size(ui, words, 13.0, ui.available_width()).y + 6.0 <= ui.available_height() {
            note(ui, words);
        }
    }
}

/// The shots so far, on a bar that is full at par.
fn show_par(ui: &mut Ui, shots: usize, par: usize) {
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), 62.0));
    card_at(ui, card);
    let (palette, mut room) = (Palette::of(ui), card.shrink(12.0));
    bar(ui.painter(), take_foot(&mut room, 8.0, 4.0), shots as f32 / par.max(1) as f32);
    let words =
        t!(battle_to_par, left = par.saturating_sub(shots), over = shots.saturating_sub(par));
    line_in(ui.painter(), room, Align2::LEFT_CENTER, &words, theme::bold(15.0), palette.text);
    describe(ui, card, &words);
}

/// Under two grids: the turns that are left, any doctrine, and a star for each goal.
pub fn show_tray(ui: &Ui, Objective { doctrine, turns_left, goals, .. }: &Objective, room: Rect) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let count = goals.len() + turns_left.iter().chain(doctrine).count();
    let room = room.shrink2(vec2((room.width() - 380.0 * count as f32).max(0.0) / 2.0, 0.0));
    let mut places = divide(room, count, count.max(1), 6.0);
    let facts = turns_left
        .iter()
        .map(|it| (it, palette.accent))
        .chain(doctrine.iter().map(|it| (it, palette.focus)));
    for ((words, ink), rect) in facts.zip(&mut places) {
        painter.rect_filled(rect, RADIUS, palette.control);
        line_in(
            painter,
            rect.shrink2(vec2(6.0, 1.0)),
            Align2::CENTER_CENTER,
            words,
            theme::bold(14.0),
            ink,
        );
        describe(ui, rect, words);
    }
    for (GoalView { name, figure, .. }, rect) in goals.iter().zip(places) {
        let words = figure
            .as_ref()
            .map_or_else(|| name.clone(), |figure| t!(battle_goal_so_far, goal = name, figure));
        painter.rect_filled(rect, RADIUS, palette.control);
        icons::star(painter, rect.left_center() + vec2(16.0, 0.0), 8.0, palette.muted, false);
        let room = rect.shrink2(vec2(6.0, 1.0)).with_min_x(rect.left() + 32.0);
        line_in(painter, room, Align2::LEFT_CENTER, &words, theme::regular(13.5), palette.text);
        describe(ui, rect, &words);
    }
}
