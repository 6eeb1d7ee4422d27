//! An unfinished game, with all that resuming it exactly needs.

use std::time::Duration;

use jiff::Timestamp;

use crate::core::{BySeat, Cell, Deployment, Layout, Marks, Person, Record, Sea, Seat};
use crate::net::SavedConnection;
use crate::store::places::live_file;
use crate::store::{Log, SavedPuzzle, SavedVoyage};

/// How long an invitation waits for a guest, and a guest for the host.
pub const INVITATION_LIFE: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGame {
    pub state: SavedState,
    pub info: GameInfo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedState {
    Lobby(Lobby),
    Battle(Box<SavedBattle>),
    Puzzle(Box<SavedPuzzle>),
    Voyage(Box<SavedVoyage>),
}

/// A network game that has yet to be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lobby {
    pub id: String,
    pub player: Person,
    /// The ships that the player had placed, on the rules that a host offers.
    pub fleet: Deployment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedBattle {
    pub record: Record,
    /// How often chance has placed a person's ships, which picks the next stream.
    pub draws: u64,
    /// Earlier states of the fleet that is being deployed, oldest first.
    pub undo: Vec<Deployment>,
    /// The cells that are marked for a salvo.
    pub marks: Vec<Cell>,
    /// By who wrote them.
    pub notes: BySeat<Marks>,
    /// The layouts that the Admiral has studied for this battle, newest first.
    pub studied: Option<Vec<(Sea, Layout)>>,
}

/// What an unfinished game of any kind has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInfo {
    pub begun: Timestamp,
    pub saved: Timestamp,
    pub log: Log,
    /// For a game over a network, in our own protocol.
    pub connection: Option<SavedConnection>,
    /// Whether the game connects only when the player resumes it.
    pub stays_off: bool,
    /// Whether the other side's chat is hidden.
    pub is_muted: bool,
    /// When an invitation that nobody takes up, or a farewell that nobody hears, is given up.
    pub lapses: Option<Timestamp>,
    /// Whether the file is of the first version, which is migrated only by playing on.
    pub is_old: bool,
}

impl SavedState {
    pub fn id(&self) -> &str {
        match self {
            Self::Lobby(lobby) => &lobby.id,
            Self::Battle(battle) => &battle.record.id,
            Self::Puzzle(puzzle) => &puzzle.id,
            Self::Voyage(voyage) => &voyage.id,
        }
    }

    /// Everyone at this computer who plays in the game. The first owns it.
    pub fn people(&self) -> Vec<&Person> {
        match self {
            Self::Lobby(lobby) => vec![&lobby.player],
            Self::Battle(battle) => {
                let controllers = &battle.record.setup.controllers;
                Seat::BOTH.into_iter().filter_map(|seat| controllers[seat].person()).collect()
            }
            Self::Puzzle(puzzle) => vec![&puzzle.player],
            Self::Voyage(voyage) => vec![&voyage.player],
        }
    }

    /// As [`Self::people`].
    pub fn people_mut(&mut self) -> Vec<&mut Person> {
        match self {
            Self::Lobby(lobby) => vec![&mut lobby.player],
            Self::Battle(battle) => battle.record.setup.people_mut().collect(),
            Self::Puzzle(puzzle) => vec![&mut puzzle.player],
            Self::Voyage(voyage) => vec![&mut voyage.player],
        }
    }

    /// Whether the player has placed a ship or made a move.
    fn is_begun(&self) -> bool {
        match self {
            Self::Lobby(_) => false,
            Self::Battle(battle) => battle.is_begun(),
            Self::Puzzle(puzzle) => puzzle.attempt.is_begun(),
            // A voyage that was dropped would be drawn anew.
            Self::Voyage(_) => true,
        }
    }
}

impl LiveGame {
    pub fn id(&self) -> &str {
        self.state.id()
    }

    pub fn file(&self) -> String {
        self.info.file(self.id())
    }

    pub fn record(&self) -> Option<&Record> {
        if let SavedState::Battle(battle) = &self.state { Some(&battle.record) } else { None }
    }

    pub fn people(&self) -> Vec<&Person> {
        self.state.people()
    }

    /// Whether anything would be lost with the game.
    pub fn is_begun(&self) -> bool {
        self.info.connection.is_some() || self.state.is_begun()
    }
}

impl From<Record> for SavedBattle {
    fn from(record: Record) -> Self {
        let (undo, marks, notes) = Default::default();
        Self { record, draws: 0, undo, marks, notes, studied: None }
    }
}

impl SavedBattle {
    /// Whether the player has fired, been helped or made a note.
    pub fn has_moves(&self) -> bool {
        self.record.battle.turns_by(Seat::One) > 0
            || self.record.assisted
            || self.notes != BySeat::default()
    }

    /// Whether the player has placed a ship or made a move.
    pub fn is_begun(&self) -> bool {
        let has_ships = !self.record.secrets.fleets.one.placed().is_empty();
        self.has_moves() || (has_ships && self.record.battle.conditions().has_deployment())
    }
}

impl GameInfo {
    /// A network game keeps one file through its lobby and its rematches, so that each save is whole.
    pub fn file(&self, id: &str) -> String {
        live_file(&self.connection.as_ref().map_or(id.to_owned(), |it| String::from(it.id)))
    }

    /// Whether this is a network game whose two sides have yet to meet.
    pub fn is_unanswered(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| !connection.has_met())
    }

    /// Whether this is a network game that has ended here, and is kept only to tell the other side.
    pub fn is_closing(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.farewell.is_some())
    }

    pub fn has_lapsed(&self, now: Timestamp) -> bool {
        (self.is_unanswered() || self.is_closing()) && self.lapses.is_some_and(|it| it <= now)
    }
}
