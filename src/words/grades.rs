//! The coach's verdicts, in words for a player who has never heard of a posterior.

use crate::core::coach::{AS_GOOD_AS_BEST, Grade, GradedShot, Review};
use crate::core::{Seat, SeatView};
use crate::language::{Text, decimal, key, t};
use crate::words::{seat_names, verdict_sentence, who_and_name};

/// Within this many shots of the usual, a layout is no easier or harder than any other.
const USUAL_MARGIN: f64 = 3.0;

/// "won", or at one screen "won by Sam".
pub fn describe_ending(game: &SeatView) -> Text {
    match game.battle.winner().filter(|_| game.setup.is_at_one_screen()) {
        Some(winner) => t!(grading_won_by, name = &seat_names(game)[winner]),
        None => t!(record_ending, ending = key(game.ending())),
    }
}

/// The seats whose mistakes are worth going through: the people's.
pub fn seats_to_coach(game: &SeatView) -> impl Iterator<Item = Seat> {
    Seat::BOTH.into_iter().filter(|&seat| game.setup.controllers[seat].person().is_some())
}

pub fn grade_name(grade: Grade) -> Text {
    t!(grading_grade, grade = key(grade))
}

/// The shot's kind of mistake, if it was one, and its chances.
pub fn describe_shot(shot: &GradedShot) -> Text {
    let mistake = shot.mistake.map(|it| t!(grading_mistake, mistake = key(it)).raised());
    Text::sentences(mistake.into_iter().chain([compare_chances(shot)]))
}

fn compare_chances(shot: &GradedShot) -> Text {
    let (cell, best_cell) = (shot.fired.shot.cell, shot.best_cell);
    let points = [shot.chance, shot.best_chance].map(|chance| 100.0 * chance);
    let [chance, best] = points.map(|points| decimal(points, 0));
    match shot.grade {
        Grade::Wasted => t!(grading_no_ship, cell, best_cell, best),
        Grade::Best if points[1] - points[0] < 1.0 => t!(grading_as_good, chance, cell),
        Grade::Best if shot.chance < AS_GOOD_AS_BEST * shot.best_chance => {
            t!(grading_own_choice, chance, cell, best_cell, best)
        }
        Grade::Good if shot.chance >= shot.par => {
            t!(grading_as_likely, chance, cell, best_cell, best)
        }
        Grade::Best => t!(grading_fine, chance, cell, best_cell, best),
        _ => t!(grading_compared, cell, chance, best_cell, best),
    }
}

/// How the Admiral would fare against each fleet, as far as that is known yet.
pub fn fleet_verdicts(game: &SeatView, review: &Review) -> Vec<Text> {
    let armed = game.rules().has_arsenal();
    let verdict = |seat: Seat| {
        let needed = review
            .admiral_needs(seat)
            .filter(|_| seat == Seat::Two || !game.battle.is_one_sided())?;
        let shots = decimal(needed, 0);
        if game.setup.controllers[seat].person().is_none() {
            return Some(t!(grading_enemy_layout, shots, armed));
        }
        let (usual, (who, name)) = (review.admiral_usually_needs()?, who_and_name(game, seat));
        let verdict = match needed - usual {
            USUAL_MARGIN.. => "harder",
            lead if lead <= -USUAL_MARGIN => "easier",
            _ => "usual",
        };
        Some(t!(grading_layout, usual = decimal(usual, 0), who, name, verdict, shots, armed))
    };
    let fairness = game.setup.is_remote().then(|| verdict_sentence(game.verdict()));
    fairness
        .into_iter()
        .chain([game.seat.other(), game.seat].into_iter().filter_map(verdict))
        .collect()
}
