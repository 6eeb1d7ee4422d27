//! A drill's questions, verdicts and score.

use crate::core::SeatView;
use crate::language::{Text, decimal, key, t};
use crate::session::Drill;
use crate::words::{describe_attack, mistake_cure, state_of_play};

/// The question, or the verdict on the answer with what the position teaches.
pub fn drill_sentence(drill: &Drill) -> Text {
    let exercise = drill.exercise();
    let Some(answer) = &drill.answer else {
        return t!(drill_question, is_own = exercise.is_own);
    };
    let per_cent = |chance: f64| decimal(100.0 * chance, 0);
    let verdict = match (&answer.attack, drill.weakest_shot(), &answer.shots[..]) {
        (Some(attack), ..) => describe_attack(attack),
        (_, Some(shot), _) => {
            let (cell, best_cell) = (shot.fired.shot.cell, shot.best_cell);
            let (chance, best) = (per_cent(shot.chance), per_cent(shot.best_chance));
            match shot.mistake {
                Some(it) => t!(drill_wrong, mistake = key(it), cell, chance, best_cell, best),
                None => t!(drill_close, cell, chance, best_cell, best),
            }
        }
        _ if drill.was_helped => t!(drill_helped),
        (.., [shot]) => {
            t!(drill_right, cell = shot.fired.shot.cell, chance = per_cent(shot.chance))
        }
        _ => t!(drill_right_volley),
    };
    let taught = drill.weakest_shot().and_then(|shot| shot.mistake).or(exercise.mistake.mistake);
    Text::sentences([verdict].into_iter().chain(taught.map(mistake_cure)))
}

/// The score so far, or at the end.
pub fn drill_score(drill: &Drill) -> Text {
    let (score, length) = (drill.score(), drill.length());
    let verdict = match length - score {
        0 => "perfect",
        missed if missed < score => "good",
        _ => "more",
    };
    match drill.points().len() {
        0 => t!(drill_no_score),
        _ if drill.is_over() => t!(drill_ended, score, length, verdict),
        answered => t!(drill_score, score, answered),
    }
}

pub(super) fn drill_lines(drill: &Drill, view: &SeatView) -> Vec<Text> {
    let (number, sentence) = (drill.number(), drill_sentence(drill));
    if drill.answer.is_some() {
        let way_on = t!(drill_how_to_go_on, is_over = drill.is_over());
        return vec![sentence, Text::sentences([drill_score(drill), way_on])];
    }
    let question = t!(drill_begun, number, length = drill.length(), question = sentence);
    let terms = (number == 1).then(|| t!(drill_terms));
    vec![Text::sentences([question].into_iter().chain(terms)), state_of_play(view)]
}
