//! Battleship solitaire: a known fleet is hidden, and the totals of rows and columns tell where.
//!
//! One set of named rules, in `rules.rs`, grades puzzles, makes them, prunes the search that counts
//! solutions, and gives hints. `docs/reference/puzzles.md` has the method.

mod attempt;
mod clues;
mod count;
mod daily;
mod hint;
mod id;
mod lessons;
mod level;
mod maker;
mod picture;
mod pieces;
mod position;
mod remaining;
mod rules;
mod solver;
mod solves;
mod step;
mod what_if;

pub use attempt::*;
pub use clues::*;
pub use count::*;
pub use daily::*;
pub use hint::*;
pub use id::*;
pub use lessons::*;
pub use level::*;
pub use maker::*;
pub use picture::*;
pub use pieces::*;
pub use position::Fault;
pub use rules::Rule;
pub use solver::{Puzzle, is_solved_by};
pub use solves::*;
pub use step::*;
pub use what_if::{Stage, Thought};
