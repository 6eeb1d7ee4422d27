//! Places ships at random, with every legal arrangement as likely as another.

use rand::seq::{IndexedRandom as _, SliceRandom as _};

use crate::core::{CellSet, Refusal, Rng, Sea, Ship, ShipKind};

const MOST_SEARCH_STEPS: usize = 2_000_000;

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
        Self { kinds, spots }
    }

    /// A place for each ship that is left.
    ///
    /// Ships placed by hand can leave so few ways that chance finds none. A search then takes
    /// over, which is not even.
    pub fn draw(&self, rng: &mut Rng) -> Result<Vec<Ship>, Refusal> {
        (0..Self::MOST_TRIES)
            .find_map(|_| self.try_once(rng))
            .or_else(|| self.search(rng))
            .ok_or_else(|| Refusal::NoRoom(self.kinds.clone()))
    }

    /// The layouts that chance finds within so many `tries`.
    pub fn found_in(&self, tries: usize, rng: &mut Rng) -> impl Iterator<Item = Vec<Ship>> {
        (0..tries).filter_map(move |_| self.try_once(rng))
    }

    /// Gives up at the first collision: trying only that ship again would favour some layouts.
    fn try_once(&self, rng: &mut Rng) -> Option<Vec<Ship>> {
        let mut ships = Vec::with_capacity(self.spots.len());
        let mut claimed = CellSet::EMPTY;
        for spots in &self.spots {
            let spot = spots.choose(rng).filter(|spot| !spot.cells.intersects(claimed))?;
            claimed |= spot.claim;
            ships.push(spot.ship);
        }
        Some(ships)
    }

    fn search(&self, rng: &mut Rng) -> Option<Vec<Ship>> {
        let mut spots = self.spots.clone();
        spots.iter_mut().for_each(|spots| spots.shuffle(rng));
        let mut steps_left = MOST_SEARCH_STEPS;
        backtrack(&spots, CellSet::EMPTY, &mut steps_left)
    }
}

fn backtrack(spots: &[Vec<Spot>], claimed: CellSet, steps_left: &mut usize) -> Option<Vec<Ship>> {
    let Some((first, rest)) = spots.split_first() else {
        return Some(Vec::new());
    };
    *steps_left = steps_left.checked_sub(first.len())?;
    let mut free = first.iter().filter(|spot| !spot.cells.intersects(claimed));
    free.find_map(|spot| {
        let mut ships = backtrack(rest, claimed | spot.claim, steps_left)?;
        ships.insert(0, spot.ship);
        Some(ships)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{CellMap, Layout, Seed};

    /// How often each cell is covered, over every legal layout of a three-ship fleet.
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

    #[test]
    fn layouts_are_drawn_evenly() {
        const DRAWS: u32 = 100_000;
        let sea = Sea::open("6 apart".parse().unwrap());
        let placer = RandomPlacer::new(sea, &[]);
        let mut rng = Seed::from_number(1).stream("", 0);
        let mut drawn = CellMap::filled(0.0);
        for ship in (0..DRAWS).flat_map(|_| placer.draw(&mut rng).unwrap()) {
            ship.cells().iter().for_each(|cell| drawn[cell] += 1.0 / f64::from(DRAWS));
        }
        let exact = exact_cover(&placer);
        for cell in sea.water() {
            assert!((drawn[cell] - exact[cell]).abs() < 0.006, "{cell}");
        }
    }

    #[test]
    fn the_search_finds_a_legal_layout() {
        let sea = Sea::open("10 russian apart".parse().unwrap());
        let ships = RandomPlacer::new(sea, &[]).search(&mut Seed::from_number(1).stream("", 0));
        assert!(Layout::new(ships.unwrap(), sea).is_ok());
    }
}
