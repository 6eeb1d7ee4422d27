//! The first screen: a title picture, the way into a battle, and the other ways to play.

mod games;
mod picture;
mod tiles;

use egui::{Align2, Color32, Direction, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::core::campaign::WINS_FOR_RANK;
use crate::gui::action::Action;
use crate::gui::arrange::{take_foot, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{CONTRAST, Palette, on_sea};
use crate::gui::widgets::{GOLD, bar, describe, headline, icons, line_in, pressable, tile};
use crate::gui::{game_card, theme};
use crate::language::{Text, key, t};
use crate::session::commands::Pause;
use crate::view::Control;
use crate::words::{describe_rules, how_rank_comes, printable, rank, way_to_next_rank};

/// The least width that has the tiles in one row.
const WIDE: f32 = 740.0;

#[derive(Default)]
pub struct HomeScreen {
    pub picture: picture::Picture,
}

impl HomeScreen {
    /// What the large button does. `pause` leaves a quick battle in place of any other game.
    pub fn play(cx: &ViewContext<'_>) -> Action {
        let pause = (!Pause::is_needless(cx.session)).then(|| Action::run(Pause));
        Action::Accept(pause.into_iter().chain([Action::ShowGame]).collect())
    }

    /// Behind everything, the console too.
    pub fn paint_backdrop(&mut self, ui: &Ui, cx: &ViewContext<'_>, rect: Rect) {
        let tint =
            if Palette::of(ui) == &CONTRAST { Color32::from_gray(90) } else { Color32::WHITE };
        let cards =
            if cx.session.games().is_empty() { 0.0 } else { games::height(rect.height() > 600.0) };
        // Upright, the buttons would hide the ships, so the picture ends behind the first of them.
        let above_buttons = rect.with_max_y(rect.bottom() - 340.0 - cards);
        let is_upright = rect.height() - 340.0 >= rect.width();
        let frame = if is_upright { above_buttons } else { rect.translate(Vec2::UP * cards * 0.8) };
        self.picture.paint(&ui.painter_at(rect), frame, cx.session.queue(), tint);
        // Scraps of it between rows of tiles would only be clutter.
        let end = match is_upright {
            true => frame.bottom(),
            false if rect.width() < WIDE => rect.bottom() - 200.0 - cards,
            false if cards > 0.0 => frame.bottom() - cards * 1.1,
            false => return,
        };
        let fade = Rect::from_x_y_ranges(rect.x_range(), end - 60.0..=end);
        let shades = [Color32::TRANSPARENT, on_sea::INK];
        ui.painter().add(Shape::gradient_rect(fade, Direction::TopDown, shades));
        ui.painter().rect_filled(rect.with_min_y(fade.bottom()), 0, on_sea::INK);
    }

    pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let mut room = ui.max_rect().shrink2(Vec2::X * if cx.is_small { 6.0 } else { 2.0 });
        let (is_wide, is_tall) = (room.width() >= WIDE, room.height() >= 520.0);
        let gap = if is_tall { 12.0 } else { 6.0 };
        let height = match (is_wide, is_tall) {
            (true, true) => 104.0,
            (true, false) => 84.0,
            (false, true) => 176.0,
            (false, false) => 140.0,
        };
        let tiles = take_foot(&mut room, height, gap);
        room.min.y += gap;
        let games = game_card::by_urgency(cx.session);
        let cards = (!games.is_empty()).then(|| take_foot(&mut room, games::height(is_tall), 0.0));

        let badge;
        if is_wide {
            badge = Rect::from_min_size(room.right_top() - Vec2::X * 280.0, vec2(280.0, 84.0));
            let inset = if is_tall {
                vec2(0.034 * room.width(), 0.06 * room.height())
            } else {
                vec2(8.0, 0.0)
            };
            room = Rect::from_min_max(room.min + inset, room.max)
                .with_max_x((badge.left() - 20.0).min(room.left() + 620.0));
        } else {
            badge = take_foot(&mut room, if is_tall { 76.0 } else { 60.0 }, gap);
        }
        let play_height = room.height().min(if is_tall { 86.0 } else { 64.0 });
        // Upright, the cards lift the sun to where the motto would be.
        let has_motto = is_wide || games.is_empty();
        show_title(ui, &mut room, play_height, is_wide, is_tall, has_motto);
        let size = vec2(room.width().min(380.0), play_height);
        // Upright, the button is under the thumb, and leaves the picture clear.
        let place = if is_wide { Align2::LEFT_TOP } else { Align2::CENTER_BOTTOM };
        show_play(
            ui,
            cx,
            place.align_size_within_rect(
                if is_wide { size } else { vec2(room.width(), size.y) },
                room,
            ),
        );
        cards.into_iter().for_each(|rect| games::show(ui, cx, rect, gap, &games));
        tiles::show(ui, cx, tiles, gap);
        show_rank(ui, cx, badge);
    }
}

/// The name and the motto, as far as `room` has height for them above the large button.
fn show_title(
    ui: &Ui,
    room: &mut Rect,
    play_height: f32,
    is_wide: bool,
    is_tall: bool,
    has_motto: bool,
) {
    let align = if is_wide { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
    let (motto, gap) = if is_tall { (34.0, 26.0) } else { (20.0, 6.0) };
    let spare = room.height() - play_height;
    let height = (room.height() * 0.3).min(room.width() / 6.2).min(96.0).min(spare - 4.0);
    if height < 24.0 {
        return;
    }
    let title = take_top(room, height, 0.0);
    headline(ui.painter(), title, align, &t!(home_title).to_uppercase(), GOLD);
    describe(ui, title, &t!(home_title));
    if has_motto && spare - height >= motto + gap {
        let font = theme::regular(if is_tall { 19.0 } else { 14.0 });
        line_in(
            ui.painter(),
            take_top(room, motto, gap),
            align,
            &t!(home_motto),
            font,
            on_sea::FOAM,
        );
    }
}

fn show_play(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let (session, palette, name) = (cx.session, Palette::of(ui), &t!(home_quick_battle));
    let rival = t!(home_against, rank = key(session.quick_opponent()));
    let detail = Text::joined([rival, describe_rules(session.quick_rules())], " · ");
    let response = pressable(ui, rect, name, &detail);
    let (painter, ink) = (ui.painter(), palette.on_accent);
    let fill = palette
        .accent_fill
        .lerp_to_gamma(Color32::WHITE, if response.hovered() { 0.25 } else { 0.06 });
    painter.add(ui.visuals().popup_shadow.as_shape(rect, 12));
    painter.rect(rect, 12, fill, Stroke::new(1.5, GOLD[0].gamma_multiply(0.6)), StrokeKind::Inside);

    let mut words = rect.shrink2(vec2(8.0, rect.height() * 0.14));
    let icon = take_left(&mut words, rect.height() * 0.9);
    painter.circle_filled(icon, rect.height() * 0.28, ink);
    icons::play(painter, icon, fill);
    line_in(
        painter,
        words,
        Align2::LEFT_TOP,
        name,
        theme::bold((rect.height() * 0.33).round()),
        ink,
    );
    line_in(painter, words, Align2::LEFT_BOTTOM, &detail, theme::regular(13.5), ink);
    if response.clicked() {
        cx.actions.push(HomeScreen::play(cx));
    }
}

fn show_rank(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let (progress, palette, painter) = (cx.session.progress(), Palette::of(ui), ui.painter());
    let (name, own, way) =
        (printable(&cx.session.player().name), rank(progress.rank()), way_to_next_rank(progress));
    let response =
        tile(ui, rect, &t!(home_player, name = &name, rank = key(progress.rank())), &way)
            .on_hover_text(how_rank_comes());
    cx.actions.extend(response.clicked().then_some(Action::Use(Control::Players)));

    let mut inner = rect.shrink2(vec2(6.0, rect.height() * 0.11)).with_max_x(rect.right() - 14.0);
    Sprite::Insignia(progress.rank())
        .at(take_left(&mut inner, rect.height() - 6.0), rect.height() * 0.74)
        .paint(painter);
    let rank_rect =
        line_in(painter, inner, Align2::RIGHT_TOP, &own, theme::bold(14.0), palette.focus);
    line_in(
        painter,
        inner.with_max_x(rank_rect.left() - 8.0).with_max_y(rank_rect.bottom()),
        Align2::LEFT_TOP,
        &name,
        theme::bold(15.0),
        palette.text,
    );
    let wins = progress.next_rank().map_or(WINS_FOR_RANK, |next| progress.wins_toward(next));
    let track = Rect::from_center_size(inner.center() + Vec2::Y * 1.5, vec2(inner.width(), 7.0));
    line_in(
        painter,
        inner.with_min_y(track.bottom()),
        Align2::LEFT_BOTTOM,
        &way,
        theme::regular(12.0),
        palette.muted,
    );
    bar(painter, track, wins as f32 / WINS_FOR_RANK as f32);
}
