//! Finds the fleets that meet the constraints, one ship at a time: all of them, or a fair sample.
//!
//! The search keeps at most a given *width* of unfinished fleets. Where there are more, it keeps
//! some by lot, and each then stands for those that were passed over. So its counts are right on
//! average whatever the width, and exact if no lot was drawn.

use std::iter::successors;

use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use crate::core::deduction::Constraints;
use crate::core::deduction::lots::{Bid, Lots};
use crate::core::{
    Cell, CellSet, MOST_SHIPS, Observation, Orientation, Placement, PlacementMap, Placements, Rng,
    Size, power,
};

/// Roughly the chance that a cell holds a ship. It only steers the lots.
const CHANCE_OF_A_HIT: f64 = 0.1;

/// An area that only a wounded ship can reach is taken to be met this often.
const LEAST_CHANCE_OF_AN_AREA: f64 = 0.02;

/// Areas past this many are left out, and the search is then not exact.
const MOST_AREAS: usize = u128::BITS as usize;

/// Enough to try every explanation of the answers in a usual game.
const WIDTH_FOR_LIES: usize = 4_000;

/// A fleet with some of its ships placed.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    /// The cells that are left for the other ships. The hits among them are still to be explained.
    pub room: CellSet,
    /// For each class, its ships that are still to be placed.
    pub left: [u8; MOST_SHIPS],
    /// How many such fleets this one stands for. Ships are told apart, even those of one class.
    pub weight: f64,
    /// The place in the search's trail of the ship that was placed last.
    pub link: u32,
    /// A bit for each area that no ship meets yet.
    unmet: u128,
    /// One over the chance that the search kept this fleet.
    lots: f64,
    /// A rough forecast of the ways to finish the fleet, against those of the others.
    outlook: f64,
}

impl Partial {
    pub fn ships_left(&self) -> u8 {
        self.left.iter().sum()
    }
}

/// One ship of a fleet, and the link of the ship that was placed before it.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub class: u8,
    pub placement: Placement,
    pub previous: u32,
}

/// One way to meet a need.
struct Suspect {
    class: usize,
    placement: Placement,
    cells: CellSet,
    /// What the ship takes from the room. A need is met by the first of its cells that holds a ship,
    /// so that no fleet is reached twice, and the cells before that one go too.
    taken: CellSet,
    /// A bit for each area that the ship meets.
    areas: u128,
    liking: f64,
    outlook: f64,
}

pub struct FleetSearch<'a> {
    constraints: &'a Constraints,
    /// For each class, its places that cover no hit.
    unhit: Vec<Placements>,
    /// A fleet's links run back to 0, which stands for no ship.
    pub trail: Vec<Link>,
    pub is_exact: bool,
    /// About the width that an exact search would need.
    pub full_width: f64,
    /// The work done, for budgets. Placing a ship is one step.
    pub steps: usize,
}

impl<'a> FleetSearch<'a> {
    pub fn new(constraints: &'a Constraints) -> Self {
        let unhit = constraints.classes.iter().map(|it| it.places.avoiding(constraints.hits));
        let nowhere = Placement { length: 1, orientation: Orientation::Horizontal, head: Cell::A1 };
        Self {
            constraints,
            unhit: unhit.collect(),
            trail: vec![Link { class: 0, placement: nowhere, previous: 0 }],
            is_exact: constraints.areas.len() <= MOST_AREAS,
            full_width: 1.0,
            steps: 0,
        }
    }

    /// For each class, its places that cover no hit.
    pub fn unhit(&self) -> &[Placements] {
        &self.unhit
    }

    /// The ways to meet every need, each with only the ships that this takes. `liking` weighs the
    /// placements of those ships.
    pub fn explain(
        &mut self,
        liking: Option<&PlacementMap>,
        width: usize,
        rng: &mut Rng,
    ) -> Vec<Partial> {
        let Constraints { classes, areas, hits, .. } = self.constraints;
        let areas = &areas[..areas.len().min(MOST_AREAS)];
        let surprises: Vec<f64> = areas.iter().map(|&area| 1.0 / self.chance_of(area)).collect();
        let mut fleets = vec![Partial {
            room: Size::LARGEST.cells(),
            left: std::array::from_fn(|at| classes.get(at).map_or(0, |class| class.ships)),
            weight: 1.0,
            link: 0,
            unmet: (0..areas.len()).fold(0, |all, at| all | 1 << at),
            lots: 1.0,
            outlook: 1.0,
        }];
        let hit_count = hits.len();
        for (number, need) in self.constraints.needs().take(hit_count + areas.len()).enumerate() {
            let is_met = |fleet: &Partial| match number.checked_sub(hit_count) {
                None => !fleet.room.intersects(need),
                Some(area) => fleet.unmet >> area & 1 == 0,
            };
            if !fleets.iter().all(is_met) {
                let suspects = self.suspects(need, areas, liking);
                fleets = self.meet(&fleets, is_met, &suspects, &surprises, width, rng);
            }
        }
        for &total in &self.constraints.totals {
            fleets = self.make_up(fleets, total, liking, width, rng);
        }
        fleets
    }

    /// Adds ships to each of `fleets` until exactly `total` of `cells` hold one, in every way that fits.
    fn make_up(
        &mut self,
        mut fleets: Vec<Partial>,
        (cells, total): (CellSet, usize),
        liking: Option<&PlacementMap>,
        width: usize,
        rng: &mut Rng,
    ) -> Vec<Partial> {
        let (suspects, mut whole) = (self.suspects(cells, &[], liking), Vec::new());
        while !fleets.is_empty() {
            fleets.retain(|fleet| {
                let ships: CellSet = self.ships(fleet).map(|it| it.placement.cells()).collect();
                let held = (ships & cells).len();
                whole.extend(
                    (held == total).then(|| Partial { room: fleet.room - cells, ..*fleet }),
                );
                held < total
            });
            fleets = self.meet(&fleets, |_| false, &suspects, &[], width, rng);
        }
        whole
    }

    /// The `places` that the doctrine allows the next ship of `fleet`.
    #[inline]
    pub fn allowed(&self, fleet: &Partial, places: Placements) -> Placements {
        self.constraints.beside(self.ships(fleet).map(|link| link.placement), places)
    }

    /// Roughly the chance that a ship which is not wounded lies in `area`.
    fn chance_of(&self, area: CellSet) -> f64 {
        let classes = self.constraints.classes.iter().zip(&self.unhit);
        let outside = classes.map(|(class, places)| {
            power(1.0 - places.meeting(area).len() as f64 / places.len().max(1) as f64, class.ships)
        });
        (1.0 - outside.product::<f64>()).max(LEAST_CHANCE_OF_AN_AREA)
    }

    fn suspects(
        &self,
        need: CellSet,
        areas: &[CellSet],
        liking: Option<&PlacementMap>,
    ) -> Vec<Suspect> {
        let Constraints { classes, hits, spacing, .. } = self.constraints;
        let mut suspects = Vec::new();
        for (class, (whole, unhit)) in classes.iter().zip(&self.unhit).enumerate() {
            // The hits come first, so a ship for an area has none.
            let places = if need.intersects(*hits) { whole.places } else { *unhit };
            let elsewhere = (unhit.len() + 1) as f64;
            suspects.extend(places.meeting(need).iter().map(|placement| {
                let cells = placement.cells();
                let passed: CellSet = need.iter().take_while(|&it| !cells.contains(it)).collect();
                let met = areas.iter().enumerate().filter(|(_, area)| area.intersects(cells));
                Suspect {
                    class,
                    placement,
                    cells,
                    taken: spacing.claim(cells) | passed,
                    areas: met.fold(0, |all, (at, _)| all | 1 << at),
                    liking: liking.map_or(1.0, |liking| liking[placement]),
                    outlook: 1.0 / elsewhere / power(CHANCE_OF_A_HIT, (cells & *hits).len() as u8),
                }
            }));
        }
        suspects
    }

    /// Gives each of `fleets` that has not met a need one of the `suspects`, in every way that fits.
    fn meet(
        &mut self,
        fleets: &[Partial],
        is_met: impl Fn(&Partial) -> bool,
        suspects: &[Suspect],
        surprises: &[f64],
        width: usize,
        rng: &mut Rng,
    ) -> Vec<Partial> {
        let gain = |fleet: &Partial, suspect: &Suspect| {
            let met = successors(Some(fleet.unmet & suspect.areas), |bits| {
                Some(bits & bits.wrapping_sub(1))
            });
            let met = met.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize);
            suspect.outlook * met.map(|area| surprises[area]).product::<f64>()
        };
        let ways = |fleet: &Partial, it: &Suspect| f64::from(fleet.left[it.class]) * it.liking;
        let mut branches: Vec<(&Partial, Option<&Suspect>, f64)> = Vec::new();
        let mut allowed: Vec<Placements> = Vec::new();
        for fleet in fleets {
            let promise = fleet.weight * fleet.outlook;
            if is_met(fleet) {
                branches.push((fleet, None, promise));
                continue;
            }
            let (is_last, hits) = (fleet.ships_left() == 1, fleet.room & self.constraints.hits);
            if self.constraints.doctrine.is_some() {
                allowed.clear();
                allowed.extend(
                    self.constraints.classes.iter().map(|it| self.allowed(fleet, it.places)),
                );
            }
            for it in suspects {
                let fits = fleet.left[it.class] > 0
                    && fleet.room.contains_all(it.cells)
                    && allowed.get(it.class).is_none_or(|places| places.contains(it.placement));
                if fits
                    && (!is_last || (fleet.unmet & !it.areas == 0 && it.cells.contains_all(hits)))
                {
                    branches.push((fleet, Some(it), promise * ways(fleet, it) * gain(fleet, it)));
                }
            }
        }
        self.steps += branches.len() / 8;
        let bids = branches.iter().map(|&(.., promise)| Bid { promise, paths: 1 });
        let mut lots = self.lots(bids, width, rng);
        let mut longer = Vec::with_capacity(branches.len().min(width));
        for (fleet, suspect, promise) in branches {
            let bid = Bid { promise, paths: 1 };
            let (1, stands_for) = lots.as_mut().map_or((1, 1.0), |lots| lots.draw(bid)) else {
                continue;
            };
            let kept = Partial {
                weight: fleet.weight * stands_for,
                lots: fleet.lots * stands_for,
                ..*fleet
            };
            longer.push(suspect.map_or(kept, |it| Partial {
                weight: kept.weight * ways(fleet, it),
                unmet: fleet.unmet & !it.areas,
                outlook: fleet.outlook * gain(fleet, it),
                ..self.with_ship(&kept, it.class, it.placement, it.taken)
            }));
        }
        self.note_width(&longer);
        longer
    }

    /// The class of the next ship for a fleet that has met every need, and where that ship can lie.
    pub fn next_ship(&self, fleet: &Partial) -> Option<(usize, Placements)> {
        let class = fleet.left.iter().position(|&ships| ships > 0)?;
        Some((class, self.allowed(fleet, self.unhit[class].inside(fleet.room))))
    }

    /// Gives each of `fleets`, which have met every need, its next ship. A whole fleet stays as it is.
    pub fn add_ship(&mut self, fleets: &[Partial], width: usize, rng: &mut Rng) -> Vec<Partial> {
        let bid = |fleet: &Partial| {
            let (mut promise, mut paths) = (fleet.weight, None);
            for (places, &ships) in self.unhit.iter().zip(&fleet.left).filter(|it| *it.1 > 0) {
                let count = self.allowed(fleet, places.inside(fleet.room)).len() as u32;
                promise *= power(f64::from(count), ships);
                paths.get_or_insert(count);
            }
            Bid { promise, paths: paths.unwrap_or(1) }
        };
        let bids: Vec<(&Partial, Bid)> =
            fleets.iter().map(|it| (it, bid(it))).filter(|it| it.1.promise > 0.0).collect();
        let mut lots = self.lots(bids.iter().map(|it| it.1), width, rng);
        let mut longer = Vec::with_capacity(fleets.len());
        for (fleet, bid) in bids {
            let (tries, stands_for) = lots.as_mut().map_or((bid.paths, 1.0), |lots| lots.draw(bid));
            if tries == 0 {
                continue;
            }
            let kept = Partial {
                weight: fleet.weight * stands_for,
                lots: fleet.lots * stands_for,
                ..*fleet
            };
            let Some((class, places)) = self.next_ship(fleet) else {
                longer.push(kept);
                continue;
            };
            // Evenly spaced places vary less from sample to sample than independent ones.
            let offset = rng.random_range(0..bid.paths);
            let spaced = (0..tries).map(|turn| (offset + turn * bid.paths) / tries);
            for placement in spaced.filter_map(|index| places.nth(index as usize)) {
                let taken = self.constraints.spacing.claim(placement.cells());
                longer.push(self.with_ship(&kept, class, placement, taken));
            }
        }
        self.note_width(&longer);
        longer
    }

    /// Places all the ships that `fleets` have left.
    pub fn finish(
        &mut self,
        mut fleets: Vec<Partial>,
        width: usize,
        rng: &mut Rng,
    ) -> Vec<Partial> {
        while fleets.iter().any(|fleet| fleet.ships_left() > 0) {
            fleets = self.add_ship(&fleets, width, rng);
        }
        fleets
    }

    /// One whole fleet, as each ship's class and place. Every fleet is as likely as another if the
    /// search is exact, and otherwise the bias shrinks in proportion to `width`.
    pub fn draw(&mut self, width: usize, rng: &mut Rng) -> Option<Vec<Link>> {
        let explained = self.explain(None, width, rng);
        let fleets = self.finish(explained, width, rng);
        let fleet = fleets.choose_weighted(rng, |fleet| fleet.weight).ok()?;
        Some(self.ships(fleet).collect())
    }

    /// The ships that `fleet` has placed, latest first.
    pub fn ships(&self, fleet: &Partial) -> impl Iterator<Item = Link> + use<'_> {
        let link = |at: u32| (at != 0).then(|| self.trail[at as usize]);
        successors(link(fleet.link), move |it| link(it.previous))
    }

    fn with_ship(
        &mut self,
        fleet: &Partial,
        class: usize,
        placement: Placement,
        taken: CellSet,
    ) -> Partial {
        let mut longer =
            Partial { room: fleet.room - taken, link: self.trail.len() as u32, ..*fleet };
        longer.left[class] -= 1;
        self.trail.push(Link { class: class as u8, placement, previous: fleet.link });
        self.steps += 1;
        longer
    }

    fn lots(
        &mut self,
        bids: impl Iterator<Item = Bid> + Clone,
        width: usize,
        rng: &mut Rng,
    ) -> Option<Lots> {
        let lots = Lots::new(bids, width, rng);
        self.is_exact &= lots.is_none();
        lots
    }

    fn note_width(&mut self, fleets: &[Partial]) {
        self.full_width = self.full_width.max(fleets.iter().map(|fleet| fleet.lots).sum());
    }
}

/// False proves that no fleet could give the answers so far. True proves nothing.
pub fn is_possible(seen: &Observation) -> bool {
    let mut constraints = Constraints::of(seen);
    constraints.tighten();
    let lengths = constraints.afloat().map(|it| usize::from(it.ships * it.kind.length()));
    let has_room = constraints.classes.iter().all(|class| !class.places.is_empty())
        && lengths.sum::<usize>() <= constraints.possible().len();
    let mut search = FleetSearch::new(&constraints);
    let explained = search.explain(None, WIDTH_FOR_LIES, &mut Constraints::stream(seen));
    let leaves_room = |fleet: &Partial| {
        let mut classes = search.unhit.iter().zip(fleet.left);
        classes.all(|(places, ships)| places.inside(fleet.room).len() >= usize::from(ships))
    };
    has_room && (!search.is_exact || explained.iter().any(leaves_room))
}
