//! The names that this tab has to itself, and those that other tabs have.

use std::collections::{BTreeMap, BTreeSet};

use crate::store::LIVE_FOLDER;

/// The claimed names, by the id of the tab.
pub type ClaimsByTab = BTreeMap<String, Vec<String>>;

#[derive(Default)]
pub struct Claims {
    /// A name is here once for each claim to it.
    held: Vec<String>,
    /// The games in progress that a starting tab holds while it chooses among them.
    pub on_offer: Vec<String>,
    /// What this tab last asked the database for. `None` until the tab is listed there.
    pub published: Option<BTreeSet<String>>,
    /// The other tabs that are not known to be closed.
    pub others: ClaimsByTab,
    pub closed_tabs: BTreeSet<String>,
}

impl Claims {
    /// Returns whether `name` was free.
    pub fn take(&mut self, name: &str) -> bool {
        let is_free = self.holds(name) || !self.others.values().flatten().any(|it| it == name);
        self.held.extend(is_free.then(|| name.to_owned()));
        is_free
    }

    pub fn release(&mut self, name: &str) {
        if let Some(place) = self.held.iter().position(|it| it == name) {
            self.held.swap_remove(place);
        }
    }

    fn holds(&self, name: &str) -> bool {
        self.held.iter().any(|it| it == name)
    }

    pub fn is_playing(&self, name: &str) -> bool {
        name.starts_with(LIVE_FOLDER) && self.holds(name)
    }

    pub fn wanted(&self) -> BTreeSet<String> {
        self.held.iter().chain(&self.on_offer).cloned().collect()
    }

    pub fn is_published(&self) -> bool {
        self.published == Some(self.wanted())
    }
}
