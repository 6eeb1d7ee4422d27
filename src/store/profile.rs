//! Settings, the last rules and opponent, the window's place, and the typed commands.
//!
//! Changes are kept as edits, and applied to the file as it is at the time of writing, so two
//! copies of the program do not undo each other.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::core::{Person, folded};
use crate::language::t;
use crate::store::document::Document;
use crate::store::{MAX_FILE, Outbox, Problem};

const MOST_COMMANDS: usize = 200;

/// A file that cannot be read is left alone, and the next of these takes its place.
const MOST_FILES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// As text, so that a value from a later release passes through unharmed.
    pub values: BTreeMap<String, String>,
    /// Oldest first.
    pub commands: Vec<String>,
}

impl Document for Profile {
    const FORMAT: &'static str = "battleship settings";
    const VERSION: u64 = 1;
}

impl Profile {
    /// The name of a value that each player has one of.
    pub fn own_name(player: &Person, name: &str) -> String {
        if player.is_first() { name.to_owned() } else { format!("{name} of {}", player.key) }
    }

    pub fn rule_set_name(player: &Person, name: &str) -> String {
        format!("rule set/{}/{}", player.key, folded(name))
    }

    /// The values of the player's rule sets, in the order of their names.
    pub fn rule_sets(&self, player: &Person) -> impl Iterator<Item = &String> {
        let start = Self::rule_set_name(player, "");
        self.values.iter().filter(move |(name, _)| name.starts_with(&start)).map(|(_, value)| value)
    }

    pub(super) fn has_rule_sets(&self, player: &Person) -> bool {
        self.rule_sets(player).next().is_some()
    }

    /// For another computer, where the first person of each pair is known as the second.
    pub(super) fn carried_over(mut self, people: &[(&Person, &Person)]) -> Self {
        let rename = |name: String| {
            let renamed = people.iter().find_map(|(there, here)| {
                let rule_set = name.strip_prefix(&Self::rule_set_name(there, ""));
                let own = name.strip_suffix(&format!(" of {}", there.key));
                rule_set
                    .map(|it| Self::rule_set_name(here, it))
                    .or(own.map(|it| Self::own_name(here, it)))
            });
            renamed.unwrap_or(name)
        };
        self.values = self.values.into_iter().map(|(name, value)| (rename(name), value)).collect();
        self
    }

    /// A file that could not be read again would lose every setting, so the commands give way.
    fn into_file(mut self) -> io::Result<Vec<u8>> {
        loop {
            match self.to_bytes() {
                bytes if bytes.len() <= MAX_FILE => return Ok(bytes),
                _ if self.commands.is_empty() => return Err(io::ErrorKind::FileTooLarge.into()),
                _ => drop(self.commands.drain(..self.commands.len().div_ceil(2))),
            }
        }
    }

    fn apply(&mut self, edits: &Self) {
        self.values.extend(edits.values.clone());
        self.commands.extend(edits.commands.iter().cloned());
        self.commands.dedup();
        self.commands.drain(..self.commands.len().saturating_sub(MOST_COMMANDS));
    }
}

pub struct ProfileStore {
    outbox: Arc<Outbox>,
    profile: Profile,
    /// Those that are not yet written.
    edits: Profile,
    forgotten: BTreeSet<String>,
}

impl ProfileStore {
    pub fn open(outbox: Arc<Outbox>, problems: &mut Vec<Problem>) -> Self {
        let (profile, edits, forgotten) = Default::default();
        let mut store = Self { outbox, profile, edits, forgotten };
        store.profile = store.find(problems).map(|found| found.1).unwrap_or_default();
        store
    }

    pub const fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn remember(&mut self, name: &str, value: String) {
        self.edit(&Profile { values: [(name.to_owned(), value)].into(), ..Profile::default() });
    }

    pub fn forget(&mut self, name: &str) {
        self.profile.values.remove(name);
        self.edits.values.remove(name);
        self.forgotten.insert(name.to_owned());
    }

    pub fn remember_command(&mut self, line: &str) {
        self.edit(&Profile { commands: vec![line.to_owned()], ..Profile::default() });
    }

    fn edit(&mut self, edit: &Profile) {
        self.profile.apply(edit);
        self.edits.apply(edit);
    }

    pub fn has_changes(&self) -> bool {
        self.edits != Profile::default() || !self.forgotten.is_empty()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if !self.has_changes() {
            return Ok(());
        }
        self.outbox.storage.exclusively(&mut || {
            let unreadable = || io::Error::other(t!(fault_settings_unreadable).to_string());
            let (name, mut profile) = self.find(&mut Vec::new()).ok_or_else(unreadable)?;
            profile.values.retain(|name, _| !self.forgotten.contains(name));
            profile.apply(&self.edits);
            self.outbox.storage.write(&name, &profile.into_file()?)
        })?;
        self.edits = Profile::default();
        self.forgotten.clear();
        Ok(())
    }

    fn find(&self, problems: &mut Vec<Problem>) -> Option<(String, Profile)> {
        let later_names = (2..=MOST_FILES).map(|number| format!("settings-{number}.json"));
        for name in std::iter::once("settings.json".to_owned()).chain(later_names) {
            match self.outbox.load(&name, |bytes, _| Profile::from_bytes(bytes)) {
                Ok(profile) => return Some((name, profile.unwrap_or_default())),
                Err(problem) => problems.push(problem),
            }
        }
        // The fault lies with the folder, and one message is enough.
        problems.truncate(1);
        None
    }
}
