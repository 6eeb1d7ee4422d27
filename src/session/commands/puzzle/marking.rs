//! Changing the marks of a puzzle.

use crate::core::puzzle::{Attempt, Move};
use crate::core::{Cell, CellSet, Line, Mark, Orientation, Rules};
use crate::language::{Text, notation};
use crate::session::{
    AnyCommand, Checked, Command, PuzzleError, PuzzleNotice, Scope, Session, shared,
};
use crate::syntax::{Arguments, ParseError, Parsed, Part, tokens};

#[derive(Clone, Copy, Debug)]
pub enum EditMarks {
    Mark(Move),
    /// Marks the rest of the line as water.
    Fill(Line),
    Undo,
    Redo,
    Clear,
    /// Undoes moves until no mark is wrong.
    Rewind,
}

impl EditMarks {
    /// The word for the mark may come first or last.
    pub fn read_mark(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let text = rest.normalised().replace(',', " ").replace(" - ", "-");
        let words = text.split_whitespace();
        let (marks, cells): (Vec<_>, Vec<_>) =
            words.partition(|it| Mark::from_word_or_off(it).is_some());
        let (runs, singles): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|it| it.contains('-') && tokens(it).len() > 1);
        let mut cells = CellSet::EMPTY;
        for text in &runs {
            match (Arguments { text, ..rest }).cells()?[..] {
                [one, other] => cells |= run_between([one, other])?,
                _ => return Err(rest.unexpected(text)),
            }
        }
        if runs.is_empty() || !singles.is_empty() {
            cells |= Arguments { text: &singles.join(" "), ..rest }.cells()?.into_iter().collect();
        }
        let mark = Mark::from_word_or_off(&rest.exactly_one(Part::Mark, marks)?).flatten();
        Ok(shared(Self::Mark(Move { cells, mark })))
    }

    pub fn read_fill(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(shared(Self::Fill(rest.line()?)))
    }

    /// The move that the command makes, if it is no undo or redo.
    fn move_in(self, attempt: &Attempt) -> Option<Move> {
        match self {
            Self::Mark(it) => Some(it),
            Self::Fill(line) => {
                let cells = line.cells(attempt.puzzle().clues.size()) & attempt.open_cells();
                Some(Move { cells, mark: Some(Mark::Water) })
            }
            Self::Clear => {
                Some(Move { cells: attempt.free_cells() - attempt.open_cells(), mark: None })
            }
            Self::Undo | Self::Redo | Self::Rewind => None,
        }
    }
}

fn run_between(ends: [Cell; 2]) -> Parsed<CellSet> {
    let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
    let length = first.distance_to(last) + 1;
    match Orientation::BOTH.map(|way| Line::through(first, way) == Line::through(last, way)) {
        [true, _] => Ok(CellSet::block(first, 1, length)),
        [_, true] => Ok(CellSet::block(first, length, 1)),
        _ => Err(ParseError::NotInLine(ends)),
    }
}

impl Command for EditMarks {
    fn echo(&self, _: Rules) -> Text {
        notation(self.line())
    }

    fn line(&self) -> String {
        match self {
            Self::Mark(it) => format!("mark {it}"),
            Self::Fill(line) => format!("fill {line}"),
            Self::Undo => "undo".to_owned(),
            Self::Redo => "redo".to_owned(),
            Self::Clear => "clear".to_owned(),
            Self::Rewind => "rewind".to_owned(),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Puzzle
    }

    fn check(&self, session: &Session) -> Checked {
        let solving = session.unsolved()?;
        let (attempt, clues) = (solving.attempt(), solving.clues());
        let is_idle = self.move_in(attempt).is_some_and(|it| it.cells.is_empty());
        let error = match *self {
            Self::Mark(Move { cells, mark }) => {
                let contradicts =
                    |&cell: &Cell| clues.given().at(cell).is_some_and(|it| Some(it) != mark);
                let outside = (cells - clues.size().cells()).first();
                let outside = outside.map(|cell| PuzzleError::OffGrid(cell, clues.size()));
                outside.or_else(|| cells.iter().find(contradicts).map(PuzzleError::Given))
            }
            Self::Undo if attempt.made() == 0 => Some(PuzzleError::NothingToUndo),
            Self::Redo if attempt.undone() == 0 => Some(PuzzleError::NothingToRedo),
            Self::Clear if is_idle => Some(PuzzleError::NothingToClear),
            _ => None,
        };
        error.map_or(Ok(()), |error| Err(error.into()))
    }

    fn run(&self, session: &mut Session) -> Checked {
        let attempt = session.unsolved()?.attempt();
        if let Some(it) = self.move_in(attempt) {
            let notice = if matches!(self, Self::Clear) {
                PuzzleNotice::Cleared
            } else {
                PuzzleNotice::Marked(it)
            };
            return session.edit_puzzle(notice, |attempt| attempt.play(it));
        }
        let (made, notice) = match self {
            Self::Undo => (attempt.made() - 1, PuzzleNotice::Undone),
            Self::Redo => (attempt.made() + 1, PuzzleNotice::Redone),
            _ => {
                let right = attempt.last_right();
                (right, PuzzleNotice::Rewound(attempt.made() - right))
            }
        };
        if matches!(self, Self::Rewind) {
            session.activities.on_view_mut().puzzle_mut()?.charge();
        }
        session.edit_puzzle(notice, |attempt| attempt.go_to(made))
    }
}
