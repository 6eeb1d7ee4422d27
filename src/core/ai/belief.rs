//! Where the Admiral believes the ships afloat to lie.
//!
//! A belief lists the ways in which those ships can explain the hits, rings and contacts, and weighs
//! each way by the room that it leaves for the other ships. Those are taken to lie independently of one
//! another, which takes microseconds and, except on a crowded sea, plays as well as counting whole layouts.

use crate::core::deduction::{Constraints, FleetSearch, Partial};
use crate::core::{
    CellMap, LONGEST_SHIP, Observation, Placement, PlacementMap, Placements, Rng, ShipKind, power,
};

/// The most explanations kept, and how many are tried if none of those gets to the end.
const WIDTHS: [usize; 2] = [600, 6_000];

/// Less than this is what rounding leaves of nothing.
const NO_CHANCE: f64 = 1e-12;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub placement: Placement,
    /// The chance that a ship lies just there.
    pub chance: f64,
}

/// Both lists are empty if no explanation of the answers was found.
#[derive(Debug, Default)]
pub struct Belief {
    /// Guesses at the ships afloat that have been hit.
    pub wounded: Vec<Guess>,
    /// Guesses at the ships that have not been hit, longest first.
    pub hidden: Vec<Guess>,
}

impl Belief {
    /// `liking` is how much the other side favours each placement, if it is known to favour any.
    pub fn new(constraints: &Constraints, liking: Option<&PlacementMap>, rng: &mut Rng) -> Self {
        let with_width = |width| {
            let mut search = FleetSearch::new(constraints);
            let explanations = search.explain(liking, width, rng);
            Weighing { constraints, search: &search, liking }.weigh(&explanations)
        };
        WIDTHS.into_iter().find_map(with_width).unwrap_or_default()
    }

    /// With no habits to go on, and always the same for the same facts.
    pub fn of(seen: &Observation) -> Self {
        Self::new(&Constraints::of(seen), None, &mut Constraints::stream(seen))
    }

    /// Where one ship decides the battle, only the guesses at ships of its length.
    pub fn narrowed(mut self, quarry: Option<ShipKind>) -> Self {
        if let Some(kind) = quarry {
            self.wounded.retain(|guess| guess.placement.length == kind.length());
            self.hidden.retain(|guess| guess.placement.length == kind.length());
        }
        self
    }

    /// Each cell's chance of holding a ship.
    pub fn chances(&self) -> CellMap<f64> {
        let mut chances = CellMap::filled(0.0);
        let guesses = self.wounded.iter().chain(&self.hidden);
        guesses.for_each(|it| it.placement.add_to(&mut chances, it.chance));
        chances
    }
}

/// Each cell's chance of holding a ship, quickly and roughly.
pub fn rough_chances(seen: &Observation) -> CellMap<f64> {
    Belief::of(seen).chances()
}

struct Weighing<'a> {
    constraints: &'a Constraints,
    search: &'a FleetSearch<'a>,
    liking: Option<&'a PlacementMap>,
}

impl Weighing<'_> {
    fn liking(&self, placement: Placement) -> f64 {
        self.liking.map_or(1.0, |liking| liking[placement])
    }

    fn total_liking(&self, places: Placements) -> f64 {
        self.liking.map_or_else(|| places.len() as f64, |liking| liking.total(places))
    }

    /// `None` if no explanation leaves room for the other ships.
    fn weigh(&self, explanations: &[Partial]) -> Option<Belief> {
        let unhit = self.search.unhit();
        let likings: Vec<f64> = unhit.iter().map(|&places| self.total_liking(places)).collect();
        // A hidden ship's placement gets its length's share of every explanation, less that of the
        // explanations that block it: those are far fewer to visit.
        let (mut total, mut shares) = (0.0, [0.0; LONGEST_SHIP + 1]);
        let (mut weights, mut rooms) = (PlacementMap::filled(0.0), Vec::new());
        for explanation in explanations {
            let mut weight = explanation.weight;
            rooms.clear();
            for (class, &ships) in explanation.left.iter().enumerate().filter(|it| *it.1 > 0) {
                let open = self.search.allowed(explanation, unhit[class].inside(explanation.room));
                let blocked = unhit[class] - open;
                let room =
                    if open.is_empty() { 0.0 } else { likings[class] - self.total_liking(blocked) };
                weight *= power(room, ships);
                rooms.push((
                    self.constraints.classes[class].kind.length(),
                    blocked,
                    f64::from(ships) / room,
                ));
            }
            if weight <= 0.0 {
                continue;
            }
            total += weight;
            for link in self.search.ships(explanation) {
                weights[link.placement] += weight / self.liking(link.placement);
            }
            for &(length, blocked, share) in &rooms {
                shares[usize::from(length)] += weight * share;
                blocked.iter().for_each(|placement| weights[placement] -= weight * share);
            }
        }
        (total > 0.0).then(|| self.guesses(total, &shares, weights))
    }

    fn guesses(&self, total: f64, shares: &[f64], mut weights: PlacementMap) -> Belief {
        let unhit = self.search.unhit();
        let most_hidden = unhit.iter().map(|places| places.len()).sum();
        let (mut belief, mut last_length) =
            (Belief { wounded: Vec::new(), hidden: Vec::with_capacity(most_hidden) }, 0);
        for (class, &unhit) in self.constraints.afloat().zip(unhit) {
            let mut list = |guesses: &mut Vec<Guess>, places: Placements, share: f64| {
                places.iter().for_each(|placement| {
                    let weight = share + std::mem::take(&mut weights[placement]);
                    let chance = weight * self.liking(placement) / total;
                    if chance > NO_CHANCE {
                        guesses.push(Guess { placement, chance });
                    }
                });
            };
            list(&mut belief.wounded, class.places - unhit, 0.0);
            // Two classes of one length have the same unhit places.
            let length = class.kind.length();
            if std::mem::replace(&mut last_length, length) != length {
                list(&mut belief.hidden, unhit, shares[usize::from(length)]);
            }
        }
        belief
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Cell, Layout, Rules, Sea, Seed, Target};

    #[test]
    fn each_ship_afloat_is_somewhere_and_each_open_hit_is_on_one() {
        for (number, rules) in (0..).zip(Rules::all()) {
            let mut rng = Seed::from_number(number).stream("", 0);
            let sea = Sea::generate(rules, &mut rng);
            let mut target = Target::new(Layout::random(sea, &mut rng).unwrap(), sea);
            for _ in 0..15 {
                target.receive(&[target.seen().targets().choose(&mut rng).unwrap()]).unwrap();
            }
            let Belief { wounded, hidden } = Belief::of(target.seen());
            let ships: f64 = wounded.iter().chain(&hidden).map(|guess| guess.chance).sum();
            assert!((ships - target.seen().afloat_count() as f64).abs() < 1e-9, "{rules}");
            let ships_on = |cell: Cell| -> f64 {
                let on_it = wounded.iter().filter(|guess| guess.placement.cells().contains(cell));
                on_it.map(|guess| guess.chance).sum()
            };
            for hit in target.seen().open_hits() {
                assert!((ships_on(hit) - 1.0).abs() < 1e-9, "{rules}");
            }
        }
    }
}
