//! All that is stored, as one file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::core::campaign::Progress;
use crate::core::{Person, Record, check_name};
use crate::store::document::Document;
use crate::store::fleet_entry::{read_field, read_key};
use crate::store::{
    Damage, FileError, History, LIVE_FOLDER, LiveGame, Outbox, Pattern, Patterns, Place, Players,
    Problem, Profile, ProgressStore, read_ended_game, read_live, read_pattern, read_progress,
    write_game, write_live, write_pattern, write_progress,
};

/// The most bytes in a backup: room for some 25,000 games.
pub const MAX_BACKUP: usize = 128 << 20;

/// Every part has been checked.
pub struct Backup {
    pub profile: Profile,
    pub players: Vec<Belongings>,
    /// With the time that each was saved.
    pub live: Vec<(LiveGame, jiff::Timestamp)>,
}

pub struct Belongings {
    pub person: Person,
    pub games: Vec<Record>,
    pub patterns: Vec<Pattern>,
    pub progress: Progress,
}

/// A game, a pattern or progress is the text of its own file, and so has a version of its own. There are no
/// paths in it.
#[derive(Serialize, Deserialize)]
struct BackupFile {
    settings: Profile,
    players: Vec<PlayerEntry>,
    live: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct PlayerEntry {
    key: String,
    name: String,
    games: Vec<String>,
    patterns: Vec<String>,
    #[serde(default)]
    progress: Option<String>,
}

impl Document for BackupFile {
    const FORMAT: &'static str = "battleship backup";
    const VERSION: u64 = 3;
    const MOST_BYTES: usize = MAX_BACKUP;
}

impl Backup {
    /// What cannot be read is left out, and added to `problems`.
    pub fn gather(outbox: &Arc<Outbox>, profile: Profile, problems: &mut Vec<Problem>) -> Self {
        let people = Players(Arc::clone(outbox)).all(problems);
        let belongings = |person: Person| {
            let history = History::of(Arc::clone(outbox), person.clone());
            let listed = history.list(problems);
            Belongings {
                games: listed.iter().filter_map(|game| history.load(game).ok()?).collect(),
                patterns: Patterns::of(Arc::clone(outbox), &person).all(problems),
                progress: ProgressStore::of(Arc::clone(outbox), &person).load(problems),
                person,
            }
        };
        let players = people.into_iter().map(belongings).collect();
        let live = outbox.load_all(LIVE_FOLDER, problems, |bytes, _| read_live(bytes));
        Self { profile, players, live }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let entry = |Belongings { person, games, patterns, progress }: &Belongings| PlayerEntry {
            key: person.key.clone(),
            name: person.name.clone(),
            games: games.iter().map(write_game).map(text).collect(),
            patterns: patterns.iter().map(write_pattern).map(text).collect(),
            progress: Some(text(write_progress(progress))),
        };
        let file = BackupFile {
            settings: self.profile.clone(),
            players: self.players.iter().map(entry).collect(),
            live: self.live.iter().map(|(game, saved)| text(write_live(game, *saved))).collect(),
        };
        file.to_bytes()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let file = BackupFile::from_bytes(bytes)?;
        let belongings = |entry: &PlayerEntry| {
            check_name(&entry.name).map_err(|cause| Damage::Name(cause).in_field("players"))?;
            let key = read_field("players", &entry.key, read_key)?;
            Ok::<_, FileError>(Belongings {
                person: Person { key, name: entry.name.clone() },
                games: read_each("games", &entry.games, read_ended_game)?,
                patterns: read_each("patterns", &entry.patterns, read_pattern)?,
                progress: read_each("progress", entry.progress.as_slice(), read_progress)?
                    .pop()
                    .unwrap_or_default(),
            })
        };
        Ok(Self {
            players: file.players.iter().map(belongings).collect::<Result<_, _>>()?,
            live: read_each("live", &file.live, read_live)?,
            profile: file.settings,
        })
    }

    /// A game between two people counts once.
    pub fn game_count(&self) -> usize {
        let ids = self.players.iter().flat_map(|it| &it.games).map(|game| &game.id);
        ids.collect::<std::collections::BTreeSet<_>>().len()
    }
}

fn read_each<T>(
    list: &'static str,
    texts: &[String],
    read: fn(&[u8]) -> Result<T, FileError>,
) -> Result<Vec<T>, FileError> {
    let read_one = |(number, text): (usize, &String)| {
        read(text.as_bytes())
            .map_err(|cause| Damage::Within(Box::new(cause)).at(Place::Entry(list, number)))
    };
    (1..).zip(texts).map(read_one).collect()
}
