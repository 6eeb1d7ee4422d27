//! The first screen: a title picture, the way into a battle, and the other ways to play.

mod games;
mod play;
mod profile;
mod tiles;
mod today;

use egui::{Align2, Color32, Direction, Rect, Shape, Ui, Vec2, vec2};

use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::title_picture::Picture;
use crate::gui::theme::{CONTRAST, Palette, on_sea};
use crate::gui::widgets::{GOLD, describe, headline, line_in};
use crate::gui::{game_card, theme};
use crate::language::t;

/// The least width that has the tiles in one row.
const WIDE: f32 = 630.0;

#[derive(Default)]
pub struct HomeScreen {
    picture: Picture,
}

impl HomeScreen {
    /// What the large button does.
    pub fn play(cx: &ViewContext<'_>) -> Action {
        play::quick_battle(cx.session)
    }

    pub fn paint_backdrop(&mut self, ui: &Ui, cx: &ViewContext<'_>, rect: Rect) {
        let tint =
            if Palette::of(ui) == &CONTRAST { Color32::from_gray(90) } else { Color32::WHITE };
        let is_tall = rect.height() > 530.0;
        let cards = if cx.session.games().is_empty() { 0.0 } else { games::height(is_tall) };
        let top_of_rows =
            rect.bottom() - cards - tiles::height(rect.width() >= WIDE, is_tall) - 20.0;
        // Upright, the buttons would hide the ships, so the picture ends behind the first of them.
        let is_upright = rect.height() - 280.0 >= rect.width();
        let frame = match is_upright {
            true => rect.with_max_y(top_of_rows),
            false => rect.translate(Vec2::UP * cards * 0.55),
        };
        self.picture.paint(&ui.painter_at(rect), frame, cx.session.queue(), tint);
        // Scraps of the picture between the tiles would only be clutter.
        let end = frame.bottom().min(top_of_rows + if is_tall { 110.0 } else { 40.0 });
        let fade = Rect::from_x_y_ranges(rect.x_range(), end - 110.0..=end);
        let shades = [Color32::TRANSPARENT, on_sea::INK];
        ui.painter().add(Shape::gradient_rect(fade, Direction::TopDown, shades));
        ui.painter().rect_filled(rect.with_min_y(fade.bottom() - 0.5), 0, on_sea::INK);
    }

    pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let whole = ui.max_rect();
        let (is_wide, is_tall) = (whole.width() >= WIDE, whole.height() >= 520.0);
        let (gap, inset) = if is_tall && is_wide {
            (12.0, (whole.width() - 900.0).clamp(0.0, 26.0))
        } else {
            (6.0, 2.0)
        };
        let mut room = whole.shrink2(vec2(inset, 0.0)).with_max_y(whole.bottom() - gap / 2.0);
        let tiles = take_foot(
            &mut room,
            tiles::height(is_wide, is_tall),
            if is_tall { gap * 1.5 } else { gap },
        );
        room.min.y += if is_tall { 16.0 } else { 4.0 };
        let games = game_card::by_urgency(cx.session);
        let cards = (!games.is_empty()).then(|| take_foot(&mut room, games::height(is_tall), 0.0));

        let size = if is_wide || is_tall {
            vec2(204.0, if is_tall { 56.0 } else { FINGER })
        } else {
            vec2(150.0, FINGER)
        };
        let mut badge = Align2::RIGHT_TOP.align_size_within_rect(size, room);
        let height =
            (room.height() - FINGER - 4.0).clamp(FINGER, if is_tall { 76.0 } else { 56.0 });
        // Upright, the buttons are under the thumb, and leave the picture clear.
        let mut buttons = (!is_wide).then(|| take_foot(&mut room, height, 2.0));
        let width = room.width();
        if is_wide {
            room.min.y += if is_tall { 0.03 * room.height() } else { 0.0 };
            room.max.y -= height;
        }
        let is_above_badge = !is_wide && room.height() > 170.0;
        match is_above_badge {
            true => {
                badge = Align2::LEFT_CENTER
                    .align_size_within_rect(size, take_foot(&mut room, size.y + 12.0, 0.0))
            }
            false => room.max.x = badge.left() - 12.0,
        }
        show_title(
            ui,
            &mut room,
            if is_above_badge { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER },
        );
        let top = room.top().max(badge.bottom() + 4.0);
        let row = *buttons
            .get_or_insert(Rect::from_min_size(egui::pos2(room.left(), top), vec2(width, height)));
        play::show(ui, cx, row, &games);
        cards.into_iter().for_each(|rect| games::show(ui, cx, rect, gap, &games));
        tiles::show(ui, cx, tiles, gap, &games);
        profile::show(ui, cx, badge);
    }
}

/// The name and the motto, as far as `room` has height for them.
fn show_title(ui: &Ui, room: &mut Rect, align: Align2) {
    // For the accent on a capital.
    room.min.y += 4.0;
    let height =
        (room.height() * 0.4).max(38.0).min(room.height()).min(room.width() / 6.2).min(86.0);
    if height < 24.0 {
        return;
    }
    let title = take_top(room, height, 0.0);
    headline(ui.painter(), title, align, &t!(home_title).to_uppercase(), GOLD);
    describe(ui, title, &t!(home_title));
    let (motto, gap, size) = if height > 60.0 { (28.0, 18.0, 18.0) } else { (20.0, 6.0, 14.0) };
    if room.height() >= motto + gap {
        let line = take_top(room, motto, gap);
        line_in(ui.painter(), line, align, &t!(home_motto), theme::regular(size), on_sea::FOAM);
    }
}
