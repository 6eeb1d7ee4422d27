//! A puzzle's hint: its name, its reason, and the stages of a what-if.

use crate::core::puzzle::{Fault, Hint, Reason, Step, Thought};
use crate::core::{CellSet, Line, Orientation};
use crate::language::{Text, by_side, drawn_key, is_drawn_row, key, notation, t};
use crate::words::series::{all_of, one_of};

pub struct HintWords {
    pub name: Text,
    /// One sentence.
    pub reason: Text,
}

pub fn hint_words(hint: &Hint) -> HintWords {
    let (name, reason) = match *hint {
        Hint::Step(ref step) => step_words(step),
        Hint::Wrong(cell, mark) => {
            (t!(puzzle_step_wrong), t!(puzzle_step_wrong_why, cell, mark = key(mark)))
        }
        Hint::WhatIf(cell, mark, ref stages) => {
            let too_long = stages.is_empty().then(|| t!(puzzle_what_if_too_long));
            let reason =
                [t!(puzzle_what_if_why, cell, mark = key(mark))].into_iter().chain(too_long);
            (t!(puzzle_what_if), Text::sentences(reason))
        }
    };
    HintWords { name, reason }
}

fn step_words(step: &Step) -> (Text, Text) {
    let (cells, count, any) = (all_of(step.cells), step.cells.len(), || one_of(step.cells));
    let (name, reason) = match step.reason {
        Reason::LineFull { line, total } => (
            t!(puzzle_step_full, total),
            t!(puzzle_step_full_why, is_row = is_drawn_row(line), name = line, total),
        ),
        Reason::LineNeedsAll { line, needs } => (
            t!(puzzle_step_needs_all),
            t!(puzzle_step_needs_all_why, is_row = is_drawn_row(line), name = line, needs, cells),
        ),
        Reason::GivenGoesOn(cell, given) => (
            t!(puzzle_step_goes_on),
            t!(puzzle_step_goes_on_why, cell, given = drawn_key(given), cells),
        ),
        Reason::GivenWater(cell, given) => (
            t!(puzzle_step_given_water),
            t!(puzzle_step_given_water_why, cell, given = drawn_key(given), cells, count),
        ),
        Reason::Corners { piece } => (
            t!(puzzle_step_corners),
            t!(puzzle_step_corners_why, piece = piece_name(piece), cells, count),
        ),
        Reason::MiddleGoesOn { middle: cell, way, is_blocked: true } => (
            t!(puzzle_step_middle),
            t!(puzzle_step_middle_blocked, cell, way = drawn_key(way), cells),
        ),
        Reason::MiddleGoesOn { middle: cell, .. } => {
            (t!(puzzle_step_middle), t!(puzzle_step_middle_joined, cell, cells))
        }
        Reason::Ends { piece, length } => (
            t!(puzzle_step_ends),
            t!(puzzle_step_ends_why, piece = piece_name(piece), length, cells, count),
        ),
        Reason::OnlyPlace { length, ships } => {
            (t!(puzzle_step_only_place), t!(puzzle_step_only_place_why, length, ships, cells))
        }
        Reason::TooLong { piece, longest } => (
            t!(puzzle_step_cannot_grow),
            t!(puzzle_step_too_long_why, piece = piece_name(piece), longest, cells = any()),
        ),
        Reason::CannotGrow { piece } => (
            t!(puzzle_step_cannot_grow),
            t!(puzzle_step_cannot_grow_why, piece = piece_name(piece), cells = any()),
        ),
        Reason::Gap { shortest } => {
            (t!(puzzle_step_no_room), t!(puzzle_step_gap_why, shortest, cells, count))
        }
        Reason::NoRoom(cell) => {
            let [letter, number] = Orientation::BOTH.map(|way| Line::through(cell, way));
            let (row, column) = (by_side(letter, number), by_side(number, letter));
            (t!(puzzle_step_no_room), t!(puzzle_step_no_room_why, cell, row, column))
        }
        Reason::MustGrow { piece, length, is_outgrown } => (
            t!(puzzle_step_must_grow),
            t!(puzzle_step_must_grow_why, piece = piece_name(piece), length, is_outgrown, cells),
        ),
        Reason::Shared { length, ships } => {
            (t!(puzzle_step_shared), t!(puzzle_step_shared_why, length, ships, cells))
        }
        Reason::RuledOut { length, ships } => {
            let cells = if ships == 1 { cells } else { any() };
            (t!(puzzle_step_ruled_out), t!(puzzle_step_ruled_out_why, length, ships, cells))
        }
    };
    (name, reason.raised())
}

/// "d4", or "a3–a5".
fn piece_name(piece: CellSet) -> Text {
    let ends = [piece.first(), piece.iter().last().filter(|_| piece.len() > 1)];
    Text::joined(ends.into_iter().flatten().map(notation), "–")
}

pub fn thought_sentence(thought: &Thought) -> Text {
    match *thought {
        Thought::Suppose(cell, mark) => t!(puzzle_suppose, cell, mark = key(mark)),
        Thought::Step(ref step) => step_words(step).1,
        Thought::Hence(cell, mark) => t!(puzzle_hence, cell, mark = key(mark)),
        Thought::Contradiction(fault, _) => match fault {
            Fault::Over(line) => {
                t!(puzzle_fault_over, is_row = is_drawn_row(line), name = line)
            }
            Fault::Short(line) => {
                t!(puzzle_fault_short, is_row = is_drawn_row(line), name = line)
            }
            Fault::Touching(cell) => t!(puzzle_fault_touching, cell),
            Fault::Middle(cell) => t!(puzzle_fault_middle, cell),
            Fault::TooMany(length) => t!(puzzle_fault_too_many, length),
            Fault::NoPlace { length, places } => t!(puzzle_fault_no_place, length, places),
            Fault::Stranded(cell) => t!(puzzle_fault_stranded, cell),
        },
    }
}
