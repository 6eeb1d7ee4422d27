//! Why a line is not a command. Whether a command is legal is another question, for the rules.

use crate::core::ai::Opponent;
use crate::core::wording::{join, quoted};
use crate::core::{NameError, RulesError, ShipKind, Size};
use crate::lines::MAX_LINE;
use crate::settings::SettingError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("the line is over {MAX_LINE} characters: shorten it")]
    TooLong,
    #[error("{} is not a command: {}", quoted(.word), way_on(*.nearest))]
    Unknown { word: String, nearest: Option<&'static str> },
    #[error("\"i {0}\" could be a new game or a shot: type \"init {0}\" or \"shoot i{0}\"")]
    InitOrShot(u8),
    #[error("{what} is missing: use {usage}")]
    Missing { what: &'static str, usage: String },
    #[error("{} does not belong here: use {usage}", quoted(.text))]
    Unexpected { text: String, usage: String },
    #[error("{what} is given twice: use {usage}")]
    Twice { what: &'static str, usage: String },
    #[error("{} is not a cell: write a row and a column, as in b4; {}", quoted(.text), .size.range())]
    NotACell { text: String, size: Size },
    #[error("{} is off the grid: {}", quoted(.text), .size.range())]
    OffGrid { text: String, size: Size },
    #[error("{} is not a ship: this fleet has {}", quoted(.name), ShipKind::list(.fleet))]
    NotAShip { name: String, fleet: &'static [ShipKind] },
    #[error("{} is not an orientation: use h or v", quoted(.0))]
    NotAnOrientation(String),
    #[error("{} is not an opponent: choose from {}", quoted(.0), join(Opponent::ALL.map(Opponent::name), "and"))]
    NotAnOpponent(String),
    #[error("{} is not a number from 1 up: use {usage}", quoted(.text))]
    NotANumber { text: String, usage: String },
    #[error("this would forget every finished game: type \"history clear confirm\" to do so")]
    Unconfirmed,
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Setting(#[from] SettingError),
}

fn way_on(nearest: Option<&str>) -> String {
    match nearest {
        Some(name) => format!("did you mean \"{name}\"?"),
        None => "\"help\" lists them".to_owned(),
    }
}
