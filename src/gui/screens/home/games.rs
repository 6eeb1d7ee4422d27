//! The row of unfinished games on the first screen.

use egui::{Align2, Rect, Ui, vec2};

use crate::gui::action::Action;
use crate::gui::arrange::{divide, take_top};
use crate::gui::context::ViewContext;
use crate::gui::game_card;
use crate::gui::theme::{self, Palette, on_sea};
use crate::gui::widgets::{describe, line_in, region, tile};
use crate::language::t;
use crate::session::GameCard;
use crate::view::Control;

const LEAST_WIDTH: f32 = 360.0;
/// The heading's share of the height.
const HEADING: f32 = 0.36;

pub const fn height(is_tall: bool) -> f32 {
    if is_tall { 122.0 } else { 94.0 }
}

/// As many of `games` as fit in one row, and the way to the rest.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, mut room: Rect, gap: f32, games: &[GameCard]) {
    let height = (room.height() * HEADING).round();
    let (heading, words) = (take_top(&mut room, height, 0.0), t!(games_heading));
    let title = heading.with_max_x(heading.center().x).with_min_y(heading.bottom() - 24.0);
    let capitals = words.to_uppercase();
    let painted = line_in(
        ui.painter(),
        title,
        Align2::LEFT_CENTER,
        &capitals,
        theme::bold(12.0),
        on_sea::FOAM,
    );
    describe(ui, painted, &words);

    let columns = (((room.width() + gap) / (LEAST_WIDTH + gap)) as usize).max(1);
    for (card, rect) in games.iter().zip(divide(room, columns, columns, gap)) {
        game_card::show(&region(ui, &card.file, rect), cx, rect, card, None);
    }
    if games.len() > columns {
        let rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(150.0, height - 8.0), heading);
        let all = t!(games_all, count = games.len());
        if tile(ui, rect, &all, "").clicked() {
            cx.actions.push(Action::Use(Control::Games));
        }
        let ink = Palette::of(ui).text;
        line_in(
            ui.painter(),
            rect.shrink(4.0),
            Align2::CENTER_CENTER,
            &all,
            theme::bold(13.0),
            ink,
        );
    }
}
