//! Draws a map with islands.

use rand::RngExt as _;

use crate::core::{CellSet, Map, RandomPlacer, Rng, Rules, Sea};

const MOST_MAPS: usize = 200;

/// A map is kept only if layouts are this easy to draw on it, so that deploying never has to
/// fall back on an uneven search and no map gives away where a ship must be.
const PROOF_LAYOUTS: usize = 3;
const PROOF_TRIES: usize = 30_000;

impl Sea {
    /// A sea with as much land as the rules ask for.
    pub fn generate(rules: Rules, rng: &mut Rng) -> Self {
        let maps = (0..MOST_MAPS).take_while(|_| rules.map != Map::Open);
        maps.filter_map(|_| draw_map(rules, rng)).next().unwrap_or(Self::open(rules))
    }
}

/// One try at a map, which fails if it cuts the water in two or leaves the fleet too little room.
pub(super) fn draw_map(rules: Rules, rng: &mut Rng) -> Option<Sea> {
    let land = clumps(rules.size().cells(), rules.map.land_cells(rules.size()), rng);
    let sea = Sea { rules, land };
    let is_fit = is_connected(sea.water())
        && RandomPlacer::new(sea, &[]).found_in(PROOF_TRIES, rng).nth(PROOF_LAYOUTS - 1).is_some();
    is_fit.then_some(sea)
}

/// `wanted` cells of `grid`, in clumps of two to five cells that do not touch.
fn clumps(grid: CellSet, mut wanted: usize, rng: &mut Rng) -> CellSet {
    let mut land = CellSet::EMPTY;

    while wanted > 0 {
        let free = grid - land.with_surround();
        let Some(first) = free.choose(rng) else { break };
        let drawn = rng.random_range(2..=4_usize);
        // A last lone cell would be a rock, not an island.
        let cells = if wanted <= drawn + 1 { wanted } else { drawn };
        let mut island = CellSet::from(first);
        for _ in 1..cells {
            let shore = (island.with_sides() & free) - island;
            // Staying near the first cell makes islands round, not long.
            let near = shore & CellSet::from(first).with_surround();
            island |= near.choose(rng).or_else(|| shore.choose(rng)).into_iter().collect();
        }
        wanted -= island.len();
        land |= island;
    }
    land
}

fn is_connected(water: CellSet) -> bool {
    let start: CellSet = water.first().into_iter().collect();
    (0..water.len()).fold(start, |reached, _| reached.with_sides() & water) == water
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Seed, Turns};

    #[test]
    fn a_tenth_of_every_island_map_is_land_and_maps_differ() {
        let islands = |rules: &Rules| rules.map == Map::Islands && rules.turns == Turns::Streak;
        for rules in Rules::all().into_iter().filter(islands) {
            let draw =
                |number| Sea::generate(rules, &mut Seed::from_number(number).stream("", 0)).land;
            let maps: Vec<CellSet> = (0..10).map(draw).collect();
            let tenth = [4, 5, 6, 8, 10][usize::from(rules.size().side()) - 6];
            assert!(maps.iter().all(|land| land.len() == tenth), "{rules}: {maps:?}");
            assert!(maps.windows(2).all(|pair| pair[0] != pair[1]), "{rules}");
        }
    }
}
