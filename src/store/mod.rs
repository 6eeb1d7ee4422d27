//! What is kept between runs. `docs/data.md` describes the files.
//!
//! A change waits in an outbox until [`Store::flush`] gets it written. A file that cannot be
//! read is reported, and is never written over or removed.

mod document;
mod fleet_entry;
mod game_file;
mod history;
mod live;
mod memory;
mod outbox;
mod patterns;
mod profile;
mod storage;

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

pub use document::{FileError, MAX_FILE, read_bounded};
pub use game_file::{read_ended_game, write_game};
pub use live::{FOLDER as LIVE_FOLDER, LiveGame};
pub use memory::Memory;
use outbox::Outbox;
pub use patterns::Pattern;
use profile::Profile;
pub use storage::{Claim, Storage};

/// A file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{file} {cause}")]
pub struct Problem {
    pub file: String,
    pub cause: FileError,
}

/// The history and the patterns. A clone can go to a worker.
#[derive(Clone)]
pub struct Files {
    outbox: Arc<Outbox>,
}

impl Files {
    fn load<T>(
        &self,
        name: &str,
        read: impl FnOnce(&[u8]) -> Result<T, FileError>,
    ) -> Result<Option<T>, Problem> {
        let bytes = self.outbox.read(name).map_err(FileError::from);
        bytes.and_then(|bytes| bytes.as_deref().map(read).transpose()).map_err(|cause| {
            let file = self.outbox.storage.location(name).unwrap_or_else(|| name.to_owned());
            Problem { file, cause }
        })
    }
}

pub struct Store {
    pub files: Files,
    profile: Profile,
    profile_edits: Profile,
    /// The live files that are this copy's. `None` until the claim could be made.
    claims: BTreeMap<String, Option<Claim>>,
    /// Claims to give up once their files are gone.
    released: Vec<String>,
}

impl Store {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            files: Files { outbox: Arc::new(Outbox::new(storage)) },
            profile: Profile::default(),
            profile_edits: Profile::default(),
            claims: BTreeMap::new(),
            released: Vec::new(),
        }
    }

    fn storage(&self) -> &dyn Storage {
        self.files.outbox.storage.as_ref()
    }

    /// Where the data is, or `None` if it does not outlast the run.
    pub fn location(&self) -> Option<String> {
        self.storage().location("")
    }

    /// Writes all that is waiting. After a failure, the next call tries again.
    pub fn flush(&mut self) -> io::Result<()> {
        let storage = &self.files.outbox.storage;
        for (name, claim) in self.claims.iter_mut().filter(|(_, claim)| claim.is_none()) {
            // Some network folders have no locks. The game is still worth saving there.
            *claim = storage.claim(name).ok().flatten();
        }
        let games = self.files.outbox.flush();
        if games.is_ok() {
            for name in self.released.drain(..) {
                self.claims.remove(&name);
            }
        }
        games.and(self.flush_profile())
    }
}
