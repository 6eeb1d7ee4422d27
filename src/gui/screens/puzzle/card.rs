//! The Lieutenant's card: a hint, a lesson or the answer to a check.

use egui::{Align2, Color32, CornerRadius, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::core::ai::Opponent;
use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, PuzzlePlaces, take_foot, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::puzzle::card_body::show_body;
use crate::gui::screens::puzzle::card_words::{Deed, Words};
use crate::gui::screens::puzzle::lights::Lights;
use crate::gui::screens::puzzle::talk::{Reading, Talk};
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, Palette, RADIUS, on_sea, rgb};
use crate::gui::widgets::{
    blank_button, button_at, card_at, fitted_label, icons, line_in, pressable, region,
};
use crate::language::t;
use crate::session::Solving;
use crate::session::commands::AskPuzzle;
use crate::words::officer_name;

const BANNER: Color32 = rgb(0x1b6f69);

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    places: &PuzzlePlaces,
    solving: &Solving,
    talk: &Talk<'_>,
    lights: &Lights<'_>,
    reading: &mut Reading,
) {
    let (palette, mut room) = (Palette::of(ui), places.card);
    let words = Words::of(talk, solving, reading.stage, cx.has_touch);
    let ui = &mut region(ui, "card", room);
    card_at(ui, room);
    let has_banner = room.height() >= 310.0 && room.width() >= 240.0;
    if has_banner {
        let height = (room.height() - 250.0).min(124.0);
        paint_banner(ui, take_top(&mut room, height, 0.0), &words.topic);
    }
    if !matches!(talk, Talk::Idle) {
        ui.painter().rect_stroke(
            places.card,
            RADIUS + 2,
            (1.5, palette.accent_fill),
            StrokeKind::Inside,
        );
    }
    room = room.shrink(if places.is_roomy { 14.0 } else { 7.0 });
    let stages = if let Talk::Hint(hint, _) = talk { hint.stages().len() } else { 0 };
    let height = if cx.is_small { FINGER } else { 40.0 };
    let (mut deeds, mut title) = (Vec::new(), room);
    let has_buttons = words.main.is_some() || has_banner;
    let mut row = if has_buttons { take_foot(&mut room, height, 6.0) } else { Rect::NOTHING };
    if words.can_close && has_banner && stages == 0 && !matches!(talk, Talk::Checked { wrong: 1.. })
    {
        let rect = if words.main.is_some() { row.with_min_x(row.right() - 84.0) } else { row };
        row.max.x = rect.left() - 8.0;
        deeds.extend(
            ui.add(button_at(rect, &t!(solitaire_got_it), false)).clicked().then_some(Deed::Close),
        );
    } else if words.can_close {
        let cross = Align2::RIGHT_TOP
            .align_size_within_rect(Vec2::splat(FINGER), places.card.with_min_y(room.top() - 8.0));
        deeds.extend(
            pressable(ui, cross, &t!(solitaire_got_it), "").clicked().then_some(Deed::Close),
        );
        icons::close(ui.painter(), cross.center() + vec2(4.0, -4.0), palette.muted);
        title.max.x = cross.left() + 14.0;
    }
    if stages > 0 {
        deeds.extend(show_stepper(ui, &mut row, reading.stage, stages));
    }
    if let Some((label, deed)) = &words.main {
        // A button that does something else is another button, so that a double click cannot reach it.
        let ui = &mut region(ui, label, row);
        let is_urged = !matches!(talk, Talk::Idle | Talk::Alone(_));
        deeds.extend(ui.add(button_at(row, label, is_urged)).clicked().then_some(*deed));
    }

    let mut title = title
        .with_max_y(take_top(&mut room, if places.is_roomy { 26.0 } else { 22.0 }, 2.0).bottom());
    if !has_banner && title.width() > 240.0 {
        Sprite::face(Opponent::Lieutenant, Mood::Calm)
            .at(take_left(&mut title, 24.0), 24.0)
            .paint(ui.painter());
        title.min.x += 6.0;
    }
    let font = theme::bold(if places.is_roomy { 18.0 } else { 14.5 });
    fitted_label(&mut region(ui, "name", title), &words.name, font, palette.text);
    show_body(&mut region(ui, "body", room), &words.body, solving, lights, places.is_roomy);

    for deed in deeds {
        match deed {
            Deed::Use(control) => cx.actions.push(Action::Use(control)),
            Deed::BeginLesson => reading.has_begun_lesson = true,
            Deed::GoToStage(stage) => reading.stage = stage,
            Deed::Close if reading.wrong.is_some() => reading.wrong = None,
            Deed::Close => cx.run(AskPuzzle::HideHint),
        }
        ui.ctx().request_repaint();
    }
}

fn paint_banner(ui: &Ui, rect: Rect, topic: &str) {
    let painter = &ui.painter_at(rect);
    painter.rect_filled(
        rect,
        CornerRadius { sw: 0, se: 0, ..CornerRadius::same(RADIUS + 2) },
        BANNER,
    );
    let side = rect.height() * 1.08;
    let face = rect.right_bottom() - vec2(side / 2.0 + 10.0, side * 0.42);
    Sprite::face(Opponent::Lieutenant, Mood::Calm).at(face, side).paint(painter);
    let mut room = rect.shrink2(vec2(14.0, 11.0)).with_max_x(face.x - side / 2.0 - 2.0);
    let mut top = take_top(&mut room, 32.0, 0.0);
    icons::bulb(painter, take_left(&mut top, 20.0), Color32::WHITE);
    line_in(
        painter,
        top.with_min_x(top.left() + 6.0),
        Align2::LEFT_CENTER,
        topic,
        theme::bold(17.0),
        Color32::WHITE,
    );
    if room.height() >= 16.0 {
        line_in(
            painter,
            room,
            Align2::LEFT_BOTTOM,
            &officer_name(Opponent::Lieutenant),
            theme::bold(12.5),
            on_sea::FOAM,
        );
    }
}

/// The buttons at both ends of `row`, to the stage before and to the last.
fn show_stepper(ui: &mut Ui, row: &mut Rect, stage: usize, stages: usize) -> Option<Deed> {
    let (side, mut deed) = (row.height().min(row.width() / 4.0), None);
    let ends = [
        (row.with_max_x(row.left() + side), t!(solitaire_previous), stage.saturating_sub(1)),
        (row.with_min_x(row.right() - side), t!(solitaire_last), stages - 1),
    ];
    *row = row.shrink2(Vec2::X * (side + 5.0));
    for ((rect, name, target), is_last) in ends.into_iter().zip([false, true]) {
        let face = |ui: &mut Ui| {
            let (response, ink) = blank_button(ui, rect, &name, false);
            let icon = if is_last { icons::skip } else { icons::chevron };
            icon(ui.painter(), rect.center(), ink, if is_last { 1.0 } else { -1.0 });
            response
        };
        if region(ui, &name, rect).add_enabled(target != stage, face).on_hover_text(&name).clicked()
        {
            deed = Some(Deed::GoToStage(target));
        }
    }
    deed
}
