//! What the game earned, shots against par, skill and luck, and the coach's one lesson.

use egui::{Align2, Color32, Frame, Label, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::core::coach::Review;
use crate::core::{Ending, Mode, Remark};
use crate::gui::arrange::divide;
use crate::gui::context::ViewContext;
use crate::gui::screens::game::{banner, facts};
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS, on_sea};
use crate::gui::widgets::{bar, describe, icons, line_in, note, text};
use crate::store::missions;
use crate::words::{
    against_par, campaign_won, capitalised, count, honour_names, lesson_title, mistake_cure,
    outcome_sentence, remark_words, signed, streak_name, turn_noun,
};

pub fn show(ui: &mut Ui, cx: &ViewContext<'_>, is_roomy: bool) {
    let (view, review) = (cx.view, cx.session.coach().result());
    ui.spacing_mut().item_spacing.y = if is_roomy { 7.0 } else { 4.0 };
    let is_won = view.ending() == Ending::Won;
    let mut honours = honour_names(cx.session.honours(), view);
    match view.setup.mode {
        Mode::Hunt(hunt) if hunt.counts && is_won => {
            let streak = cx.session.progress().streak_up_to(hunt.date);
            honours.extend((streak > 0).then(|| streak_name(streak)));
        }
        Mode::Mission(attempt) if is_won && attempt.number == missions().len() => {
            honours.push(campaign_won())
        }
        _ => {}
    }
    honours.iter().for_each(|honour| show_ribbon(ui, honour));
    let is_plain_win =
        is_won && view.setup.mode.mission().is_none() && view.rival().computer().is_some();
    if !is_plain_win {
        let outcome = banner::network_advice(cx).unwrap_or_else(|| outcome_sentence(view).into());
        ui.add(Label::new(text(outcome, theme::regular(13.5), Palette::of(ui).text)).wrap());
    }
    if view.setup.is_at_one_screen() {
        return facts::show_tallies(ui, cx);
    }
    match view.setup.mode {
        Mode::Mission(_) => facts::show_goals(ui, cx),
        _ => show_score(ui, cx, review, is_roomy),
    }
    show_skill_and_luck(ui, cx, review, is_roomy);
    review.into_iter().for_each(|review| show_lesson(ui, cx, review));
    let remark = Remark::all(&view.battle)
        .pop()
        .filter(|_| cx.session.settings().remarks && !cx.session.is_practice());
    if let Some(words) = remark.and_then(|(_, remark)| remark_words(remark, view)) {
        ui.vertical_centered(|ui| note(ui, format!("“{words}”")));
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

fn show_score(ui: &mut Ui, cx: &ViewContext<'_>, review: Option<&Review>, is_roomy: bool) {
    let (view, palette) = (cx.view, Palette::of(ui));
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), if is_roomy { 78.0 } else { 48.0 }));
    let (inner, painter, seen) = (plate(ui, rect), ui.painter(), view.battle.seen_by(view.seat));
    let (used, noun) = if view.rules().has_arsenal() {
        (view.battle.turns_by(view.seat), turn_noun(view.rules()))
    } else {
        (view.battle.tally(view.seat).shots, "shot")
    };
    let admirals = review.and_then(Review::admiral_usually_needs).map(|mean| mean.round() as usize);
    // Par is for fleets that are placed by chance.
    let admirals = admirals.filter(|_| !view.setup.hides_on_purpose);
    let par = view.setup.mode.hunt().map(|hunt| hunt.par).or(admirals);
    let (verdict, is_good) = match par {
        _ if seen.afloat_count() > 0 => {
            (format!("{} of {} sunk", seen.sunk().len(), seen.rules().ships().len()), false)
        }
        Some(par) => (capitalised(&against_par(used, par)), used <= par),
        None => (String::new(), false),
    };
    let par_words = par
        .map(|par| {
            format!("Par {par}{}", if view.rules().has_arsenal() { " with guns" } else { "" })
        })
        .unwrap_or_default();
    let top = inner.with_max_y(inner.bottom() - if is_roomy { 16.0 } else { 0.0 });
    let figure = line_in(
        painter,
        top,
        Align2::LEFT_CENTER,
        &used.to_string(),
        theme::heavy(if is_roomy { 38.0 } else { 28.0 }),
        palette.text,
    );
    let unit = format!(
        "{noun}{}{}",
        if used == 1 { "" } else { "s" },
        if view.assisted { ", assisted" } else { "" }
    );
    line_in(
        painter,
        top.with_min_x(figure.right() + 8.0).translate(Vec2::Y * 5.0),
        Align2::LEFT_CENTER,
        &unit,
        theme::regular(14.0),
        palette.muted,
    );
    line_in(
        painter,
        top,
        Align2::RIGHT_TOP,
        &verdict,
        theme::bold(14.5),
        if is_good { palette.focus } else { palette.text },
    );
    line_in(painter, top, Align2::RIGHT_BOTTOM, &par_words, theme::regular(13.5), palette.muted);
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
    let sentences = [format!("{used} {unit}"), verdict, par_words];
    let sentences: Vec<String> = sentences.into_iter().filter(|it| !it.is_empty()).collect();
    let response = describe(ui, rect, &sentences.join(". "));
    if par.is_some() {
        response.on_hover_text("Par is the Admiral's mean on these rules.");
    }
}

fn show_skill_and_luck(ui: &mut Ui, cx: &ViewContext<'_>, review: Option<&Review>, is_roomy: bool) {
    let (palette, seat) = (Palette::of(ui), cx.view.seat);
    let (skill, luck) = (review.and_then(|it| it.skill(seat)), review.and_then(|it| it.luck(seat)));
    let (fortune, fortune_colour) = match luck {
        Some(1.0..) => ("Lucky", palette.focus),
        Some(..=-1.0) => ("Unlucky", palette.bad),
        _ => ("", Color32::TRANSPARENT),
    };
    let (_, row) =
        ui.allocate_space(vec2(ui.available_width(), if is_roomy { 62.0 } else { 46.0 }));
    let tiles = [
        (
            "Skill",
            skill.map(|it| format!("{it:.0}")),
            "of 100",
            "100 if every shot was as likely to hit as the coach's hint.",
        ),
        (
            "Luck",
            luck.map(|it| signed(it).into()),
            "hits",
            "Hits above or below what your shots should have brought.",
        ),
    ];
    let shown = if cx.view.setup.hides_on_purpose { 1 } else { 2 };
    for (rect, (name, figure, unit, about)) in
        divide(row, shown, shown, ui.spacing().item_spacing.y).zip(tiles)
    {
        let (inner, painter, figure) =
            (plate(ui, rect), ui.painter(), figure.unwrap_or_else(|| "–".to_owned()));
        line_in(
            painter,
            inner,
            Align2::LEFT_TOP,
            &name.to_uppercase(),
            theme::bold(11.0),
            palette.muted,
        );
        let end = line_in(
            painter,
            inner,
            Align2::LEFT_BOTTOM,
            &figure,
            theme::bold(if is_roomy { 24.0 } else { 18.0 }),
            palette.text,
        )
        .right();
        line_in(
            painter,
            inner.with_min_x(end + 6.0).translate(Vec2::UP * 2.0),
            Align2::LEFT_BOTTOM,
            unit,
            theme::regular(12.5),
            palette.muted,
        );
        match skill {
            _ if name == "Luck" => drop(line_in(
                painter,
                inner,
                Align2::RIGHT_TOP,
                fortune,
                theme::regular(12.0),
                fortune_colour,
            )),
            Some(skill) => {
                paint_ring(ui, inner.right_center() - Vec2::X * 15.0, skill as f32 / 100.0)
            }
            None => {}
        }
        describe(ui, rect, &format!("{name} {figure} {unit}")).on_hover_text(about);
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

fn show_lesson(ui: &mut Ui, cx: &ViewContext<'_>, review: &Review) {
    let (palette, moves) = (Palette::of(ui), cx.view.battle.turns_by(cx.view.seat));
    let (title, cure) = match review.lessons(cx.view.seat).first() {
        _ if moves == 0 => return,
        Some(&lesson) => (lesson_title(lesson).into(), mistake_cure(lesson.mistake).into()),
        None => (
            "No mistakes".to_owned(),
            format!("The coach found no poor shot in {}.", count(moves, "turn")),
        ),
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
