//! A result's few figures, each with what it means: shots against par, skill and luck.

use egui::{Align2, Color32, Frame, Label, Margin, Rect, Ui, vec2};

use crate::core::Seat;
use crate::core::campaign::HuntResult;
use crate::core::coach::Review;
use crate::gui::context::BattleContext;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{describe, goal_row, line_in, note, square_colour, text};
use crate::language::{Text, decimal, t};
use crate::session::Debrief;
use crate::view::GoalView;
use crate::words::{Square, seat_names, signed, turn_key};

const FIGURE_WIDTH: i8 = 68;

struct Row {
    figure: Text,
    ink: Color32,
    title: Text,
    meaning: Text,
}

pub fn show(ui: &mut Ui, cx: &BattleContext<'_>) {
    let (view, palette, debrief) = (cx.view, Palette::of(ui), cx.session.coach().debrief());
    if !cx.mode.result.has_review {
        return;
    }
    HuntResult::of(view).iter().for_each(|result| show_squares(ui, result));
    for GoalView { name, figure, is_earned } in cx.mode.objective.iter().flat_map(|it| &it.goals) {
        // A goal's skill, like any other, means nothing after a shot or two.
        let is_telling = *is_earned || Review::can_judge(&view.battle, view.seat);
        goal_row(ui, name, figure.as_deref().filter(|_| is_telling), *is_earned);
    }
    let (review, mut rows) = (debrief.and_then(Debrief::review), Vec::new());
    let is_judged = |&seat: &Seat| Review::can_judge(&view.battle, seat);
    if cx.mode.is_shared {
        let names = seat_names(view);
        let row = |seat| skill_row(palette, review, seat, t!(result_skill_of, name = &names[seat]));
        rows.extend(Seat::BOTH.into_iter().filter(is_judged).map(row));
    } else if cx.mode.objective.is_none() {
        rows.extend(score_row(cx, palette, debrief));
        if is_judged(&view.seat) {
            rows.push(skill_row(palette, review, view.seat, t!(result_skill)));
            // Against a fleet that was hidden on purpose, missing is no matter of chance.
            rows.extend(
                (!view.setup.hides_on_purpose).then(|| luck_row(palette, review, view.seat)),
            );
        }
    }
    if !rows.is_empty() {
        let plate = Frame::new().fill(palette.control).corner_radius(RADIUS + 2);
        plate.stroke((1.0, palette.edge)).inner_margin(Margin::symmetric(6, 8)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 9.0;
            rows.iter().for_each(|row| row.show(ui));
        });
    }
}

/// The hunt shot by shot, as it is shared.
fn show_squares(ui: &mut Ui, result: &HuntResult) {
    let (count, width) = (result.shots.len(), ui.available_width());
    let columns = count.div_ceil(count.div_ceil(26).max(1)).max(1);
    let pitch = (width / columns as f32).min(17.0);
    let (_, rect) = ui.allocate_space(vec2(width, count.div_ceil(columns) as f32 * pitch));
    let corner = rect.center_top() - vec2(columns as f32 * pitch / 2.0, 0.0);
    for (place, &trace) in result.shots.iter().enumerate() {
        let at = corner + vec2((place % columns) as f32, (place / columns) as f32) * pitch;
        let square = Rect::from_min_size(at, vec2(pitch, pitch)).shrink(1.2);
        ui.painter().rect_filled(square, 2.5, square_colour(Square::of(trace)));
    }
    describe(ui, rect, &t!(result_squares)).on_hover_text(t!(result_squares));
}

/// `None` before the first shot.
fn score_row(cx: &BattleContext<'_>, palette: &Palette, debrief: Option<&Debrief>) -> Option<Row> {
    let (view, seen) = (cx.view, cx.view.battle.seen_by(cx.view.seat));
    let with_weapons = view.rules().has_arsenal();
    let (count, turn) = match with_weapons {
        true => (view.battle.turns_by(view.seat), turn_key(view.rules())),
        false => (view.battle.tally(view.seat).shots, "shot"),
    };
    let unit = t!(result_unit, count, turn, assisted = view.assisted).raised();
    let par = cx.mode.par.or(debrief.and_then(Debrief::par)).filter(|_| seen.afloat_count() == 0);
    let (title, meaning) = match par {
        Some(par) => (
            t!(result_against_par, unit, by = count.abs_diff(par), under = count < par),
            t!(result_par, par, with_weapons),
        ),
        None if debrief.is_some_and(Debrief::is_par_coming) => (unit, t!(result_par_coming)),
        None => {
            (unit, t!(result_sunk, sunk = seen.sunk().len(), ships = seen.rules().ships().len()))
        }
    };
    let ink = if par.is_some_and(|par| count <= par) { palette.focus } else { palette.text };
    (count > 0).then(|| Row { figure: Text::verbatim(count.to_string()), ink, title, meaning })
}

fn skill_row(palette: &Palette, review: Option<&Review>, seat: Seat, title: Text) -> Row {
    match review.and_then(|it| Text::of(decimal(it.skill(seat)?, 0))) {
        Some(figure) => Row { figure, ink: palette.accent, title, meaning: t!(result_skill_means) },
        None => Row::pending(palette, title),
    }
}

fn luck_row(palette: &Palette, review: Option<&Review>, seat: Seat) -> Row {
    let Some(luck) = review.and_then(|it| it.luck(seat)) else {
        return Row::pending(palette, t!(result_luck, luck = "unknown"));
    };
    let (kind, ink) = match luck {
        1.0.. => ("good", palette.focus),
        ..=-1.0 => ("bad", palette.bad),
        _ => ("even", palette.text),
    };
    let meaning = t!(result_luck_means, luck = kind);
    Row { figure: signed(luck), ink, title: t!(result_luck, luck = kind), meaning }
}

impl Row {
    fn pending(palette: &Palette, title: Text) -> Self {
        Self {
            figure: Text::verbatim("…"), ink: palette.muted, title, meaning: t!(result_grading)
        }
    }

    fn show(&self, ui: &mut Ui) {
        let frame = Frame::new().inner_margin(Margin { left: FIGURE_WIDTH, ..Margin::ZERO });
        let words = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(text(&self.title, theme::bold(14.0), Palette::of(ui).text)).wrap());
            note(ui, &self.meaning);
        });
        let rect = words.response.rect;
        let room = rect.with_max_x(rect.left() + f32::from(FIGURE_WIDTH) - 6.0);
        line_in(
            ui.painter(),
            room,
            Align2::CENTER_CENTER,
            &self.figure,
            theme::heavy(25.0),
            self.ink,
        );
        describe(ui, room, &t!(result_figure_spoken, title = &self.title, figure = &self.figure));
    }
}
