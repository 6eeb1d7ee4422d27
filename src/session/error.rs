//! Why a command was refused.

use std::io;

use super::describe_rules;
use crate::command::ParseError;
use crate::core::wording::{count, quoted};
use crate::core::{Refusal, Rules};
use crate::settings::SettingError;
use crate::store::Problem;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    File(#[from] Problem),
    #[error(
        "that belongs to deployment, and the battle has begun: fire with \"shoot\", or start again with \"new\""
    )]
    NotDeploying,
    #[error(
        "that belongs to the battle, which has not begun: place your fleet and \"begin\", or \"quickStart\""
    )]
    NotBegun,
    #[error("the opponent cannot change during a battle: finish it, or start again with \"new\"")]
    OpponentFixed,
    #[error("there is nothing to undo: no ship has been placed or moved in this game")]
    NothingToUndo,
    #[error("there is no pattern {}: \"pattern list\" shows them", quoted(.0))]
    NoPattern(String),
    #[error("the pattern {} was made for {} and does not fit this game: {cause}", quoted(.name), describe_rules(*.made_for))]
    PatternMisfit { name: String, made_for: Rules, cause: Refusal },
    #[error("there is no finished game yet: play one to the end, or \"import\" one")]
    NoFinishedGame,
    #[error("there is no game {number}: the history holds {}", count(*.games, "game"))]
    NoSuchGame { number: usize, games: usize },
    #[error("there is no shot {number}: you fired {} in that game", count(*.fired, "shot"))]
    NoSuchShot { number: usize, fired: usize },
    #[error("this is a practice game: \"back\" returns to your own game first")]
    Practising,
    #[error("you are in your own game already: \"back\" leaves a practice game or a review")]
    NowhereBack,
    #[error("{0} exists already: choose another name, or add \"overwrite\"")]
    Exists(String),
    #[error("{path} cannot be written: {cause}")]
    Unwritable { path: String, cause: io::Error },
    #[error("{0}")]
    Worded(String),
}
