//! The review and a game's moves, in words.

use crate::core::coach::{GradedAttack, GradedShot, Reason, Review};
use crate::core::odds::Precision;
use crate::core::{BySeat, FiredShot, Seat, SeatView, Step};
use crate::language::{Punctuation, Text, decimal, t};
use crate::session::Subject;
use crate::words::lines::row;
use crate::words::{
    attack_result, describe_aim, describe_attack, describe_ending, describe_game, describe_rules,
    describe_shot, fleet_verdicts, game_and_number, grade_name, lesson_detail, lesson_title,
    mistake_name, mode_title, name_of, reason_line, seat_names, seats_to_coach, signed,
    subject_title, wasted_charge, who_and_name,
};

/// For the heading of the review screen.
pub fn describe_reviewed(view: &SeatView, subject: Subject) -> Text {
    let (ending, rules) = (describe_ending(view), describe_rules(view.rules()));
    let (game, names) = (subject_title(subject).raised(), seat_names(view));
    match mode_title(view.setup.mode) {
        Some(game) => t!(replay_about_mode, game, ending),
        None if view.setup.is_at_one_screen() => {
            t!(replay_about_people, game, ending, first = names.one, second = names.two, rules)
        }
        None => t!(replay_about_rival, game, ending, name = name_of(view.rival()), rules),
    }
}

/// The shots alone, ungraded.
pub(super) fn move_lines(game: &SeatView) -> Vec<Text> {
    let (names, mut fired) = (seat_names(game), BySeat::<usize>::default());
    let rows = game.battle.steps().map(|step| match step {
        Step::Attack(made) => {
            row(format!("  {:<5}      ", names[made.seat]), describe_aim(made.attack))
        }
        Step::Shot(FiredShot { seat, shot, .. }) => {
            fired[seat] += 1;
            let (name, cell) = (&names[seat], shot.cell.to_string());
            Text::verbatim(format!("  {name:<5} {:>3}  {cell:<3}  {}", fired[seat], shot.outcome))
        }
    });
    rows.collect()
}

pub(super) fn review_lines(view: &SeatView, subject: Subject, review: &Review) -> Vec<Text> {
    let (game, number) = game_and_number(subject);
    let (described, ending) = (describe_game(view), describe_ending(view));
    let mut lines = vec![t!(grading_heading, described, ending, game, number)];
    lines.extend(Reason::of(view, review).map(|reason| reason_line(view, reason)));
    for seat in seats_to_coach(view) {
        let Some(&lesson) = review.lessons(seat).first() else { continue };
        let (who, name) = who_and_name(view, seat);
        let heading =
            t!(grading_costliest, times = lesson.times, title = lesson_title(lesson), who, name);
        lines.push(Text::sentences([heading, lesson_detail(lesson)]));
    }
    lines.extend(table(view, review));
    lines.extend(Seat::BOTH.into_iter().filter_map(|seat| skill_line(view, review, seat)));
    let is_judged = Seat::BOTH.into_iter().any(|seat| review.judged_skill(seat).is_some());
    lines.push(if is_judged { t!(grading_skill_explained) } else { t!(grading_too_short) });
    lines.extend(seats_to_coach(view).flat_map(|seat| mistake_lines(view, review, seat)));
    lines.extend(fleet_verdicts(view, review));
    lines
}

fn table(game: &SeatView, review: &Review) -> Vec<Text> {
    let names = seat_names(game);
    let width = names.one.chars().count().max(names.two.chars().count());
    let mut lines = vec![t!(grading_explained), row(" ".repeat(width + 2), t!(grading_columns))];
    let turns = (game.battle.conditions().joined_at..).map_while(|index| review.turn(index));
    for turn in turns.clone() {
        let name = format!("  {:<width$} ", names[turn.seat]);
        let rows = turn.shots.iter().map(shot_row).chain(turn.attack.iter().map(attack_row));
        lines.extend(rows.map(|text| row(&name, text)));
    }
    lines.extend(match turns.map(|turn| turn.odds.precision()).max() {
        Some(Precision::Close) => Some(t!(grading_estimates)),
        Some(Precision::Rough) => Some(t!(grading_rough_estimates)),
        _ => None,
    });
    lines
}

fn shot_row(graded: &GradedShot) -> Text {
    let shot = graded.fired.shot;
    let figures = format!(
        "{:>3}  {:<4}  {:<6}  {:>5.1}%  {:>5.1}%  ",
        graded.number,
        shot.cell.to_string(),
        shot.outcome.word(),
        100.0 * graded.chance,
        100.0 * graded.best_chance,
    );
    let grade = [grade_name(graded.grade)].into_iter().chain(graded.mistake.map(mistake_name));
    row(figures, Text::punctuated(grade, Punctuation::Colon))
}

fn attack_row(graded: &GradedAttack) -> Text {
    let what = format!("{}: {}", graded.made.attack, attack_result(graded.made, graded.hits));
    row(format!("     {what:<28}  "), grade_name(graded.grade))
}

fn skill_line(game: &SeatView, review: &Review, seat: Seat) -> Option<Text> {
    let (who, name) = who_and_name(game, seat);
    let skill = t!(grading_skill, skill = decimal(review.judged_skill(seat)?, 0), who, name);
    let luck = review.luck(seat).map(|luck| {
        let kind = match luck {
            0.5.. => "good",
            ..-0.5 => "bad",
            _ => "even",
        };
        t!(grading_luck, luck = signed(luck), hits = decimal(luck.abs(), 0), kind)
    });
    Some(Text::sentences([skill].into_iter().chain(luck)))
}

fn mistake_lines(game: &SeatView, review: &Review, seat: Seat) -> Vec<Text> {
    let (who, name) = &who_and_name(game, seat);
    let costly = review.costliest(seat).into_iter().map(|shot| {
        t!(grading_costly, who = *who, number = shot.number, why = describe_shot(shot), name)
    });
    let poor = review.attacks(seat).filter(|attack| attack.grade.is_mistake());
    let poor =
        poor.map(|attack| t!(grading_poor_aim, who = *who, why = describe_attack(attack), name));
    let wasted =
        wasted_charge(game, seat).map(|(why, _)| t!(grading_wasted_charge, who = *who, name, why));
    costly.chain(poor).chain(wasted).collect()
}
