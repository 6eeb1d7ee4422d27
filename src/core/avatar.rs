//! The animals that people play as.

use crate::core::{Choice as _, folded};

crate::core::choice! {
    pub enum Avatar {
        Otter = "otter",
        Puffin = "puffin",
        Octopus = "octopus",
        Walrus = "walrus",
        Cat = "cat",
        Bear = "bear",
        Whale = "whale",
        Fox = "fox",
    }
}

impl Avatar {
    /// For someone who has chosen none. It goes by the name alone, so every computer gives the same.
    pub fn for_name(name: &str) -> Self {
        Self::at(folded(name).bytes().map(usize::from).sum())
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::at(self as usize + 1)
    }

    const fn at(place: usize) -> Self {
        Self::ALL[place % Self::ALL.len()]
    }
}
