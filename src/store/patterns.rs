//! Layouts kept by name.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::document::Document;
use super::fleet_entry::{ShipEntry, read_fleet, read_sea, write_fleet, write_rules};
use super::{FileError, Files, Problem};
use crate::core::{Deployment, Refusal, Sea, check_name, folded, hex};

const FOLDER: &str = "patterns/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub name: String,
    /// On the rules that it was saved under.
    pub deployment: Deployment,
}

impl Pattern {
    /// The same ships on another sea, if they are its whole fleet and lie legally.
    pub fn on(&self, sea: Sea) -> Result<Deployment, Refusal> {
        let deployment = Deployment::of(sea, self.deployment.placed().iter().cloned())?;
        deployment.layout().map(|_| deployment)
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
}

/// A digest, so that the player's name for it is data and never a path.
fn file_name(name: &str) -> String {
    format!("{FOLDER}{}.json", hex(&Sha256::digest(folded(name))[..16]))
}

impl Files {
    pub fn pattern(&self, name: &str) -> Result<Option<Pattern>, Problem> {
        self.load_pattern(&file_name(name))
    }

    fn load_pattern(&self, stored_as: &str) -> Result<Option<Pattern>, Problem> {
        self.load(stored_as, |bytes| {
            let PatternFile { name, rules, fleet } = PatternFile::from_bytes(bytes)?;
            check_name(&name).map_err(|cause| FileError::at("name", cause))?;
            if file_name(&name) != stored_as {
                return Err(FileError::at("name", "it does not match the file's name"));
            }
            Ok(Pattern { name, deployment: read_fleet(fleet, read_sea(&rules, "")?)? })
        })
    }

    /// In the order of their names.
    pub fn patterns(&self) -> (Vec<Pattern>, Vec<Problem>) {
        let (mut patterns, mut problems) = (Vec::new(), Vec::new());
        for name in self.outbox.list(FOLDER) {
            match self.load_pattern(&name) {
                Ok(pattern) => patterns.extend(pattern),
                Err(problem) => problems.push(problem),
            }
        }
        patterns.sort_by_cached_key(|pattern| folded(&pattern.name));
        (patterns, problems)
    }

    /// Returns the pattern that it replaces. A file that cannot be read is not replaced.
    pub fn save_pattern(
        &self,
        name: &str,
        deployment: &Deployment,
    ) -> Result<Option<Pattern>, Problem> {
        let replaced = self.pattern(name)?;
        let rules = write_rules(deployment.sea().rules);
        let file = PatternFile { name: name.to_owned(), rules, fleet: write_fleet(deployment) };
        self.outbox.write(file_name(name), file.to_bytes());
        Ok(replaced)
    }

    pub fn delete_pattern(&self, pattern: &Pattern) {
        self.outbox.remove(file_name(&pattern.name));
    }
}
