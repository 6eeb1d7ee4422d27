//! Games in progress. Each has a file of its own, claimed by the copy that plays it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::fleet_entry::{ShipEntry, read_fleet, write_fleet};
use super::game_file::{GameFile, write_game};
use super::history::history_name;
use super::{FileError, Problem, Store};
use crate::core::{Deployment, Phase, Record};
use crate::log::Log;

pub const FOLDER: &str = "live/";

/// A game in progress, with all that resuming it exactly needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGame {
    pub record: Record,
    /// How often chance has placed the player's ships, which picks the next stream.
    pub draws: u64,
    /// Earlier states of the fleet, oldest first.
    pub undo: Vec<Deployment>,
    pub log: Log,
}

impl From<Record> for LiveGame {
    fn from(record: Record) -> Self {
        Self { record, draws: 0, undo: Vec::new(), log: Log::default() }
    }
}

#[derive(Serialize, Deserialize)]
struct LiveFile {
    saved: Timestamp,
    game: GameFile,
    draws: u64,
    undo: Vec<Vec<ShipEntry>>,
    log: Log,
}

impl Document for LiveFile {
    const FORMAT: &'static str = "battleship game in progress";
}

fn live_name(id: &str) -> String {
    format!("{FOLDER}{id}.json")
}

/// What was found at start-up.
#[derive(Default)]
pub struct Resumed {
    pub game: Option<LiveGame>,
    /// Battles that other copies left, which later starts will resume.
    pub other_battles: usize,
    pub problems: Vec<Problem>,
}

impl Store {
    /// Claims the best game that no other copy is playing: a battle before a deployment, and
    /// then the one saved last.
    pub fn resume(&mut self) -> Resumed {
        let mut resumed = Resumed::default();
        let mut found = Vec::new();
        for name in self.files.outbox.list(FOLDER) {
            // Where claims cannot be made at all, resuming beats stranding the game.
            let Some(claim) = self.storage().claim(&name).unwrap_or(Some(Box::new(()))) else {
                continue;
            };
            match self.files.load(&name, |bytes| read_live(bytes, &name)) {
                // The program was stopped between archiving the game and removing this file.
                Ok(Some((_, game))) if self.files.is_archived(&game.record.id) => {
                    self.files.outbox.remove(name);
                }
                Ok(Some((saved, game))) => found.push((saved, game, name, claim)),
                Ok(None) => {}
                Err(problem) => resumed.problems.push(problem),
            }
        }
        let is_battle = |game: &LiveGame| game.record.phase() != Phase::Deployment;
        found.sort_by_key(|(saved, game, ..)| (is_battle(game), *saved));
        if let Some((_, game, name, claim)) = found.pop() {
            self.claims.insert(name, Some(claim));
            resumed.game = Some(game);
        }
        resumed.other_battles = found.iter().filter(|(_, game, ..)| is_battle(game)).count();
        resumed
    }

    pub fn save_live(&mut self, game: &LiveGame, saved: Timestamp) {
        let mut file = LiveFile {
            saved,
            game: GameFile::from(&game.record),
            draws: game.draws,
            undo: game.undo.iter().map(write_fleet).collect(),
            log: game.log.clone(),
        };
        let mut bytes = file.to_bytes();
        if bytes.len() > super::MAX_FILE {
            // Only hundreds of huge lines or tags can do this. The game itself must still open.
            (file.undo, file.log) = Default::default();
            bytes = file.to_bytes();
        }
        let name = live_name(&game.record.id);
        self.claims.entry(name.clone()).or_default();
        self.files.outbox.write(name, bytes);
    }

    /// Moves a game that has ended into the history.
    pub fn archive(&mut self, record: &Record) {
        let (live, archived) = (live_name(&record.id), history_name(&record.id));
        self.released.push(live.clone());
        self.files.outbox.supersede(live, archived, write_game(record));
    }

    /// Forgets a deployment that never became a battle.
    pub fn discard(&mut self, record: &Record) {
        let name = live_name(&record.id);
        if self.claims.contains_key(&name) {
            self.released.push(name.clone());
            self.files.outbox.remove(name);
        }
    }
}

fn read_live(bytes: &[u8], name: &str) -> Result<(Timestamp, LiveGame), FileError> {
    let file = LiveFile::from_bytes(bytes)?;
    let record = file.game.replay()?;
    if live_name(&record.id) != name {
        return Err(FileError::at("id", "it differs from the file's name"));
    }
    let undo = file.undo.into_iter().map(|fleet| read_fleet(fleet, record.sea()));
    let undo = undo.collect::<Result<_, _>>()?;
    Ok((file.saved, LiveGame { record, draws: file.draws, undo, log: file.log }))
}
