//! One player's layouts, kept by name.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::core::{Deployment, Person, Refusal, Sea, Ship, folded, without_case};
use crate::store::document::Document;
use crate::store::fleet_entry::{ShipEntry, read_fleet, read_name, read_sea, write_fleet};
use crate::store::places::{PATTERNS_FOLDER, Shelf, key_for};
use crate::store::{Damage, FileError, Outbox, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub name: String,
    /// On the rules that it was saved under.
    pub deployment: Deployment,
}

impl Pattern {
    /// The pattern's ships on another sea, less any that would run aground there, which are returned too.
    /// The rest must be legal, and nothing else of the fleet may be missing.
    pub fn on(&self, sea: Sea) -> Result<(Deployment, Vec<Ship>), Refusal> {
        Deployment::of(Sea::open(sea.rules), self.deployment.placed().to_vec())?.layout()?;
        Ok(self.deployment.carried_to(sea))
    }
}

#[derive(Serialize, Deserialize)]
struct PatternFile {
    name: String,
    rules: String,
    fleet: Vec<ShipEntry>,
}

impl Document for PatternFile {
    const FORMAT: &'static str = "battleship pattern";
    const VERSION: u64 = 1;
}

pub(super) fn read_pattern(bytes: &[u8]) -> Result<Pattern, FileError> {
    let PatternFile { name, rules, fleet } = PatternFile::from_bytes(bytes)?;
    let name = read_name("name", &name)?;
    Ok(Pattern { name, deployment: read_fleet(&fleet, read_sea(&rules, "")?)? })
}

pub(super) fn write_pattern(Pattern { name, deployment }: &Pattern) -> Vec<u8> {
    let rules = deployment.sea().rules.to_string();
    PatternFile { name: name.clone(), rules, fleet: write_fleet(deployment) }.to_bytes()
}

pub struct Patterns {
    outbox: Arc<Outbox>,
    shelf: Shelf,
}

impl Patterns {
    pub fn of(outbox: Arc<Outbox>, player: &Person) -> Self {
        Self { outbox, shelf: Shelf::of(player, PATTERNS_FOLDER) }
    }

    fn file_for(&self, name: &str) -> String {
        self.shelf.file(&key_for(&without_case(name)))
    }

    fn load(&self, name: &str) -> Result<Option<Pattern>, Problem> {
        let file = self.file_for(name);
        self.outbox.load(&file, |bytes, _| match read_pattern(bytes)? {
            pattern if self.file_for(&pattern.name) == file => Ok(pattern),
            _ => Err(Damage::Misnamed.in_field("name")),
        })
    }

    pub fn named(&self, name: &str) -> Result<Option<Pattern>, Problem> {
        let is_alike = |pattern: &Pattern| folded(&pattern.name) == folded(name);
        Ok(self.load(name)?.or_else(|| self.all(&mut Vec::new()).into_iter().find(is_alike)))
    }

    /// In the order of their names.
    pub fn all(&self, problems: &mut Vec<Problem>) -> Vec<Pattern> {
        let found = self.outbox.load_all(&self.shelf.folder, problems, |bytes, file| {
            if !self.shelf.holds(file) {
                return Ok(None);
            }
            let pattern = read_pattern(bytes)?;
            if self.file_for(&pattern.name) == file {
                Ok(Some(pattern))
            } else if self.load(&pattern.name).is_ok_and(|original| original == Some(pattern)) {
                Ok(None)
            } else {
                Err(FileError::DifferingCopy)
            }
        });
        let mut patterns: Vec<Pattern> = found.into_iter().flatten().collect();
        patterns.sort_by_cached_key(|pattern| folded(&pattern.name));
        patterns
    }

    /// Returns whether it replaces another. A file that cannot be read is not replaced.
    pub fn save(&self, name: &str, deployment: &Deployment) -> Result<bool, Problem> {
        let replaced = self.named(name)?;
        // A name that only looks alike has another file, which must stay until this one is safe.
        let name = match &replaced {
            Some(old) if self.file_for(&old.name) != self.file_for(name) => &old.name,
            _ => name,
        };
        let pattern = Pattern { name: name.to_owned(), deployment: deployment.clone() };
        self.outbox.write(self.file_for(name), write_pattern(&pattern));
        Ok(replaced.is_some())
    }

    pub fn delete(&self, pattern: &Pattern) {
        self.outbox.remove(self.file_for(&pattern.name));
    }
}
