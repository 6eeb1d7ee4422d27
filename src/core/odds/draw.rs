//! Draws a fleet evenly from those that fit the shots so far.

use rand::seq::SliceRandom as _;

use crate::core::deduction::{Constraints, FleetSearch};
use crate::core::{Hits, Layout, Observation, Rng};

const WIDTH: usize = 4_000;

/// `None` where the fleets that fit are too rare for the search.
pub fn fitting_fleet(seen: &Observation, rng: &mut Rng) -> Option<Layout> {
    let constraints = Constraints::of(seen);
    let mut links = FleetSearch::new(&constraints).draw(WIDTH, rng)?;
    // The ships of one class may differ in kind, and any may have any of its places.
    links.shuffle(rng);
    let (mut afloat, mut ships) = (seen.afloat(), constraints.wrecks.clone());
    for link in links {
        let class = constraints.classes[usize::from(link.class)];
        let kind = match class.sunk_at.is_some() || seen.rules().hits == Hits::Named {
            true => class.kind,
            false => {
                afloat.remove(afloat.iter().position(|it| it.length() == class.kind.length())?)
            }
        };
        ships.push(link.placement.ship(kind));
    }
    Layout::new(ships, seen.sea()).ok()
}
