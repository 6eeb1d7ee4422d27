//! The puzzles that a player has solved.

use std::collections::BTreeMap;

use jiff::civil::Date;
use sha2::{Digest as _, Sha256};

use crate::core::puzzle::clues::Clues;
use crate::core::puzzle::level::Level;
use crate::core::{Size, hex};

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The player's puzzles are numbered from 1.
    Made(usize),
    /// A daily `counts` toward the streak if it was begun on its day.
    Daily {
        date: Date,
        counts: bool,
    },
    Lesson(usize),
    Pasted,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solve {
    /// Tells the puzzle from others, in less room than its id.
    pub digest: String,
    pub size: Size,
    pub level: Level,
    pub origin: Origin,
    pub seconds: u64,
    pub hints: u32,
    /// Whether the player had solved the puzzle before.
    pub is_repeat: bool,
}

/// For one size and level. Lessons and repeats are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub solved: usize,
    pub hinted: usize,
    /// In seconds, with no hint.
    pub best: Option<u64>,
}

/// By the id of each game, which sorts by the time at which it began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solves(BTreeMap<String, Solve>);

impl Clues {
    pub fn digest(&self) -> String {
        hex(&Sha256::digest(self.to_string())[..8])
    }
}

impl Origin {
    pub const fn date(self) -> Option<Date> {
        if let Self::Daily { date, .. } = self { Some(date) } else { None }
    }

    pub const fn lesson(self) -> Option<usize> {
        if let Self::Lesson(number) = self { Some(number) } else { None }
    }
}

impl Solve {
    pub const fn is_rated(&self) -> bool {
        !self.is_repeat && self.origin.lesson().is_none()
    }
}

impl Solves {
    /// Of two endings of one game, as after a restore, the same one stays in either order.
    pub fn add(&mut self, id: String, solve: Solve) {
        if self.0.get(&id).is_none_or(|held| (solve.is_repeat, &solve) < (held.is_repeat, held)) {
            self.0.insert(id, solve);
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(id, solve)| self.add(id, solve));
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&String, &Solve)> {
        self.0.iter()
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    pub fn has_digest(&self, digest: &str) -> bool {
        self.0.values().any(|solve| solve.digest == digest)
    }

    pub fn has_lesson(&self, number: usize) -> bool {
        self.0.values().any(|solve| solve.origin == Origin::Lesson(number))
    }

    /// How many different puzzles there are.
    pub fn count(&self) -> usize {
        self.0.values().filter(|solve| !solve.is_repeat).count()
    }

    /// Each day's first solve, or the first that counts.
    pub fn days(&self) -> BTreeMap<Date, &Solve> {
        let counts = |solve: &&Solve| matches!(solve.origin, Origin::Daily { counts: true, .. });
        let latest_first = || self.0.values().rev();
        let solves = latest_first().chain(latest_first().filter(counts));
        solves.filter_map(|solve| Some((solve.origin.date()?, solve))).collect()
    }

    pub fn figures(&self) -> BTreeMap<(Size, Level), Figures> {
        let mut all = BTreeMap::<_, Figures>::new();
        for solve in self.0.values().filter(|solve| solve.is_rated()) {
            let figures = all.entry((solve.size, solve.level)).or_default();
            figures.solved += 1;
            match solve.hints {
                0 => figures.best = Some(figures.best.unwrap_or(u64::MAX).min(solve.seconds)),
                _ => figures.hinted += 1,
            }
        }
        all
    }
}
