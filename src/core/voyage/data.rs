//! What voyages are made of, as the files in `assets/voyage` hold it.
//!
//! A *worth* is in tenths of a hull. The arena measures worths, and the thinker chooses by them.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::core::Doctrine;
use crate::core::voyage::deed::Store;
use crate::core::voyage::effect::Effect;

/// A voyage keeps its own copy, and so replays alike if a release changes the files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoyageData {
    pub seas: Vec<Region>,
    pub doctrines: Vec<NamedDoctrine>,
    pub hazards: Vec<Effect>,
    pub refits: Vec<Effect>,
    pub stores: Vec<StoreWorth>,
    pub flagships: Vec<Flagship>,
    pub dangers: Vec<Danger>,
}

/// One of the three seas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub name: SmolStr,
    /// The choices before the officer.
    pub legs: Vec<Leg>,
    pub officer: SmolStr,
    /// The rules of the officer's stop.
    pub last: String,
    /// Prizes differ from sea to sea, as a refit is worth less with each hunt that has passed.
    pub prizes: Vec<Prizes>,
}

/// The stops that one choice is between.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub stops: Vec<StopKind>,
    /// How many of the stops have a hazard.
    pub hazards: u8,
    /// Each stop has one of these, as typed after `init`.
    pub rules: Vec<String>,
}

crate::core::choice! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum StopKind {
        Dock = "dock",
        Workshop = "workshop",
        Depot = "depot",
        Officer = "officer",
    }
}

/// The three rewards that a kind of stop offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prizes {
    pub stop: StopKind,
    pub offers: [Offer; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    Repair(u8),
    Refit,
    /// As many of one store as have about this worth.
    Stores(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedDoctrine {
    pub name: SmolStr,
    pub rule: Doctrine,
    pub worth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoreWorth {
    pub store: Store,
    pub worth: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flagship {
    pub name: SmolStr,
    /// The length of the ship that is drawn for it.
    pub length: u8,
    pub hull: u8,
    pub refit: SmolStr,
    /// The campaign's stars that open it.
    pub stars: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Danger {
    pub name: SmolStr,
    pub rule: DangerRule,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DangerRule {
    /// Beating an officer repairs so much hull. A later such rule replaces this one.
    Harbour(u8),
    OfficerHazards,
    /// Every fleet has another ship of this length.
    ExtraShip(u8),
    Effect(Effect),
}

impl VoyageData {
    pub fn flagship(&self, name: &str) -> Option<&Flagship> {
        self.flagships.iter().find(|flagship| flagship.name == name)
    }

    pub fn refit(&self, name: &str) -> Option<&Effect> {
        self.refits.iter().find(|refit| refit.name == name)
    }

    pub fn worth_of(&self, store: Store) -> u8 {
        self.stores.iter().find(|it| it.store == store).map_or(0, |it| it.worth)
    }

    /// The rules of the danger of this number, and of those before it.
    pub fn rules_at(&self, danger: usize) -> impl DoubleEndedIterator<Item = &DangerRule> {
        self.dangers.iter().take(danger).map(|danger| &danger.rule)
    }
}
