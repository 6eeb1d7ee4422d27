//! The game as a whole: what decided it, the shooting, the two layouts and the race.

use egui::{Grid, Label, Ui, vec2};

use crate::core::coach::{Review, fates};
use crate::core::{Battle, BySeat, Seat, SeatView};
use crate::gui::screens::review::finds;
use crate::gui::theme::Palette;
use crate::gui::widgets::{charts, note, section, strong, text};
use crate::gui::{theme, widgets};
use crate::language::{Text, decimal, notation, t};
use crate::session::ReviewedGame;
use crate::words::{
    describe_attack, describe_shot, fleet_verdicts, lesson_detail, lesson_title, outcome_sentence,
    reason_sentence, seat_names, seats_to_coach, shortened, signed, wasted_charge, who_and_name,
};

/// Why the game went as it did or, until that is known, how it ended.
pub fn show_reason(ui: &mut Ui, reviewed: &ReviewedGame, size: f32) {
    let game = &reviewed.view;
    let words = match reviewed.reason {
        Some(reason) => reason_sentence(game, reason),
        None if game.battle.winner().is_some() => outcome_sentence(game),
        None => t!(replay_undecided),
    };
    ui.add(Label::new(text(words, theme::bold(size), Palette::of(ui).text)).wrap());
}

pub fn show(ui: &mut Ui, reviewed: &ReviewedGame, step: &mut usize) {
    ui.set_width(ui.available_width());
    let Some(review) = reviewed.review() else { return };
    let (game, names) = (&reviewed.view, seat_names(&reviewed.view));
    if !review.is_complete() {
        note(ui, t!(replay_progress, percent = decimal((100.0 * review.progress()).into(), 0)));
    }
    show_scores(ui, game, review, &names);
    for seat in seats_to_coach(game).filter(|_| review.has_every_turn()) {
        show_lesson(ui, review, seat, who_and_name(game, seat), step);
    }
    show_layouts(ui, game, review);
    for seat in seats_to_coach(game) {
        let (who, name) = who_and_name(game, seat);
        let costliest = review.costliest(seat);
        let poor_aims: Vec<_> = review.attacks(seat).filter(|it| it.grade.is_mistake()).collect();
        let wasted = wasted_charge(game, seat);
        if !costliest.is_empty() || !poor_aims.is_empty() || wasted.is_some() {
            heading(ui, &t!(replay_costliest, who, name));
        } else if review.has_every_turn() && review.judged_skill(seat).is_some() {
            heading(ui, &t!(replay_costliest, who, name));
            note(ui, t!(replay_no_mistake));
        }
        for shot in costliest {
            let (chance, best) =
                (decimal(100.0 * shot.chance, 0), decimal(100.0 * shot.best_chance, 0));
            let label = t!(replay_costly_shot, number = shot.number, chance, best);
            link(ui, &label, describe_shot(shot), shot.fired.turn, step);
        }
        for attack in poor_aims {
            let label = t!(replay_poor_aim, aim = notation(attack.made.attack));
            link(ui, &label, describe_attack(attack), attack.made.turn, step);
        }
        if let Some((why, turn)) = wasted {
            let label =
                t!(replay_wasted_charge, charge = game.battle.position().spills[seat].len());
            link(ui, &label, why, turn, step);
        }
    }

    if game.battle.turns().len() >= charts::FEWEST_POINTS && !game.battle.is_one_sided() {
        heading(ui, &t!(replay_race_heading));
        charts::legend(ui, [&names.one, &names.two]);
        let hits = Seat::BOTH.map(|seat| hits_over_time(&game.battle, seat));
        charts::lines(ui, &t!(replay_race), 120.0, &hits, Some(*step as f64));
    }
}

/// How the ships of each person here were found, and how hard the layouts are to find.
fn show_layouts(ui: &mut Ui, game: &SeatView, review: &Review) {
    for seat in seats_to_coach(game) {
        let Some(fates) = fates(game, seat) else { continue };
        let (who, name) = who_and_name(game, seat);
        heading(ui, &t!(replay_finds, who, name));
        let pitch = (130.0 / fates.len() as f32).clamp(15.0, 22.0);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), pitch * fates.len() as f32));
        finds::show(ui, game, seat, &fates, rect);
    }
    for verdict in fleet_verdicts(game, review).into_iter().rev() {
        note(ui, verdict);
    }
}

fn show_lesson(
    ui: &mut Ui,
    review: &Review,
    seat: Seat,
    whose: (&'static str, Text),
    step: &mut usize,
) {
    let Some(&lesson) = review.lessons(seat).first() else { return };
    let (who, name) = whose;
    heading(ui, &t!(replay_lesson, who, name, times = lesson.times));
    ui.label(text(lesson_title(lesson), theme::bold(15.0), Palette::of(ui).bad));
    note(ui, lesson_detail(lesson));
    let turns = || {
        review.shots(seat).filter(|it| it.mistake == Some(lesson.mistake)).map(|it| it.fired.turn)
    };
    if let Some(turn) = turns().find(|turn| turn > step).or(turns().next()) {
        link(ui, &t!(replay_show_me), t!(replay_show_me_tip), turn, step);
    }
}

/// A button that goes to a turn.
fn link(ui: &mut Ui, label: &str, why: Text, turn: usize, step: &mut usize) {
    let button = widgets::button(label).min_size(egui::vec2(ui.available_width(), 28.0));
    if ui.add(button).on_hover_text(why).clicked() {
        *step = turn;
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    section(ui, title);
}

fn show_scores(ui: &mut Ui, game: &SeatView, review: &Review, names: &BySeat<Text>) {
    let palette = Palette::of(ui);
    let seats = Seat::BOTH.into_iter().filter(|&seat| Review::can_judge(&game.battle, seat));
    if seats.clone().count() == 0 {
        note(ui, t!(grading_too_short));
        return;
    }
    let shown = |figure: Option<String>| match review.has_every_turn() {
        true => figure.unwrap_or_else(|| "–".to_owned()),
        false => "…".to_owned(),
    };
    let skill = |seat| shown(review.skill(seat).map(|skill| format!("{skill:.0}")));
    let luck = |seat| shown(review.luck(seat).map(|luck| signed(luck).into()));
    let rows: [(Text, &dyn Fn(Seat) -> String); 2] =
        [(t!(replay_skill), &skill), (t!(replay_luck), &luck)];
    Grid::new("scores").min_col_width(ui.available_width() / 3.0 - 8.0).show(ui, |ui| {
        [""].into_iter()
            .chain(seats.clone().map(|seat| names[seat].as_str()))
            .for_each(|title| section(ui, &shortened(title, 9)));
        ui.end_row();
        for (name, figure) in rows {
            strong(ui, name);
            for seat in seats.clone() {
                let colour = if seat == Seat::One { palette.accent } else { palette.focus };
                ui.label(text(figure(seat), theme::bold(20.0), colour));
            }
            ui.end_row();
        }
    });
    note(ui, t!(replay_scores_about));
}

fn hits_over_time(battle: &Battle, seat: Seat) -> Vec<[f64; 2]> {
    let mut hits = 0;
    let after_each = (1..).zip(battle.turns()).map(|(number, turn)| {
        hits += turn.report.shots.iter().filter(|shot| turn.seat == seat && shot.is_hit()).count();
        [f64::from(number), hits as f64]
    });
    std::iter::once([0.0, 0.0]).chain(after_each).collect()
}
