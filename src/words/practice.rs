//! Practice games, drills and pencil notes.

use crate::core::coach::{Grade, Mistake};
use crate::core::notation::spaced;
use crate::core::{Cell, Mark, Marks};
use crate::language::{Text, decimal, key, t};
use crate::session::{Drill, Subject};
use crate::words::{describe_attack, game_and_number};

pub(super) fn practice_sentence(subject: Subject, shot: usize, fresh: bool) -> Text {
    let (game, number) = game_and_number(subject);
    t!(advice_practice, game, number, shot, fresh)
}

/// The question, or the verdict on the answer.
pub fn drill_sentence(drill: &Drill) -> Text {
    let Some(answer) = &drill.answer else {
        return t!(advice_drill_question);
    };
    let kind = |mistake: Option<Mistake>| key(mistake.unwrap_or(Mistake::Unlikely));
    match (&answer.attack, answer.worst_mistake()) {
        (Some(attack), _) => describe_attack(attack),
        (_, Some(shot)) => t!(
            advice_drill_failed,
            mistake = kind(shot.mistake),
            cell = shot.fired.shot.cell,
            chance = decimal(100.0 * shot.chance, 0),
            best_cell = shot.best_cell,
            best = decimal(100.0 * shot.best_chance, 0)
        ),
        _ => t!(
            advice_drill_passed,
            is_fair = answer.grade() == Grade::Fair,
            mistake = kind(drill.mistake.mistake),
            cell = drill.mistake.fired.shot.cell
        ),
    }
}

pub(super) fn note_sentence(cell: Cell, note: Option<Mark>) -> Text {
    match note {
        Some(note) => t!(advice_noted, note = key(note), cell),
        None => t!(advice_note_erased, cell),
    }
}

pub(super) fn note_lines(notes: Marks) -> Vec<Text> {
    if notes == Marks::default() {
        return vec![t!(advice_no_notes)];
    }
    let kinds = [(Mark::Water, notes.water), (Mark::Ship, notes.ship)].into_iter();
    let line = |(note, cells)| t!(advice_notes, note = key(note), cells = spaced(cells));
    kinds.filter(|(_, cells)| !cells.is_empty()).map(line).collect()
}
