//! What a hunt's panel tells: the hull, the doctrine and the hazard, the fleet, and a line of advice.

use egui::{Align2, Color32, Painter, Rect, Ui, Vec2, vec2};

use crate::core::voyage::{Awaited, Pursuit, Stop, Store, Voyage};
use crate::core::{Avatar, Cell, Choice as _, Seat, ShipKind, Size};
use crate::gui::arrange::{HuntPlaces, divide, take_foot, take_left, take_top};
use crate::gui::board::{Board, Grid, rings, sea, show_roster};
use crate::gui::context::ViewContext;
use crate::gui::screens::voyage::parts::{badge, paint_pips, show_hull_line};
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, DARK, PAPER_INK, Palette, on_sea, rgb};
use crate::gui::widgets::{card_at, describe, fitted, icons, line_in, paint_bubble, paint_section};
use crate::language::{Punctuation, Text, key, t};
use crate::session::Sailing;
use crate::words::{
    advice_sentence, doctrine_advice, doctrine_sentence, effect_explained, explained, part_name,
    store_name, store_sentence, tip_sentence, told_sentences,
};

/// The hint on show, or else what a first voyage teaches just now.
pub fn advice(cx: &ViewContext<'_>, sailing: &Sailing) -> Option<Text> {
    let hint = sailing.hint().map(|hint| advice_sentence(sailing.voyage(), hint));
    hint.or_else(|| cx.session.voyage_tip().map(tip_sentence))
}

/// A hunt's line: about the store in hand, or the hint, or what the effects have just done, or a tip.
pub fn message(cx: &ViewContext<'_>, sailing: &Sailing) -> Option<Text> {
    let encounter = &sailing
        .voyage()
        .visit()
        .filter(|_| sailing.voyage().awaited() == Awaited::Hunt)?
        .encounter;
    let store = cx.hand.weapon.and_then(|aim| Store::from_word(aim.weapon.word()));
    let told = encounter.exchanges().last().map_or(encounter.opening(), |exchange| &exchange.told);
    match store {
        _ if sailing.hint().is_some() => advice(cx, sailing),
        Some(store) => Some(explained(store_name(store), store_sentence(store))),
        None if told.is_empty() => advice(cx, sailing),
        None => Some(Text::sentences(told_sentences(told))),
    }
}

/// A bulb, and `words` beside it.
pub fn show_advice(ui: &Ui, mut rect: Rect, words: &str) {
    let palette = Palette::of(ui);
    describe(ui, rect, words);
    if rect.width() > 240.0 {
        icons::bulb(ui.painter(), take_left(&mut rect, 28.0) - Vec2::X * 2.0, palette.accent);
    }
    paint_wrapped(ui.painter(), rect, words, theme::regular(13.5), palette.text);
}

/// At the left of `room`, in as many rows as it has.
pub fn paint_wrapped(painter: &Painter, room: Rect, words: &str, font: egui::FontId, ink: Color32) {
    let galley = fitted(painter, room.size(), words, font, ink);
    painter.galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room).min,
        galley,
        ink,
    );
}

pub fn show(
    ui: &Ui,
    places: &HuntPlaces,
    voyage: &Voyage,
    board: &Board<'_>,
    message: Option<&str>,
    avatar: Avatar,
) {
    let Some((visit, stop)) = voyage.visit().zip(voyage.stop()) else { return };
    let lost = visit.encounter.exchanges().last().map_or(0, |exchange| exchange.price);
    if !places.is_roomy {
        show_hull_line(ui, places.hull, voyage, lost);
        show_brief_terms(ui, places.terms, stop, visit.encounter.pursuit());
        show_roster(ui, places.fleet, board, &board.seen.afloat(), true);
        return message
            .filter(|_| places.message.is_positive())
            .into_iter()
            .for_each(|it| show_advice(ui, places.message, it));
    }
    show_flagship(ui, places.hull, voyage, visit.encounter.pursuit(), lost, avatar);
    card_at(ui, places.terms.union(places.fleet));
    show_terms(
        ui,
        places.terms.shrink2(vec2(12.0, 0.0)).with_min_y(places.terms.top() + 12.0),
        voyage,
        stop,
    );
    let mut fleet = places.fleet.shrink2(vec2(12.0, 0.0)).with_max_y(places.fleet.bottom() - 10.0);
    let title = take_top(&mut fleet, 20.0, 2.0);
    paint_section(ui.painter(), title.with_max_x(title.center().x), &t!(sailing_enemy_fleet));
    let afloat = t!(
        battle_afloat,
        afloat = board.seen.afloat_count(),
        ships = board.seen.rules().ships().len()
    );
    line_in(
        ui.painter(),
        title.with_min_x(title.center().x),
        Align2::RIGHT_CENTER,
        &afloat,
        theme::regular(12.5),
        Palette::of(ui).muted,
    );
    show_roster(ui, fleet, board, &board.seen.afloat(), true);
    card_at(ui, places.message);
    match message {
        Some(message) => show_advice(ui, places.message.shrink2(vec2(10.0, 3.0)), message),
        None => show_legend(ui, places.message.shrink2(vec2(10.0, 6.0))),
    }
}

fn show_flagship(
    ui: &Ui,
    mut rect: Rect,
    voyage: &Voyage,
    pursuit: &Pursuit,
    lost: u8,
    avatar: Avatar,
) {
    let (palette, painter, flagship) = (Palette::of(ui), ui.painter(), voyage.flagship());
    card_at(ui, rect);
    let mut hull = take_foot(&mut rect, 66.0, 0.0).shrink2(vec2(14.0, 9.0));
    if rect.height() > 40.0 {
        sea::paint(
            &ui.painter_at(rect),
            Grid { rect, unit: rect.height(), size: Size::USUAL },
            Seat::One,
            palette.sea.one,
            0.0,
        );
        let (mut name, water) = rect.shrink2(vec2(14.0, 8.0)).split_left_right_at_fraction(0.32);
        if name.height() > 84.0 {
            let height = name.height() - 40.0;
            let row = take_top(&mut name, height, 0.0);
            let (centre, radius) =
                (row.left_center() + Vec2::X * row.height() / 2.0, row.height() * 0.46);
            Sprite::avatar(avatar).at(centre, 2.0 * radius).paint(painter);
            painter.circle_stroke(centre, radius, (2.0, on_sea::FOAM));
        }
        let kind = ShipKind::of_length(flagship.length).unwrap_or(ShipKind::Battleship);
        let height = (water.width() / f32::from(flagship.length)).min(rect.height());
        Sprite::Ship(kind).at(water.center(), height).paint(painter);
        let (top, foot) = name.split_top_bottom_at_fraction(0.45);
        line_in(
            painter,
            top,
            Align2::LEFT_BOTTOM,
            &t!(sailing_flagship).to_uppercase(),
            theme::bold(11.0),
            on_sea::FOAM,
        );
        line_in(
            painter,
            foot,
            Align2::LEFT_TOP,
            &part_name(&flagship.name),
            theme::bold(21.0),
            DARK.text,
        );
    }
    let prices = || pursuit.seen().targets().iter().map(|cell| pursuit.price(cell));
    let price = t!(
        sailing_price,
        least = prices().min().unwrap_or(1),
        most = prices().max().unwrap_or(1),
        even = prices().min() == prices().max()
    );
    let words = t!(sailing_hull, hull = voyage.hull(), most = flagship.hull);
    describe(ui, hull, &Text::punctuated([words.clone(), price.clone()], Punctuation::Stop));
    let mut line = take_top(&mut hull, 24.0, 5.0);
    Sprite::named("icon", "hull").at(take_left(&mut line, 22.0), 24.0).paint(painter);
    let (left, right) = line.with_min_x(line.left() + 6.0).split_left_right_at_fraction(0.5);
    line_in(painter, left, Align2::LEFT_CENTER, &words, theme::bold(19.0), palette.text);
    let ink = if prices().all(|price| price == 1) { palette.muted } else { palette.accent };
    line_in(painter, right, Align2::RIGHT_CENTER, &price, theme::regular(13.5), ink);
    paint_pips(painter, hull, voyage, lost);
}

/// The officer whose sea this is gives the doctrine.
fn show_terms(ui: &Ui, mut room: Rect, voyage: &Voyage, stop: &Stop) {
    let (painter, sentence) = (ui.painter(), doctrine_sentence(&stop.doctrine));
    let Some(officer) = voyage.chart().officer(stop.region) else { return };
    let mut speech = take_top(&mut room, 80.0, 4.0);
    let mood = match voyage.visit().and_then(|visit| visit.encounter.exchanges().last()) {
        Some(last) if last.shots().any(|shot| shot.outcome.sunk().is_some()) => Mood::Dismayed,
        Some(last) if last.price > 0 => Mood::Pleased,
        _ => Mood::Calm,
    };
    let face = Rect::from_center_size(take_left(&mut speech, 80.0), Vec2::splat(80.0));
    Sprite::portrait(officer, mood).cover(painter, face, 16.into());
    speech.min.x += 14.0;
    paint_bubble(painter, speech, speech.left_center(), Vec2::LEFT);
    let (title, mut inner) =
        (t!(sailing_officers_doctrine, rank = key(officer)), speech.shrink2(vec2(14.0, 5.0)));
    line_in(
        painter,
        take_top(&mut inner, 15.0, 0.0),
        Align2::LEFT_CENTER,
        &title.to_uppercase(),
        theme::bold(11.0),
        rgb(0x8a4b00),
    );
    let (advice, foot) = (doctrine_advice(&stop.doctrine), take_foot(&mut inner, 16.0, 0.0));
    line_in(painter, foot, Align2::LEFT_CENTER, &advice, theme::regular(12.5), PAPER_INK);
    paint_wrapped(
        painter,
        inner,
        &t!(mode_remark, words = &sentence),
        theme::bold(15.5),
        PAPER_INK,
    );
    describe(ui, speech, &Text::sentences([explained(title, sentence), advice]));
    if let Some(visit) = voyage.visit() {
        show_hazard(ui, room, stop, visit.encounter.pursuit());
    }
}

fn show_brief_terms(ui: &Ui, room: Rect, stop: &Stop, pursuit: &Pursuit) {
    let (doctrine, hazard) =
        room.split_top_bottom_at_fraction(if stop.hazard.is_some() { 0.5 } else { 1.0 });
    show_term(ui, doctrine, "doctrine", &doctrine_sentence(&stop.doctrine), Palette::of(ui).text);
    show_hazard(ui, hazard, stop, pursuit);
}

fn show_hazard(ui: &Ui, rect: Rect, stop: &Stop, pursuit: &Pursuit) {
    let Some(hazard) = &stop.hazard else { return };
    let (words, ink) = match pursuit.has_ended(hazard) {
        true => (t!(sailing_hazard_ended, hazard = part_name(&hazard.name)), Palette::of(ui).muted),
        false => (effect_explained(hazard), Palette::of(ui).bad),
    };
    show_term(ui, rect, &hazard.name, &words, ink);
}

fn show_term(ui: &Ui, mut rect: Rect, icon: &str, words: &str, ink: Color32) {
    describe(ui, rect, words);
    let side = rect.height().min(36.0);
    badge(ui.painter(), take_left(&mut rect, side), side / 2.0 - 2.0, icon, ink);
    paint_wrapped(
        ui.painter(),
        rect.with_min_x(rect.left() + 6.0),
        words,
        theme::bold(side.min(34.0) * 0.4),
        ink,
    );
}

fn show_legend(ui: &Ui, room: Rect) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let sentences =
        [t!(sailing_legend_range), t!(sailing_legend_water), t!(sailing_legend_crossing)];
    for ((place, words), mut rect) in sentences.iter().enumerate().zip(divide(room, 3, 3, 6.0)) {
        describe(ui, rect, words);
        let cell = Rect::from_center_size(take_left(&mut rect, 34.0), Vec2::splat(30.0));
        let grid = Grid { rect: cell, unit: cell.width(), size: Size::USUAL };
        painter.rect_filled(cell, 5, palette.sea.one);
        match place {
            0 => rings::number(painter, grid, Cell::A1, 3, Some(on_sea::LEGAL)),
            1 => rings::paint_cleared(painter, grid, Cell::A1.into()),
            _ => rings::marker(painter, cell.center(), 9.0, on_sea::LEGAL, Some(rgb(0xffa3d4))),
        }
        paint_wrapped(
            painter,
            rect.with_min_x(rect.left() + 4.0),
            words,
            theme::regular(12.0),
            palette.muted,
        );
    }
}
