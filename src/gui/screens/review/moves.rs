//! The list of a game's turns, and the marks of its mistakes on the slider.

use egui::{
    Align, Button, Rect, Role, ScrollArea, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use crate::core::coach::{Grade, GradedTurn};
use crate::core::notation::spaced;
use crate::core::{BySeat, Order, Seat, Turn};
use crate::gui::screens::review::position::grade_colour;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{fitted, region, section, text};
use crate::language::{notation, t};
use crate::session::ReviewedGame;
use crate::words::{grade_name, mistake_name, seat_names, seats_to_coach, shortened};

const ROW: f32 = 24.0;
/// What the number of a shot, and the padding, take of a row.
const NUMBER_WIDTH: f32 = 40.0;

/// The turns on which a person at this computer went wrong, as far as they are graded.
pub fn mistakes(reviewed: &ReviewedGame) -> Vec<usize> {
    let is_mistake = |turn: &GradedTurn| {
        turn.grade().is_mistake() && seats_to_coach(&reviewed.view).any(|it| it == turn.seat)
    };
    let turns = 0..reviewed.view.battle.turns().len();
    turns
        .filter(|&index| reviewed.review().and_then(|it| it.turn(index)).is_some_and(is_mistake))
        .collect()
}

/// Over a slider whose handle runs along `rail`, from turn 0 to `last`.
pub fn paint_marks(ui: &Ui, rail: Rect, last: usize, mistakes: &[usize]) {
    for &turn in mistakes {
        let tip =
            pos2(egui::lerp(rail.x_range(), turn as f32 / last as f32), rail.center().y - 5.0);
        let corners = vec![tip, tip + vec2(-3.5, -8.0), tip + vec2(3.5, -8.0)];
        ui.painter().add(Shape::convex_polygon(corners, Palette::of(ui).bad, Stroke::NONE));
    }
}

/// A column for each seat. Scrolls to the turn of `step`, if the step `has_moved`.
pub fn show(ui: &mut Ui, reviewed: &ReviewedGame, step: &mut usize, has_moved: bool, height: f32) {
    let (names, turns) = (seat_names(&reviewed.view), reviewed.view.battle.turns());
    ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, seat) in columns.iter_mut().zip(Seat::BOTH) {
            section(ui, &shortened(&names[seat], 12));
        }
    });
    let area =
        ScrollArea::vertical().id_salt("moves").max_height(height).min_scrolled_height(height);
    area.auto_shrink([false, true]).show(ui, |ui| {
        let (corner, width) = (ui.cursor().min, (ui.available_width() - 10.0) / 2.0);
        let (mut rows, mut shots) = (0.0, BySeat::<usize>::default());
        for (index, turn) in turns.iter().enumerate() {
            let answers = turn.seat == Seat::Two && index > 0 && turns[index - 1].seat == Seat::One;
            rows += f32::from(!answers);
            let place = vec2(f32::from(turn.seat == Seat::Two) * width, (rows - 1.0) * ROW);
            let rect = Rect::from_min_size(corner + place, vec2(width - 2.0, ROW - 1.0));
            if index == *step && has_moved {
                ui.scroll_to_rect(rect, Some(Align::Center));
            }
            let graded = reviewed.review().and_then(|review| review.turn(index));
            let number = shots[turn.seat] + 1;
            shots[turn.seat] += turn.report.shots.len();
            if ui.is_rect_visible(rect)
                && show_turn(ui, rect, (index, number), turn, graded, index == *step)
            {
                *step = index;
            }
        }
        ui.expand_to_include_rect(Rect::from_min_size(corner, vec2(width, rows * ROW)));
    });
}

/// Takes a turn's `index` and the `number` of its first shot, and returns whether it was clicked.
/// The arrow keys reach every turn, so none is a tab stop.
fn show_turn(
    ui: &mut Ui,
    rect: Rect,
    (index, number): (usize, usize),
    turn: &Turn,
    graded: Option<&GradedTurn>,
    is_shown: bool,
) -> bool {
    let (palette, grade) = (Palette::of(ui), graded.map(GradedTurn::grade));
    let aim = match &turn.order {
        Order::Volley(cells) => notation(spaced(cells)),
        Order::Attack(attack) => notation(attack),
    };
    let sign = match grade {
        Some(Grade::Wasted) => "?? ",
        Some(Grade::Poor) => "? ",
        _ => "",
    };
    let outcome = match turn.report.shots[..] {
        [shot] => shot.outcome.word(),
        _ => "none",
    };
    let colour =
        grade.filter(|it| it.is_mistake()).map_or(palette.text, |it| grade_colour(palette, it));
    let words = format!("{sign}{}", t!(replay_move, aim = &aim, outcome));
    let room = vec2(rect.width() - NUMBER_WIDTH, 0.0);
    let label = fitted(ui.painter(), room, &words, theme::regular(13.0), colour);
    let count = text(number.to_string(), theme::regular(11.0), palette.muted);
    let button = Button::new((count, label, egui::Atom::grow())).sense(Sense::CLICK).small();
    let mut ui = region(ui, &index.to_string(), rect);
    let response = ui.add(button.frame_when_inactive(is_shown).min_size(rect.size()));
    let mistake = graded.and_then(|it| it.worst_mistake()?.mistake).map(mistake_name);
    let about = match mistake.or(grade.map(grade_name)) {
        Some(verdict) => t!(replay_move_tip, number = index + 1, aim, outcome, verdict),
        None => t!(replay_move_ungraded, number = index + 1, aim, outcome),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &about));
    response.on_hover_text(about).clicked()
}
