//! Places ships at random, with every legal arrangement as likely as another.

use rand::seq::IndexedRandom as _;

use crate::core::deduction::{Constraints, FleetSearch, Link};
use crate::core::fleet::packing::pack;
use crate::core::{
    CellSet, Doctrine, MOST_SHIPS, Placements, Refusal, Rng, Sea, Seed, Ship, ShipKind,
};

/// The width of the search for a crowded fleet.
const WIDTH: usize = 2_000;

/// How often each ship of a crowded fleet is then moved at random. That keeps an even draw even,
/// and brings an uneven one nearer to it.
const SHUFFLES: usize = 30;

#[derive(Clone, Copy)]
struct Spot {
    ship: Ship,
    cells: CellSet,
    claim: CellSet,
}

/// The ships that are left to place, and where each could go.
pub struct RandomPlacer {
    kinds: Vec<ShipKind>,
    spots: Vec<Vec<Spot>>,
    constraints: Constraints,
}

impl RandomPlacer {
    /// The tightest built-in rules, `10 russian apart`, need about 4,000 tries a layout.
    pub const MOST_TRIES: usize = 400_000;

    pub fn new(sea: Sea, placed: &[Ship]) -> Self {
        let spacing = sea.rules.spacing;
        let room = sea.water() - spacing.claim(placed.iter().map(|ship| ship.cells()).collect());
        let spot = |ship: Ship| {
            let cells = ship.cells();
            Spot { ship, cells, claim: spacing.claim(cells) }
        };
        let kinds = sea.rules.ships().without(placed.iter().map(|ship| ship.kind));
        let spots =
            kinds.iter().map(|&kind| Ship::placements(kind, room).map(spot).collect()).collect();
        Self { kinds, spots, constraints: Constraints::for_deploying(sea, placed) }
    }

    /// The fleets that chance finds within so many `tries`. Each that the doctrine allows is as
    /// likely as another.
    pub fn under(
        doctrine: Doctrine,
        sea: Sea,
        tries: usize,
        rng: &mut Rng,
    ) -> impl Iterator<Item = Vec<Ship>> {
        let mut placer = Self::new(sea, &[]);
        for (kind, spots) in placer.kinds.iter().zip(&mut placer.spots) {
            let places = doctrine.alone(sea, Placements::within(kind.length(), sea.water()));
            spots.retain(|spot| places.contains(spot.ship.into()));
        }
        let fleets = (0..tries).filter_map(move |_| placer.try_once(rng));
        fleets.filter(move |ships| doctrine.holds_between(ships))
    }

    /// A place for each ship that is left. Where chance alone finds none, a search takes over.
    pub fn draw(&self, rng: &mut Rng) -> Result<Vec<Ship>, Refusal> {
        (0..Self::MOST_TRIES)
            .find_map(|_| self.try_once(rng))
            .or_else(|| self.draw_crowded(rng))
            .ok_or_else(|| Refusal::NoRoom(self.kinds.clone()))
    }

    /// Whether a search finds a layout. If so, [`Self::draw`] never fails.
    pub fn has_room(&self) -> bool {
        self.proof().is_some()
    }

    /// The layouts that chance finds within so many `tries`.
    pub fn found_in(&self, tries: usize, rng: &mut Rng) -> impl Iterator<Item = Vec<Ship>> {
        (0..tries).filter_map(move |_| self.try_once(rng))
    }

    /// Gives up at the first collision: trying only that ship again would favour some layouts.
    fn try_once(&self, rng: &mut Rng) -> Option<Vec<Ship>> {
        let (mut picked, mut claimed) = ([None; MOST_SHIPS], CellSet::EMPTY);
        for (spots, picked) in self.spots.iter().zip(&mut picked) {
            let spot = spots.choose(rng).filter(|spot| !spot.cells.intersects(claimed))?;
            claimed |= spot.claim;
            *picked = Some(spot.ship);
        }
        Some(picked.into_iter().flatten().collect())
    }

    fn draw_crowded(&self, rng: &mut Rng) -> Option<Vec<Ship>> {
        let mut ships = self.search(rng).or_else(|| self.proof())?;
        let room = self.constraints.possible();
        for moved in (0..ships.len()).cycle().take(SHUFFLES * ships.len()) {
            let others = ships.iter().enumerate().filter(|it| it.0 != moved).map(|it| it.1.cells());
            let (kind, taken) =
                (ships[moved].kind, self.constraints.spacing.claim(others.collect()));
            ships[moved] = Placements::within(kind.length(), room - taken).choose(rng)?.ship(kind);
        }
        ships.sort();
        Some(ships)
    }

    /// A layout that is the same on every computer, each time.
    fn proof(&self) -> Option<Vec<Ship>> {
        self.search(&mut Seed::from_number(0).stream("room", 0))
    }

    fn search(&self, rng: &mut Rng) -> Option<Vec<Ship>> {
        let ship = |link: Link| {
            link.placement.ship(self.constraints.classes[usize::from(link.class)].kind)
        };
        let drawn = FleetSearch::new(&self.constraints).draw(WIDTH, rng);
        drawn
            .map(|links| links.into_iter().map(ship).collect())
            .or_else(|| pack(&self.constraints, rng))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{CellMap, Layout, Seed};

    /// How often each cell is covered, over every legal layout of a small fleet.
    fn exact_cover(placer: &RandomPlacer) -> CellMap<f64> {
        let mut layouts = vec![(CellSet::EMPTY, CellSet::EMPTY)];
        for spots in &placer.spots {
            let grow = |&(cells, claim): &(CellSet, CellSet)| {
                let free = spots.iter().filter(move |spot| !spot.cells.intersects(claim));
                free.map(move |spot| (cells | spot.cells, claim | spot.claim))
            };
            layouts = layouts.iter().flat_map(grow).collect();
        }
        let mut cover = CellMap::filled(0.0);
        for cell in layouts.iter().flat_map(|layout| layout.0) {
            cover[cell] += 1.0 / layouts.len() as f64;
        }
        cover
    }

    fn assert_even(
        rules: &str,
        draws: u32,
        within: f64,
        draw: impl Fn(&RandomPlacer, &mut Rng) -> Vec<Ship>,
    ) {
        let sea = Sea::open(rules.parse().unwrap());
        let placer = RandomPlacer::new(sea, &[]);
        let mut rng = Seed::from_number(1).stream("", 0);
        let mut drawn = CellMap::filled(0.0);
        for ship in (0..draws).flat_map(|_| draw(&placer, &mut rng)) {
            ship.cells().iter().for_each(|cell| drawn[cell] += 1.0 / f64::from(draws));
        }
        let exact = exact_cover(&placer);
        for cell in sea.water() {
            assert!((drawn[cell] - exact[cell]).abs() < within, "{cell} on {rules}");
        }
    }

    #[test]
    fn layouts_are_drawn_evenly() {
        assert_even("6 apart", 100_000, 0.006, |placer, rng| placer.draw(rng).unwrap());
    }

    #[test]
    fn a_crowded_fleet_is_drawn_evenly() {
        let rules = "7 fleet/4-4-3-3-3-2 apart";
        assert_even(rules, 5_000, 0.025, |placer, rng| placer.draw_crowded(rng).unwrap());
    }

    #[test]
    fn a_fleet_that_fills_its_sea_is_packed() {
        let fleet = |length, ships| vec![length; ships].join("-");
        for rules in [
            format!("6 fleet/{}", fleet("3", 12)),
            format!("10 fleet/{}", fleet("5", 20)),
            format!("7 fleet/{} apart", fleet("1", 16)),
            format!("9 fleet/{} apart", fleet("4", 10)),
            format!("11 fleet/{} apart", fleet("5", 12)),
        ] {
            let sea = Sea::open(rules.parse().unwrap());
            assert!(RandomPlacer::new(sea, &[]).has_room(), "{rules}");
            assert!(
                Layout::random(sea, &mut Seed::from_number(1).stream("", 0)).is_ok(),
                "{rules}"
            );
        }
    }
}
