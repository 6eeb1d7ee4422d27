//! Holds what could not be written, so that a full disk loses nothing while the game runs.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use crate::store::{FileError, Problem, Storage, lock};

enum Change {
    /// `then_remove` goes only once the bytes are safe.
    Write {
        bytes: Vec<u8>,
        then_remove: Vec<String>,
    },
    Remove,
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
        match lock(&self.waiting).get(name) {
            Some(Change::Write { bytes, .. }) => return Ok(Some(bytes.clone())),
            Some(Change::Remove) => return Ok(None),
            None => {}
        }
        self.storage.read(name)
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
            match change {
                Change::Write { .. } => names.insert(name.clone()),
                Change::Remove => names.remove(name),
            };
        }
        names.into_iter().collect()
    }

    pub fn write(&self, name: String, bytes: Vec<u8>) {
        lock(&self.waiting).insert(name, Change::Write { bytes, then_remove: Vec::new() });
    }

    /// Writes `name`. Once all that supersedes a file of `old` is written, that is removed.
    pub fn supersede(&self, old: Vec<String>, name: String, bytes: Vec<u8>) {
        let mut waiting = lock(&self.waiting);
        waiting.retain(|name, _| !old.contains(name));
        waiting.insert(name, Change::Write { bytes, then_remove: old });
    }

    pub fn remove(&self, name: String) {
        let mut waiting = lock(&self.waiting);
        if let Some(Change::Write { then_remove, .. }) = waiting.insert(name, Change::Remove) {
            waiting.extend(then_remove.into_iter().map(|old| (old, Change::Remove)));
        }
    }

    /// Tries every waiting change, and keeps those that fail.
    pub fn flush(&self) -> io::Result<()> {
        let (mut waiting, mut outcome) = (lock(&self.waiting), Ok(()));
        let mut superseded = BTreeSet::new();
        waiting.retain(|name, change| {
            let Change::Write { bytes, then_remove } = change else { return true };
            let written = self.storage.write(name, bytes);
            superseded.extend(then_remove.iter().filter(|_| written.is_ok()).cloned());
            written.map_err(|error| outcome = Err(error)).is_err()
        });
        for change in waiting.values() {
            if let Change::Write { then_remove, .. } = change {
                superseded.retain(|old| !then_remove.contains(old));
            }
        }
        waiting.extend(superseded.into_iter().map(|old| (old, Change::Remove)));
        waiting.retain(|name, change| {
            !matches!(change, Change::Remove)
                || self.storage.remove(name).map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }
}
