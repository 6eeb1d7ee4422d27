//! The review of a hunt: each move on the grid as it stood, with its odds and its grade.

use egui::{Align2, Rect, StrokeKind, Ui};

use crate::core::coach::Grade;
use crate::core::voyage::{Aim, Exchange, GradedAim, Voyage};
use crate::core::{Cell, Choice as _, Direction, Marks};
use crate::gui::animation::Effects;
use crate::gui::arrange::{FINGER, HuntNeeds, HuntPlaces, divide, take_foot, take_top};
use crate::gui::board::{marks as cell_marks, paint_footprint, paint_odds};
use crate::gui::context::ViewContext;
use crate::gui::input::Intent;
use crate::gui::screens::voyage::panel::paint_wrapped;
use crate::gui::screens::voyage::parts::{RIM, badge};
use crate::gui::screens::voyage::{hunt, marks};
use crate::gui::theme::{self, Palette, on_sea};
use crate::gui::widgets::{
    blank_button, button_at, card_at, describe, icons, line_in, pressable, region,
};
use crate::language::{Punctuation, Text, label, t};
use crate::session::HuntReview;
use crate::session::commands::AskVoyage;
use crate::words::{aim_name, doctrine_sentence, grade_name, graded_sentence, review_summary};

/// `shown` is the index of the move on the grid. `has_arrows` is as for the voyage's screen.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    voyage: &Voyage,
    review: &HuntReview,
    shown: &mut usize,
    effects: &Effects,
    has_arrows: bool,
) {
    let (visit, places) =
        (&voyage.visits()[review.visit], HuntPlaces::new(ui.max_rect(), HuntNeeds::default()));
    let (moves, palette) = (visit.encounter.exchanges(), Palette::of(ui));
    let (stop, mut room) = (voyage.chart().stop(visit.at), places.panel);
    if places.is_roomy {
        card_at(ui, room);
        room = room.shrink(14.0);
    }
    let mut step = show_buttons(&mut region(ui, "steps", take_foot(&mut room, FINGER, 6.0)), cx);
    for (way, by) in [(Direction::West, -1), (Direction::East, 1)] {
        step += by * isize::from(has_arrows && Intent::Move(way).take(ui));
    }
    *shown = shown.saturating_add_signed(step).min(moves.len().saturating_sub(1));

    let (exchange, graded) =
        (moves.get(*shown), review.grades.get(*shown).and_then(Option::as_ref));
    let pursuit = exchange.map_or(visit.encounter.pursuit(), |exchange| &exchange.before);
    let board = hunt::board(ui, &places, pursuit, None);
    let (painter, grid) = (ui.painter(), board.grid);
    board.interact(ui, Cell::A1, Marks::default());
    hunt::paint_water(painter, &board, stop, effects);
    graded.into_iter().for_each(|it| {
        paint_odds(painter, grid, &it.odds, ui.input(|input| input.pointer.hover_pos()))
    });
    board.paint_fleet(painter, effects);
    board.paint_rings(painter, true);
    marks::paint_prices(painter, grid, pursuit);
    for &ship in voyage.revealed(review.visit).map(|it| it.layout().ships()).unwrap_or_default() {
        cell_marks::hull(painter, grid.ship_rect(ship));
    }
    board.paint_frame(painter, places.gutter, None, None);
    marks::show_totals(ui, grid, places.gutter, pursuit);
    match exchange.map(|exchange| exchange.aim) {
        Some(Aim::Shot(cell)) => {
            cell_marks::brackets(painter, grid.cell_rect(cell), grid.unit * 1.5, on_sea::ILLEGAL)
        }
        Some(Aim::Attack(attack)) => paint_footprint(painter, &board, attack),
        Some(Aim::Count(line)) => cell_marks::footprint(painter, grid.line_rect(line), true),
        None => {}
    }
    if let Some(shot) = graded.and_then(|it| it.shot).filter(|shot| shot.grade != Grade::Best) {
        cell_marks::suggested(painter, grid.cell_rect(shot.best_cell));
    }

    let grades: Option<Vec<&GradedAim>> = review.grades.iter().map(Option::as_ref).collect();
    let summary = grades
        .map_or_else(|| t!(sailing_grading), |grades| review_summary(visit, grades.into_iter()));
    let title = t!(voyage_review_title, stop = review.visit + 1);
    let heading = places.hull.union(places.terms);
    let mut top = if room.intersects(heading) {
        take_top(&mut room, if places.is_roomy { 110.0 } else { 62.0 }, 6.0)
    } else {
        heading
    };
    let doctrine = t!(voyage_doctrine, sentence = doctrine_sentence(&stop.doctrine));
    let about =
        Text::joined([summary, if places.is_roomy { doctrine } else { Text::default() }], "\n");
    describe(ui, top, &Text::punctuated([title.clone(), about.clone()], Punctuation::Stop));
    let size = if places.is_roomy { 22.0 } else { 14.0 };
    line_in(
        painter,
        take_top(&mut top, 1.4 * size, 0.0),
        Align2::LEFT_CENTER,
        &title,
        theme::bold(size),
        palette.text,
    );
    paint_wrapped(painter, top, &about, theme::regular(14.0), palette.muted);
    let verdict = if places.is_roomy { take_top(&mut room, 100.0, 10.0) } else { room };
    if let Some((exchange, graded)) = exchange.zip(graded) {
        show_verdict(ui, verdict, (*shown + 1, moves.len()), exchange, graded);
    }
    if places.is_roomy {
        show_moves(&region(ui, "moves", room), moves, review, shown);
    }
}

fn show_verdict(
    ui: &Ui,
    mut room: Rect,
    (number, moves): (usize, usize),
    exchange: &Exchange,
    graded: &GradedAim,
) {
    let (palette, grade) = (Palette::of(ui), graded.shot.map(|shot| shot.grade));
    let title = Text::joined(
        [t!(sailing_move, number, moves), grade.map(grade_name).unwrap_or_default()],
        " · ",
    );
    let sentence = graded_sentence(exchange, graded);
    describe(ui, room, &Text::punctuated([title.clone(), sentence.clone()], Punctuation::Stop));
    let ink = if grade.is_some_and(Grade::is_mistake) { palette.bad } else { palette.focus };
    line_in(
        ui.painter(),
        take_top(&mut room, 22.0, 0.0),
        Align2::LEFT_CENTER,
        &title,
        theme::bold(16.0),
        ink,
    );
    paint_wrapped(ui.painter(), room, &sentence, theme::regular(15.0), palette.text);
}

/// A button for each move, in the colour of its grade.
fn show_moves(ui: &Ui, moves: &[Exchange], review: &HuntReview, shown: &mut usize) {
    const COLUMNS: usize = 8;
    let (palette, room) = (Palette::of(ui), ui.max_rect());
    let room = room
        .with_max_y(room.bottom().min(room.top() + 40.0 * moves.len().div_ceil(COLUMNS) as f32));
    for ((index, exchange), rect) in
        moves.iter().enumerate().zip(divide(room, moves.len(), COLUMNS, 4.0))
    {
        let grade = review.grades[index].as_ref().and_then(|it| it.shot).map(|shot| shot.grade);
        let name = Text::punctuated(
            [t!(sailing_move, number = index + 1, moves = moves.len()), aim_name(exchange.aim)],
            Punctuation::Comma,
        );
        if pressable(ui, rect, &name, &grade.map(grade_name).unwrap_or_default()).clicked() {
            *shown = index;
        }
        let (ink, mark) = match grade {
            Some(grade) if grade.is_mistake() => (palette.bad, "??"),
            Some(Grade::Fair) => (palette.accent, "?"),
            _ => (palette.text, ""),
        };
        let edge = (if index == *shown { 2.0 } else { 0.0 }, palette.accent);
        let fill =
            if exchange.price > 0 { palette.bad.gamma_multiply(0.16) } else { palette.control };
        ui.painter().rect(rect, 6, fill, edge, StrokeKind::Inside);
        if let Aim::Shot(cell) = exchange.aim {
            let label = format!("{}{mark}", label(cell));
            line_in(ui.painter(), rect, Align2::CENTER_CENTER, &label, theme::bold(13.0), ink);
        } else if let Some(store) = exchange.aim.store() {
            badge(ui.painter(), rect.center(), rect.height() / 2.0 - 3.0, store.word(), RIM);
        }
    }
}

/// Returns the step that the player asked for.
fn show_buttons(ui: &mut Ui, cx: &mut ViewContext<'_>) -> isize {
    let (mut room, mut step) = (ui.max_rect(), 0);
    for (name, by) in [(t!(sailing_move_before), -1), (t!(sailing_move_after), 1)] {
        let rect;
        (rect, room) = room.split_left_right_at_x(room.left() + FINGER);
        let (response, ink) = blank_button(ui, rect, &name, false);
        icons::chevron(ui.painter(), rect.center(), ink, by as f32);
        step += by * isize::from(response.clicked());
    }
    if ui.add(button_at(room, &t!(widget_back), true)).clicked() {
        cx.run(AskVoyage::Back);
    }
    step
}
