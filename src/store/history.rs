//! One player's games that have ended, a file each, and what the coach found in them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use crate::core::coach::{Lesson, Mistake};
use crate::core::{Choice as _, Person, Record, Summary};
use crate::store::document::Document;
use crate::store::{
    FileError, GAMES_FOLDER, Outbox, Problem, folder_of, lock, read_ended_game, write_game,
};

pub(super) const SKILL_FOLDER: &str = "skill/";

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
    read: Arc<Mutex<BTreeMap<String, Summary>>>,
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

    fn folder(&self) -> String {
        folder_of(&self.player, GAMES_FOLDER)
    }

    fn proper_file(&self, id: &str) -> String {
        format!("{}{id}.json", self.folder())
    }

    /// The files that [`Self::list`] would have to read.
    pub fn unread(&self) -> Vec<String> {
        let (files, read) = (self.outbox.list(&self.folder(), &mut Vec::new()), lock(&self.read));
        files.into_iter().filter(|file| !read.contains_key(file)).collect()
    }

    /// Spares [`Self::list`] the work, which also reports what cannot be read.
    pub fn read_ahead(&self, files: &[String]) {
        files.iter().for_each(|file| drop(self.summary(file)));
    }

    fn summary(&self, file: &str) -> Result<Option<Summary>, Problem> {
        if let Some(summary) = lock(&self.read).get(file) {
            return Ok(Some(summary.clone()));
        }
        let summary = self.load_file(file)?.and_then(|record| Summary::of(&record, &self.player));
        lock(&self.read).extend(summary.clone().map(|summary| (file.to_owned(), summary)));
        Ok(summary)
    }

    fn load_file(&self, file: &str) -> Result<Option<Record>, Problem> {
        self.outbox.load(file, |bytes, _| read_ended_game(bytes))
    }

    fn readable(&self, problems: &mut Vec<Problem>) -> Vec<Listed> {
        let mut games = Vec::new();
        for file in self.outbox.list(&self.folder(), problems) {
            match self.summary(&file) {
                Ok(summary) => games.extend(summary.map(|summary| Listed { summary, file })),
                Err(problem) => problems.push(problem),
            }
        }
        games
    }

    /// Every game once, the last to end first. All that is told of the history is in this order.
    pub fn list(&self, problems: &mut Vec<Problem>) -> Vec<Listed> {
        let mut games = self.readable(problems);
        // A file that a sync service has copied has a longer name, and so follows its original.
        games.sort_by(|a, b| (&a.summary.id, a.file.len()).cmp(&(&b.summary.id, b.file.len())));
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

    /// The file for the game with this id, and the game if it is there. A file that cannot be
    /// read is stepped round.
    pub(super) fn place_for(&self, id: &str) -> (String, Option<Record>) {
        let others = (2..=MOST_NAMES).map(|number| self.proper_file(&format!("{id}-{number}")));
        let mut files = std::iter::once(self.proper_file(id)).chain(others);
        let usable = files.find_map(|file| match self.load_file(&file).ok()? {
            Some(other) if other.id != id => None,
            found => Some((file, found)),
        });
        // With the whole folder unreadable, a name that nothing else has is the safe one.
        usable
            .unwrap_or_else(|| (self.proper_file(&format!("{id}-{}", rand::random::<u32>())), None))
    }

    /// Brings a game up to date, if it is there: a remote fleet may be revealed after the end.
    pub fn replace(&self, record: &Record) {
        if let (file, Some(stored)) = self.place_for(&record.id)
            && stored != *record
        {
            lock(&self.read).remove(&file);
            self.outbox.write(file, write_game(record));
        }
    }

    /// Forgets every game that can be read, and returns how many there were.
    pub fn clear(&self, problems: &mut Vec<Problem>) -> usize {
        let games = self.readable(problems);
        let ids: BTreeSet<&str> = games.iter().map(|game| game.summary.id.as_str()).collect();
        let skills = self.outbox.list(&folder_of(&self.player, SKILL_FOLDER), problems);
        games
            .iter()
            .map(|game| game.file.clone())
            .chain(skills)
            .for_each(|file| self.outbox.remove(file));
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
            if matches!(self.outbox.read(&file), Ok(None)) {
                self.outbox.write(file, bytes);
            }
        }
    }
}
