//! Practice games, drills and pencil notes.

use crate::core::coach::Grade;
use crate::core::notation::spaced;
use crate::core::{Cell, Note, Notes, SeatView};
use crate::session::{Drill, Subject};
use crate::words::{describe_attack, mistake_name, state_of_play, subject_title};

const COUNTS_FOR_NOTHING: &str = "It counts for nothing, and \"back\" returns to your own game.";

pub(super) const NEXT_DRILL: &str = "\"drill\" serves another, or you can play on.";

pub(super) fn practice_sentence(subject: Subject, shot: usize, is_fresh: bool) -> String {
    let fleet = if is_fresh { ", against a new fleet that fits your shots" } else { "" };
    format!(
        "Practice: {}, from before your shot {shot}{fleet}. {COUNTS_FOR_NOTHING}",
        subject_title(subject)
    )
}

pub(super) fn drill_lines(view: &SeatView) -> [String; 2] {
    [
        format!("Drill: you once went wrong here. Find a better move. {COUNTS_FOR_NOTHING}"),
        state_of_play(view),
    ]
}

/// The question, or the verdict on the answer.
pub fn drill_sentence(drill: &Drill) -> String {
    let Some(answer) = &drill.answer else {
        return "You once went wrong here. Find a better move.".to_owned();
    };
    let then = drill.mistake.mistake.map_or("", mistake_name);
    match (&answer.attack, answer.worst_mistake()) {
        (Some(attack), _) => describe_attack(attack),
        (_, Some(shot)) => format!(
            "Not yet: you {}. {} had {:.0}%, and {} had {:.0}%.",
            shot.mistake.map_or("", mistake_name),
            shot.fired.shot.cell,
            100.0 * shot.chance,
            shot.best_cell,
            100.0 * shot.best_chance
        ),
        _ => format!(
            "Better! That was a {} move. Last time you {then}, at {}.",
            if answer.grade() == Grade::Fair { "fair" } else { "good" },
            drill.mistake.fired.shot.cell
        ),
    }
}

pub const fn note_name(note: Note) -> &'static str {
    match note {
        Note::Water => "water",
        Note::Ship => "a ship",
    }
}

pub(super) fn note_sentence(cell: Cell, note: Option<Note>) -> String {
    match note {
        Some(note) => format!("Noted {cell} as {}.", note_name(note)),
        None => format!("There is no note on {cell} now."),
    }
}

pub(super) fn note_lines(notes: Notes) -> Vec<String> {
    if notes == Notes::default() {
        return vec!["You have no notes. \"note b4\" makes one.".to_owned()];
    }
    let kinds = [(Note::Water, notes.water), (Note::Ship, notes.ship)].into_iter();
    let line = |(note, cells)| format!("Noted as {}: {}.", note_name(note), spaced(cells));
    kinds.filter(|(_, cells)| !cells.is_empty()).map(line).collect()
}
