//! Practice games and pencil notes.

use crate::core::notation::spaced;
use crate::core::{Cell, Mark, Marks};
use crate::language::{Text, key, notation, t};
use crate::session::Subject;
use crate::words::game_and_number;

pub(super) fn practice_sentence(subject: Subject, shot: usize, fresh: bool) -> Text {
    let (game, number) = game_and_number(subject);
    t!(advice_practice, game, number, shot, fresh)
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
    let line = |(note, cells)| t!(advice_notes, note = key(note), cells = notation(spaced(cells)));
    kinds.filter(|(_, cells)| !cells.is_empty()).map(line).collect()
}
