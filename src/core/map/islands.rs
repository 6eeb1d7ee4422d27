//! Draws a map with islands.

use rand::RngExt as _;

use crate::core::{CellSet, Map, RandomPlacer, Rng, Rules, Sea, Seed};

const MOST_MAPS: usize = 200;

/// A map is *roomy* if chance alone finds this many layouts on it, in this many tries.
const PROOF_LAYOUTS: usize = 3;
const PROOF_TRIES: usize = 30_000;

/// A fleet gets roomy maps only, if this many of so many are roomy.
const PROOF_MAPS: usize = 4;
const MAPS_TRIED: usize = 20;

/// A more crowded fleet takes a search for each map, which is slow.
const MOST_SEARCHED_MAPS: usize = 3;

impl Sea {
    /// A sea with as much land as the rules ask for.
    pub fn generate(rules: Rules, rng: &mut Rng) -> Self {
        let drawn = match rules.map {
            Map::Open => None,
            Map::Islands if has_roomy_maps(rules) => {
                (0..MOST_MAPS).find_map(|_| roomy_map(rules, rng))
            }
            Map::Islands => searched_map(rules, rng).or_else(|| proof_map(rules)),
        };
        drawn.unwrap_or(Self::open(rules))
    }
}

pub(super) fn has_roomy_maps(rules: Rules) -> bool {
    rules.fleet().is_some() || {
        let mut rng = Seed::from_number(0).stream("room", 0);
        (0..MAPS_TRIED).filter_map(|_| roomy_map(rules, &mut rng)).nth(PROOF_MAPS - 1).is_some()
    }
}

/// A map for a crowded fleet that is the same on every computer, each time.
pub(super) fn proof_map(rules: Rules) -> Option<Sea> {
    searched_map(rules, &mut Seed::from_number(0).stream("crowded map", 0))
}

fn roomy_map(rules: Rules, rng: &mut Rng) -> Option<Sea> {
    let sea = draw_map(rules, rng)?;
    RandomPlacer::new(sea, &[]).found_in(PROOF_TRIES, rng).nth(PROOF_LAYOUTS - 1).map(|_| sea)
}

fn searched_map(rules: Rules, rng: &mut Rng) -> Option<Sea> {
    let maps = (0..MOST_MAPS).filter_map(|_| draw_map(rules, rng));
    maps.take(MOST_SEARCHED_MAPS).find(|&sea| RandomPlacer::new(sea, &[]).has_room())
}

/// One try at a map, which fails if it cuts the water in two.
fn draw_map(rules: Rules, rng: &mut Rng) -> Option<Sea> {
    let land = clumps(rules.size().cells(), rules.map.land_cells(rules.size()), rng);
    Some(Sea { rules, land }).filter(|sea| is_connected(sea.water()))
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
    use crate::core::Turns;

    #[test]
    fn a_tenth_of_every_island_map_is_land_and_maps_differ() {
        let islands = |rules: &Rules| rules.map == Map::Islands && rules.turns == Turns::Streak;
        for rules in Rules::all().into_iter().filter(islands) {
            let draw =
                |number| Sea::generate(rules, &mut Seed::from_number(number).stream("", 0)).land;
            let maps: Vec<CellSet> = (0..10).map(draw).collect();
            let tenth = [4, 5, 6, 8, 10][usize::from(rules.size().rows()) - 6];
            assert!(maps.iter().all(|land| land.len() == tenth), "{rules}: {maps:?}");
            assert!(maps.windows(2).all(|pair| pair[0] != pair[1]), "{rules}");
        }
    }
}
