//! Holds what could not be written, so that a full disk loses nothing while the game runs.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use super::Storage;
use crate::work::lock;

enum Change {
    /// `then_remove` goes only once the bytes are safe.
    Write {
        bytes: Vec<u8>,
        then_remove: Option<String>,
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

    /// The documents in `folder`, in order. A folder that cannot be read has none.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let stored = self.storage.list(folder).unwrap_or_default().into_iter();
        let mut names: BTreeSet<String> = stored.filter(|name| name.ends_with(".json")).collect();
        for (name, change) in lock(&self.waiting).iter().filter(|it| it.0.starts_with(folder)) {
            match change {
                Change::Write { .. } => names.insert(name.clone()),
                Change::Remove => names.remove(name),
            };
        }
        names.into_iter().collect()
    }

    pub fn write(&self, name: String, bytes: Vec<u8>) {
        lock(&self.waiting).insert(name, Change::Write { bytes, then_remove: None });
    }

    /// Writes `name`, and only then removes `old`.
    pub fn supersede(&self, old: String, name: String, bytes: Vec<u8>) {
        let mut waiting = lock(&self.waiting);
        waiting.remove(&old);
        waiting.insert(name, Change::Write { bytes, then_remove: Some(old) });
    }

    pub fn remove(&self, name: String) {
        let mut waiting = lock(&self.waiting);
        if let Some(Change::Write { then_remove: Some(old), .. }) =
            waiting.insert(name, Change::Remove)
        {
            waiting.insert(old, Change::Remove);
        }
    }

    /// Tries every waiting change, and keeps those that fail.
    pub fn flush(&self) -> io::Result<()> {
        let mut outcome = Ok(());
        lock(&self.waiting).retain(|name, change| {
            let done = match change {
                Change::Write { bytes, then_remove } => {
                    let written = self.storage.write(name, bytes);
                    written.and_then(|()| {
                        then_remove.iter().try_for_each(|old| self.storage.remove(old))
                    })
                }
                Change::Remove => self.storage.remove(name),
            };
            done.map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }
}
