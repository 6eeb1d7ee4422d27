//! Why the arena stopped.

use std::io;
use std::path::PathBuf;

use crate::core::Refusal;
use crate::core::notation::LayoutError;
use crate::syntax::MAX_LINE;
use crate::words::Explain as _;

pub const MOST_LAYOUTS: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("--layouts cannot go with islands, which are new each game: leave one out")]
    LayoutsOnIslands,
    #[error("--duel takes two players: name each with --opponent")]
    NotTwoPlayers,
    #[error("weapons need two sides: add --duel, or leave arsenal out")]
    ArsenalWithoutDuel,
    #[error("cannot read {}: {}", .path.display(), .cause.explain())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} holds no layout: write one a line, as in a1h5 c1h3 e1v2", .0.display())]
    NoLayouts(PathBuf),
    #[error("{} holds more than {MOST_LAYOUTS} layouts: split it", .0.display())]
    TooManyLayouts(PathBuf),
    #[error("{}, line {line}: over {MAX_LINE} characters: write one layout a line", .path.display())]
    LongLine { path: PathBuf, line: usize },
    #[error("{}, line {line}: {}", .path.display(), .cause.explain())]
    BadLayout { path: PathBuf, line: usize, cause: LayoutError },
    #[error("{}", .0.explain())]
    Refused(Refusal),
    #[error("cannot write the results: {}", .0.explain())]
    Output(#[from] io::Error),
}

impl From<Refusal> for ArenaError {
    fn from(cause: Refusal) -> Self {
        Self::Refused(cause)
    }
}
