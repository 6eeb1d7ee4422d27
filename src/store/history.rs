//! One player's games that have ended, a file each, and what the coach found in them.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use crate::core::campaign::precedence;
use crate::core::coach::{Lesson, Mistake};
use crate::core::{Choice as _, Ending, Person, Record, Summary};
use crate::store::document::Document;
use crate::store::places::{
    GAMES_FOLDER, Owner, SKILL_FOLDER, folder_of, own_folder, owner_at_top,
};
use crate::store::{FileError, Outbox, Problem, lock, read_ended_game, write_game};

/// How many names are tried for a game, when files that cannot be read are in its place.
const MOST_NAMES: usize = 20;

/// Only saves time: a missing or unreadable one is worked out again.
#[derive(Serialize, Deserialize)]
pub(super) struct SkillFile {
    skill: f64,
}

impl Document for SkillFile {
    const FORMAT: &'static str = "battleship skill";
    const VERSION: u64 = 1;
}

/// Like a [`SkillFile`].
#[derive(Serialize, Deserialize)]
struct MistakesFile {
    /// By kind: how many, and their cost.
    mistakes: BTreeMap<String, (usize, f64)>,
}

impl Document for MistakesFile {
    const FORMAT: &'static str = "battleship mistakes";
    const VERSION: u64 = 1;
}

/// A clone can go to a worker, and shares what has been read.
#[derive(Clone)]
pub struct History {
    outbox: Arc<Outbox>,
    player: Person,
    /// By file. Each is read once, as only `replace` changes a game that has ended.
    read: Arc<Mutex<BTreeMap<String, Filed>>>,
}

#[derive(Clone)]
struct Filed {
    summary: Summary,
    /// The key that it is filed under, if that is not the player's.
    other_owner: Option<String>,
}

/// A game in the history.
pub struct Listed {
    pub summary: Summary,
    file: String,
}

impl History {
    pub fn of(outbox: Arc<Outbox>, player: Person) -> Self {
        Self { outbox, player, read: Arc::default() }
    }

    /// A first player's own folder has only their games against another first player.
    fn folders(&self) -> Vec<String> {
        let top = self.player.is_first().then(|| GAMES_FOLDER.to_owned());
        top.into_iter().chain([own_folder(&self.player, GAMES_FOLDER)]).collect()
    }

    fn files(&self, problems: &mut Vec<Problem>) -> Vec<String> {
        self.folders().iter().flat_map(|folder| self.outbox.list(folder, problems)).collect()
    }

    /// The key that `record` is filed under in `file`, if that is not the player's.
    fn other_owner(&self, file: &str, record: &Record) -> Option<String> {
        file.starts_with(GAMES_FOLDER)
            .then(|| owner_at_top(record))
            .filter(|key| *key != self.player.key)
    }

    /// The files that [`Self::list`] would have to read.
    pub fn unread(&self) -> Vec<String> {
        let (files, read) = (self.files(&mut Vec::new()), lock(&self.read));
        files.into_iter().filter(|file| !read.contains_key(file)).collect()
    }

    /// Spares [`Self::list`] the work, which also reports what cannot be read.
    pub fn read_ahead(&self, files: &[String]) {
        files.iter().for_each(|file| drop(self.filed(file)));
    }

    fn filed(&self, file: &str) -> Result<Option<Filed>, Problem> {
        if let Some(filed) = lock(&self.read).get(file) {
            return Ok(Some(filed.clone()));
        }
        let filed = self.load_file(file)?.and_then(|record| {
            let other_owner = self.other_owner(file, &record);
            Some(Filed { summary: Summary::of(&record, &self.player)?, other_owner })
        });
        lock(&self.read).extend(filed.clone().map(|filed| (file.to_owned(), filed)));
        Ok(filed)
    }

    fn load_file(&self, file: &str) -> Result<Option<Record>, Problem> {
        self.outbox.load(file, |bytes, _| read_ended_game(bytes))
    }

    fn readable(&self, problems: &mut Vec<Problem>) -> Vec<Listed> {
        let (mut games, owner) = (Vec::new(), Owner::new(&self.player, &self.outbox));
        for file in self.files(problems) {
            match self.filed(&file) {
                Ok(Some(Filed { summary, other_owner }))
                    if other_owner.as_ref().is_none_or(|key| owner.owns(key)) =>
                {
                    games.push(Listed { summary, file });
                }
                Ok(_) => {}
                Err(problem) => problems.push(problem),
            }
        }
        games
    }

    /// A file that cannot be read may be a game.
    pub(super) fn is_empty(&self) -> bool {
        let mut problems = Vec::new();
        self.readable(&mut problems).is_empty() && problems.is_empty()
    }

    /// Every game once, the last to end first. All that is told of the history is in this order.
    pub fn list(&self, problems: &mut Vec<Problem>) -> Vec<Listed> {
        let mut games = self.readable(problems);
        // A file that a sync service has copied has a longer name, and so follows its original.
        games.sort_by(|a, b| {
            let by_id = a.summary.id.cmp(&b.summary.id);
            by_id
                .then_with(|| compare_endings(&a.summary, &b.summary))
                .then(a.file.len().cmp(&b.file.len()))
        });
        games.dedup_by(|copy, original| {
            let is_copy = copy.summary.id == original.summary.id;
            if is_copy && self.load(copy).ok() != self.load(original).ok() {
                problems.push(self.outbox.problem(&copy.file, FileError::DifferingCopy));
            }
            is_copy
        });
        games.sort_by_key(|game| game.summary.ended.order);
        games.reverse();
        (1..).zip(&mut games).for_each(|(number, game)| game.summary.number = number);
        games
    }

    /// `None` if another copy of the program has just forgotten it.
    pub fn load(&self, game: &Listed) -> Result<Option<Record>, Problem> {
        self.load_file(&game.file)
    }

    /// Up to `count` of the games that are `wanted`, newest first.
    pub fn latest(&self, count: usize, wanted: impl Fn(&Summary) -> bool) -> Vec<Record> {
        let games = self.list(&mut Vec::new()).into_iter().filter(|game| wanted(&game.summary));
        games.filter_map(|game| self.load(&game).ok()?).take(count).collect()
    }

    /// The file in `folder` for the game with this id, and the game if it is there. A file that cannot
    /// be read is stepped round.
    fn place_in(&self, folder: &str, id: &str) -> (String, Option<Record>) {
        let others = (2..=MOST_NAMES).map(|number| format!("{folder}{id}-{number}.json"));
        let mut files = std::iter::once(format!("{folder}{id}.json")).chain(others);
        let usable = files.find_map(|file| match self.load_file(&file).ok()? {
            Some(other) if other.id != id => None,
            found => Some((file, found)),
        });
        // With the whole folder unreadable, a name that nothing else has is the safe one.
        usable.unwrap_or_else(|| (format!("{folder}{id}-{}.json", rand::random::<u32>()), None))
    }

    fn find_file(&self, id: &str) -> Option<(String, Record)> {
        let is_own = |(file, record): &(String, Record)| {
            self.other_owner(file, record)
                .is_none_or(|key| Owner::new(&self.player, &self.outbox).owns(&key))
        };
        let places = self.folders().into_iter().map(|folder| self.place_in(&folder, id));
        places.filter_map(|(file, record)| Some((file, record?))).find(is_own)
    }

    pub(super) fn find(&self, id: &str) -> Option<Record> {
        self.find_file(id).map(|(_, record)| record)
    }

    fn write(&self, file: String, record: &Record) {
        lock(&self.read).remove(&file);
        self.outbox.write(file, write_game(record));
    }

    /// Adds a game that is not there, or the ending of a hunt that stands. Returns whether it did.
    pub(super) fn merge(&self, record: &Record) -> bool {
        let file = match self.find_file(&record.id) {
            Some((file, stored)) => {
                let [new, old] = [record, &stored].map(|it| Summary::of(it, &self.player));
                new.zip(old).filter(|(new, old)| compare_endings(new, old).is_lt()).map(|_| file)
            }
            None => self.folders().iter().map(|folder| self.place_in(folder, &record.id)).find_map(
                |(file, taken)| {
                    (taken.is_none() && self.other_owner(&file, record).is_none()).then_some(file)
                },
            ),
        };
        file.map(|file| self.write(file, record)).is_some()
    }

    /// Brings a network game up to date, if it is there: more of it may be heard after its end.
    pub fn replace(&self, record: &Record) {
        let known = |it: &Record| (it.battle.clone(), it.caught, it.secrets.fleets.two.clone());
        if let Some((file, stored)) = self.find_file(&record.id)
            && known(&stored) != known(record)
        {
            self.write(file, &Record { ended: stored.ended, ..record.clone() });
        }
    }

    /// Forgets every game that can be read, and returns how many there were.
    pub fn clear(&self, problems: &mut Vec<Problem>) -> usize {
        let games = self.readable(problems);
        let ids: BTreeSet<&str> = games.iter().map(|game| game.summary.id.as_str()).collect();
        let skills = self.outbox.list(&folder_of(&self.player, SKILL_FOLDER), problems);
        let files = games.iter().map(|game| game.file.clone());
        files.chain(skills).for_each(|file| self.outbox.remove(file));
        lock(&self.read).clear();
        ids.len()
    }

    fn skill_file(&self, name: &str) -> String {
        format!("{}{name}.json", folder_of(&self.player, SKILL_FOLDER))
    }

    pub fn known_skill(&self, id: &str) -> Option<f64> {
        let file = self.outbox.load(&self.skill_file(id), |bytes, _| SkillFile::from_bytes(bytes));
        Some(file.ok()??.skill).filter(|skill| (0.0..=100.0).contains(skill))
    }

    pub fn known_lessons(&self, id: &str) -> Option<Vec<Lesson>> {
        let file = self.skill_file(&format!("{id}.mistakes"));
        let file = self.outbox.load(&file, |bytes, _| MistakesFile::from_bytes(bytes)).ok()??;
        let lesson = |(word, (times, cost)): (String, _)| {
            Some(Lesson { mistake: Mistake::from_word(&word)?, times, cost })
        };
        file.mistakes.into_iter().map(lesson).collect()
    }

    pub fn remember_grades(&self, id: &str, skill: f64, lessons: &[Lesson]) {
        let entry = |it: &Lesson| (it.mistake.word().to_owned(), (it.times, it.cost));
        let mistakes = MistakesFile { mistakes: lessons.iter().map(entry).collect() };
        for (file, bytes) in [
            (self.skill_file(id), SkillFile { skill }.to_bytes()),
            (self.skill_file(&format!("{id}.mistakes")), mistakes.to_bytes()),
        ] {
            if self.outbox.is_free(&file) {
                self.outbox.write(file, bytes);
            }
        }
    }
}

/// Two endings of one hunt are ranked as the calendar ranks them. Those of other games are equal.
fn compare_endings(a: &Summary, b: &Summary) -> Ordering {
    let rank = |game: &Summary| {
        let is_won = game.ending == Ending::Won;
        game.mode.hunt().map(|_| precedence(is_won, "", game.assisted, game.tally.shots))
    };
    rank(a).cmp(&rank(b))
}
