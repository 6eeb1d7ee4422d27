//! The file of an unfinished game.

use jiff::Timestamp;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::core::notation::{read_cells, spaced};
use crate::core::{BySeat, Controller, Layout, Phase, Sea, Seat};
use crate::net::SavedConnection;
use crate::store::document::Document;
use crate::store::fleet_entry::{
    ShipEntry, misfit, read_field, read_fleet, read_key, read_notes, read_sea, write_fleet,
    write_notes,
};
use crate::store::game_file::{GameFile, SeatEntry};
use crate::store::game_file_v1::GameFileV1;
use crate::store::puzzle_entry::PuzzleEntry;
use crate::store::voyage_entry::VoyageEntry;
use crate::store::{
    Damage, FileError, GameInfo, INVITATION_LIFE, LiveGame, Lobby, Log, MAX_FILE, SavedBattle,
    SavedState,
};

#[derive(Default, Serialize, Deserialize)]
struct LiveFile<Lines> {
    saved: Timestamp,
    begun: Option<Timestamp>,
    /// A file has a puzzle, a voyage, a lobby, or a game with the fields after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    voyage: Option<VoyageEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lobby: Option<LobbyEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameFile>,
    #[serde(skip)]
    game_v1: Option<GameFileV1>,
    draws: u64,
    undo: Vec<Vec<ShipEntry>>,
    #[serde(default)]
    marks: String,
    /// For each seat, the cells that it has noted as water and as a ship.
    #[serde(default)]
    notes: [[String; 2]; 2],
    /// The rules, land and layout of each game that the Admiral has studied.
    studied: Option<Vec<[String; 3]>>,
    #[serde(rename = "seating", skip_serializing_if = "Option::is_none")]
    connection: Option<SavedConnection>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stays_off: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    muted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    lapses: Option<Timestamp>,
    log: Lines,
}

#[derive(Serialize, Deserialize)]
struct LobbyEntry {
    id: String,
    player: SeatEntry,
    rules: String,
    fleet: Vec<ShipEntry>,
}

/// In place of the log, which is most of the file, where nobody will read it.
#[derive(Serialize)]
struct Skipped;

impl<'de> Deserialize<'de> for Skipped {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(from).map(|_| Self)
    }
}

impl<Lines: Serialize + DeserializeOwned> Document for LiveFile<Lines> {
    const FORMAT: &'static str = "battleship game in progress";
    const VERSION: u64 = 4;

    fn from_json(json: &str, version: u64) -> Result<Self, FileError> {
        if version > 1 {
            return Ok(serde_json::from_str(json)?);
        }
        let mut file: Value = serde_json::from_str(json)?;
        let game_v1 = file.get_mut("game").map(Value::take).map(serde_json::from_value);
        Ok(Self { game_v1: game_v1.transpose()?, ..serde_json::from_value(file)? })
    }
}

pub fn read_live(bytes: &[u8]) -> Result<LiveGame, FileError> {
    LiveFile::from_bytes(bytes)?.read(|log| log)
}

/// For a list of games. Saving what this gives would lose the log.
pub(super) fn read_live_without_log(bytes: &[u8]) -> Result<LiveGame, FileError> {
    LiveFile::from_bytes(bytes)?.read(|Skipped| Log::default())
}

impl<Lines> LiveFile<Lines> {
    fn read(mut self, into_log: fn(Lines) -> Log) -> Result<LiveGame, FileError> {
        let (is_old, state) = (self.game_v1.is_some(), self.read_state()?);
        // Before version 4, an invitation waited for ever.
        let lapses = self.connection.as_ref().and(self.saved.checked_add(INVITATION_LIFE).ok());
        let info = GameInfo {
            begun: self.begun.unwrap_or(self.saved),
            saved: self.saved,
            log: into_log(self.log),
            connection: self.connection,
            stays_off: self.stays_off,
            is_muted: self.muted,
            lapses: self.lapses.or(lapses),
            is_old,
        };
        Ok(LiveGame { state, info })
    }

    fn read_state(&mut self) -> Result<SavedState, FileError> {
        if let Some(puzzle) = self.puzzle.take().filter(|_| self.connection.is_none()) {
            return Ok(SavedState::Puzzle(Box::new(puzzle.read()?)));
        }
        if let Some(voyage) = self.voyage.take().filter(|_| self.connection.is_none()) {
            return Ok(SavedState::Voyage(Box::new(voyage.read()?)));
        }
        let is_dealt = self.connection.as_ref().is_none_or(SavedConnection::has_game);
        let record = match (self.game.take(), self.game_v1.take(), self.lobby.take()) {
            (Some(game), ..) => game.replay()?,
            (_, Some(game), _) => game.replay()?,
            (.., Some(LobbyEntry { id, player, rules, fleet })) if !is_dealt => {
                return Ok(SavedState::Lobby(Lobby {
                    id: read_field("id", &id, read_key)?,
                    player: player.read()?.person().cloned().ok_or_else(|| misfit("player"))?,
                    fleet: read_fleet(&fleet, read_sea(&rules, "")?)?,
                }));
            }
            _ => return Err(misfit("game")),
        };
        if self.connection.is_some() && !record.setup.is_remote() {
            return Err(misfit("seating"));
        }
        // Before version 4, a lobby was stored as a battle that had not begun.
        if !is_dealt {
            let player = record.setup.controllers.one.person().ok_or_else(|| misfit("seats"))?;
            let (player, fleet) = (player.clone(), record.secrets.fleets.one);
            return Ok(SavedState::Lobby(Lobby { id: record.id, player, fleet }));
        }
        let undo = self.undo.iter().map(|fleet| read_fleet(fleet, record.sea()));
        let studied = self.studied.as_ref().map(|all| all.iter().map(read_studied).collect());
        Ok(SavedState::Battle(Box::new(SavedBattle {
            notes: BySeat::try_from_fn(|seat| read_notes(&self.notes[seat as usize]))?,
            undo: undo.collect::<Result<_, _>>()?,
            marks: read_field("marks", &self.marks, read_cells)?,
            studied: studied.transpose()?,
            draws: self.draws,
            record,
        })))
    }
}

fn read_studied([rules, land, layout]: &[String; 3]) -> Result<(Sea, Layout), FileError> {
    let sea = read_sea(rules, land)?;
    Ok((sea, Layout::parse(layout, sea).map_err(|it| Damage::Layout(it).in_field("studied"))?))
}

pub(super) fn write_live(LiveGame { state, info }: LiveGame) -> Vec<u8> {
    let mut file = LiveFile {
        saved: info.saved,
        begun: Some(info.begun),
        connection: info.connection,
        stays_off: info.stays_off,
        muted: info.is_muted,
        lapses: info.lapses,
        log: info.log,
        ..LiveFile::default()
    };
    match state {
        SavedState::Lobby(Lobby { id, player, fleet }) => {
            let (player, rules) =
                (Controller::Person(player).into(), fleet.sea().rules.to_string());
            file.lobby = Some(LobbyEntry { id, player, rules, fleet: write_fleet(&fleet) });
        }
        SavedState::Battle(battle) => file.add_battle(&battle),
        SavedState::Puzzle(puzzle) => file.puzzle = Some((&*puzzle).into()),
        SavedState::Voyage(voyage) => file.voyage = Some((&*voyage).into()),
    }
    let bytes = file.to_bytes();
    if bytes.len() <= MAX_FILE {
        return bytes;
    }
    // Only hundreds of huge lines or tags can do this. The game itself must still open.
    (file.undo, file.log) = Default::default();
    file.to_bytes()
}

impl LiveFile<Log> {
    fn add_battle(
        &mut self,
        SavedBattle { record, draws, undo, marks, notes, studied }: &SavedBattle,
    ) {
        let write_studied = |(sea, layout): &(Sea, Layout)| {
            [sea.rules.to_string(), spaced(sea.land), layout.to_string()]
        };
        (self.game, self.draws, self.marks) = (Some(record.into()), *draws, spaced(marks));
        self.undo = undo.iter().map(write_fleet).collect();
        self.notes = Seat::BOTH.map(|seat| write_notes(notes[seat]));
        self.studied = studied.as_ref().map(|all| all.iter().map(write_studied).collect());
        // At one screen, either person may be the one to start the program again.
        if record.setup.is_at_one_screen() && record.phase() == Phase::Deployment {
            self.log.clear();
        }
    }
}
