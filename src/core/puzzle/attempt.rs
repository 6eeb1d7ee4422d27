//! A player's marks on one puzzle, move by move.

use std::fmt;

use crate::core::notation::{read_cells, spaced};
use crate::core::puzzle::hint::Hint;
use crate::core::puzzle::solver::Puzzle;
use crate::core::{CellSet, Mark, Marks};

/// With more moves than this, the oldest are joined, so that the file stays small.
pub const MOST_MOVES: usize = 500;
const MOVES_JOINED: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub cells: CellSet,
    /// `None` takes the marks off.
    pub mark: Option<Mark>,
}

/// `d5 d6 water`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", spaced(self.cells), Mark::word_or_off(self.mark))
    }
}

impl Move {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (cells, word) = text.rsplit_once(' ')?;
        Some(Self {
            cells: read_cells(cells)?.into_iter().collect(),
            mark: Mark::from_word_or_off(word)?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    puzzle: Puzzle,
    /// The moves after the first `made` have been undone.
    moves: Vec<Move>,
    made: usize,
    /// The givens, and the moves that are made.
    marks: Marks,
    /// How often the player has been told something of the solution.
    pub hints: u32,
}

impl Attempt {
    pub const fn new(puzzle: Puzzle) -> Self {
        Self { marks: puzzle.clues.given(), puzzle, moves: Vec::new(), made: 0, hints: 0 }
    }

    /// `None` if a move is off the grid or on a given, or there are too many.
    pub fn stored(puzzle: Puzzle, moves: Vec<Move>, undone: usize, hints: u32) -> Option<Self> {
        let mut attempt = Self { moves, hints, ..Self::new(puzzle) };
        let is_legal = |it: &Move| attempt.free_cells().contains_all(it.cells);
        if attempt.moves.len() > MOST_MOVES || !attempt.moves.iter().all(is_legal) {
            return None;
        }
        attempt.go_to(attempt.moves.len().checked_sub(undone)?);
        Some(attempt)
    }

    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub const fn marks(&self) -> Marks {
        self.marks
    }

    /// The marks without the givens.
    pub fn own_marks(&self) -> Marks {
        self.marks.within(self.free_cells())
    }

    /// The moves that are made, then the undone ones.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub const fn made(&self) -> usize {
        self.made
    }

    pub const fn undone(&self) -> usize {
        self.moves.len() - self.made
    }

    /// The cells that are not given.
    pub fn free_cells(&self) -> CellSet {
        self.puzzle.clues.size().cells() - self.puzzle.clues.given().cells()
    }

    pub fn open_cells(&self) -> CellSet {
        self.free_cells() - self.marks.cells()
    }

    /// Water need not be marked.
    pub fn is_solved(&self) -> bool {
        self.marks.ship == self.puzzle.solution
    }

    pub const fn is_begun(&self) -> bool {
        !self.moves.is_empty() || self.hints > 0
    }

    pub fn wrong(&self) -> CellSet {
        self.marks.wrong(self.puzzle.solution)
    }

    /// Givens stay as they are. A move that changes nothing is not kept.
    pub fn play(&mut self, Move { cells, mark }: Move) {
        let cells = cells & self.free_cells();
        if self.marks.changed(cells, mark) == self.marks {
            return;
        }
        self.moves.truncate(self.made);
        self.moves.push(Move { cells, mark });
        if self.moves.len() > MOST_MOVES {
            let early =
                self.positions().nth(MOVES_JOINED).unwrap_or_default().within(self.free_cells());
            let joined = [(early.water, Mark::Water), (early.ship, Mark::Ship)];
            let joined = joined.map(|(cells, mark)| Move { cells, mark: Some(mark) });
            self.moves.splice(..MOVES_JOINED, joined.into_iter().filter(|it| !it.cells.is_empty()));
        }
        self.go_to(self.moves.len());
    }

    /// Undoes or redoes moves until so many are `made`.
    pub fn go_to(&mut self, made: usize) {
        self.made = made.min(self.moves.len());
        let marks = self.positions().nth(self.made);
        self.marks = marks.unwrap_or_default();
    }

    /// How many moves were made when the marks were last all right.
    pub fn last_right(&self) -> usize {
        let positions = self.positions().take(self.made + 1).enumerate();
        positions
            .filter(|(_, marks)| marks.wrong(self.puzzle.solution).is_empty())
            .last()
            .map_or(0, |it| it.0)
    }

    /// The wrong mark that has stood longest, as the others may follow from it.
    pub fn first_wrong(&self) -> Option<Hint> {
        let mut cells = self.wrong();
        for made in self.moves[..self.made].iter().rev() {
            if made.cells.contains_all(cells) {
                break;
            }
            cells -= made.cells;
        }
        let cell = cells.first()?;
        Some(Hint::Wrong(cell, self.marks.at(cell)?))
    }

    /// The marks before the first move, and after each.
    fn positions(&self) -> impl Iterator<Item = Marks> {
        let start = self.puzzle.clues.given();
        let later = self.moves.iter().scan(start, |marks, it| {
            *marks = marks.changed(it.cells, it.mark);
            Some(*marks)
        });
        std::iter::once(start).chain(later)
    }
}
