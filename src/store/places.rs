//! Where each player's files are, and whose the files at the top of the data folder are.
//!
//! The first player of a data folder has its top. A restore or a sync service can bring in the first
//! players of other folders, so each of those files also tells whose it is.

use std::collections::BTreeSet;

use sha2::{Digest as _, Sha256};

use crate::core::{Person, Record, Seat, hex};
use crate::store::Outbox;

pub const LIVE_FOLDER: &str = "live/";
pub(super) const PLAYERS_FOLDER: &str = "players/";
pub(super) const GAMES_FOLDER: &str = "games/";
pub(super) const SKILL_FOLDER: &str = "skill/";
pub(super) const PATTERNS_FOLDER: &str = "patterns/";
pub(super) const PROGRESS_FOLDER: &str = "progress/";

/// Whether the store makes folders of this name. `--data-dir` may name one that holds others too.
pub fn is_store_folder(name: &str) -> bool {
    let known =
        [LIVE_FOLDER, GAMES_FOLDER, SKILL_FOLDER, PATTERNS_FOLDER, PLAYERS_FOLDER, PROGRESS_FOLDER];
    let key = name.trim_start_matches(Person::FIRST_KEY_START);
    known.contains(&format!("{name}/").as_str())
        || (key.len() == 32 && key.bytes().all(|it| it.is_ascii_hexdigit()))
}

/// Stands for a name in a file's name, so that what a player types is data and never a path.
pub(super) fn key_for(name: &str) -> String {
    hex(&Sha256::digest(name)[..16])
}

pub(super) fn live_file(id: &str) -> String {
    format!("{LIVE_FOLDER}{id}.json")
}

pub(super) fn player_file(key: &str) -> String {
    format!("{PLAYERS_FOLDER}{key}.json")
}

pub(super) fn key_in(player_file: &str) -> Option<&str> {
    player_file.strip_prefix(PLAYERS_FOLDER)?.strip_suffix(".json")
}

/// A folder that is the person's alone.
pub(super) fn own_folder(person: &Person, folder: &str) -> String {
    format!("{PLAYERS_FOLDER}{}/{folder}", person.key)
}

pub(super) fn folder_of(person: &Person, folder: &str) -> String {
    if person.is_first() { folder.to_owned() } else { own_folder(person, folder) }
}

/// One player's files in a folder. In a folder at the top, their names start with the player's key.
pub(super) struct Shelf {
    pub folder: String,
    start: String,
}

impl Shelf {
    pub fn of(person: &Person, folder: &str) -> Self {
        let is_marked = person.key.starts_with(Person::FIRST_KEY_START);
        let start = if is_marked { format!("{}.", person.key) } else { String::new() };
        Self { folder: folder_of(person, folder), start }
    }

    pub fn file(&self, name: &str) -> String {
        format!("{}{}{name}.json", self.folder, self.start)
    }

    pub fn holds(&self, file: &str) -> bool {
        let name = file.strip_prefix(&self.folder).and_then(|it| it.strip_prefix(&self.start));
        name.is_some_and(|name| !name.starts_with(Person::FIRST_KEY_START))
    }
}

/// The key of the person whose game `record` is, when it is in the folder at the top.
pub(super) fn owner_at_top(record: &Record) -> String {
    let mut people = Seat::BOTH.iter().filter_map(|&seat| record.setup.controllers[seat].person());
    people.find(|it| it.is_first()).map_or(Person::first().key, |it| it.key.clone())
}

/// Tells whether a game that is filed under some key is one person's.
pub(super) struct Owner<'a> {
    person: &'a Person,
    /// The keys of the first players who have a file.
    firsts: BTreeSet<String>,
}

impl<'a> Owner<'a> {
    pub fn new(person: &'a Person, outbox: &Outbox) -> Self {
        let files = outbox.list(PLAYERS_FOLDER, &mut Vec::new());
        let keys = files.iter().filter_map(|file| key_in(file));
        let firsts = keys.filter(|key| Person::is_first_key(key)).map(String::from).collect();
        Self { person, firsts }
    }

    /// Games may be copied in without their player's file, which older data does not even have.
    pub fn owns(&self, key: &str) -> bool {
        let (own, unmarked) = (&self.person.key, Person::first().key);
        let is_stray = Person::is_first_key(key) && !self.firsts.contains(key);
        let takes_strays = self.person.is_first() && self.firsts.first().is_none_or(|it| it >= own);
        key == own || (is_stray && takes_strays && (key == unmarked || *own == unmarked))
    }
}
