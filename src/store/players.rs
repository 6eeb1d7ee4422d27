//! The people who play on this computer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::core::{Person, check_name, folded, hex};
use crate::store::document::Document;
use crate::store::fleet_entry::read_key;
use crate::store::{Damage, FileError, Outbox, Problem};

pub(super) const PLAYERS_FOLDER: &str = "players/";
pub(super) const PROGRESS_FOLDER: &str = "progress/";
pub(super) const GAMES_FOLDER: &str = "games/";

#[derive(Serialize, Deserialize)]
pub(super) struct PlayerFile {
    name: String,
}

impl Document for PlayerFile {
    const FORMAT: &'static str = "battleship player";
    const VERSION: u64 = 2;
}

/// Where a person's `folder` is. The first player's are at the top, as they were before there
/// could be others.
pub(super) fn folder_of(person: &Person, folder: &str) -> String {
    if person.is_first() {
        folder.to_owned()
    } else {
        format!("{PLAYERS_FOLDER}{}/{folder}", person.key)
    }
}

/// Stands for a name in a file's name, so that what a player types is data and never a path.
pub(super) fn key_for(name: &str) -> String {
    hex(&Sha256::digest(name)[..16])
}

pub(super) fn player_file(key: &str) -> String {
    format!("{PLAYERS_FOLDER}{key}.json")
}

pub(super) fn read_player(bytes: &[u8], file: &str) -> Result<Person, FileError> {
    let PlayerFile { name } = PlayerFile::from_bytes(bytes)?;
    check_name(&name).map_err(|cause| Damage::Name(cause).in_field("name"))?;
    let key = file.strip_prefix(PLAYERS_FOLDER).and_then(|it| read_key(it.strip_suffix(".json")?));
    Ok(Person { key: key.ok_or(FileError::DifferingCopy)?, name })
}

pub struct Players(pub Arc<Outbox>);

impl Players {
    /// The first player, and then the others by name.
    pub fn all(&self, problems: &mut Vec<Problem>) -> Vec<Person> {
        let mut people = self.0.load_all(PLAYERS_FOLDER, problems, read_player);
        if !people.iter().any(Person::is_first) {
            people.push(Person::first());
        }
        people.sort_by_cached_key(|person| (!person.is_first(), folded(&person.name)));
        people
    }

    pub fn named(&self, name: &str) -> Option<Person> {
        self.all(&mut Vec::new()).into_iter().find(|person| folded(&person.name) == folded(name))
    }

    pub fn add(&self, name: &str) -> Person {
        // Someone who has changed their name still has the key that it gave them.
        let mut key = key_for(&folded(name));
        while matches!(self.0.read(&player_file(&key)), Ok(Some(_))) {
            key = key_for(&key);
        }
        let person = Person { key, name: name.to_owned() };
        self.0.write(player_file(&person.key), PlayerFile { name: person.name.clone() }.to_bytes());
        person
    }

    /// Returns whether they had no game that has ended, and no progress. Any other files of theirs stay, and come
    /// back with the name.
    pub fn remove_if_unused(&self, person: &Person) -> bool {
        let is_unused = !person.is_first()
            && [GAMES_FOLDER, PROGRESS_FOLDER]
                .iter()
                .all(|folder| self.0.list(&folder_of(person, folder), &mut Vec::new()).is_empty());
        if is_unused {
            self.0.remove(player_file(&person.key));
        }
        is_unused
    }

    /// A file that cannot be read is not replaced.
    pub fn rename(&self, person: &Person) -> Result<(), Problem> {
        let file = player_file(&person.key);
        self.0.load(&file, read_player)?;
        self.0.write(file, PlayerFile { name: person.name.clone() }.to_bytes());
        Ok(())
    }
}
