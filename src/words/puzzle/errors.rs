//! Why a puzzle, or a command about one, is refused.

use crate::core::puzzle::{FIRST_PUZZLE, IdError, LESSONS};
use crate::core::{LONGEST_SHIP, MOST_SHIPS, Size};
use crate::language::{Text, notation, t};
use crate::session::{OPENING_TRIES, PuzzleError};
use crate::words::explain::{Explain, with_remedy};
use crate::words::plain::{quoted, shortened};
use crate::words::refusals::grid_range;

impl Explain for PuzzleError {
    fn explain(&self) -> Text {
        match *self {
            Self::NoneOnView => t!(puzzle_none_on_view),
            Self::OnView => t!(puzzle_on_view),
            Self::IsSolved => t!(puzzle_is_solved),
            Self::OffGrid(cell, size) => {
                with_remedy(t!(typing_off_grid, input = quoted(&notation(cell))), grid_range(size))
            }
            Self::Given(cell) => t!(puzzle_given, cell),
            Self::NothingToUndo => t!(puzzle_nothing_to_undo),
            Self::NothingToRedo => t!(puzzle_nothing_to_redo),
            Self::NothingToClear => t!(puzzle_nothing_to_clear),
            Self::NoSolution => t!(puzzle_no_solution),
            Self::SeveralSolutions => t!(puzzle_several_solutions),
            Self::TooHard => t!(puzzle_too_hard, tries = OPENING_TRIES),
            Self::Elsewhere => t!(puzzle_elsewhere),
            Self::AllGiven => t!(puzzle_all_given),
            Self::NoneOn { date, today } if date > today => t!(puzzle_to_come, date, today),
            Self::NoneOn { date, .. } => t!(puzzle_none_on, date, first = FIRST_PUZZLE),
            Self::NoSuchLesson(number) => {
                t!(puzzle_no_such_lesson, number = number.to_string(), lessons = LESSONS.len())
            }
            Self::NothingToShare(date) => {
                t!(puzzle_nothing_to_share, date, typed = date.to_string())
            }
        }
    }
}

impl Explain for IdError {
    fn explain(&self) -> Text {
        match self {
            Self::NotAnId => t!(puzzle_id_missing),
            Self::RandomSeed => t!(puzzle_id_seed),
            Self::NoTotals => t!(puzzle_id_no_totals),
            Self::Size { columns, rows } => {
                let (least, most) = Size::SIDES.into_inner();
                t!(
                    puzzle_id_size,
                    columns = shortened(columns, 12),
                    rows = shortened(rows, 12),
                    least,
                    most
                )
            }
            Self::ShipTooLong(length) => t!(puzzle_id_long_ship, length, most = LONGEST_SHIP),
            Self::FleetCounts { found, longest } => t!(puzzle_id_fleet, found, longest),
            Self::NoShips => t!(puzzle_id_no_ships),
            Self::TooManyShips => t!(puzzle_id_many_ships, most = MOST_SHIPS),
            Self::NotANumber(text) => t!(puzzle_id_number, input = quoted(text)),
            Self::Totals { found, wanted } => t!(puzzle_id_totals, found, wanted),
            Self::TotalTooLarge(line) => {
                t!(puzzle_id_total, is_row = line.is_row(), name = line.to_string())
            }
            Self::NotACell(letter) => t!(puzzle_id_letter, input = quoted(&letter.to_string())),
            Self::TooManyCells => t!(puzzle_id_cells),
        }
    }
}
