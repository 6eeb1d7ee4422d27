//! Games in progress. Each has a file of its own, claimed by the copy that plays it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::core::notation::{read_cells, spaced};
use crate::core::{
    BySeat, Cell, CellSet, Deployment, Layout, Notes, Occasion, Person, Phase, Record, Sea, Seat,
};
use crate::net::{Address, Seating};
use crate::store::document::Document;
use crate::store::fleet_entry::{
    ShipEntry, read_field, read_fleet, read_sea, write_fleet, write_rules,
};
use crate::store::game_file::AnyGameFile;
use crate::store::{
    Claim, Damage, FileError, GAMES_FOLDER, History, Log, MAX_FILE, Outbox, PATTERNS_FOLDER,
    PLAYERS_FOLDER, PROGRESS_FOLDER, Problem, SKILL_FOLDER, write_game,
};

pub const LIVE_FOLDER: &str = "live/";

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
    pub seating: Option<Seating>,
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
            seating: None,
            log,
            is_old: false,
        }
    }
}

impl LiveGame {
    /// A network game keeps one file through its rematches, so that each save is whole.
    pub fn file(&self) -> String {
        let seating = self.seating.as_ref().map(|seating| String::from(seating.id));
        live_file(seating.as_ref().unwrap_or(&self.record.id))
    }

    /// Whether someone is waiting for it to go on.
    pub fn is_under_way(&self) -> bool {
        self.record.phase() != Phase::Deployment || self.seating.is_some()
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seating: Option<Seating>,
    log: Log,
}

impl<Game> LiveFile<Game> {
    fn with(self, wrap: fn(Game) -> AnyGameFile) -> LiveFile {
        let Self { saved, game, draws, undo, marks, notes, studied, seating, log } = self;
        LiveFile { saved, game: wrap(game), draws, undo, marks, notes, studied, seating, log }
    }
}

impl Document for LiveFile {
    const FORMAT: &'static str = "battleship game in progress";
    const VERSION: u64 = 3;

    fn version(&self) -> u64 {
        self.game.version()
    }

    fn from_json(json: &str, version: u64) -> Result<Self, FileError> {
        Ok(match version {
            ..=1 => serde_json::from_str::<LiveFile<_>>(json)?.with(AnyGameFile::V1),
            _ => serde_json::from_str::<LiveFile<_>>(json)?.with(AnyGameFile::Current),
        })
    }
}

fn live_file(id: &str) -> String {
    format!("{LIVE_FOLDER}{id}.json")
}

/// The game, and when it was saved.
pub fn read_live(bytes: &[u8]) -> Result<(LiveGame, Timestamp), FileError> {
    let file = LiveFile::from_bytes(bytes)?;
    let is_old = matches!(file.game, AnyGameFile::V1(_));
    let record = file.game.replay()?;
    if record.setup.is_remote() != file.seating.is_some() {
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
        seating: file.seating,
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
        seating: game.seating.clone(),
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

/// Which game to resume.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// One under way before a deployment, and then the one saved last.
    Latest,
    /// The one under way that has waited longest, so that asking again comes round to each.
    Oldest {
        other_than: &'a LiveGame,
    },
    GuestOf(&'a Address),
    /// The try that counts, at that day's hunt.
    Hunt(Date),
    /// A battle in that mission.
    Mission(usize),
}

impl Wanted<'_> {
    fn allows(self, game: &LiveGame) -> bool {
        match self {
            Self::Latest => true,
            Self::Hunt(date) => {
                game.record.setup.occasion.hunt().is_some_and(|it| it.counts && it.date == date)
            }
            Self::Mission(number) => {
                game.is_under_way()
                    && game.record.setup.occasion.mission().is_some_and(|it| it.number == number)
            }
            Self::Oldest { other_than } => game.is_under_way() && game.file() != other_than.file(),
            Self::GuestOf(host) => game.seating.as_ref().is_some_and(|it| it.is_guest_of(host)),
        }
    }
}

/// What was found for a player.
pub struct Resumed {
    pub game: LiveGame,
    /// Battles that other copies left, which later starts will resume.
    pub other_battles: usize,
}

pub struct LiveGames {
    outbox: Arc<Outbox>,
    /// The files that are this copy's. `None` until the claim could be made.
    claims: BTreeMap<String, Option<Claim>>,
    /// Claims to give up once their files are written or gone.
    released: BTreeSet<String>,
}

impl LiveGames {
    pub fn new(outbox: Arc<Outbox>) -> Self {
        Self { outbox, claims: BTreeMap::new(), released: BTreeSet::new() }
    }

    /// Claims one of `player`'s games that no other copy is playing.
    pub fn resume(
        &mut self,
        player: &Person,
        wanted: Wanted<'_>,
        problems: &mut Vec<Problem>,
    ) -> Option<Resumed> {
        let mut found = Vec::new();
        for file in self.outbox.list(LIVE_FOLDER, problems) {
            let claim = match self.claims.get(&file) {
                Some(_) => None,
                // Where claims cannot be made at all, resuming beats stranding the game.
                None => match self.outbox.storage.claim(&file) {
                    Ok(None) => continue,
                    claim => claim.ok().flatten(),
                },
            };
            match self.load(&file) {
                Ok(Some((game, saved))) if is_for(&game, player) && wanted.allows(&game) => {
                    found.push((game, saved, file, claim))
                }
                Ok(_) => {}
                Err(problem) => problems.push(problem),
            }
        }
        found.sort_by_key(|(game, saved, ..)| (game.is_under_way(), *saved));
        if let Wanted::Oldest { .. } = wanted {
            found.reverse();
        }
        let (game, _, file, claim) = found.pop()?;
        self.released.remove(&file);
        self.claims.entry(file).or_insert(claim);
        Some(Resumed { game, other_battles: found.iter().filter(|it| it.0.is_under_way()).count() })
    }

    /// What `player`'s games of that kind are for, even those that another copy is playing.
    pub fn occasions(&self, player: &Person, wanted: Wanted<'_>) -> Vec<Occasion> {
        let games = self.outbox.load_all(LIVE_FOLDER, &mut Vec::new(), |bytes, _| read_live(bytes));
        let found = games.iter().filter(|(game, _)| is_for(game, player) && wanted.allows(game));
        found.map(|(game, _)| game.record.setup.occasion).collect()
    }

    /// `None` for a file that has nothing to add.
    fn load(&mut self, file: &str) -> Result<Option<(LiveGame, Timestamp)>, Problem> {
        let read = |file: &str| self.outbox.load(file, |bytes, _| read_live(bytes));
        let Some((game, saved)) = read(file)? else { return Ok(None) };
        let (id, proper_file) = (&game.record.id, game.file());
        let ended = self.histories(&game.record).find_map(|history| history.place_for(id).1);
        match ended.filter(|_| game.seating.is_none()) {
            _ if game.seating.as_ref().is_some_and(|it| it.is_settled(&game.record.battle)) => {
                self.outbox.remove(file.to_owned())
            }
            // The program was stopped between archiving the game and removing this file.
            Some(record) if file == proper_file => self.archive(&record),
            Some(_) => {}
            None if file == proper_file => return Ok(Some((game, saved))),
            None if read(&proper_file)
                .is_ok_and(|it| it.is_some_and(|it| it.0.record == game.record)) => {}
            None => return Err(self.outbox.problem(file, FileError::DifferingCopy)),
        }
        Ok(None)
    }

    /// Of each person who plays in `record`.
    pub fn histories(&self, record: &Record) -> impl Iterator<Item = History> + use<> {
        let people = Seat::BOTH.map(|seat| record.setup.controllers[seat].person().cloned());
        let outbox = Arc::clone(&self.outbox);
        people.into_iter().flatten().map(move |person| History::of(Arc::clone(&outbox), person))
    }

    pub fn save(&mut self, game: &LiveGame, saved: Timestamp) {
        let file = game.file();
        self.claims.entry(file.clone()).or_default();
        self.outbox.write(file, write_live(game, saved));
    }

    /// Moves a game that has ended into the history of each person who played it.
    pub fn archive(&mut self, record: &Record) {
        let (live, bytes) = (live_file(&record.id), write_game(record));
        let missing: Vec<String> = self
            .histories(record)
            .filter_map(|history| Some(history.place_for(&record.id)).filter(|it| it.1.is_none()))
            .map(|(file, _)| file)
            .collect();
        if missing.is_empty() {
            self.outbox.remove(live.clone());
        }
        missing
            .into_iter()
            .for_each(|file| self.outbox.supersede(vec![live.clone()], file, bytes.clone()));
        self.released.insert(live);
    }

    /// Forgets a deployment that never became a battle, or a network game that has been left.
    pub fn discard(&mut self, game: &LiveGame) {
        let file = game.file();
        if self.claims.contains_key(&file) {
            self.outbox.remove(file);
            self.put_aside(game);
        }
    }

    /// Leaves a game for later, or for another copy of the program.
    pub fn put_aside(&mut self, game: &LiveGame) {
        self.released.insert(game.file());
    }

    /// Writes all that waits in the outbox. After a failure, the next call tries again.
    pub fn flush(&mut self) -> io::Result<()> {
        for (file, claim) in self.claims.iter_mut().filter(|(_, claim)| claim.is_none()) {
            // Some network folders have no locks. The game is still worth saving there.
            *claim = self.outbox.storage.claim(file).ok().flatten();
        }
        self.outbox.flush()?;
        let released = std::mem::take(&mut self.released);
        self.claims.retain(|file, _| !released.contains(file));
        Ok(())
    }
}

fn is_for(game: &LiveGame, player: &Person) -> bool {
    game.record.setup.controllers.one.person().is_some_and(|owner| owner.key == player.key)
}

/// Whether the store makes folders of this name. `--data-dir` may name one that holds others too.
pub fn is_store_folder(name: &str) -> bool {
    let known =
        [LIVE_FOLDER, GAMES_FOLDER, SKILL_FOLDER, PATTERNS_FOLDER, PLAYERS_FOLDER, PROGRESS_FOLDER];
    known.contains(&format!("{name}/").as_str())
        || (name.len() == 32 && name.bytes().all(|it| it.is_ascii_hexdigit()))
}
