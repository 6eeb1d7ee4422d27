//! Why a line is not a command. Whether a command is legal is another question, for the session.

use crate::core::puzzle::IdError;
use crate::core::{Attack, Cell, FleetSpec, NameError, RulesError, ShipKind, Size, choice};
use crate::net::InvitationError;

/// How to write a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Usage {
    pub syntax: String,
    /// `None` for a command that takes nothing.
    pub example: Option<String>,
}

choice! {
    /// A part of a command.
    pub enum Part {
        Action = "action",
        Cell = "cell",
        File = "file",
        Line = "line",
        Mark = "mark",
        Name = "name",
        Number = "number",
        Orientation = "orientation",
        Ship = "ship",
        Store = "store",
        Text = "text",
        Value = "value",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    TooLong,
    Unknown {
        word: String,
        nearest: Option<&'static str>,
    },
    /// `i 8`, in a battle.
    InitOrShot(u8),
    Missing(Part, Usage),
    Twice(Part, Usage),
    Unexpected(String, Usage),
    NotANumber(String, Usage),
    NotACell {
        text: String,
        size: Size,
    },
    /// A cell, but for a letter of another alphabet.
    NotLatin(String),
    OffGrid {
        text: String,
        size: Size,
    },
    NotAShip {
        name: String,
        fleet: FleetSpec,
    },
    NotAnOrientation(String),
    NotAHeading(String),
    /// A torpedo could run either of these ways from a corner.
    TwoHeadings([Attack; 2]),
    /// Two cells that are not the ends of this ship.
    WrongEnds {
        kind: ShipKind,
        ends: [Cell; 2],
    },
    NotAnOpponent(String),
    NotASetting(String),
    NotARelay(String),
    NotAPort(String),
    NotADate(String),
    NotAPuzzleSize(String),
    /// Neither a row nor a column of a grid of this size.
    NotALine {
        text: String,
        size: Size,
    },
    /// The ends of a run of cells, which are in no one row or column.
    NotInLine([Cell; 2]),
    PuzzleId(IdError),
    /// Neither a voyage's code nor a flagship.
    NotAVoyageCode(String),
    NotAStore(String),
    Invitation(InvitationError),
    ChatTooLong,
    BadValue {
        setting: &'static str,
        value: String,
    },
    /// `history clear`, without `confirm`.
    Unconfirmed,
    Name(NameError),
    Rules(RulesError),
}
