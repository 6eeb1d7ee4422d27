//! A voyage: the route so far, the hull, the refits and the stores.

use std::sync::Arc;

use smol_str::SmolStr;

use crate::core::voyage::chart::{Chart, Reward, Stop, Supply, Waypoint};
use crate::core::voyage::code::VoyageCode;
use crate::core::voyage::data::{DangerRule, Flagship, Region, VoyageData};
use crate::core::voyage::deed::{Aim, Awaited, Deed, Store, VoyageRefusal};
use crate::core::voyage::effect::{Effect, Response};
use crate::core::voyage::encounter::Encounter;
use crate::core::voyage::pursuit::Pursuit;
use crate::core::{Choice as _, RevealedFleet};

/// What is chosen before a voyage. The code alone decides the seas, and a danger adds to them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Charter {
    pub code: VoyageCode,
    /// From 1.
    pub danger: usize,
    pub flagship: SmolStr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voyage {
    data: Arc<VoyageData>,
    charter: Charter,
    flagship: Flagship,
    chart: Arc<Chart>,
    deeds: Vec<Deed>,
    /// Shared, as each save and each list of games copies the voyage.
    visits: Vec<Arc<Visit>>,
    awaited: Awaited,
    hull: u8,
    /// What refits repaired in the latest move of a hunt, as far as there was room.
    mended: u8,
    refits: Vec<Effect>,
    stores: [u8; Store::ALL.len()],
}

/// A stop that the player has sailed to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub at: Waypoint,
    pub encounter: Encounter,
    /// The hull that misses have cost here.
    pub lost: usize,
    /// The hull that refits, a harbour and the reward have given back.
    pub repaired: usize,
    pub reward: Option<Reward>,
}

impl Voyage {
    pub fn new(data: Arc<VoyageData>, charter: Charter) -> Result<Self, VoyageRefusal> {
        let new = || {
            data.dangers.get(charter.danger.checked_sub(1)?)?;
            let flagship = data.flagship(&charter.flagship).filter(|it| it.hull > 0)?.clone();
            Some(Self {
                chart: Chart::draw(&data, charter.code.seed(), charter.danger)?.into(),
                deeds: Vec::new(),
                visits: Vec::new(),
                awaited: Awaited::Sail,
                hull: flagship.hull,
                mended: 0,
                refits: vec![data.refit(&flagship.refit)?.clone()],
                stores: Default::default(),
                flagship,
                charter,
                data,
            })
        };
        new().ok_or(VoyageRefusal::Uncharted)
    }

    pub fn check(&self, deed: Deed) -> Result<(), VoyageRefusal> {
        let listed = |number, count, refusal: fn(usize) -> VoyageRefusal| {
            if (1..=count).contains(&number) { Ok(()) } else { Err(refusal(count)) }
        };
        match (deed, self.awaited, self.pursuit()) {
            (Deed::Sail(number), Awaited::Sail, _) => {
                listed(number, self.choices().len(), VoyageRefusal::NoSuchStop)
            }
            (Deed::Take(number), Awaited::Take, _) => {
                listed(number, self.rewards().len(), VoyageRefusal::NoSuchReward)
            }
            (Deed::Aim(aim), _, Some(pursuit)) => match aim.store() {
                Some(store) if self.stock(store) == 0 => Err(VoyageRefusal::NoStore(store)),
                _ => pursuit.check(aim),
            },
            (Deed::GiveUp, awaited, _) if awaited != Awaited::Over => Ok(()),
            (_, awaited, _) => Err(VoyageRefusal::NotNow(awaited)),
        }
    }

    /// The only way in which a voyage changes. A refusal leaves it as it was.
    pub fn apply(&mut self, deed: Deed) -> Result<(), VoyageRefusal> {
        self.check(deed)?;
        match deed {
            Deed::Sail(number) => self.sail(self.choices()[number - 1])?,
            Deed::Take(number) => self.take(self.rewards().swap_remove(number - 1)),
            Deed::Aim(aim) => self.hunt(aim),
            Deed::GiveUp => self.awaited = Awaited::Over,
        }
        self.deeds.push(deed);
        Ok(())
    }

    fn sail(&mut self, at: Waypoint) -> Result<(), VoyageRefusal> {
        let stop = self.chart.stop(at);
        let is_needless =
            |it: &Effect| matches!(it.then, Response::Grant(store) if self.stock(store) > 0);
        let effects = self.refits.iter().filter(|it| !is_needless(it));
        let effects: Vec<_> = effects.chain(&stop.hazard).chain(self.perils()).cloned().collect();
        let rng = &mut self
            .charter
            .code
            .seed()
            .child("fleet", at.leg as u64)
            .stream("lane", at.lane as u64);
        let encounter = Encounter::new(stop.sea, stop.doctrine.rule, effects, rng)
            .ok_or(VoyageRefusal::Uncharted)?;
        for (effect, _) in encounter.pursuit().effects() {
            if let Response::Grant(store) = effect.then {
                self.stow(Supply { store, count: 1 });
            }
        }
        self.visits.push(Visit { at, encounter, lost: 0, repaired: 0, reward: None }.into());
        self.awaited = Awaited::Hunt;
        Ok(())
    }

    fn hunt(&mut self, aim: Aim) {
        let Some(visit) = self.visits.last_mut().map(Arc::make_mut) else { return };
        aim.store().into_iter().for_each(|store| self.stores[store as usize] -= 1);
        let exchange = visit.encounter.play(aim);
        let (lost, repaired) = (exchange.price.min(self.hull), exchange.repaired());
        (self.hull, visit.lost) = (self.hull - lost, visit.lost + usize::from(lost));
        let (is_won, at) = (visit.encounter.is_won(), visit.at);
        self.mended = if self.hull == 0 { 0 } else { self.repairable(repaired) };
        if self.hull == 0 {
            self.awaited = Awaited::Over;
            return;
        }
        self.repair(repaired);
        if is_won && self.chart.onward(Some(at)).is_empty() {
            self.awaited = Awaited::Over;
        } else if is_won {
            let &Stop { officer, bounty, .. } = self.chart.stop(at);
            bounty.into_iter().for_each(|supply| self.stow(supply));
            self.repair(officer.map_or(0, |_| self.harbour()));
            self.awaited = Awaited::Take;
        }
    }

    fn take(&mut self, reward: Reward) {
        match &reward {
            &Reward::Repair(hull) => self.repair(hull),
            Reward::Refit(refit) => self.refits.push(refit.clone()),
            &Reward::Stores(supply) => self.stow(supply),
        }
        if let Some(visit) = self.visits.last_mut() {
            Arc::make_mut(visit).reward = Some(reward);
        }
        self.awaited = Awaited::Sail;
    }

    fn repair(&mut self, hull: u8) {
        let hull = self.repairable(hull);
        self.hull += hull;
        self.visits
            .last_mut()
            .into_iter()
            .for_each(|it| Arc::make_mut(it).repaired += usize::from(hull));
    }

    fn stow(&mut self, Supply { store, count }: Supply) {
        self.stores[store as usize] = self.stock(store).saturating_add(count);
    }

    /// How much of a repair of so much `hull` there is room for.
    pub fn repairable(&self, hull: u8) -> u8 {
        hull.min(self.flagship.hull - self.hull)
    }

    /// The hull that beating an officer repairs.
    pub fn harbour(&self) -> u8 {
        let harbour =
            |rule: &_| if let &DangerRule::Harbour(hull) = rule { Some(hull) } else { None };
        self.data.rules_at(self.charter.danger).rev().find_map(harbour).unwrap_or(0)
    }

    /// The effects that the danger adds to every hunt.
    pub fn perils(&self) -> impl Iterator<Item = &Effect> {
        self.data.rules_at(self.charter.danger).filter_map(|rule| match rule {
            DangerRule::Effect(effect) => Some(effect),
            _ => None,
        })
    }

    /// The stops to choose from, now or after the hunt under way.
    pub fn choices(&self) -> Vec<Waypoint> {
        self.chart.onward(self.visit().map(|visit| visit.at))
    }

    /// The rewards of the latest stop.
    pub fn rewards(&self) -> Vec<Reward> {
        self.visit().map(|visit| self.rewards_at(visit.at)).unwrap_or_default()
    }

    /// A refit that is already fitted gives way to the next in the data that is not.
    pub fn rewards_at(&self, at: Waypoint) -> Vec<Reward> {
        let mut rewards: Vec<Reward> = Vec::new();
        for reward in &self.chart.stop(at).rewards {
            let Reward::Refit(refit) = reward else {
                rewards.push(reward.clone());
                continue;
            };
            let all = &self.data.refits;
            let spares = all.iter().skip_while(|&it| it != refit).chain(all);
            let spares = spares.filter(|it| !self.refits.contains(it)).cloned();
            rewards.extend(spares.map(Reward::Refit).find(|it| !rewards.contains(it)));
        }
        rewards
    }

    pub const fn data(&self) -> &Arc<VoyageData> {
        &self.data
    }

    pub const fn charter(&self) -> &Charter {
        &self.charter
    }

    pub const fn flagship(&self) -> &Flagship {
        &self.flagship
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    pub const fn awaited(&self) -> Awaited {
        self.awaited
    }

    pub const fn hull(&self) -> u8 {
        self.hull
    }

    pub const fn mended(&self) -> u8 {
        self.mended
    }

    pub fn refits(&self) -> &[Effect] {
        &self.refits
    }

    pub const fn stock(&self, store: Store) -> u8 {
        self.stores[store as usize]
    }

    /// The stores that the player has.
    pub fn supplies(&self) -> impl Iterator<Item = Supply> {
        let all = Store::ALL.iter().map(|&store| Supply { store, count: self.stock(store) });
        all.filter(|supply| supply.count > 0)
    }

    pub fn stores(&self) -> Vec<Store> {
        self.supplies().map(|supply| supply.store).collect()
    }

    pub fn visits(&self) -> &[Arc<Visit>] {
        &self.visits
    }

    /// The latest visit.
    pub fn visit(&self) -> Option<&Visit> {
        self.visits.last().map(Arc::as_ref)
    }

    /// The hunt under way.
    pub fn pursuit(&self) -> Option<&Pursuit> {
        Some(self.visit().filter(|_| self.awaited == Awaited::Hunt)?.encounter.pursuit())
    }

    /// The fleet of the visit at this index, once its hunt is over.
    pub fn revealed(&self, index: usize) -> Option<&RevealedFleet> {
        let is_over = index + 1 < self.visits.len() || self.awaited != Awaited::Hunt;
        Some(self.visits.get(index).filter(|_| is_over)?.encounter.sealed())
    }

    /// The stop of the latest visit.
    pub fn stop(&self) -> Option<&Stop> {
        self.visit().map(|visit| self.chart.stop(visit.at))
    }

    /// The sea that the flagship is in, or is about to enter.
    pub fn region(&self) -> &Region {
        &self.data.seas[self.chart.legs()[self.stop_number() - 1][0].region]
    }

    pub fn hunts_won(&self) -> usize {
        let is_unwon = self.visit().is_some_and(|it| !it.encounter.is_won() || self.hull == 0);
        self.visits.len() - usize::from(is_unwon)
    }

    pub fn is_won(&self) -> bool {
        self.hunts_won() == self.chart.legs().len()
    }

    /// The number of the stop that is being hunted or is next, from 1. After a win, the last.
    pub fn stop_number(&self) -> usize {
        (self.hunts_won() + 1).min(self.chart.legs().len())
    }
}
