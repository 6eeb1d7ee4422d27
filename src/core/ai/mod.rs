//! The five opponents. `docs/opponents.md` explains and measures them.
//!
//! An opponent keeps no state. Its volley is a function of an [`Observation`] and a random
//! stream, so it cannot see a hidden ship, and a resumed game goes on as it would have.

mod admiral;
mod belief;
mod cadet;
mod captain;
mod commodore;
mod habits;
mod lieutenant;
mod net;
mod volley;

use std::fmt;

use super::wording::capitalised;
use super::{Cell, Layout, Observation, Refusal, Rng, Sea};

pub use admiral::advise;
pub use habits::Habits;

/// Weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Opponent {
    Cadet,
    Lieutenant,
    #[default]
    Captain,
    Commodore,
    Admiral,
}

impl Opponent {
    pub const ALL: [Self; 5] =
        [Self::Cadet, Self::Lieutenant, Self::Captain, Self::Commodore, Self::Admiral];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Lieutenant => "lieutenant",
            Self::Captain => "captain",
            Self::Commodore => "commodore",
            Self::Admiral => "admiral",
        }
    }

    /// In any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.name().eq_ignore_ascii_case(name))
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Cadet => "Fires at random, even after a hit. For children.",
            Self::Lieutenant => "Fires at random, then follows a hit along the ship.",
            Self::Captain => "Searches every other cell, then fires round each hit.",
            Self::Commodore => "Fires where your ships have the most ways to lie.",
            Self::Admiral => "Plans its search, and can learn where you hide ships.",
        }
    }

    /// Mean shots to sink a fleet on `10 classic`, as measured in `docs/opponents.md`.
    pub const fn mean_shots(self) -> f64 {
        match self {
            Self::Cadet => 95.4,
            Self::Lieutenant => 59.8,
            Self::Captain => 54.2,
            Self::Commodore => 44.5,
            Self::Admiral => 43.9,
        }
    }

    /// `shots` different cells that the rules allow, or all of them if fewer are left.
    ///
    /// Only the Admiral reads `habits`.
    pub fn volley(
        self,
        seen: &Observation,
        shots: usize,
        habits: &Habits,
        rng: &mut Rng,
    ) -> Vec<Cell> {
        match self {
            Self::Cadet => cadet::volley(seen, shots, rng),
            Self::Lieutenant => lieutenant::volley(seen, shots, rng),
            Self::Captain => captain::volley(seen, shots, rng),
            Self::Commodore => commodore::volley(seen, shots, rng),
            Self::Admiral => admiral::volley(seen, shots, habits, rng),
        }
    }

    /// Drawn evenly from all legal layouts, but the Admiral leans mildly to the edges.
    pub fn deploy(self, sea: Sea, rng: &mut Rng) -> Result<Layout, Refusal> {
        match self {
            Self::Admiral => admiral::deploy(sea, rng),
            _ => Layout::random(sea, rng),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&capitalised(self.name()))
    }
}
