//! The voyages that a player has ended.

use std::collections::BTreeMap;

use crate::core::voyage::code::VoyageCode;
use crate::core::voyage::state::{Charter, Voyage};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sailed {
    pub charter: Charter,
    pub is_won: bool,
    /// The stop at which the voyage ended, from 1.
    pub stop: usize,
    pub hull: u8,
    pub assisted: bool,
    /// Whether the player had sailed these seas before, and so knew their fleets.
    pub is_repeat: bool,
}

/// By the id of each game, which sorts by the time at which it began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Logbook(BTreeMap<String, Sailed>);

impl Sailed {
    pub fn of(voyage: &Voyage, assisted: bool, is_repeat: bool) -> Self {
        let (charter, is_won) = (voyage.charter().clone(), voyage.is_won());
        Self {
            charter,
            is_won,
            stop: voyage.stop_number(),
            hull: voyage.hull(),
            assisted,
            is_repeat,
        }
    }

    /// Whether the voyage can be a best.
    pub const fn is_rated(&self) -> bool {
        !self.assisted && !self.is_repeat
    }

    /// Further is better, and of two wins the one with more hull.
    pub fn merit(&self) -> (usize, Option<u8>) {
        (self.stop, self.is_won.then_some(self.hull))
    }
}

impl Logbook {
    /// Of two endings of one game, as after a restore, the same one stays in either order.
    pub fn add(&mut self, id: String, sailed: Sailed) {
        if self.0.get(&id).is_none_or(|held| sailed < *held) {
            self.0.insert(id, sailed);
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(id, sailed)| self.add(id, sailed));
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&String, &Sailed)> {
        self.0.iter()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn wins(&self) -> usize {
        self.0.values().filter(|sailed| sailed.is_won).count()
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    pub fn has_code(&self, code: VoyageCode) -> bool {
        self.0.values().any(|sailed| sailed.charter.code == code)
    }

    /// The highest danger that is open: the one above the highest that has been won.
    pub fn open_danger(&self) -> usize {
        let won = self.0.values().filter(|sailed| sailed.is_won);
        won.map(|sailed| sailed.charter.danger).max().unwrap_or(0).saturating_add(1)
    }

    pub fn best(&self, flagship: &str, danger: usize) -> Option<&Sailed> {
        let is_alike =
            |it: &&Sailed| it.charter.flagship == flagship && it.charter.danger == danger;
        self.0.values().filter(is_alike).filter(|it| it.is_rated()).max_by_key(|it| it.merit())
    }
}
