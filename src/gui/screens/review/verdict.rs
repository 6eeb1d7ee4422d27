//! The game as a whole: skill and luck, the race, the costliest shots, and the two fleets.

use egui::{Grid, Ui};

use crate::core::coach::Review;
use crate::core::{Battle, BySeat, Seat};
use crate::gui::theme::Palette;
use crate::gui::widgets::{charts, note, section, strong, text};
use crate::gui::{theme, widgets};
use crate::language::{Text, decimal, t};
use crate::session::ReviewedGame;
use crate::words::{
    describe_attack, describe_shot, fleet_verdicts, lesson_detail, lesson_title, seat_names,
    seats_to_coach, shortened, signed, wasted_charge, who_and_name,
};

pub fn show(ui: &mut Ui, reviewed: &ReviewedGame, step: &mut usize) {
    ui.set_width(ui.available_width());
    let Some(review) = reviewed.review() else { return };
    let (game, names) = (&reviewed.view, seat_names(&reviewed.view));
    if !review.is_complete() {
        note(ui, t!(replay_progress, percent = decimal((100.0 * review.progress()).into(), 0)));
    }
    for seat in seats_to_coach(game).filter(|_| review.is_complete()) {
        show_lesson(ui, review, seat, who_and_name(game, seat), step);
    }
    show_scores(ui, review, &names);
    for seat in seats_to_coach(game) {
        let (who, name) = who_and_name(game, seat);
        heading(ui, &t!(replay_costliest, who, name));
        let costliest = review.costliest(seat);
        let poor_aims: Vec<_> = review.attacks(seat).filter(|it| it.grade.is_mistake()).collect();
        if costliest.is_empty()
            && poor_aims.is_empty()
            && review.is_complete()
            && review.skill(seat).is_some()
        {
            note(ui, t!(replay_no_mistake));
        }
        for shot in costliest {
            let (chance, best) =
                (decimal(100.0 * shot.chance, 0), decimal(100.0 * shot.best_chance, 0));
            let label = t!(replay_costly_shot, number = shot.number, chance, best);
            link(ui, &label, describe_shot(shot), shot.fired.turn, step);
        }
        for attack in poor_aims {
            let label = t!(replay_poor_aim, aim = attack.made.attack.to_string());
            link(ui, &label, describe_attack(attack), attack.made.turn, step);
        }
        if let Some((why, turn)) = wasted_charge(game, seat) {
            let label =
                t!(replay_wasted_charge, charge = game.battle.position().spills[seat].len());
            link(ui, &label, why, turn, step);
        }
    }

    heading(ui, &t!(replay_race_heading));
    charts::legend(ui, [&names.one, &names.two]);
    let hits = Seat::BOTH.map(|seat| hits_over_time(&game.battle, seat));
    charts::lines(ui, &t!(replay_race), 120.0, &hits, Some(*step as f64));

    heading(ui, &t!(replay_fleets));
    for verdict in fleet_verdicts(game, review) {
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
    section(ui, &t!(replay_lesson, who, name, times = lesson.times));
    ui.label(text(lesson_title(lesson), theme::bold(15.0), Palette::of(ui).bad));
    note(ui, lesson_detail(lesson));
    let turns = || {
        review.shots(seat).filter(|it| it.mistake == Some(lesson.mistake)).map(|it| it.fired.turn)
    };
    if let Some(turn) = turns().find(|turn| turn > step).or(turns().next()) {
        link(ui, &t!(replay_show_me), t!(replay_show_me_tip), turn, step);
    }
    ui.add_space(6.0);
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

fn show_scores(ui: &mut Ui, review: &Review, names: &BySeat<Text>) {
    let palette = Palette::of(ui);
    let skill = Seat::BOTH.map(|seat| review.skill(seat).map(|skill| format!("{skill:.0}")));
    let luck = Seat::BOTH.map(|seat| review.luck(seat).map(|luck| signed(luck).into()));
    Grid::new("scores").min_col_width(ui.available_width() / 3.0 - 8.0).show(ui, |ui| {
        ["", &names.one, &names.two]
            .into_iter()
            .for_each(|title| section(ui, &shortened(title, 9)));
        ui.end_row();
        for (name, figures) in [(t!(replay_skill), skill), (t!(replay_luck), luck)] {
            strong(ui, name);
            for (figure, colour) in figures.into_iter().zip([palette.accent, palette.focus]) {
                ui.label(text(figure.unwrap_or_else(|| "–".to_owned()), theme::bold(22.0), colour));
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
