//! How the Lieutenant and the Captain use weapons: as soon as they can.

use std::cmp::Reverse;

use crate::core::ai::Habits;
use crate::core::{Armoury, Attack, Cell, Observation, Rng, Weapon};

/// The dearest weapon that is ready, over the cell of the plain shot and as many others as can be.
pub fn attack(
    seen: &Observation,
    armoury: &Armoury,
    cell: Cell,
    _: &Habits,
    _: &mut Rng,
) -> Option<Attack> {
    let has_lead = !(seen.open_hits() | seen.contacts()).is_empty();
    let aim = |weapon| {
        let aims = Attack::all(weapon, seen.rules().size()).map(|aim| (aim, seen.reach(aim)));
        let over_cell = aims.filter(|(_, reach)| reach.contains(&cell));
        over_cell
            .min_by_key(|(aim, reach)| (Reverse(reach.len()), aim.cell() != cell))
            .map(|it| it.0)
    };
    armoury.ready().filter(|&weapon| weapon != Weapon::Sonar || !has_lead).find_map(aim)
}
