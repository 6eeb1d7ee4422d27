//! How the Lieutenant and the Captain use weapons: as soon as they can.

use crate::core::{Armoury, Attack, Cell, CellSet, Observation, Weapon};

/// The dearest weapon that is ready, over `cell`, with the aim whose reach has most `merit`.
/// Of two as good, the one that is centred on `cell`.
pub fn attack(
    seen: &Observation,
    armoury: &Armoury,
    cell: Cell,
    merit: impl Fn(CellSet) -> usize,
) -> Option<Attack> {
    let has_lead =
        !(seen.open_hits() | seen.contacts()).is_empty() || seen.rings().next().is_some();
    let aim = |weapon| {
        let aims = Attack::all(weapon, seen.rules().size());
        let aims = aims.map(|aim| (aim, CellSet::from_iter(seen.reach(aim))));
        let over_cell = aims.filter(|(_, reach)| reach.contains(cell));
        over_cell.max_by_key(|&(aim, reach)| (merit(reach), aim.cell() == cell)).map(|it| it.0)
    };
    armoury.ready().filter(|&weapon| weapon != Weapon::Sonar || !has_lead).find_map(aim)
}
