//! Holds what could not be written, so that a full disk loses nothing while the game runs.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use crate::store::{FileError, Problem, Storage, lock};

struct Change {
    /// `None` removes the file.
    bytes: Option<Vec<u8>>,
    turn: Turn,
}

/// The order of a flush. A late change waits until the writes of the turn before have succeeded.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    First,
    AtOnce,
    LateWrite,
    LateRemoval,
}

/// Reads see the changes that are still waiting.
pub struct Outbox {
    pub storage: Arc<dyn Storage>,
    waiting: Mutex<BTreeMap<String, Change>>,
}

impl Outbox {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, waiting: Mutex::default() }
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let waiting = lock(&self.waiting).get(name).map(|change| change.bytes.clone());
        waiting.map_or_else(|| self.storage.read(name), Ok)
    }

    /// False for a file that cannot be read, which must not be written over.
    pub fn is_free(&self, name: &str) -> bool {
        matches!(self.read(name), Ok(None))
    }

    /// `None` if there is no such file. `read` is given its bytes and its name.
    pub(super) fn load<T>(
        &self,
        name: &str,
        read: impl FnOnce(&[u8], &str) -> Result<T, FileError>,
    ) -> Result<Option<T>, Problem> {
        let bytes = self.read(name).map_err(FileError::from);
        let loaded = bytes.and_then(|bytes| bytes.map(|bytes| read(&bytes, name)).transpose());
        loaded.map_err(|cause| self.problem(name, cause))
    }

    pub(super) fn load_all<T>(
        &self,
        folder: &str,
        problems: &mut Vec<Problem>,
        read: impl Fn(&[u8], &str) -> Result<T, FileError>,
    ) -> Vec<T> {
        let names = self.list(folder, problems).into_iter();
        names
            .filter_map(|name| self.load(&name, &read).map_err(|it| problems.push(it)).ok()?)
            .collect()
    }

    pub(super) fn problem(&self, name: &str, cause: FileError) -> Problem {
        Problem { file: self.storage.location(name).unwrap_or_else(|| name.to_owned()), cause }
    }

    /// The documents in `folder` itself, in order.
    pub fn list(&self, folder: &str, problems: &mut Vec<Problem>) -> Vec<String> {
        let stored = self.storage.list(folder).unwrap_or_else(|cause| {
            problems.push(self.problem(folder, cause.into()));
            Vec::new()
        });
        let is_document = |name: &str| {
            name.strip_prefix(folder)
                .is_some_and(|rest| rest.ends_with(".json") && !rest.contains('/'))
        };
        let mut names: BTreeSet<String> =
            stored.into_iter().filter(|name| is_document(name)).collect();
        for (name, change) in lock(&self.waiting).iter().filter(|it| is_document(it.0)) {
            match change.bytes {
                Some(_) => names.insert(name.clone()),
                None => names.remove(name),
            };
        }
        names.into_iter().collect()
    }

    fn change(&self, name: String, bytes: Option<Vec<u8>>, turn: Turn) {
        lock(&self.waiting).insert(name, Change { bytes, turn });
    }

    pub fn write(&self, name: String, bytes: Vec<u8>) {
        self.change(name, Some(bytes), Turn::AtOnce);
    }

    /// For a file that tells whose the others are.
    pub fn write_first(&self, name: String, bytes: Vec<u8>) {
        self.change(name, Some(bytes), Turn::First);
    }

    /// For a file that must not get ahead of the history.
    pub fn write_late(&self, name: String, bytes: Vec<u8>) {
        self.change(name, Some(bytes), Turn::LateWrite);
    }

    pub fn remove(&self, name: String) {
        self.change(name, None, Turn::AtOnce);
    }

    /// For a file whose contents go on in another, which may not be written yet.
    pub fn remove_late(&self, name: String) {
        self.change(name, None, Turn::LateRemoval);
    }

    pub fn has_changes(&self) -> bool {
        !lock(&self.waiting).is_empty()
    }

    /// Tries the waiting changes, and keeps those that fail or must wait for one that has.
    pub fn flush(&self) -> io::Result<()> {
        let (mut waiting, mut outcome) = (lock(&self.waiting), Ok(()));
        for turn in [Turn::First, Turn::AtOnce, Turn::LateWrite, Turn::LateRemoval] {
            waiting.retain(|name, change| {
                let make = || match &change.bytes {
                    Some(bytes) => self.storage.write(name, bytes),
                    None => self.storage.remove(name),
                };
                change.turn != turn || make().map_err(|error| outcome = Err(error)).is_err()
            });
            if turn != Turn::First
                && waiting.values().any(|change| change.turn == turn && change.bytes.is_some())
            {
                break;
            }
        }
        outcome
    }
}
