//! Writes all that is stored as one file, a game at a time, so that memory does not grow with it.
//!
//! A game, a pattern or progress is the text of its own file, and so has a version of its own.
//! There are no paths in a backup.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Arc;

use serde_json::json;

use crate::core::Record;
use crate::store::game_file::write_game_tightly;
use crate::store::{
    History, LIVE_FOLDER, Outbox, Patterns, Players, Problem, Profile, ProgressStore, read_live,
    write_live, write_pattern, write_progress,
};

pub(super) const BACKUP_FORMAT: &str = "battleship backup";
pub(super) const BACKUP_VERSION: u64 = 4;

/// The most bytes in a backup: room for over 100,000 games.
pub const MAX_BACKUP: usize = 512 << 20;

/// Fails once more than a backup may hold has been written to it.
struct Limited<'a> {
    out: &'a mut dyn Write,
    left: usize,
}

impl Write for Limited<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.left = self.left.checked_sub(bytes.len()).ok_or(io::ErrorKind::FileTooLarge)?;
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Returns how many games it holds. What cannot be read is left out, and added to `problems`.
pub fn write_backup(
    out: &mut dyn Write,
    outbox: &Arc<Outbox>,
    players: &Players,
    profile: &Profile,
    problems: &mut Vec<Problem>,
) -> io::Result<usize> {
    let out = &mut Limited { out, left: MAX_BACKUP };
    writeln!(out, "{{\n\"format\": \"{BACKUP_FORMAT}\",\n\"version\": {BACKUP_VERSION},")?;
    write!(out, "\"settings\": {},\n\"players\": [", json!(profile))?;
    let mut games = GameCount::default();
    let mut people = players.all(problems);
    // A new computer starts as the first who is listed.
    people.sort_by_key(|person| (!person.is_first(), person.key != players.current.key));
    for (place, person) in people.iter().enumerate() {
        let (key, name, id) =
            (json!(person.key), json!(person.name), json!(players.identify(person)));
        write!(out, "{}\n{{\"key\": {key}, \"name\": {name}, \"id\": {id},", comma(place))?;
        let history = History::of(Arc::clone(outbox), person.clone());
        let listed = history.list(problems);
        let records = listed.iter().filter_map(|game| history.load(game).ok()?);
        let records = records.inspect(|record| games.add(record));
        write_list(out, "games", records.map(|record| write_game_tightly(&record)), ",")?;
        let patterns = Patterns::of(Arc::clone(outbox), person).all(problems);
        write_list(out, "patterns", patterns.iter().map(write_pattern), ",")?;
        let progress = ProgressStore::of(Arc::clone(outbox), person).load(problems);
        write_list(out, "progress", write_progress(&progress), "}")?;
    }
    write!(out, "\n],")?;
    let live = outbox.load_all(LIVE_FOLDER, problems, |bytes, _| read_live(bytes));
    write_list(out, "live", live.into_iter().map(write_live), "\n}\n")?;
    Ok(games.total())
}

const fn comma(place: usize) -> &'static str {
    if place == 0 { "" } else { "," }
}

fn write_list(
    out: &mut impl Write,
    name: &str,
    files: impl IntoIterator<Item = Vec<u8>>,
    end: &str,
) -> io::Result<()> {
    write!(out, "\n\"{name}\": [")?;
    for (place, bytes) in files.into_iter().enumerate() {
        writeln!(out, "{}", comma(place))?;
        serde_json::to_writer(&mut *out, &String::from_utf8_lossy(&bytes))?;
    }
    write!(out, "]{end}")
}

/// A game between two people is in two histories, and counts once.
#[derive(Default)]
pub(super) struct GameCount {
    alone: usize,
    shared: BTreeSet<String>,
}

impl GameCount {
    pub fn add(&mut self, record: &Record) {
        if record.setup.is_at_one_screen() {
            self.shared.insert(record.id.clone());
        } else {
            self.alone += 1;
        }
    }

    pub fn total(&self) -> usize {
        self.alone + self.shared.len()
    }
}
