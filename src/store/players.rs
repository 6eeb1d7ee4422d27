//! The people who play on this computer.
//!
//! A player's key is drawn by chance, so it is theirs on every computer. Keys from before version 4
//! were not, and such a player gets an id beside the key when they are first backed up.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::core::{MAX_NAME, Person, Record, Seat, folded, hex};
use crate::store::document::Document;
use crate::store::fleet_entry::{read_key, read_name};
use crate::store::places::{
    GAMES_FOLDER, PATTERNS_FOLDER, PLAYERS_FOLDER, PROGRESS_FOLDER, Shelf, key_in, player_file,
};
use crate::store::{
    Claim, FileError, History, LIVE_FOLDER, LiveGame, Outbox, Patterns, Problem, read_live,
};

#[derive(Serialize, Deserialize)]
struct PlayerFile {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

impl Document for PlayerFile {
    const FORMAT: &'static str = "battleship player";
    const VERSION: u64 = 4;
}

/// A player, and their id.
fn read_player(bytes: &[u8], file: &str) -> Result<(Person, Option<String>), FileError> {
    let PlayerFile { name, id } = PlayerFile::from_bytes(bytes)?;
    let name = read_name("name", &name)?;
    let key = key_in(file).and_then(read_key).ok_or(FileError::DifferingCopy)?;
    Ok((Person { key, name }, id))
}

fn new_key() -> String {
    hex(&rand::random::<[u8; 16]>())
}

/// `name`, with a number after it if one of `people` has it.
pub(super) fn unused_name(name: &str, people: &[Person]) -> String {
    let start: String = name.chars().take(MAX_NAME - 6).collect();
    let numbered = (2..people.len() + 3).map(|number| format!("{start} ({number})"));
    let is_unused = |name: &String| people.iter().all(|it| folded(&it.name) != folded(name));
    std::iter::once(name.to_owned()).chain(numbered).find(is_unused).unwrap_or_default()
}

pub struct Players {
    outbox: Arc<Outbox>,
    /// Is listed even while they have no file.
    pub(super) current: Person,
}

impl Players {
    pub const fn new(outbox: Arc<Outbox>, current: Person) -> Self {
        Self { outbox, current }
    }

    /// The player of this key, or else the first. An empty store gets a new one, who has no file yet.
    pub fn choose(outbox: &Outbox, key: Option<&str>, problems: &mut Vec<Problem>) -> Person {
        let mut people = stored(outbox, problems);
        let folders = [PLAYERS_FOLDER, LIVE_FOLDER, PATTERNS_FOLDER, PROGRESS_FOLDER, GAMES_FOLDER];
        let is_empty = || {
            outbox.is_free("settings.json")
                && folders.iter().all(|folder| outbox.list(folder, &mut Vec::new()).is_empty())
        };
        if people.is_empty() && is_empty() {
            let key = format!("{}{}", Person::FIRST_KEY_START, new_key());
            return Person { key, ..Person::first() };
        }
        complete(&mut people);
        let place = people.iter().position(|person| Some(person.key.as_str()) == key);
        people.swap_remove(place.unwrap_or(0))
    }

    /// The first players, and then the others by name. No two have the same name.
    pub fn all(&self, problems: &mut Vec<Problem>) -> Vec<Person> {
        let mut people = stored(&self.outbox, problems);
        if people.iter().all(|person| person.key != self.current.key) {
            people.push(self.current.clone());
        }
        complete(&mut people);
        people
    }

    pub fn named(&self, name: &str) -> Option<Person> {
        self.all(&mut Vec::new()).into_iter().find(|person| folded(&person.name) == folded(name))
    }

    pub fn has_file(&self, person: &Person) -> bool {
        !self.outbox.is_free(&player_file(&person.key))
    }

    /// Gives a file to everyone who has none.
    pub fn keep_all(&self) {
        for person in self.all(&mut Vec::new()).iter().filter(|it| !self.has_file(it)) {
            self.write(person, self.id_of(person));
        }
    }

    pub(super) fn write(&self, person: &Person, id: Option<String>) {
        let file = PlayerFile { name: person.name.clone(), id };
        self.outbox.write_first(player_file(&person.key), file.to_bytes());
    }

    pub(super) fn id_of(&self, person: &Person) -> Option<String> {
        let stored = self.outbox.load(&player_file(&person.key), read_player).ok().flatten();
        let is_drawn = person.key.starts_with(Person::FIRST_KEY_START);
        stored.and_then(|(_, id)| id).or_else(|| is_drawn.then(|| person.key.clone()))
    }

    /// A player's id, which they get now if they have none. A file that cannot be read is not replaced.
    pub(super) fn identify(&self, person: &Person) -> Option<String> {
        self.id_of(person).or_else(|| {
            self.outbox.load(&player_file(&person.key), read_player).ok()?;
            self.write(person, Some(new_key()));
            self.id_of(person)
        })
    }

    pub fn add(&self, name: &str) -> Person {
        let person = Person { key: new_key(), name: name.to_owned() };
        self.write(&person, Some(person.key.clone()));
        person
    }

    /// Whether `person` has a game, ended or unfinished, or any progress. A deployment with the id
    /// `in_play` does not count, as it stays on the screen.
    pub fn has_played(&self, person: &Person, in_play: Option<&str>) -> bool {
        let stays = |it: &Record| {
            Some(it.id.as_str()) == in_play
                && !it.battle.is_ready(Seat::One)
                && !it.setup.is_remote()
        };
        self.games_of(person)
            .iter()
            .any(|game| game.is_begun() && !game.record().is_some_and(stays))
            || !self.files_in(PROGRESS_FOLDER, person).is_empty()
            || !History::of(Arc::clone(&self.outbox), person.clone()).is_empty()
    }

    pub(super) fn has_patterns(&self, person: &Person) -> bool {
        !self.files_in(PATTERNS_FOLDER, person).is_empty()
    }

    fn games_of(&self, person: &Person) -> Vec<LiveGame> {
        let mut games =
            self.outbox.load_all(LIVE_FOLDER, &mut Vec::new(), |bytes, _| read_live(bytes));
        games.retain(|game| game.people().iter().any(|it| it.key == person.key));
        games
    }

    fn files_in(&self, folder: &str, person: &Person) -> Vec<String> {
        let shelf = Shelf::of(person, folder);
        let files = self.outbox.list(&shelf.folder, &mut Vec::new());
        files.into_iter().filter(|file| shelf.holds(file)).collect()
    }

    /// Removes a player, with their patterns and any game that they had not begun.
    pub fn remove(&self, person: &Person) {
        let patterns = Patterns::of(Arc::clone(&self.outbox), person);
        patterns.all(&mut Vec::new()).iter().for_each(|pattern| patterns.delete(pattern));
        let deployments = self.games_of(person).into_iter().filter(|game| !game.is_begun());
        deployments.for_each(|game| self.outbox.remove(game.file()));
        self.outbox.remove(player_file(&person.key));
    }

    /// `None` while another copy of the program has them as its player.
    pub fn claim(&self, person: &Person) -> Option<Claim> {
        // Where claims cannot be made at all, nobody has one.
        self.outbox.storage.claim(&player_file(&person.key)).unwrap_or(Some(Box::new(())))
    }

    /// A file that cannot be read is not replaced.
    pub fn rename(&self, person: &Person) -> Result<(), Problem> {
        self.outbox.load(&player_file(&person.key), read_player)?;
        self.write(person, self.id_of(person));
        Ok(())
    }
}

fn stored(outbox: &Outbox, problems: &mut Vec<Problem>) -> Vec<Person> {
    let mut people = Vec::new();
    for file in outbox.list(PLAYERS_FOLDER, problems) {
        match outbox.load(&file, read_player) {
            Ok(found) => people.extend(found),
            Err(problem) => {
                // A first player's games stay theirs.
                let key = key_in(&file).and_then(read_key).filter(|key| Person::is_first_key(key));
                let stand_in = |key| Person { key, ..Person::first() };
                people.extend(key.map(|key| (stand_in(key.clone()), Some(key))));
                problems.push(problem);
            }
        }
    }
    // A sync service's copy of a file has a longer name.
    let is_copy = |(person, id): &(Person, Option<String>)| {
        people.iter().any(|(other, other_id)| {
            other_id == id
                && person.key.strip_prefix(&other.key).is_some_and(|it| it.starts_with('-'))
        })
    };
    people.iter().filter(|it| !is_copy(it)).map(|it| it.0.clone()).collect()
}

/// Adds the first player of older data, who had no file until they had a name, and tells namesakes apart.
fn complete(people: &mut Vec<Person>) {
    if !people.iter().any(Person::is_first) {
        people.push(Person::first());
    }
    people.sort_by_cached_key(|it| match it.is_first() {
        true => (false, String::new(), it.key.clone()),
        false => (true, folded(&it.name), it.key.clone()),
    });
    for place in 0..people.len() {
        if people[..place].iter().any(|it| folded(&it.name) == folded(&people[place].name)) {
            people[place].name = unused_name(&people[place].name, people);
        }
    }
}
