//! Every stop of a voyage, and the ways between them. All of it is in view from the start.

use rand::seq::{IndexedRandom as _, SliceRandom as _};

use crate::core::ai::Opponent;
use crate::core::voyage::data::{DangerRule, NamedDoctrine, Offer, StopKind, VoyageData};
use crate::core::voyage::deed::Store;
use crate::core::voyage::effect::Effect;
use crate::core::{Choice as _, FleetSpec, Misses, RandomPlacer, Rng, Rules, Sea, Seed, ShipKind};

/// A stop is charted only if chance finds so many fleets for it, in so many tries.
const PROOF_FLEETS: usize = 5;
const PROOF_TRIES: usize = 10_000;

/// The draws of a map, and then of another doctrine, before a stop is given up.
const MAPS_A_DOCTRINE: usize = 4;
const MOST_DOCTRINES: usize = 10;

/// A more crowded fleet takes long to chart, and is hit without thought.
const MOST_CROWDING: f64 = 0.3;

/// A hazard's bounty is worth about this share of what the hazard costs the thinker, per cent.
const BOUNTY: u32 = 125;

/// More of one store than this would be a chore to use.
const MOST_STORES: u32 = 4;

/// No chart that can be drawn on a screen has more stops, in all and in a leg.
const MOST_STOPS: usize = 40;
const MOST_LANES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Which of the seas the stop is in, from 0.
    pub region: usize,
    pub kind: StopKind,
    pub officer: Option<Opponent>,
    pub sea: Sea,
    pub doctrine: NamedDoctrine,
    pub hazard: Option<Effect>,
    /// What a win gives besides the reward, for the hazard.
    pub bounty: Option<Supply>,
    /// None at the last stop.
    pub rewards: Vec<Reward>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reward {
    Repair(u8),
    Refit(Effect),
    Stores(Supply),
}

/// So many of one store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supply {
    pub store: Store,
    pub count: u8,
}

/// A stop's leg, and its place in that leg from the top. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub leg: usize,
    pub lane: usize,
}

/// The stops of each leg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart(Vec<Vec<Stop>>);

impl Chart {
    /// `None` if the data gives no voyage that can be played.
    pub fn draw(data: &VoyageData, seed: Seed, danger: usize) -> Option<Self> {
        let (mut dealer, mut legs) = (Dealer::new(data, seed, danger), Vec::new());
        for (region, waters) in data.seas.iter().enumerate() {
            for leg in &waters.legs {
                let mut kinds =
                    Some(leg.stops.clone()).filter(|it| (1..=MOST_LANES).contains(&it.len()))?;
                kinds.shuffle(&mut dealer.rng);
                let stops = (0..).zip(kinds).map(|(index, kind)| {
                    dealer.stop(region, kind, &leg.rules, index < leg.hazards)
                });
                let mut stops: Vec<Stop> = stops.collect::<Option<_>>()?;
                stops.shuffle(&mut dealer.rng);
                legs.push(stops);
            }
            let rules = std::slice::from_ref(&waters.last);
            let mut last = dealer.stop(region, StopKind::Officer, rules, true)?;
            (last.officer, last.bounty) = (Some(Opponent::from_word(&waters.officer)?), None);
            last.hazard
                .take_if(|_| !data.rules_at(danger).any(|it| *it == DangerRule::OfficerHazards));
            legs.push(vec![last]);
        }
        // After the last stop there is nothing to choose, and after any other there must be.
        let is_whole = legs.split_last()?.1.iter().flatten().all(|stop| !stop.rewards.is_empty());
        is_whole.then_some(Self(legs))
    }

    pub fn legs(&self) -> &[Vec<Stop>] {
        &self.0
    }

    pub fn stop(&self, at: Waypoint) -> &Stop {
        &self.0[at.leg][at.lane]
    }

    /// The officer who holds the sea of this number, from 0.
    pub fn officer(&self, region: usize) -> Option<Opponent> {
        self.0.iter().flatten().filter(|stop| stop.region == region).find_map(|stop| stop.officer)
    }

    pub fn waypoints(&self, leg: usize) -> impl Iterator<Item = Waypoint> + use<> {
        (0..self.0.get(leg).map_or(0, Vec::len)).map(move |lane| Waypoint { leg, lane })
    }

    /// How far a stop lies below the middle of the chart, in halves of the gap between two stops.
    pub fn offset(&self, at: Waypoint) -> i32 {
        2 * at.lane as i32 + 1 - self.0[at.leg].len() as i32
    }

    /// The stops that can be sailed to from a stop, or from the harbour.
    pub fn onward(&self, from: Option<Waypoint>) -> Vec<Waypoint> {
        let (leg, offset) = from.map_or((0, 0), |from| (from.leg + 1, self.offset(from)));
        self.waypoints(leg).filter(|&to| self.offset(to).abs_diff(offset) <= 2).collect()
    }
}

/// Deals from shuffled packs, so that nothing comes again before all the rest have.
struct Dealer<'a> {
    data: &'a VoyageData,
    seed: Seed,
    extra_ships: Vec<ShipKind>,
    rng: Rng,
    stops: usize,
    doctrines: Vec<NamedDoctrine>,
    hazards: Vec<Effect>,
    refits: Vec<Effect>,
}

impl<'a> Dealer<'a> {
    fn new(data: &'a VoyageData, seed: Seed, danger: usize) -> Self {
        let extra_ships = data.rules_at(danger).filter_map(|rule| match *rule {
            DangerRule::ExtraShip(length) => ShipKind::of_length(length),
            _ => None,
        });
        let (doctrines, hazards, refits) = Default::default();
        let (extra_ships, rng) = (extra_ships.collect(), seed.stream("chart", 0));
        Self { data, seed, extra_ships, rng, stops: 0, doctrines, hazards, refits }
    }

    fn stop(
        &mut self,
        region: usize,
        kind: StopKind,
        rules: &[String],
        has_hazard: bool,
    ) -> Option<Stop> {
        let data = self.data;
        self.stops = Some(self.stops + 1).filter(|&stops| stops <= MOST_STOPS)?;
        let (sea, doctrine) = self.waters(rules)?;
        let hazard = has_hazard.then(|| deal(&mut self.hazards, &data.hazards, &mut self.rng));
        let hazard = hazard.flatten();
        let worth = hazard.as_ref().map(|hazard| u32::from(hazard.worth) * BOUNTY / 100);
        let bounty = worth.and_then(|worth| self.supply(worth, &[]));
        let mut rewards = Vec::new();
        let prizes = data.seas[region].prizes.iter().find(|prizes| prizes.stop == kind);
        for offer in prizes.into_iter().flat_map(|prizes| prizes.offers) {
            rewards.push(match offer {
                Offer::Repair(hull) => Reward::Repair(hull),
                Offer::Refit => Reward::Refit(deal(&mut self.refits, &data.refits, &mut self.rng)?),
                Offer::Stores(worth) => Reward::Stores(self.supply(worth.into(), &rewards)?),
            });
        }
        Some(Stop { region, kind, officer: None, sea, doctrine, hazard, bounty, rewards })
    }

    /// A map, and a doctrine that leaves the fleet room on it.
    fn waters(&mut self, choices: &[String]) -> Option<(Sea, NamedDoctrine)> {
        // The search takes more or less chance with the danger, and must not shift the deals.
        let rng = &mut self.seed.stream("waters", self.stops as u64);
        (0..MOST_DOCTRINES).find_map(|_| {
            let doctrine = deal(&mut self.doctrines, &self.data.doctrines, &mut self.rng)?;
            let sea = (0..MAPS_A_DOCTRINE).find_map(|_| {
                let sea = Sea::generate(self.hunting_rules(choices.choose(rng)?)?, rng);
                RandomPlacer::under(doctrine.rule, sea, PROOF_TRIES, rng)
                    .nth(PROOF_FLEETS - 1)
                    .map(|_| sea)
            });
            Some((sea?, doctrine))
        })
    }

    /// `None` unless the fleet is one that a doctrine can speak of.
    fn hunting_rules(&self, text: &str) -> Option<Rules> {
        let mut rules: Rules = text.parse().ok()?;
        let ships = FleetSpec::new(&[&rules.ships(), &self.extra_ships[..]].concat())?;
        let has_leader = ships.get(1).is_some_and(|second| second.length() < ships[0].length());
        rules.misses = Misses::Range;
        let is_plain = has_leader && !ships.contains(&ShipKind::PatrolBoat);
        Some(rules.with_own_fleet(rules.size(), ships))
            .filter(|it| is_plain && it.crowding() <= MOST_CROWDING)
    }

    /// Of a store that is not among `others`, and of which a few come near to `worth`.
    fn supply(&mut self, worth: u32, others: &[Reward]) -> Option<Supply> {
        let is_taken = |store| {
            others.iter().any(|it| matches!(it, Reward::Stores(other) if other.store == store))
        };
        let mut stores = self.data.stores.clone();
        let is_near = |each: u32| (each..each * MOST_STORES * 4 / 3).contains(&worth);
        stores.retain(|it| is_near(it.worth.into()) && !is_taken(it.store));
        let chosen = stores.choose(&mut self.rng)?;
        let each = u32::from(chosen.worth);
        let count = ((worth + each / 2) / each).min(MOST_STORES);
        Some(Supply { store: chosen.store, count: count as u8 })
    }
}

/// The top of `pack`, which is made anew from `all` when it runs out.
fn deal<T: Clone>(pack: &mut Vec<T>, all: &[T], rng: &mut Rng) -> Option<T> {
    if pack.is_empty() {
        pack.extend_from_slice(all);
        pack.shuffle(rng);
    }
    pack.pop()
}
