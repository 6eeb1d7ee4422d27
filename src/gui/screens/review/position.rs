//! One moment of a reviewed game: the grids, and the grade of the turn about to be taken.

use egui::{Color32, Label, Margin, Rect, Ui, vec2};

use crate::core::coach::{Grade, GradedAttack, GradedTurn};
use crate::core::{Order, Seat, SeatView, Turn};
use crate::gui::animation::{Effects, ShownBattle};
use crate::gui::arrange::{GridArea, NOWHERE, shape_of};
use crate::gui::board::{
    Board, Grid, active_frame, marks, paint_chances, paint_odds, show_caption,
};
use crate::gui::context::ViewContext;
use crate::gui::theme::{Palette, on_sea};
use crate::gui::widgets::{note, region, strong, text};
use crate::gui::{theme, widgets};
use crate::language::{Text, decimal, key, t};
use crate::session::ReviewedGame;
use crate::session::commands::Retry;
use crate::words::{
    attack_result, describe_attack, describe_ending, describe_shot, grade_name, mistake_cure,
    waters_title, who_and_name,
};

const GUTTER: f32 = 20.0;
const CAPTION: f32 = 22.0;
const GRADE_HEIGHT: f32 = 96.0;
/// Where the grade would leave the grids less than this, it goes beside one grid.
const LEAST_SIDE: f32 = 180.0;
const GRADE_WIDTH: f32 = 190.0;

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    reviewed: &ReviewedGame,
    step: usize,
    height: f32,
) {
    let game = &reviewed.view;
    let turn = game.battle.turns().get(step);
    let graded = reviewed.review().and_then(|review| review.turn(step));
    // A hidden fleet waits for the end, so that each shot is seen as it was then.
    let shown =
        ShownBattle::after(game, game.battle.steps().take_while(|it| it.turn() < step).count());
    let under_fire = turn.map_or(game.seat, |turn| turn.seat).other();

    let whole = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
    let above_grade = height - GRADE_HEIGHT - GUTTER - CAPTION - 8.0;
    let is_beside = above_grade < LEAST_SIDE && whole.width() > LEAST_SIDE + GUTTER + GRADE_WIDTH;
    let (room, tallest) = if is_beside {
        let tallest = height - GUTTER - CAPTION;
        let width = (tallest + GUTTER).min(whole.width() - GRADE_WIDTH - 8.0);
        (whole.with_max_x(whole.left() + width), tallest)
    } else {
        (whole, above_grade)
    };
    let paired = (room.width() - 10.0) / 2.0 - GUTTER;
    // Where two grids would be small, only the one under fire is shown.
    let owners: &[Seat] = if game.battle.is_one_sided() {
        &[Seat::Two]
    } else if paired >= (tallest * 0.7).min(250.0) {
        &Seat::BOTH
    } else {
        &[under_fire]
    };
    let widest = if owners.len() == 2 { paired } else { room.width() - GUTTER };
    let shape = shape_of(game.rules().size());
    let extent = shape * (vec2(widest, tallest) / shape).min_elem().max(100.0);
    let pitch = extent.x + GUTTER + 10.0;
    let mut corner =
        room.min + vec2((room.width() + 10.0 - pitch * owners.len() as f32) / 2.0 + GUTTER, 0.0);
    for &owner in owners {
        let grid = Rect::from_min_size(corner + vec2(0.0, CAPTION + GUTTER), extent);
        let area = GridArea {
            grid,
            gutter: GUTTER,
            caption: Rect::from_min_size(corner, vec2(extent.x, CAPTION)),
            roster: NOWHERE,
            dock: NOWHERE,
        };
        let aimed = turn.map(|turn| &turn.order).filter(|_| owner == under_fire);
        let whose = who_and_name(game, owner);
        let board = shown.board(Grid::fit(ui, grid, game.rules().size()), owner, whose);
        let graded = graded.filter(|_| owner == under_fire);
        show_board(ui, &board, &area, &waters_title(game, owner), aimed, graded);
        corner.x += pitch;
    }

    let card = if is_beside {
        whole.with_min_x(room.right() + 8.0)
    } else {
        let top = room.top() + CAPTION + GUTTER + extent.y + 8.0;
        room.with_min_y(top).with_max_y(room.bottom().min(top + 1.3 * GRADE_HEIGHT))
    };
    // The card grows where the grade needs more room.
    let frame = widgets::card(ui).inner_margin(Margin::symmetric(11, 7));
    let grade = frame.show(&mut region(ui, "grade", card), |ui| {
        let room = ui.max_rect();
        show_grade(ui, cx, game, turn, graded);
        ui.expand_to_include_rect(room);
    });
    ui.allocate_space(vec2(whole.width(), grade.response.rect.bottom() - whole.top()));
}

fn show_board(
    ui: &mut Ui,
    board: &Board<'_>,
    area: &GridArea,
    title: &str,
    aimed: Option<&Order>,
    graded: Option<&GradedTurn>,
) {
    let (painter, grid) = (ui.painter(), board.grid);
    board.paint_sea(painter, &Effects::default());
    if let Some(graded) = graded {
        let hovered = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(grid.rect));
        paint_odds(painter, grid, &graded.odds, hovered);
        // Sprites would hide the odds, so ships afloat are outlines.
        let unseen = Board { ships: None, whose: board.whose.clone(), ..*board };
        unseen.paint_fleet(painter, &Effects::default());
        unseen.paint_rings(painter, true);
        let ships = board.ships.unwrap_or_default();
        for &ship in ships.iter().filter(|ship| !board.seen.shown_wrecks().contains(ship)) {
            marks::hull(painter, grid.ship_rect(ship));
        }
    } else {
        board.paint_fleet(painter, &Effects::default());
    }
    let shots = graded.iter().flat_map(|it| &it.shots).filter(|it| it.grade != Grade::Best);
    let attack = graded.and_then(|it| it.attack.as_ref()).filter(|it| it.grade != Grade::Best);
    let better_aim = attack.into_iter().flat_map(|it| board.seen.reach(it.best.attack));
    for cell in shots.map(|shot| shot.best_cell).chain(better_aim) {
        marks::suggested(painter, grid.cell_rect(cell));
    }
    let cells = match aimed {
        Some(Order::Volley(cells)) => cells.clone(),
        Some(&Order::Attack(attack)) => board.seen.reach(attack),
        None => Vec::new(),
    };
    if let Some(graded) = graded.filter(|it| it.attack.is_none()) {
        paint_chances(painter, grid, &graded.odds, &cells);
    }
    for &cell in &cells {
        let rect = grid.cell_rect(cell);
        let band = (grid.unit * 0.15).clamp(4.0, 7.0);
        for (width, colour) in [(band, on_sea::INK), (band / 3.0, Color32::WHITE)] {
            // egui strokes outside the radius, so both rings are centred in a band just inside the cell.
            let radius = (grid.unit - band - width) / 2.0;
            painter.circle_stroke(rect.center(), radius, (width, colour));
        }
    }
    let lit = cells.first().copied().filter(|_| cells.len() == 1);
    board.paint_frame(painter, area.gutter, aimed.is_some().then(|| active_frame(ui)), lit);
    let detail = graded.map(|graded| {
        if graded.odds.is_exact() { t!(replay_exact_odds) } else { t!(replay_estimated_odds) }
    });
    show_caption(ui, area, title, &detail.unwrap_or_default());
}

pub fn grade_colour(palette: &Palette, grade: Grade) -> Color32 {
    match grade {
        Grade::Best | Grade::Good => palette.focus,
        Grade::Fair => palette.accent,
        Grade::Poor | Grade::Wasted => palette.bad,
    }
}

fn show_grade(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    game: &SeatView,
    turn: Option<&Turn>,
    graded: Option<&GradedTurn>,
) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let Some(first) = turn else {
        strong(ui, t!(replay_end, ending = describe_ending(game)));
        note(ui, t!(replay_end_about));
        return;
    };
    let whose = who_and_name(game, first.seat);
    if let Some(attack) = graded.and_then(|graded| graded.attack.as_ref()) {
        let can_retry = first.seat == game.seat && !first.report.shots.is_empty();
        return show_aim(ui, cx, whose, attack, can_retry);
    }

    let (who, name) = whose;
    let Some(shots @ [lead, ..]) = graded.map(|graded| graded.shots.as_slice()) else {
        note(ui, t!(replay_being_graded, who, name));
        return;
    };
    headline(ui, |ui| {
        if let [shot] = shots {
            let (cell, outcome) = (shot.fired.shot.cell, shot.fired.shot.outcome.word());
            grade_title(ui, shot.grade);
            strong(ui, t!(replay_shot, who, name, number = shot.number, cell, outcome));
        } else {
            let last = lead.number + shots.len() - 1;
            strong(ui, t!(replay_volley, who, name, first = lead.number, last));
        }
        if first.seat == game.seat {
            offer_retry(ui, cx, lead.number);
        }
    });
    if let [shot] = shots {
        ui.add(Label::new(describe_shot(shot)).wrap());
    } else {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            for shot in shots {
                let (cell, outcome) = (shot.fired.shot.cell, shot.fired.shot.outcome.word());
                let (grade, percent) = (grade_name(shot.grade), decimal(100.0 * shot.chance, 0));
                let words = t!(replay_volley_shot, cell, outcome, grade, percent);
                let colour = grade_colour(Palette::of(ui), shot.grade);
                let label = Label::new(text(words, theme::regular(13.0), colour));
                ui.add(label.extend()).on_hover_text(describe_shot(shot));
            }
        });
    }
    if ui.available_height() > 16.0 {
        let cure = graded.and_then(|it| it.worst_mistake()?.mistake).map(mistake_cure);
        note(ui, cure.unwrap_or_else(|| t!(replay_shot_legend)));
    }
}

/// A retry goes by the number of a shot, so a weapon that fired none has none.
fn show_aim(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    whose: (&'static str, Text),
    graded: &GradedAttack,
    can_retry: bool,
) {
    headline(ui, |ui| {
        let ((who, name), weapon) = (whose, key(graded.made.attack.weapon()));
        let result = attack_result(graded.made, graded.hits);
        grade_title(ui, graded.grade);
        strong(ui, t!(replay_attack, who, name, weapon, result));
        if can_retry {
            offer_retry(ui, cx, graded.number);
        }
    });
    ui.add(Label::new(describe_attack(graded)).wrap());
    if ui.available_height() > 16.0 {
        note(ui, t!(replay_attack_legend));
    }
}

fn offer_retry(ui: &mut Ui, cx: &mut ViewContext<'_>, shot: usize) {
    ui.horizontal(|ui| {
        widgets::at_right(ui, |ui| {
            let about = t!(replay_retry_tip);
            if ui.add(widgets::button(&t!(replay_retry))).on_hover_text(about).clicked() {
                cx.run(Retry { shot, is_fresh: true });
            }
            let about = t!(replay_same_fleet_tip);
            if ui.available_width() > 100.0
                && ui.add(widgets::button(&t!(replay_same_fleet))).on_hover_text(about).clicked()
            {
                cx.run(Retry { shot, is_fresh: false });
            }
        })
    });
}

fn grade_title(ui: &mut Ui, grade: Grade) {
    let title = grade_name(grade).raised();
    ui.label(text(title, theme::bold(17.0), grade_colour(Palette::of(ui), grade)));
}

/// One line, or in a narrow card one thing below another.
fn headline(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 2.0 * GRADE_WIDTH {
        return contents(ui);
    }
    ui.horizontal(|ui| {
        ui.set_height(widgets::button_height(ui));
        contents(ui);
    });
}
