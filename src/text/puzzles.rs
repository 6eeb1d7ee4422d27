//! `battleship puzzles`: makes puzzles, or solves a file of them.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::core::notation::{short_ship, spaced};
use crate::core::puzzle::{Clues, Counter, IdError, Level, Maker, Puzzle, Solutions, ships_on};
use crate::core::{Choice as _, Seed, Size};
use crate::syntax::{Lines, MAX_LINE, find_puzzle_id, is_blank_or_comment};
use crate::words::{Explain as _, one_of};

const MOST_SOLUTIONS: usize = 100_000;
/// The search for one puzzle's solutions gives up after this many tries: up to ten seconds or so.
const MOST_TRIES: usize = 5_000_000;

#[derive(Clone, Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("task").args(["make", "solve"]).required(true))]
pub struct PuzzleOptions {
    /// Print the ids of so many new puzzles, one a line
    #[arg(long, value_name = "N")]
    make: Option<u64>,
    /// From 6 to 15
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_size, conflicts_with = "solve")]
    size: Size,
    /// easy, normal, hard or expert
    #[arg(long, default_value = "hard", value_parser = parse_level, conflicts_with = "solve")]
    level: Level,
    /// The same seed gives the same puzzles [default: a new one each run]
    #[arg(long, value_name = "N", conflicts_with = "solve")]
    seed: Option<u64>,
    /// For each id in this file, print how many solutions it has, or 1 with its level and fleet
    #[arg(long, value_name = "FILE")]
    solve: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum PuzzlesError {
    #[error("cannot read {}: {}", .path.display(), .cause.explain())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} holds no puzzle: write one id a line", .0.display())]
    NoPuzzles(PathBuf),
    #[error("{}, line {line}: {fault}", .path.display())]
    Line { path: PathBuf, line: usize, fault: LineFault },
    #[error("cannot write the results: {}", .0.explain())]
    Output(#[from] io::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum LineFault {
    #[error("over {MAX_LINE} characters: write one id a line")]
    TooLong,
    #[error("{}", .0.explain())]
    Id(IdError),
    #[error("the puzzle leaves too much open: {MOST_TRIES} tries did not count its solutions")]
    TooHard,
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    text.trim().parse().ok().and_then(Size::square).ok_or("give a size from 6 to 15")
}

fn parse_level(text: &str) -> Result<Level, String> {
    Level::from_word(text.trim()).ok_or_else(|| format!("choose {}", one_of(Level::words())))
}

pub fn run_puzzles(options: &PuzzleOptions, out: &mut impl Write) -> Result<(), PuzzlesError> {
    let outcome = match &options.solve {
        Some(path) => solve_file(path, out),
        None => make(options, out).map_err(PuzzlesError::from),
    };
    match outcome {
        Err(PuzzlesError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn make(options: &PuzzleOptions, out: &mut impl Write) -> io::Result<()> {
    let seed = options.seed.map_or_else(|| Seed::from_bytes(rand::random()), Seed::from_number);
    (0..options.make.unwrap_or(0)).try_for_each(|number| {
        let mut maker = Maker::new(options.size, options.level, seed.stream("puzzle", number));
        writeln!(out, "{}", maker.finish().clues)
    })
}

fn solve_file(path: &Path, out: &mut impl Write) -> Result<(), PuzzlesError> {
    let unreadable = |cause| PuzzlesError::Unreadable { path: path.into(), cause };
    let mut has_puzzle = false;
    for (line, text) in (1..).zip(Lines::new(File::open(path).map_err(unreadable)?)) {
        let text = text.map_err(unreadable)?;
        let answer = match &text {
            _ if text.chars().count() > MAX_LINE => Err(LineFault::TooLong),
            text if is_blank_or_comment(text) => continue,
            text => find_puzzle_id(text)
                .unwrap_or(Err(IdError::NotAnId))
                .map_err(LineFault::Id)
                .and_then(solve),
        };
        writeln!(
            out,
            "{}",
            answer.map_err(|fault| PuzzlesError::Line { path: path.into(), line, fault })?
        )?;
        has_puzzle = true;
    }
    if has_puzzle { Ok(()) } else { Err(PuzzlesError::NoPuzzles(path.into())) }
}

fn solve(clues: Clues) -> Result<String, LineFault> {
    match Counter::new(clues.clone(), MOST_SOLUTIONS, MOST_TRIES).finish() {
        Solutions::One(solution) => {
            let fleet = spaced(ships_on(solution).into_iter().map(short_ship));
            Ok(format!("1 {} {fleet}", Puzzle::graded(clues, solution).level.word()))
        }
        Solutions::Other(count) => Ok(count.to_string()),
        Solutions::Unknown => Err(LineFault::TooHard),
    }
}
