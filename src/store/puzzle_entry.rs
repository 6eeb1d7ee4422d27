//! A puzzle under way, and one that is solved, as files hold them.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::core::notation::{read_cells, spaced};
use crate::core::puzzle::{Attempt, Clues, Lesson, Level, Move, Origin, Puzzle, Solve};
use crate::core::{Choice as _, Controller, Person, Size};
use crate::store::FileError;
use crate::store::fleet_entry::{misfit, read_field, read_key};
use crate::store::game_file::SeatEntry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPuzzle {
    /// The game's id. The puzzle's own is in its clues.
    pub id: String,
    pub player: Person,
    pub origin: Origin,
    pub attempt: Attempt,
    pub played: Duration,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OriginEntry {
    Made(u32),
    Daily { date: Date, counts: bool },
    Lesson(usize),
    Pasted,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PuzzleEntry {
    id: String,
    player: SeatEntry,
    origin: OriginEntry,
    puzzle: String,
    level: String,
    /// Stored, since finding it again may take seconds.
    solution: String,
    moves: Vec<String>,
    undone: usize,
    hints: u32,
    milliseconds: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SolveEntry {
    id: String,
    digest: String,
    rows: u8,
    columns: u8,
    level: String,
    origin: OriginEntry,
    seconds: u64,
    hints: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    repeat: bool,
}

impl From<Origin> for OriginEntry {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Made(number) => Self::Made(number.try_into().unwrap_or(u32::MAX)),
            Origin::Daily { date, counts } => Self::Daily { date, counts },
            Origin::Lesson(number) => Self::Lesson(number),
            Origin::Pasted => Self::Pasted,
        }
    }
}

impl OriginEntry {
    fn read(self) -> Result<Origin, FileError> {
        Ok(match self {
            Self::Made(number) => Origin::Made(number as usize),
            Self::Daily { date, counts } => Origin::Daily { date, counts },
            Self::Lesson(number) if Lesson::numbered(number).is_some() => Origin::Lesson(number),
            Self::Lesson(_) => return Err(misfit("origin")),
            Self::Pasted => Origin::Pasted,
        })
    }
}

impl From<&SavedPuzzle> for PuzzleEntry {
    fn from(SavedPuzzle { id, player, origin, attempt, played }: &SavedPuzzle) -> Self {
        let Puzzle { clues, solution, level } = attempt.puzzle();
        Self {
            id: id.clone(),
            player: Controller::Person(player.clone()).into(),
            origin: (*origin).into(),
            puzzle: clues.to_string(),
            level: level.word().to_owned(),
            solution: spaced(*solution),
            moves: attempt.moves().iter().map(Move::to_string).collect(),
            undone: attempt.undone(),
            hints: attempt.hints,
            milliseconds: played.as_millis().try_into().unwrap_or(u64::MAX),
        }
    }
}

impl PuzzleEntry {
    pub fn read(self) -> Result<SavedPuzzle, FileError> {
        let clues: Clues = read_field("puzzle", &self.puzzle, |id| id.parse().ok())?;
        let level = read_field("level", &self.level, Level::from_word)?;
        let puzzle = read_field("solution", &self.solution, |cells| {
            Puzzle::stored(clues, read_cells(cells)?.into_iter().collect(), level)
        })?;
        let moves = self.moves.iter().map(|text| read_field("moves", text, Move::parse));
        let attempt =
            Attempt::stored(puzzle, moves.collect::<Result<_, _>>()?, self.undone, self.hints);
        Ok(SavedPuzzle {
            id: read_field("id", &self.id, read_key)?,
            player: self.player.read()?.person().cloned().ok_or_else(|| misfit("player"))?,
            origin: self.origin.read()?,
            // A puzzle leaves this file with the move that solves it.
            attempt: attempt.filter(|it| !it.is_solved()).ok_or_else(|| misfit("moves"))?,
            played: Duration::from_millis(self.milliseconds),
        })
    }
}

impl SolveEntry {
    pub fn new(id: &str, solve: &Solve) -> Self {
        Self {
            id: id.to_owned(),
            digest: solve.digest.clone(),
            rows: solve.size.rows(),
            columns: solve.size.columns(),
            level: solve.level.word().to_owned(),
            origin: solve.origin.into(),
            seconds: solve.seconds,
            hints: solve.hints,
            repeat: solve.is_repeat,
        }
    }

    pub fn read(self) -> Result<(String, Solve), FileError> {
        let solve = Solve {
            digest: read_field("digest", &self.digest, read_key)?,
            size: Size::new(self.rows, self.columns).ok_or_else(|| misfit("rows"))?,
            level: read_field("level", &self.level, Level::from_word)?,
            origin: self.origin.read()?,
            seconds: self.seconds,
            hints: self.hints,
            is_repeat: self.repeat,
        };
        Ok((read_field("id", &self.id, read_key)?, solve))
    }
}
