//! The first screen's row of ways to play.

use egui::{Align2, Color32, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::core::Avatar;
use crate::gui::action::Action;
use crate::gui::arrange::{divide, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::home::today;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, rgb};
use crate::gui::widgets::{line_in, tile};
use crate::language::{Text, t};
use crate::session::{GameCard, Session};
use crate::view::Control;
use crate::words::{stars_in_all, stop_of, voyages_in_brief};

struct Tile {
    control: Control,
    name: Text,
    line: Text,
    /// `None` for two avatars.
    icon: Option<&'static str>,
    glow: Color32,
}

pub const fn height(is_wide: bool, is_tall: bool) -> f32 {
    match (is_wide, is_tall) {
        (true, true) => 92.0,
        (true, false) => 74.0,
        (false, true) => 180.0,
        (false, false) => 134.0,
    }
}

/// In one row, or in two where `room` is tall.
pub fn show(ui: &Ui, cx: &mut ViewContext<'_>, mut room: Rect, gap: f32, games: &[GameCard]) {
    let split = |row: Rect, width: f32| {
        (row.with_max_x(row.left() + width), row.with_min_x(row.left() + width + gap))
    };
    let (day, places): (_, Vec<Rect>) = if room.height() < 100.0 {
        let (day, rest) = split(room, (room.width() * 0.242).max(210.0));
        (day, divide(rest, 5, 5, gap).collect())
    } else {
        let (height, width) = ((room.height() / 2.0).max(74.0), room.width() * 0.62);
        let (day, rest) = split(take_top(&mut room, height, gap), width);
        (day, [rest].into_iter().chain(divide(room, 4, 4, gap)).collect())
    };
    today::show(ui, cx, day);
    for (tile, rect) in tiles(cx.session, games).into_iter().zip(places) {
        if show_tile(ui, rect, &tile) {
            cx.actions.push(Action::Use(tile.control));
        }
    }
}

fn tiles(session: &Session, games: &[GameCard]) -> [Tile; 5] {
    let progress = session.progress();
    let campaign =
        if progress.star_count() == 0 { t!(home_campaign_start) } else { stars_in_all(progress) };
    let voyage = match games.iter().find_map(GameCard::voyage) {
        Some(saved) => stop_of(&saved.voyage).raised(),
        None => voyages_in_brief(&progress.voyages),
    };
    let puzzles = match progress.puzzles.count() {
        0 => t!(home_puzzles_new),
        solved => t!(puzzle_count, solved),
    };
    let games = session.career().map_or(0, |career| career.games.len());
    let career = t!(home_games_played, games);
    let tile =
        |control, name, line, icon, glow| Tile { control, name, line, icon, glow: rgb(glow) };
    [
        tile(Control::Campaign, t!(home_campaign), campaign, Some("campaign"), 0xffb84d),
        tile(Control::Voyage, t!(voyage_title), voyage, Some("voyage"), 0x3f9ad4),
        tile(Control::Puzzles, t!(puzzles_title), puzzles, Some("puzzles"), 0x9a7cdc),
        tile(Control::TwoPlayers, t!(home_friend), t!(home_friend_where), None, 0x5fd4c4),
        tile(Control::Career, t!(home_career), career, Some("career"), 0xff8f7e),
    ]
}

/// Returns whether it was pressed.
fn show_tile(ui: &Ui, rect: Rect, it: &Tile) -> bool {
    let is_pressed = tile(ui, rect, &it.name, &it.line).clicked();
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    if rect.height() < 80.0 || rect.width() < 128.0 {
        let (picture, words) = rect.shrink(3.0).split_top_bottom_at_fraction(0.62);
        paint_icon(painter, it.icon, picture.center() + Vec2::Y, picture.height().min(40.0) - 2.0);
        line_in(painter, words, Align2::CENTER_CENTER, &it.name, theme::bold(13.0), palette.text);
        return is_pressed;
    }
    let centre = rect.right_top() + vec2(-32.0, 27.0);
    for radius in [46.0, 33.0] {
        ui.painter_at(rect.shrink(1.5)).circle_filled(centre, radius, it.glow.gamma_multiply(0.09));
    }
    paint_icon(painter, it.icon, centre, 41.0);
    let words = rect
        .shrink2(vec2(14.0, 9.0))
        .with_min_y(rect.bottom() - 47.0)
        .with_max_x(rect.right() - 6.0);
    let (name, line) = words.split_top_bottom_at_fraction(0.55);
    line_in(painter, name, Align2::LEFT_CENTER, &it.name, theme::bold(16.0), palette.text);
    line_in(
        painter,
        line.with_max_y(line.bottom() + 7.0),
        Align2::LEFT_TOP,
        &it.line,
        theme::regular(13.0),
        palette.muted,
    );
    is_pressed
}

fn paint_icon(painter: &Painter, icon: Option<&str>, centre: Pos2, side: f32) {
    if let Some(name) = icon {
        return Sprite::named("icon", name).at(centre, side).paint(painter);
    }
    for (avatar, shift) in [(Avatar::Fox, 0.22), (Avatar::Puffin, -0.42)] {
        let centre = centre + Vec2::X * shift * side;
        painter.circle_filled(centre, side * 0.43, Palette::of(painter.ctx()).panel);
        Sprite::avatar(avatar).at(centre, side * 0.78).paint(painter);
    }
}
