//! What the session has to say of puzzles, and why it refuses their commands.

use jiff::civil::Date;

use crate::core::campaign::Progress;
use crate::core::puzzle::{Attempt, Hint, Move, Solve};
use crate::core::{Cell, Line, Ship, Size};
use crate::store::SavedPuzzle;

#[derive(Debug)]
pub enum PuzzleNotice {
    Begun(Box<SavedPuzzle>),
    Resumed(Box<SavedPuzzle>),
    Marked(Move),
    Undone,
    Redone,
    Cleared,
    /// So many moves were undone, to before the first wrong mark.
    Rewound(usize),
    /// What a change has brought about that the grid shows.
    Changed {
        found: Vec<Ship>,
        broken: Vec<Line>,
        has_clash: bool,
    },
    Checked {
        wrong: usize,
    },
    Hint(Hint),
    /// A step that a lesson shows unasked.
    Guide(Hint),
    HintHidden,
    Board(Box<Attempt>),
    Solved(Outcome),
    /// `id` is left out for a daily puzzle, which its date names.
    Shared {
        id: Option<String>,
        outcome: Option<Outcome>,
    },
    Overview(Box<Progress>, Date),
    Figures(Box<Progress>),
    Rules,
}

/// A solve, and what it earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub solve: Solve,
    /// The best time for its size and level before this one, in seconds.
    pub best_before: Option<u64>,
    pub is_best: bool,
    /// Zero unless this is a daily puzzle that counts.
    pub streak: usize,
}

#[derive(Debug)]
pub enum PuzzleError {
    NoneOnView,
    /// The command belongs to a battle.
    OnView,
    IsSolved,
    OffGrid(Cell, Size),
    Given(Cell),
    NothingToUndo,
    NothingToRedo,
    NothingToClear,
    NoSolution,
    SeveralSolutions,
    /// The search for its solutions ran out of tries.
    TooHard,
    AllGiven,
    /// Another copy of the program has the puzzle open.
    Elsewhere,
    NoneOn {
        date: Date,
        today: Date,
    },
    NoSuchLesson(usize),
    NothingToShare(Date),
}

impl PuzzleNotice {
    /// As [`Notice::is_listing`](crate::session::Notice::is_listing).
    pub const fn is_listing(&self) -> bool {
        matches!(self, Self::Overview(..) | Self::Figures(_) | Self::Rules)
    }
}
