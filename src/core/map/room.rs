//! Whether a player's own fleet has room to be hidden.

use crate::core::map::islands::{has_roomy_maps, proof_map};
use crate::core::{Map, RandomPlacer, Rules, RulesError, Sea};

impl Sea {
    /// Refuses a fleet that a search cannot place. The search is counted in steps and not in time,
    /// so every computer accepts the same fleets.
    pub fn check_room(rules: Rules) -> Result<Rules, RulesError> {
        let has_room = match rules.map {
            _ if rules.fleet().is_some() => true,
            Map::Open => RandomPlacer::new(Self::open(rules), &[]).has_room(),
            Map::Islands => has_roomy_maps(rules) || proof_map(rules).is_some(),
        };
        if has_room { Ok(rules) } else { Err(RulesError::Crowded(rules)) }
    }
}
