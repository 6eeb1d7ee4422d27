//! The first screen's ways into a battle.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::core::ai::Opponent;
use crate::core::{Controller, Preset, Rules};
use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, take_left};
use crate::gui::context::ViewContext;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{fitted, icons, line_in, pressable, shade, text_size, tile};
use crate::language::{Text, key, t};
use crate::session::commands::{ChooseOpponent, NewGame, Pause, Rematch};
use crate::session::{GameCard, Session};
use crate::view::Control;
use crate::words::{person_name, rules_by_play};

const QUICK_WIDTH: f32 = 330.0;
const GAP: f32 = 12.0;

/// Someone who has never played gets the game that they may know, against a gentle opponent.
fn quick_terms(session: &Session) -> (Rules, Opponent) {
    match session.is_newcomer() {
        true => (Preset::BoardGame.rules(), Opponent::Lieutenant),
        false => (session.quick_rules(), session.quick_opponent()),
    }
}

/// `pause` leaves a quick battle in place of any other game.
pub fn quick_battle(session: &Session) -> Action {
    let mut actions = Vec::from_iter((!Pause::is_needless(session)).then(|| Action::run(Pause)));
    if session.is_newcomer() {
        let (rules, opponent) = quick_terms(session);
        actions.push(Action::run(NewGame { rules: Some(rules), keeps_fleet: false }));
        actions.push(Action::run(ChooseOpponent(Some(opponent))));
    }
    Action::Accept(actions.into_iter().chain([Action::ShowGame]).collect())
}

/// Quick battle, Custom battle and, after a game at one screen, its rematch.
pub fn show(ui: &Ui, cx: &mut ViewContext<'_>, mut row: Rect, games: &[GameCard]) {
    let (custom, rematch) = (t!(home_custom), rematch_label(cx.session, games));
    let is_roomy = row.width() >= QUICK_WIDTH + if rematch.is_some() { 460.0 } else { 230.0 };
    let gap = if is_roomy { GAP } else { GAP / 2.0 };
    let others = 1.0 + f32::from(rematch.is_some());
    let least = if row.width() > 600.0 { 110.0 } else { 76.0 };
    let width =
        if is_roomy { QUICK_WIDTH } else { (row.width() - others * (least + gap)).min(420.0) };
    show_quick(ui, cx, row.with_max_x(row.left() + width));
    row.min.x += width + gap;

    let mut pill = |label: &Text, icon: icons::Icon| {
        let wide =
            vec2((1.05 * text_size(ui, label, 14.0, f32::INFINITY).x + 58.0).min(218.0), FINGER);
        let size = if is_roomy { wide } else { vec2(least, row.height()) };
        let rect = Align2::LEFT_CENTER.align_size_within_rect(size, row);
        row.min.x += size.x + gap;
        show_pill(ui, rect, label, icon)
    };
    if pill(&custom, icons::sliders) {
        cx.actions.push(Action::Use(Control::NewGame));
    }
    if rematch.is_some_and(|label| pill(&label, icons::people)) {
        let pause = cx.session.has_game_to_pause().then(|| Action::run(Pause));
        cx.actions.push(Action::Accept(pause.into_iter().chain([Action::run(Rematch)]).collect()));
    }
}

/// "Rematch Sam, 2–1", if the last game to be decided was at one screen, and no other with Sam waits.
fn rematch_label(session: &Session, games: &[GameCard]) -> Option<Text> {
    let career = session.career()?;
    let rival = &career.games.iter().find(|game| game.is_finished())?.rival;
    let Controller::Person(person) = rival else { return None };
    let (person, score) = career.head_to_head.get(&person.key)?;
    let waits = games.iter().any(|card| card.battle().is_some_and(|it| it.setup.has(person)));
    (!waits).then(|| {
        t!(home_rematch, name = person_name(person), wins = score.wins, losses = score.losses)
    })
}

/// Returns whether it was pressed.
fn show_pill(ui: &Ui, rect: Rect, label: &str, icon: icons::Icon) -> bool {
    let (is_pressed, palette) = (tile(ui, rect, label, "").clicked(), Palette::of(ui));
    let mut room = rect.shrink2(vec2(6.0, 3.0));
    if rect.width() > 120.0 {
        icon(ui.painter(), take_left(&mut room, 34.0), palette.focus);
        line_in(ui.painter(), room, Align2::LEFT_CENTER, label, theme::bold(14.0), palette.text);
    } else {
        if rect.height() > 70.0 {
            icon(ui.painter(), room.center_top() + Vec2::Y * 15.0, palette.focus);
            room.min.y += 26.0;
        }
        let words = fitted(ui.painter(), room.size(), label, theme::bold(12.5), palette.text);
        ui.painter().galley(room.center() - words.size() / 2.0, words, palette.text);
    }
    is_pressed
}

fn show_quick(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let ((rules, opponent), palette, name) =
        (quick_terms(cx.session), Palette::of(ui), &t!(home_quick_battle));
    let rival = t!(home_against, rank = key(opponent));
    let detail = Text::joined([rival.clone(), rules_by_play(rules)], " · ");
    let response = pressable(ui, rect, name, &detail).on_hover_text(&detail);
    let (painter, ink) = (ui.painter(), palette.on_accent);
    let fill = palette
        .accent_fill
        .lerp_to_gamma(Color32::WHITE, if response.hovered() { 0.3 } else { 0.12 });
    painter.rect_filled(rect, 14, palette.accent_fill.lerp_to_gamma(ink, 0.3));
    let face = rect.with_max_y(rect.bottom() - 3.0);
    let top = fill.lerp_to_gamma(Color32::WHITE, 0.25);
    // A shade has square corners, so it lies between two round ends.
    painter.rect_filled(face, 14, fill);
    painter.rect_filled(face.with_max_y(face.top() + 28.0), 14, top);
    shade(painter, face.shrink2(Vec2::Y * 14.0), [top, fill]);

    let (mut words, side) = (face.shrink2(vec2(6.0, face.height() * 0.13)), face.height() * 0.76);
    let centre = take_left(&mut words, side + 12.0);
    Sprite::face(opponent, Mood::Calm).at(centre, side).paint(painter);
    painter.circle_stroke(centre, side / 2.0, (2.0, fill.lerp_to_gamma(ink, 0.5)));
    words.min.x += 4.0;
    if rect.width() > 300.0 {
        paint_arrow(painter, words.right_center() - Vec2::X * 22.0, face.height() * 0.19, ink);
        words.max.x -= 42.0;
    }
    let (top, foot) = words.split_top_bottom_at_fraction(0.6);
    line_in(
        painter,
        top,
        Align2::LEFT_CENTER,
        name,
        theme::heavy((face.height() * 0.34).round()),
        ink,
    );
    let brief = Text::joined([rival, t!(home_size, size = rules.size())], " · ");
    line_in(
        painter,
        foot,
        Align2::LEFT_CENTER,
        &brief,
        theme::bold(13.5),
        fill.lerp_to_gamma(ink, 0.85),
    );
    if response.clicked() {
        cx.actions.push(quick_battle(cx.session));
    }
}

fn paint_arrow(painter: &Painter, centre: egui::Pos2, reach: f32, ink: Color32) {
    let corners =
        [vec2(-0.7, -1.0), vec2(0.85, 0.0), vec2(-0.7, 1.0)].map(|it| centre + it * reach);
    painter.add(Shape::convex_polygon(corners.to_vec(), ink, Stroke::NONE));
}
