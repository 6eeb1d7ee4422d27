//! The Lieutenant's card: a hint, a lesson or the answer to a check.

use egui::accesskit::Live;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, CornerRadius, Label, Rect, ScrollArea, StrokeKind, Ui, Vec2, vec2};

use crate::core::Cell;
use crate::core::ai::Opponent;
use crate::core::puzzle::{Hint, Line, Mark, Rule};
use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, PuzzlePlaces, divide, take_foot, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::puzzle::cells::{STEEL, UNKNOWN, WATER, WAVES, paint_waves};
use crate::gui::screens::puzzle::lights::Lights;
use crate::gui::screens::puzzle::talk::{Reading, Talk};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS, on_sea, rgb};
use crate::gui::widgets::{
    blank_button, button_at, card_at, fitted_label, icons, line_in, pressable, region,
};
use crate::language::{Text, t};
use crate::session::Solving;
use crate::session::commands::AskPuzzle;
use crate::view::Control;
use crate::words::{HintWords, hint_words, line_name, puzzle_title, rank, thought_sentence};

const BANNER: Color32 = rgb(0x1b6f69);

/// What a button on the card does.
#[derive(Clone, Copy)]
enum Deed {
    Use(Control),
    BeginLesson,
    GoToStage(usize),
    Close,
}

struct Words {
    /// On the banner.
    topic: Text,
    name: Text,
    body: Text,
    main: Option<(Text, Deed)>,
    can_close: bool,
}

impl Words {
    fn of(talk: &Talk<'_>, solving: &Solving, stage_number: usize, has_touch: bool) -> Self {
        let (lesson, ask) =
            (solving.origin().lesson(), Some((t!(solitaire_ask), Deed::Use(Control::Hint))));
        let topic =
            if lesson.is_some() { puzzle_title(solving.origin()) } else { t!(solitaire_hint) };
        let (name, body, main) = match *talk {
            Talk::Idle => (t!(solitaire_stuck), t!(solitaire_stuck_note), ask),
            Talk::Lesson(number) => (
                t!(puzzle_lesson_title, number),
                t!(puzzle_lesson_start, number),
                Some((t!(solitaire_show_me), Deed::BeginLesson)),
            ),
            Talk::Alone(number) => {
                (t!(puzzle_lesson_title, number), t!(puzzle_lesson_alone, number), ask)
            }
            Talk::Checked { wrong } => {
                let rewind =
                    (wrong > 0).then(|| (Control::Rewind.label(), Deed::Use(Control::Rewind)));
                (t!(solitaire_checked), t!(puzzle_checked, wrong), rewind)
            }
            Talk::Hint(hint, None) => {
                let HintWords { name, reason } = hint_words(hint);
                let how = lesson.and_then(|_| how_to_mark(hint, has_touch));
                (name, Text::sentences([reason].into_iter().chain(how)), Some(take_step(solving)))
            }
            Talk::Hint(hint, Some(stage)) => {
                let (HintWords { name, reason }, stages) = (hint_words(hint), hint.stages().len());
                let name = Text::joined(
                    [name, t!(solitaire_stage, stage = stage_number + 1, stages)],
                    " · ",
                );
                let body = (stage_number == 0)
                    .then_some(reason)
                    .into_iter()
                    .chain([thought_sentence(&stage.thought)]);
                let next = (stage_number + 1 < stages)
                    .then(|| (t!(solitaire_next), Deed::GoToStage(stage_number + 1)));
                (name, Text::sentences(body), next.or(Some(take_step(solving))))
            }
        };
        let can_close = matches!(talk, Talk::Checked { .. })
            || (matches!(talk, Talk::Hint(..)) && lesson.is_none());
        Self { topic, name, body, main, can_close }
    }
}

fn take_step(solving: &Solving) -> (Text, Deed) {
    let to_mark = solving.hinted_move().filter(|it| it.mark.is_some());
    let label = to_mark
        .map_or_else(|| t!(solitaire_take_off), |it| t!(solitaire_fill_in, count = it.cells.len()));
    (label, Deed::Use(Control::TakeStep))
}

fn how_to_mark(hint: &Hint, has_touch: bool) -> Option<Text> {
    Some(match (hint, hint.mark()?) {
        (Hint::Step(step), _) if step.rule == Rule::LineFull => t!(solitaire_how_fill),
        (_, Mark::Ship) => t!(solitaire_how_ship),
        (_, Mark::Water) => t!(solitaire_how_water, has_touch),
    })
}

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    places: &PuzzlePlaces,
    solving: &Solving,
    talk: &Talk<'_>,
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
        Sprite::Lieutenant { is_pleased: false }
            .at(take_left(&mut title, 24.0), 24.0)
            .paint(ui.painter());
        title.min.x += 6.0;
    }
    let font = theme::bold(if places.is_roomy { 18.0 } else { 14.5 });
    fitted_label(&mut region(ui, "name", title), &words.name, font, palette.text);
    show_body(
        &mut region(ui, "body", room),
        &words.body,
        solving,
        &Lights::of(solving, talk),
        places.is_roomy,
    );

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
    Sprite::Lieutenant { is_pleased: false }.at(face, side).paint(painter);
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
            &rank(Opponent::Lieutenant),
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

fn show_body(ui: &mut Ui, body: &str, solving: &Solving, lights: &Lights<'_>, is_roomy: bool) {
    let room = ui.max_rect();
    let job = |size| highlighted(body, lights.line(), size, room.width() - 10.0, Palette::of(ui));
    let sizes: &[f32] = if is_roomy { &[15.0, 14.0, 13.0] } else { &[14.0, 13.0, 12.0] };
    let mut galleys = sizes.iter().map(|&size| ui.painter().layout_job(job(size)));
    let galley = galleys
        .find(|it| it.size().y <= room.height())
        .unwrap_or_else(|| ui.painter().layout_job(job(12.0)));
    let below = room.with_min_y(room.top() + galley.size().y + 8.0);
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        let label = ui.add(Label::new(galley));
        // The log speaks all else that the card says.
        if lights.supposing.is_some() {
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        }
    });
    if let Some(line) = lights.line().filter(|_| below.height() >= 30.0) {
        paint_line(ui, below, line, solving, lights);
    }
}

/// `text`, with its cells and its `line` picked out, and in capitals as the grid has them.
fn highlighted(
    text: &str,
    line: Option<Line>,
    size: f32,
    width: f32,
    palette: &Palette,
) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let name = line.map(line_name).map(|it| it.to_lowercase()).unwrap_or_default();
    let mut rest = text;
    while let Some(word) = rest.split_inclusive(|it: char| !it.is_alphanumeric()).next() {
        let starts_line =
            rest.get(..name.len()).is_some_and(|it| !name.is_empty() && it.to_lowercase() == name);
        let bare = if starts_line {
            &rest[..name.len()]
        } else {
            word.trim_end_matches(|it: char| !it.is_alphanumeric())
        };
        if starts_line || Cell::parse(bare).is_some() {
            let (start, label) = bare.split_at(bare.rfind(' ').unwrap_or(0));
            job.append(
                &format!("{start}{}", label.to_uppercase()),
                0.0,
                TextFormat::simple(theme::bold(size), palette.accent),
            );
            rest = &rest[bare.len()..];
        } else {
            job.append(word, 0.0, TextFormat::simple(theme::regular(size), palette.text));
            rest = &rest[word.len()..];
        }
    }
    job
}

/// The hint's line by itself, laid flat.
fn paint_line(ui: &Ui, room: Rect, line: Line, solving: &Solving, lights: &Lights<'_>) {
    let (painter, cells) = (ui.painter(), line.cells(solving.clues().size()));
    let side = (room.width() / cells.len() as f32).min(32.0).min(room.height());
    let strip = Rect::from_min_size(room.min, vec2(side * cells.len() as f32, side - 3.0));
    let marks = lights.supposing.unwrap_or(solving.attempt().marks());
    for (cell, rect) in cells.iter().zip(divide(strip, cells.len(), cells.len(), 3.0)) {
        let is_target = lights.targets.cells().contains(cell);
        painter.rect_filled(
            rect,
            4,
            if is_target {
                on_sea::AIM
            } else if marks.at(cell).is_some() {
                WATER
            } else {
                UNKNOWN.lerp_to_gamma(WATER, 0.15)
            },
        );
        match marks.at(cell) {
            Some(Mark::Ship) => drop(painter.rect_filled(rect.shrink(side * 0.2), 3, STEEL)),
            Some(Mark::Water) => paint_waves(painter, rect, WAVES),
            None if is_target => {
                let label = Line::through(cell, line.way.turned()).to_string().to_uppercase();
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    label,
                    theme::bold(side * 0.42),
                    on_sea::INK,
                );
            }
            None => {}
        }
    }
}
