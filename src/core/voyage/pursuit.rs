//! All that the player knows of a hunt, and so which effects a shot would set off.

use crate::core::voyage::deed::{Aim, VoyageRefusal};
use crate::core::voyage::effect::{Effect, Response, Trigger};
use crate::core::{Cell, CellSet, Misses, Observation, Ship};

/// Public facts only, as an [`Observation`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pursuit {
    pub(super) seen: Observation,
    /// Each with how often it has applied.
    effects: Vec<(Effect, u8)>,
    /// The gun's misses.
    pub(super) misses: usize,
    pub(super) hits_since_miss: CellSet,
    pub(super) has_just_missed: bool,
    pub(super) has_just_sunk: bool,
}

/// What may set an effect off.
#[derive(Clone, Copy, Debug)]
pub(super) enum Incident {
    Start,
    /// With the range that it tells.
    Miss(Cell, Option<u8>),
    Hit {
        cell: Cell,
        by_gun: bool,
        sunk: Option<Ship>,
    },
}

impl Pursuit {
    pub(super) fn new(seen: Observation, effects: Vec<Effect>) -> Self {
        Self {
            seen,
            effects: effects.into_iter().map(|effect| (effect, 0)).collect(),
            misses: 0,
            hits_since_miss: CellSet::EMPTY,
            has_just_missed: false,
            has_just_sunk: false,
        }
    }

    pub const fn seen(&self) -> &Observation {
        &self.seen
    }

    /// Each effect, with how many more times it can apply if that is limited.
    pub fn effects(&self) -> impl Iterator<Item = (&Effect, Option<u8>)> {
        self.effects.iter().map(|(effect, used)| (effect, effect.times.map(|it| it - used)))
    }

    /// Whether a sinking has put an end to `effect`.
    pub fn has_ended(&self, effect: &Effect) -> bool {
        let is_ended_by_sinking =
            matches!(effect.when, Trigger::MissBeforeSinking | Trigger::MissWhileLeaderAfloat);
        is_ended_by_sinking && !self.holds(effect.when, Incident::Miss(Cell::A1, None))
    }

    /// The hull that a miss at `cell` would cost, as far as that is known before its range is.
    pub fn price(&self, cell: Cell) -> u8 {
        self.price_of(Incident::Miss(cell, None))
    }

    pub(super) fn price_of(&self, miss: Incident) -> u8 {
        let change = |price: u8, then| match then {
            Response::Free => 0,
            Response::Dearer if price > 0 => price.saturating_add(1),
            _ => price,
        };
        self.responses(miss).fold(1, change)
    }

    /// What a miss at `cell` would tell.
    pub fn telling(&self, cell: Cell) -> Misses {
        let telling = self.responses(Incident::Miss(cell, None)).map(|then| match then {
            Response::TellsNothing => Misses::Blind,
            Response::TellsNear => Misses::Near,
            _ => Misses::Range,
        });
        telling.min().unwrap_or(Misses::Range)
    }

    /// The cells that `aim` would fire at or search.
    pub fn reach(&self, aim: Aim) -> CellSet {
        match aim {
            Aim::Shot(cell) => cell.into(),
            Aim::Attack(attack) => self.seen.reach(attack).into_iter().collect(),
            Aim::Count(line) => line.cells(self.seen.rules().size()) & self.seen.targets(),
        }
    }

    pub fn check(&self, aim: Aim) -> Result<(), VoyageRefusal> {
        match aim {
            Aim::Shot(cell) => Ok(self.seen.check_target(cell)?),
            Aim::Attack(attack) => Ok(self.seen.check_aim(attack)?),
            Aim::Count(line) => {
                let is_counted = self.seen.totals().any(|(counted, _)| counted == line);
                let is_idle = is_counted || self.reach(aim).is_empty();
                if is_idle { Err(VoyageRefusal::NothingToCount(line)) } else { Ok(()) }
            }
        }
    }

    /// The cells that lie on the rings of two cells or more.
    pub fn crossings(&self) -> CellSet {
        let rings = || self.seen.rings().filter(|ring| ring.range > 0);
        let pairs = rings().flat_map(|one| rings().map(move |other| (one, other)));
        pairs.filter(|(a, b)| a.centre != b.centre).map(|(a, b)| a.cells & b.cells).collect()
    }

    fn responses(&self, incident: Incident) -> impl Iterator<Item = Response> {
        self.set_off(incident).map(|index| self.effects[index].0.then)
    }

    fn set_off(&self, incident: Incident) -> impl Iterator<Item = usize> {
        let applies = move |(effect, used): &(Effect, u8)| {
            effect.times.is_none_or(|times| *used < times) && self.holds(effect.when, incident)
        };
        (0..self.effects.len()).filter(move |&index| applies(&self.effects[index]))
    }

    /// Counts the effects that `incident` sets off, and returns them. Call it before the incident is recorded.
    pub(super) fn spend(&mut self, incident: Incident) -> Vec<Effect> {
        let mut indices: Vec<usize> = self.set_off(incident).collect();
        // One effect is enough to make a miss free, and the others keep their turns.
        let free = indices.iter().copied().find(|&it| self.effects[it].0.then == Response::Free);
        indices.retain(|&index| match self.effects[index].0.then {
            Response::Free | Response::Dearer => free.is_none_or(|free| free == index),
            _ => true,
        });
        let spend = |index: usize| {
            let (effect, used) = &mut self.effects[index];
            *used = used.saturating_add(1);
            effect.clone()
        };
        indices.into_iter().map(spend).collect()
    }

    fn holds(&self, trigger: Trigger, incident: Incident) -> bool {
        let (seen, leader) = (&self.seen, self.seen.rules().ships()[0]);
        match incident {
            Incident::Start => trigger == Trigger::Start,
            Incident::Miss(cell, range) => match trigger {
                Trigger::Shot | Trigger::Miss => true,
                Trigger::NearMiss => range == Some(1),
                Trigger::FarMiss(least) => range >= Some(least),
                Trigger::MissIn(zone) => zone.cells(seen.sea()).contains(cell),
                Trigger::MissAfterSinking => self.has_just_sunk,
                Trigger::MissAfterMiss => self.has_just_missed,
                Trigger::MissBeforeSinking => seen.sunk().is_empty(),
                Trigger::MissWhileLeaderAfloat => !seen.sunk().contains(&leader),
                Trigger::MissAtLast(ships) => seen.afloat_count() <= ships.into(),
                _ => false,
            },
            Incident::Hit { cell, by_gun, sunk } => match (trigger, sunk) {
                (Trigger::Hit, _) | (Trigger::Sinking, Some(_)) => true,
                (Trigger::Shot, _) => by_gun,
                (Trigger::HitAtCrossing, _) => by_gun && self.crossings().contains(cell),
                (Trigger::FirstHit(misses), _) => {
                    seen.hits().is_empty() && self.misses <= misses.into()
                }
                (Trigger::CleanSinking, Some(ship)) => {
                    (self.hits_since_miss | cell.into()).contains_all(ship.cells())
                }
                (Trigger::LeaderSunkFirst, Some(ship)) => {
                    ship.kind == leader && seen.sunk().is_empty()
                }
                (Trigger::OneLeft, Some(_)) => seen.afloat_count() == 2,
                _ => false,
            },
        }
    }
}
