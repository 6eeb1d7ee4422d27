//! Why the arena stopped.

use std::io;
use std::path::PathBuf;

use crate::arena::program::{LONGEST_ANSWER, Silence};
use crate::core::Refusal;
use crate::core::notation::LayoutError;
use crate::core::voyage::VoyageRefusal;
use crate::syntax::MAX_LINE;
use crate::words::{Explain as _, quoted};

pub const MOST_LAYOUTS: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("--layouts cannot go with islands, which are new each game: leave one out")]
    LayoutsOnIslands,
    #[error("--duel takes two players: name each with --opponent, or one with --bot")]
    NotTwoPlayers,
    #[error("weapons need two sides: add --duel, or leave arsenal out")]
    ArsenalWithoutDuel,
    #[error("--bot needs a command, with any quotes in it closed, as in --bot \"python3 bot.py\"")]
    NoBotCommand,
    #[error("a bot plays guns only: leave arsenal out")]
    ArmedBot,
    #[error("cannot start the bot {}: {}. Give its path, or what runs it, as in \"python3 bot.py\"", quoted(.name), .cause.explain())]
    BotNotStarted { name: String, cause: io::Error },
    #[error("game {game}: the bot {fault}")]
    Bot { game: usize, fault: BotFault },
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
    #[error("{}", .0.explain())]
    Voyage(VoyageRefusal),
    #[error("cannot write the results: {}", .0.explain())]
    Output(#[from] io::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum BotFault {
    #[error("{}", describe_silence(.0))]
    Silent(Silence),
    #[error("answered {}, and not cells on the grid: name them from a1 at the top left, and send all else to standard error", quoted(.0))]
    NotCells(String),
    #[error("answered {}, which is illegal: {}", quoted(.0), .1.explain())]
    Illegal(String, Refusal),
}

fn describe_silence(silence: &Silence) -> String {
    match silence {
        Silence::Late(patience) => format!(
            "gave no answer within {} s: --bot-seconds gives it longer",
            patience.as_secs_f64()
        ),
        Silence::TooLong => format!("answered with a line of over {LONGEST_ANSWER} bytes"),
        Silence::Gone(Some(status)) => format!("ended without an answer ({status})"),
        Silence::Gone(None) => "closed its input or its output".to_owned(),
    }
}

impl From<Refusal> for ArenaError {
    fn from(cause: Refusal) -> Self {
        Self::Refused(cause)
    }
}
