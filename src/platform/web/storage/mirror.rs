//! The stored files in memory, with the changes that are not yet committed.

use std::collections::BTreeMap;

/// Texts by file name. `None` is a file that is not there.
pub type Texts = BTreeMap<String, Option<String>>;

/// Counts this tab's changes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u64);

#[derive(Clone)]
pub struct Change {
    /// The text that this tab saw before the change. Any other stored text is another tab's work.
    pub base: Option<String>,
    pub text: Option<String>,
}

/// The changes that go into one transaction.
pub struct Batch {
    pub changes: BTreeMap<String, Change>,
    revision: Revision,
}

#[derive(Default)]
pub struct Mirror {
    stored: BTreeMap<String, String>,
    changes: BTreeMap<String, Change>,
    pub latest: Revision,
    pub committed: Revision,
}

impl Mirror {
    pub fn read(&self, name: &str) -> Option<&String> {
        self.changes.get(name).map_or_else(|| self.stored.get(name), |change| change.text.as_ref())
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let stored = self.stored.range(folder.to_owned()..).map(|(name, _)| name);
        let unchanged = stored
            .take_while(|name| name.starts_with(folder))
            .filter(|&name| !self.changes.contains_key(name));
        let written =
            self.changes.iter().filter(|(name, it)| name.starts_with(folder) && it.text.is_some());
        unchanged.chain(written.map(|(name, _)| name)).cloned().collect()
    }

    pub fn change(&mut self, name: &str, text: Option<String>) {
        if self.read(name) == text.as_ref() {
            return;
        }
        let base = self.changes.remove(name).map_or_else(|| self.read(name).cloned(), |it| it.base);
        self.changes.insert(name.to_owned(), Change { base, text });
        self.latest.0 += 1;
    }

    pub fn is_committed(&self) -> bool {
        self.committed == self.latest
    }

    pub fn batch(&self) -> Batch {
        Batch { changes: self.changes.clone(), revision: self.latest }
    }

    /// A file that was changed again during the transaction stays changed.
    pub fn note_committed(&mut self, batch: Batch) {
        for (name, Change { text, .. }) in batch.changes {
            if let Some(later) = self.changes.remove(&name).filter(|later| later.text != text) {
                self.changes.insert(name, Change { base: text, text: later.text });
            }
        }
        self.committed = batch.revision;
    }

    pub fn note_stored(&mut self, name: String, text: Option<String>) {
        match text {
            Some(text) => self.stored.insert(name, text),
            None => self.stored.remove(&name),
        };
    }
}
