//! All that a player can do on a voyage, and why it may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::core::notation::read_attack;
use crate::core::{Attack, Cell, Choice as _, Line, Refusal, Size, Weapon};

crate::core::choice! {
    /// What is used once. A store's misses cost nothing and tell nothing.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Store {
        Barrage = "barrage",
        Strike = "strike",
        Torpedo = "torpedo",
        Broadside = "broadside",
        Sonar = "sonar",
        /// Counts the ship cells of a row or a column.
        Count = "count",
    }
}

impl Store {
    pub fn weapon(self) -> Option<Weapon> {
        Weapon::from_word(self.word())
    }

    /// Every way to use the store on a grid.
    pub fn aims(self, size: Size) -> Vec<Aim> {
        match self.weapon() {
            Some(weapon) => Attack::all(weapon, size).map(Aim::Attack).collect(),
            None => Line::all(size).map(Aim::Count).collect(),
        }
    }
}

/// A move in a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Shot(Cell),
    Attack(Attack),
    Count(Line),
}

impl Aim {
    pub fn store(self) -> Option<Store> {
        match self {
            Self::Shot(_) => None,
            Self::Attack(attack) => Store::from_word(attack.weapon().word()),
            Self::Count(_) => Some(Store::Count),
        }
    }
}

/// Stops and rewards are numbered from 1, as they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Sail(usize),
    Take(usize),
    Aim(Aim),
    GiveUp,
}

impl Deed {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        Some(match word {
            "sail" => Self::Sail(rest.parse().ok()?),
            "take" => Self::Take(rest.parse().ok()?),
            "shoot" => Self::Aim(Aim::Shot(Cell::parse(rest)?)),
            "surrender" => Self::GiveUp,
            "use" => {
                let mut counts = Store::Count.aims(Size::LARGEST).into_iter().map(Self::Aim);
                counts.find(|deed| deed.to_string() == text)?
            }
            _ => Self::Aim(Aim::Attack(read_attack(text)?)),
        })
    }
}

/// As it is typed.
impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sail(number) => write!(f, "sail {number}"),
            Self::Take(number) => write!(f, "take {number}"),
            Self::Aim(Aim::Shot(cell)) => write!(f, "shoot {cell}"),
            Self::Aim(Aim::Attack(attack)) => attack.fmt(f),
            Self::Aim(Aim::Count(line)) => write!(f, "use count {line}"),
            Self::GiveUp => f.write_str("surrender"),
        }
    }
}

/// What a voyage is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Sail,
    Hunt,
    Take,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VoyageRefusal {
    Rules(Refusal),
    /// The voyage is waiting for this instead.
    NotNow(Awaited),
    /// The list has only so many stops.
    NoSuchStop(usize),
    /// The list has only so many rewards.
    NoSuchReward(usize),
    NoStore(Store),
    /// The line is off the grid, has been counted, or has nothing left to fire at.
    NothingToCount(Line),
    /// The data has no such flagship or danger, or gives a stop that no fleet fits.
    Uncharted,
}

impl From<Refusal> for VoyageRefusal {
    fn from(cause: Refusal) -> Self {
        Self::Rules(cause)
    }
}
