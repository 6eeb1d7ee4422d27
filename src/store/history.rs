//! Games that have ended, one file each, and the skill that the coach found in them.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::game_file::read_ended_game;
use super::{FileError, Files, Problem};
use crate::core::{Ending, Record};

const FOLDER: &str = "games/";
const SKILL_FOLDER: &str = "skill/";

/// How far back [`Files::latest_finished`] looks, past abandoned and damaged games.
const MOST_PASSED_OVER: usize = 200;

/// Only saves time: a missing or unreadable one is worked out again.
#[derive(Serialize, Deserialize)]
struct SkillFile {
    skill: f64,
}

impl Document for SkillFile {
    const FORMAT: &'static str = "battleship skill";
}

pub(super) fn history_name(id: &str) -> String {
    format!("{FOLDER}{id}.json")
}

fn skill_name(record: &Record) -> String {
    format!("{SKILL_FOLDER}{}.json", record.id)
}

impl Files {
    /// The files of the history, newest first. Reads none of them.
    pub fn history(&self) -> Vec<String> {
        self.outbox.list(FOLDER).into_iter().rev().collect()
    }

    pub fn past_game(&self, name: &str) -> Result<Option<Record>, Problem> {
        self.load(name, |bytes| match read_ended_game(bytes)? {
            record if history_name(&record.id) == name => Ok(record),
            // A copy under another name would count twice.
            _ => Err(FileError::at("id", "it differs from the file's name")),
        })
    }

    pub(super) fn is_archived(&self, id: &str) -> bool {
        matches!(self.past_game(&history_name(id)), Ok(Some(_)))
    }

    /// Up to `count` games that were won or lost, newest first.
    pub fn latest_finished(&self, count: usize) -> Vec<Record> {
        let names = self.history().into_iter().take(count + MOST_PASSED_OVER);
        let records = names.filter_map(|name| self.past_game(&name).ok()?);
        records.filter(|record| record.ending() != Ending::Abandoned).take(count).collect()
    }

    /// Forgets every game that can be read. The others are kept, and returned.
    pub fn clear_history(&self) -> (usize, Vec<Problem>) {
        let (mut forgotten, mut problems) = (0, Vec::new());
        for name in self.history() {
            match self.past_game(&name) {
                Ok(_) => {
                    self.outbox.remove(name);
                    forgotten += 1;
                }
                Err(problem) => problems.push(problem),
            }
        }
        self.outbox.list(SKILL_FOLDER).into_iter().for_each(|name| self.outbox.remove(name));
        (forgotten, problems)
    }

    pub fn known_skill(&self, record: &Record) -> Option<f64> {
        let file = self.load(&skill_name(record), SkillFile::from_bytes).ok()??;
        Some(file.skill).filter(|skill| (0.0..=100.0).contains(skill))
    }

    pub fn remember_skill(&self, record: &Record, skill: f64) {
        let name = skill_name(record);
        if matches!(self.outbox.read(&name), Ok(None)) {
            self.outbox.write(name, SkillFile { skill }.to_bytes());
        }
    }
}
