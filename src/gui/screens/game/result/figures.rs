//! What the game earned, shots against par, skill and luck, and the coach's one lesson.

use egui::{Align2, Color32, Frame, Label, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::core::coach::Review;
use crate::gui::arrange::divide;
use crate::gui::context::BattleContext;
use crate::gui::screens::game::facts;
use crate::gui::theme::{self, Palette, RADIUS, on_sea};
use crate::gui::widgets::{bar, describe, icons, line_in, note, text};
use crate::language::{Text, decimal, t};
use crate::words::{lesson_title, mistake_cure, signed, turn_key};

pub fn show(ui: &mut Ui, cx: &BattleContext<'_>, is_roomy: bool) {
    let (mode, review) = (cx.mode, cx.session.coach().result());
    ui.spacing_mut().item_spacing.y = if is_roomy { 7.0 } else { 4.0 };
    mode.result.honours.iter().for_each(|honour| show_ribbon(ui, honour));
    if let Some(outcome) = &mode.result.outcome {
        ui.add(Label::new(text(outcome, theme::regular(13.5), Palette::of(ui).text)).wrap());
    }
    match &mode.objective {
        _ if mode.is_shared => return facts::show_tallies(ui, cx),
        Some(objective) => facts::show_goals(ui, &objective.goals),
        None => show_score(ui, cx, review, is_roomy),
    }
    show_skill_and_luck(ui, cx, review, is_roomy);
    review.into_iter().for_each(|review| show_lesson(ui, cx, review));
    if let Some(words) = &mode.remark {
        ui.vertical_centered(|ui| note(ui, words));
    }
}

fn show_ribbon(ui: &mut Ui, words: &str) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    let (painter, font) = (ui.painter(), theme::bold(14.0));
    let width = painter.layout_no_wrap(words.to_owned(), font.clone(), on_sea::INK).size().x;
    let band =
        Rect::from_center_size(row.center(), vec2((width + 28.0).min(row.width()), row.height()));
    for (edge, way) in [(band.left(), -1.0), (band.right(), 1.0)] {
        for y in [band.top() + 3.0, band.bottom() - 3.0] {
            let corners = vec![
                pos2(edge, y),
                pos2(edge + 20.0 * way, y),
                pos2(edge + 11.0 * way, band.center().y),
                pos2(edge, band.center().y),
            ];
            painter.add(Shape::convex_polygon(corners, theme::rgb(0x2f9a8c), Stroke::NONE));
        }
    }
    painter.rect_filled(band, 3, on_sea::LEGAL);
    line_in(painter, band, Align2::CENTER_CENTER, words, font, on_sea::INK);
    describe(ui, band, words);
}

/// A tile, and the room inside it.
fn plate(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, RADIUS, Palette::of(ui).control);
    rect.shrink2(vec2(12.0, rect.height() * 0.11))
}

fn show_score(ui: &mut Ui, cx: &BattleContext<'_>, review: Option<&Review>, is_roomy: bool) {
    let (view, palette) = (cx.view, Palette::of(ui));
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), if is_roomy { 78.0 } else { 48.0 }));
    let (inner, painter, seen) = (plate(ui, rect), ui.painter(), view.battle.seen_by(view.seat));
    let (used, turn) = match view.rules().has_arsenal() {
        true => (view.battle.turns_by(view.seat), turn_key(view.rules())),
        false => (view.battle.tally(view.seat).shots, "shot"),
    };
    let admirals = review.and_then(Review::admiral_usually_needs).map(|mean| mean.round() as usize);
    // Par is for fleets that are placed by chance.
    let admirals = admirals.filter(|_| !view.setup.hides_on_purpose);
    let par = cx.mode.par.or(admirals);
    let (verdict, is_good) = match par {
        _ if seen.afloat_count() > 0 => {
            (t!(result_sunk, sunk = seen.sunk().len(), ships = seen.rules().ships().len()), false)
        }
        Some(par) => {
            (t!(result_against_par, by = used.abs_diff(par), under = used < par), used <= par)
        }
        None => (Text::default(), false),
    };
    let with_weapons = view.rules().has_arsenal();
    let par_words = par.map(|par| t!(result_par, par, with_weapons)).unwrap_or_default();
    let unit = t!(result_unit, count = used, turn, assisted = view.assisted);
    let top = inner.with_max_y(inner.bottom() - if is_roomy { 16.0 } else { 0.0 });
    let font = theme::heavy(if is_roomy { 38.0 } else { 28.0 });
    let figure = line_in(painter, top, Align2::LEFT_CENTER, &used.to_string(), font, palette.text);
    let (right, ink) =
        (top.with_min_x(top.center().x), if is_good { palette.focus } else { palette.text });
    let end = line_in(painter, right, Align2::RIGHT_TOP, &verdict, theme::bold(14.5), ink).union(
        line_in(
            painter,
            right,
            Align2::RIGHT_BOTTOM,
            &par_words,
            theme::regular(13.5),
            palette.muted,
        ),
    );
    let between =
        top.with_min_x(figure.right() + 8.0).with_max_x(end.left() - 4.0).translate(Vec2::Y * 5.0);
    line_in(painter, between, Align2::LEFT_CENTER, &unit, theme::regular(14.0), palette.muted);
    if let Some(par) = par.filter(|_| is_roomy) {
        let (track, whole) = (
            inner.with_min_y(inner.bottom() - 10.0).with_max_y(inner.bottom() - 2.0),
            1.15 * used.max(par) as f32,
        );
        bar(painter, track, used as f32 / whole);
        painter.vline(
            track.left() + track.width() * par as f32 / whole,
            track.y_range().expand(5.0),
            (2.5, palette.text),
        );
    }
    let score = t!(result_score, count = used, turn, assisted = view.assisted);
    let response = describe(ui, rect, &Text::joined([score, verdict, par_words], ". "));
    if par.is_some() {
        response.on_hover_text(t!(result_par_tip));
    }
}

fn show_skill_and_luck(
    ui: &mut Ui,
    cx: &BattleContext<'_>,
    review: Option<&Review>,
    is_roomy: bool,
) {
    let (palette, seat) = (Palette::of(ui), cx.view.seat);
    let (skill, luck) = (review.and_then(|it| it.skill(seat)), review.and_then(|it| it.luck(seat)));
    let (_, row) =
        ui.allocate_space(vec2(ui.available_width(), if is_roomy { 62.0 } else { 46.0 }));
    let count = if cx.view.setup.hides_on_purpose { 1 } else { 2 };
    let mut places = divide(row, count, count, ui.spacing().item_spacing.y);
    let (painter, unknown) = (ui.painter(), || Text::verbatim("–"));
    let paint_tile = |inner: Rect, name: Text, figure: &Text, unit: Text| {
        line_in(
            painter,
            inner,
            Align2::LEFT_TOP,
            &name.to_uppercase(),
            theme::bold(11.0),
            palette.muted,
        );
        let font = theme::bold(if is_roomy { 24.0 } else { 18.0 });
        let end = line_in(painter, inner, Align2::LEFT_BOTTOM, figure, font, palette.text).right();
        let rest = inner.with_min_x(end + 6.0).translate(Vec2::UP * 2.0);
        line_in(painter, rest, Align2::LEFT_BOTTOM, &unit, theme::regular(12.5), palette.muted);
    };
    if let Some(rect) = places.next() {
        let (inner, figure) = (
            plate(ui, rect),
            skill.and_then(|it| Text::of(decimal(it, 0))).unwrap_or_else(unknown),
        );
        paint_tile(inner, t!(result_skill), &figure, t!(result_skill_unit));
        skill.into_iter().for_each(|it| {
            paint_ring(ui, inner.right_center() - Vec2::X * 15.0, it as f32 / 100.0)
        });
        describe(ui, rect, &t!(result_skill_spoken, figure)).on_hover_text(t!(result_skill_tip));
    }
    if let Some(rect) = places.next() {
        let (inner, figure) = (plate(ui, rect), luck.map_or_else(unknown, signed));
        paint_tile(inner, t!(result_luck), &figure, t!(result_luck_unit));
        let (fortune, ink) = match luck {
            Some(1.0..) => (t!(result_lucky), palette.focus),
            Some(..=-1.0) => (t!(result_unlucky), palette.bad),
            _ => (Text::default(), Color32::TRANSPARENT),
        };
        line_in(painter, inner, Align2::RIGHT_TOP, &fortune, theme::regular(12.0), ink);
        describe(ui, rect, &t!(result_luck_spoken, figure)).on_hover_text(t!(result_luck_tip));
    }
}

fn paint_ring(ui: &Ui, centre: egui::Pos2, share: f32) {
    let palette = Palette::of(ui);
    let arc = |share: f32| {
        (0..=40_u8)
            .map(|step| {
                centre
                    + Vec2::angled(std::f32::consts::TAU * (share * f32::from(step) / 40.0 - 0.25))
                        * 14.0
            })
            .collect()
    };
    ui.painter().line(arc(1.0), (4.5, palette.outline));
    ui.painter().line(arc(share), (4.5, palette.accent_fill));
}

fn show_lesson(ui: &mut Ui, cx: &BattleContext<'_>, review: &Review) {
    let (palette, moves) = (Palette::of(ui), cx.view.battle.turns_by(cx.view.seat));
    let (title, cure) = match review.lessons(cx.view.seat).first() {
        _ if moves == 0 => return,
        Some(&lesson) => (lesson_title(lesson), mistake_cure(lesson.mistake)),
        None => (t!(result_no_mistakes), t!(result_no_poor_shot, moves)),
    };
    let frame = Frame::new()
        .stroke((1.0, palette.outline))
        .corner_radius(RADIUS)
        .inner_margin(egui::Margin { left: 42, right: 8, top: 7, bottom: 7 });
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(Label::new(text(title, theme::bold(13.5), palette.text)).wrap());
        note(ui, cure);
    });
    icons::bulb(ui.painter(), shown.response.rect.left_center() + Vec2::X * 22.0, palette.accent);
}
