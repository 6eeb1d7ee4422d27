//! The command language. A click, a drop and a typed line all become a [`Command`].

mod arguments;
mod assist;
mod error;
mod fields;
mod help;
mod parse;
mod table;

use std::fmt;

pub use assist::{complete, syntax_hint};
pub use error::ParseError;
pub use help::{command_help, full_help, rules_in_brief};
pub use parse::{Situation, parse};
pub use table::{COMMANDS, Spec, Topic};

use crate::core::ai::Opponent;
use crate::core::wording::spaced;
use crate::core::{Cell, Measure, Orientation, Rules, ShipKind, TaggedShip};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Init(Rules),
    New,
    Opponents,
    Opponent(Opponent),
    Put(TaggedShip),
    /// The ship that covers `from` gets a new head, and perhaps a new orientation.
    Move {
        from: Cell,
        head: Cell,
        orientation: Option<Orientation>,
    },
    Rotate(Cell),
    Remove(Cell),
    Random,
    Clear,
    Undo,
    List {
        kinds: Vec<ShipKind>,
        tags: Vec<String>,
    },
    ListTags,
    Begin,
    QuickStart,
    Shoot(Vec<Cell>),
    Surrender,
    Board,
    Stats,
    Career,
    HighScores(Option<Measure>),
    History,
    ClearHistory,
    Patterns,
    SavePattern(String),
    LoadPattern(String),
    DeletePattern(String),
    Save,
    Export {
        path: String,
        overwrite: bool,
    },
    Import(String),
    Hint,
    Odds,
    HideOdds,
    Review(Option<usize>),
    Retry(usize),
    Back,
    Settings,
    Set {
        name: &'static str,
        value: String,
    },
    Help(Option<&'static str>),
    Exit,
}

/// The shortest line that parses to the same command. The log echoes clicks in this form.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefixed =
            |tags: &[String]| tags.iter().map(|tag| format!(" t/{tag}")).collect::<String>();
        match self {
            Self::Init(rules) => write!(f, "init {rules}"),
            Self::New => f.write_str("new"),
            Self::Opponents => f.write_str("opponent"),
            Self::Opponent(opponent) => write!(f, "opponent {}", opponent.name()),
            Self::Put(TaggedShip { ship, tags }) => {
                let way = ship.orientation.letter();
                write!(f, "put {} {} {way}{}", ship.kind, ship.head, prefixed(tags))
            }
            Self::Move { from, head, orientation: None } => write!(f, "move {from} {head}"),
            Self::Move { from, head, orientation: Some(way) } => {
                write!(f, "move {from} {head} {}", way.letter())
            }
            Self::Rotate(cell) => write!(f, "rotate {cell}"),
            Self::Remove(cell) => write!(f, "remove {cell}"),
            Self::Random => f.write_str("random"),
            Self::Clear => f.write_str("clear"),
            Self::Undo => f.write_str("undo"),
            Self::List { kinds, tags } => {
                let names: String = kinds.iter().map(|kind| format!(" n/{kind}")).collect();
                write!(f, "list{names}{}", prefixed(tags))
            }
            Self::ListTags => f.write_str("listTags"),
            Self::Begin => f.write_str("begin"),
            Self::QuickStart => f.write_str("quickStart"),
            Self::Shoot(cells) => write!(f, "shoot {}", spaced(cells)),
            Self::Surrender => f.write_str("surrender"),
            Self::Board => f.write_str("board"),
            Self::Stats => f.write_str("stats"),
            Self::Career => f.write_str("stats all"),
            Self::HighScores(None) => f.write_str("stats highscore"),
            Self::HighScores(Some(by)) => write!(f, "stats highscore t/{}", by.word()),
            Self::History => f.write_str("history"),
            Self::ClearHistory => f.write_str("history clear confirm"),
            Self::Patterns => f.write_str("pattern list"),
            Self::SavePattern(name) => write!(f, "pattern save {name}"),
            Self::LoadPattern(name) => write!(f, "pattern load {name}"),
            Self::DeletePattern(name) => write!(f, "pattern delete {name}"),
            Self::Save => f.write_str("save"),
            Self::Export { path, overwrite: false } => write!(f, "export {path}"),
            Self::Export { path, overwrite: true } => write!(f, "export {path} overwrite"),
            Self::Import(path) => write!(f, "import {path}"),
            Self::Hint => f.write_str("hint"),
            Self::Odds => f.write_str("odds"),
            Self::HideOdds => f.write_str("odds off"),
            Self::Review(None) => f.write_str("review"),
            Self::Review(Some(number)) => write!(f, "review {number}"),
            Self::Retry(shot) => write!(f, "retry {shot}"),
            Self::Back => f.write_str("back"),
            Self::Settings => f.write_str("set"),
            Self::Set { name, value } => write!(f, "set {name} {value}"),
            Self::Help(None) => f.write_str("help"),
            Self::Help(Some(name)) => write!(f, "help {name}"),
            Self::Exit => f.write_str("exit"),
        }
    }
}
