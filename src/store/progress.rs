//! A player's progress. It is the merge of every file in a folder, which is usually one.
//!
//! A change goes to a new file, and only then are those that it took in removed. So neither a
//! kill, nor two copies of the program, nor a sync service can lose anything, and nothing is locked.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::core::ai::Opponent;
use crate::core::campaign::{HuntResult, Progress, Trace};
use crate::core::puzzle::Solves;
use crate::core::voyage::Logbook;
use crate::core::{Choice as _, Hunt, Person, Stars};
use crate::store::document::Document;
use crate::store::fleet_entry::read_field;
use crate::store::places::{PROGRESS_FOLDER, Shelf};
use crate::store::puzzle_entry::SolveEntry;
use crate::store::voyage_entry::SailedEntry;
use crate::store::{FileError, Outbox, Problem};

/// A hunt, a puzzle or a voyage takes under 500 bytes, so this many of each fit in one file.
const GAMES_A_FILE: usize = 1_000;

#[derive(Default, Serialize, Deserialize)]
struct ProgressFile {
    stars: BTreeMap<u16, Stars>,
    wins: BTreeMap<String, BTreeSet<String>>,
    hunts: Vec<HuntEntry>,
    #[serde(default)]
    skipped_days: BTreeSet<Date>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<SolveEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    voyages: Vec<SailedEntry>,
}

#[derive(Serialize, Deserialize)]
struct HuntEntry {
    date: Date,
    id: String,
    par: u16,
    /// A letter for each.
    shots: String,
    won: bool,
    assisted: bool,
}

impl Document for ProgressFile {
    const FORMAT: &'static str = "battleship progress";
    const VERSION: u64 = 4;
}

/// As one file or more.
pub(super) fn write_progress(progress: &Progress) -> Vec<Vec<u8>> {
    let entry = |result: &HuntResult| HuntEntry {
        date: result.hunt.date,
        id: result.id.clone(),
        par: result.hunt.par as u16,
        shots: result.shots.iter().map(|shot| shot.word()).collect(),
        won: result.is_won,
        assisted: result.assisted,
    };
    let mut hunts = progress.hunts.values().map(entry).peekable();
    let mut puzzles = progress.puzzles.iter().map(|(id, it)| SolveEntry::new(id, it)).peekable();
    let mut voyages = progress.voyages.iter().map(|(id, it)| SailedEntry::new(id, it)).peekable();
    let wins = progress.wins.iter().map(|(rival, wins)| (rival.word().to_owned(), wins.clone()));
    let mut file = ProgressFile {
        stars: progress.stars.iter().map(|(&number, &stars)| (number as u16, stars)).collect(),
        wins: wins.collect(),
        skipped_days: progress.skipped_days.clone(),
        ..ProgressFile::default()
    };
    let mut files = Vec::new();
    while files.is_empty()
        || hunts.peek().is_some()
        || puzzles.peek().is_some()
        || voyages.peek().is_some()
    {
        file.hunts = hunts.by_ref().take(GAMES_A_FILE).collect();
        file.puzzles = puzzles.by_ref().take(GAMES_A_FILE).collect();
        file.voyages = voyages.by_ref().take(GAMES_A_FILE).collect();
        files.push(std::mem::take(&mut file).to_bytes());
    }
    files
}

pub(super) fn read_progress(bytes: &[u8]) -> Result<Progress, FileError> {
    let file = ProgressFile::from_bytes(bytes)?;
    let traces = |text: &str| text.split_inclusive(|_| true).map(Trace::from_word).collect();
    let hunt = |HuntEntry { date, id, par, shots, won, assisted }| {
        let (hunt, shots) =
            (Hunt { date, par: par.into(), counts: true }, read_field("hunts", &shots, traces)?);
        Ok((date, HuntResult { id, hunt, shots, is_won: won, assisted }))
    };
    let wins =
        |(word, wins): (String, _)| Ok((read_field("wins", &word, Opponent::from_word)?, wins));
    let mut puzzles = Solves::default();
    for entry in file.puzzles {
        entry.read().map(|(id, solve)| puzzles.add(id, solve))?;
    }
    let mut voyages = Logbook::default();
    for entry in file.voyages {
        entry.read().map(|(id, sailed)| voyages.add(id, sailed))?;
    }
    Ok(Progress {
        puzzles,
        voyages,
        stars: file.stars.into_iter().map(|(number, stars)| (number.into(), stars)).collect(),
        wins: file.wins.into_iter().map(wins).collect::<Result<_, FileError>>()?,
        skipped_days: file.skipped_days,
        hunts: file.hunts.into_iter().map(hunt).collect::<Result<_, FileError>>()?,
    })
}

pub struct ProgressStore {
    outbox: Arc<Outbox>,
    shelf: Shelf,
}

impl ProgressStore {
    pub fn of(outbox: Arc<Outbox>, player: &Person) -> Self {
        Self { outbox, shelf: Shelf::of(player, PROGRESS_FOLDER) }
    }

    pub fn load(&self, problems: &mut Vec<Problem>) -> Progress {
        self.read(problems).0
    }

    /// With the files that it came from.
    fn read(&self, problems: &mut Vec<Problem>) -> (Progress, Vec<String>) {
        let (mut merged, mut files) = (Progress::default(), Vec::new());
        let read = |bytes: &[u8], file: &str| {
            self.shelf.holds(file).then(|| Ok((read_progress(bytes)?, file.to_owned()))).transpose()
        };
        for (progress, file) in
            self.outbox.load_all(&self.shelf.folder, problems, read).into_iter().flatten()
        {
            merged.merge(progress);
            files.push(file);
        }
        (merged, files)
    }

    /// Returns whether anything in it was new.
    pub fn add(&self, progress: &Progress) -> bool {
        let (stored, files) = self.read(&mut Vec::new());
        let mut merged = stored.clone();
        merged.merge(progress.clone());
        if merged == stored {
            return false;
        }
        for bytes in write_progress(&merged) {
            // Named by chance, as a file that cannot be read must not be written over.
            self.outbox
                .write_late(self.shelf.file(&format!("{:032x}", rand::random::<u128>())), bytes);
        }
        files.into_iter().for_each(|file| self.outbox.remove_late(file));
        true
    }
}
