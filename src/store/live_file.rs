//! A game in progress, and its file.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::core::notation::{read_cells, spaced};
use crate::core::{BySeat, Cell, CellSet, Deployment, Layout, Notes, Phase, Record, Sea, Seat};
use crate::net::SavedConnection;
use crate::store::document::Document;
use crate::store::fleet_entry::{
    ShipEntry, read_field, read_fleet, read_sea, write_fleet, write_rules,
};
use crate::store::game_file::AnyGameFile;
use crate::store::places::live_file;
use crate::store::{Damage, FileError, Log, MAX_FILE};

/// How long an invitation waits for a guest, and a guest for the host.
pub const INVITATION_LIFE: Duration = Duration::from_hours(24);

/// A game in progress, with all that resuming it exactly needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGame {
    pub record: Record,
    /// How often chance has placed a person's ships, which picks the next stream.
    pub draws: u64,
    /// Earlier states of the fleet that is being deployed, oldest first.
    pub undo: Vec<Deployment>,
    /// The cells that are marked for a salvo.
    pub marks: Vec<Cell>,
    /// By who wrote them.
    pub notes: BySeat<Notes>,
    /// The layouts that the Admiral has studied for this battle, newest first.
    pub studied: Option<Vec<(Sea, Layout)>>,
    pub log: Log,
    /// For a game over a network, in our own protocol.
    pub connection: Option<SavedConnection>,
    /// Whether this network game connects only when the player resumes it.
    pub stays_off: bool,
    /// When an invitation that nobody takes up, or a farewell that nobody hears, is given up.
    pub lapses: Option<Timestamp>,
    /// Whether its file is of an earlier version.
    pub is_old: bool,
}

impl From<Record> for LiveGame {
    fn from(record: Record) -> Self {
        let (undo, marks, notes, log) = Default::default();
        Self {
            record,
            draws: 0,
            undo,
            marks,
            notes,
            studied: None,
            connection: None,
            stays_off: false,
            lapses: None,
            log,
            is_old: false,
        }
    }
}

impl LiveGame {
    /// A network game keeps one file through its rematches, so that each save is whole.
    pub fn file(&self) -> String {
        let connection = self.connection.as_ref().map(|connection| String::from(connection.id));
        live_file(connection.as_ref().unwrap_or(&self.record.id))
    }

    /// Whether someone is waiting for it to go on.
    pub fn is_under_way(&self) -> bool {
        self.record.battle.seal(Seat::One).is_some() || self.connection.is_some()
    }

    /// Whether it is a network game whose two sides have yet to meet.
    pub fn is_unanswered(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| !connection.has_met())
    }

    /// Whether it is a network game that has ended here, and is kept only to tell the other side.
    pub fn is_closing(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.farewell.is_some())
    }

    pub fn has_lapsed(&self, now: Timestamp) -> bool {
        (self.is_unanswered() || self.is_closing()) && self.lapses.is_some_and(|it| it <= now)
    }
}

#[derive(Serialize, Deserialize)]
struct LiveFile<Game = AnyGameFile> {
    saved: Timestamp,
    game: Game,
    draws: u64,
    undo: Vec<Vec<ShipEntry>>,
    #[serde(default)]
    marks: String,
    /// For each seat, the cells that it has noted as water and as a ship.
    #[serde(default)]
    notes: [[String; 2]; 2],
    /// The rules, land and layout of each.
    #[serde(default)]
    studied: Option<Vec<[String; 3]>>,
    #[serde(rename = "seating", default, skip_serializing_if = "Option::is_none")]
    connection: Option<SavedConnection>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stays_off: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lapses: Option<Timestamp>,
    log: Log,
}

impl<Game> LiveFile<Game> {
    fn with(self, wrap: fn(Game) -> AnyGameFile) -> LiveFile {
        let Self {
            saved,
            game,
            draws,
            undo,
            marks,
            notes,
            studied,
            connection,
            stays_off,
            lapses,
            log,
        } = self;
        LiveFile {
            saved,
            game: wrap(game),
            draws,
            undo,
            marks,
            notes,
            studied,
            connection,
            stays_off,
            lapses,
            log,
        }
    }
}

impl Document for LiveFile {
    const FORMAT: &'static str = "battleship game in progress";
    const VERSION: u64 = 4;

    fn from_json(json: &str, version: u64) -> Result<Self, FileError> {
        Ok(match version {
            ..=1 => serde_json::from_str::<LiveFile<_>>(json)?.with(AnyGameFile::V1),
            _ => serde_json::from_str::<LiveFile<_>>(json)?.with(AnyGameFile::Current),
        })
    }
}

/// The game, and when it was saved.
pub fn read_live(bytes: &[u8]) -> Result<(LiveGame, Timestamp), FileError> {
    let file = LiveFile::from_bytes(bytes)?;
    let is_old = matches!(file.game, AnyGameFile::V1(_));
    let record = file.game.replay()?;
    if file.connection.is_some() && !record.setup.is_remote() {
        return Err(Damage::Unreadable(String::new()).in_field("seating"));
    }
    let undo = file.undo.iter().map(|fleet| read_fleet(fleet, record.sea()));
    let read_studied = |[rules, land, layout]: &[String; 3]| {
        let sea = read_sea(rules, land)?;
        let layout =
            Layout::parse(layout, sea).map_err(|it| Damage::Layout(it).in_field("studied"))?;
        Ok::<_, FileError>((sea, layout))
    };
    let noted = |text| read_field("notes", text, read_cells).map(CellSet::from_iter);
    let read_notes = |seat: Seat| {
        let [water, ship] = &file.notes[seat as usize];
        Ok::<_, FileError>(Notes { water: noted(water)?, ship: noted(ship)? })
    };
    let game = LiveGame {
        notes: BySeat::try_from_fn(read_notes)?,
        undo: undo.collect::<Result<_, _>>()?,
        marks: read_field("marks", &file.marks, read_cells)?,
        studied: file.studied.map(|all| all.iter().map(read_studied).collect()).transpose()?,
        record,
        draws: file.draws,
        log: file.log,
        stays_off: file.stays_off,
        // Before version 4, an invitation waited for ever.
        lapses: file
            .lapses
            .or(file.connection.as_ref().and(file.saved.checked_add(INVITATION_LIFE).ok())),
        connection: file.connection,
        is_old,
    };
    Ok((game, file.saved))
}

pub(super) fn write_live(game: &LiveGame, saved: Timestamp) -> Vec<u8> {
    let write_studied = |(sea, layout): &(Sea, Layout)| {
        [write_rules(sea.rules), spaced(sea.land), layout.to_string()]
    };
    // At one screen, either person may be the one to start the program again.
    let is_secret =
        game.record.setup.is_at_one_screen() && game.record.phase() == Phase::Deployment;
    let mut file = LiveFile {
        saved,
        game: AnyGameFile::Current(Box::new((&game.record).into())),
        draws: game.draws,
        undo: game.undo.iter().map(write_fleet).collect(),
        marks: spaced(&game.marks),
        notes: Seat::BOTH.map(|seat| [game.notes[seat].water, game.notes[seat].ship].map(spaced)),
        studied: game.studied.as_ref().map(|all| all.iter().map(write_studied).collect()),
        connection: game.connection.clone(),
        stays_off: game.stays_off,
        lapses: game.lapses,
        log: if is_secret { Log::default() } else { game.log.clone() },
    };
    let bytes = file.to_bytes();
    if bytes.len() <= MAX_FILE {
        return bytes;
    }
    // Only hundreds of huge lines or tags can do this. The game itself must still open.
    (file.undo, file.log) = Default::default();
    file.to_bytes()
}
