//! Whether a player's own fleet has room to be hidden.

use crate::core::map::islands::draw_map;
use crate::core::{Map, RandomPlacer, Rules, RulesError, Sea, Seed};

/// Counted in tries and not in time, so that every computer accepts the same fleets. A layout
/// then takes about a tenth of the tries that the placer allows itself.
const PROOF_LAYOUTS: usize = 10;

/// With islands, how many of [`MAPS_TRIED`] maps must have room.
const PROOF_MAPS: usize = 4;
const MAPS_TRIED: usize = 20;

impl Sea {
    /// Refuses a fleet that cannot be placed at random in a moment.
    pub fn check_room(rules: Rules) -> Result<Rules, RulesError> {
        let mut rng = Seed::from_number(0).stream("room", 0);
        let has_room = match rules.map {
            _ if rules.fleet().is_some() => true,
            Map::Open => {
                let placer = RandomPlacer::new(Self::open(rules), &[]);
                placer.found_in(RandomPlacer::MOST_TRIES, &mut rng).nth(PROOF_LAYOUTS - 1).is_some()
            }
            Map::Islands => {
                let maps = (0..MAPS_TRIED).filter_map(|_| draw_map(rules, &mut rng));
                maps.take(PROOF_MAPS).count() == PROOF_MAPS
            }
        };
        if has_room { Ok(rules) } else { Err(RulesError::Crowded(rules)) }
    }
}
