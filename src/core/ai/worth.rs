//! What a weapon is worth, in turns saved, and whether that is more than its charge would buy later.
//!
//! The constants were tuned in duels between Admirals.

use crate::core::ai::belief::{Belief, Guess};
use crate::core::ai::volley::highest;
use crate::core::{Armoury, Attack, Cell, CellMap, CellSet, FULL_CHARGE, Observation, Weapon};

/// The turns that a charge saves when it is well spent. A weapon must save more than it costs.
const CHARGE_WORTH: f64 = 0.47;

/// The share of a charge's value that is left in a full meter, where waiting spills the next.
const WHEN_FULL: f64 = 0.6;

/// Charge that is left at the end buys nothing, so it cheapens once a fleet is down to so many ships.
const ENDGAME_SHIPS: f64 = 3.5;

/// The plain shots that it takes to find the ship in a sonar contact.
const CONTACT_COST: f64 = 4.7;

/// A second hit on a ship that has just been found would soon have come anyway.
const FURTHER_HIT: f64 = 0.7;

/// How much finding a ship is worth, by its length.
pub type Urgency = [f64; 6];

/// What an attack is expected to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub attack: Attack,
    /// In turns, where the best plain shot is worth one.
    pub worth: f64,
    /// The chance that a ship lies in the attack's reach.
    pub chance: f64,
}

/// Weighs attacks in one position.
pub struct Appraiser<'a> {
    seen: &'a Observation,
    /// The cells of each guess, with its chance; and for a hidden ship, its share of the search.
    wounded: Vec<(CellSet, f64)>,
    hidden: Vec<(CellSet, f64, f64)>,
    chances: CellMap<f64>,
    /// The chance of the best plain shot at a wounded ship.
    best_follow_up: f64,
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(seen: &'a Observation, belief: &Belief, urgency: &Urgency) -> Self {
        let urgent = |guess: &Guess| guess.chance * urgency[usize::from(guess.placement.length)];
        let (mut chances, mut search) = (CellMap::filled(0.0), CellMap::filled(0.0));
        belief.wounded.iter().for_each(|guess| guess.placement.add_to(&mut chances, guess.chance));
        let best_follow_up = highest(&chances, seen.targets());
        for guess in &belief.hidden {
            guess.placement.add_to(&mut chances, guess.chance);
            guess.placement.add_to(&mut search, urgent(guess));
        }
        let best_search = highest(&search, seen.targets()).max(f64::MIN_POSITIVE);
        let hidden =
            |guess: &Guess| (guess.placement.cells(), guess.chance, urgent(guess) / best_search);
        Self {
            seen,
            wounded: belief.wounded.iter().map(|it| (it.placement.cells(), it.chance)).collect(),
            hidden: belief.hidden.iter().map(hidden).collect(),
            chances,
            best_follow_up,
        }
    }

    pub fn prospect(&self, attack: Attack) -> Prospect {
        let reach = self.seen.reach(attack);
        let area: CellSet = reach.iter().copied().collect();
        let chance = self.chance_in(area);
        let worth = match attack {
            Attack::Torpedo(..) => self.torpedo(&reach),
            // A sonar cannot tell a new ship from one that is known to be there.
            Attack::Sonar(_) => {
                let news = (1.0 - self.wounded_in(area).0).max(0.0);
                let is_known = self
                    .seen
                    .contact_areas()
                    .chain(self.seen.rings().map(|ring| ring.cells))
                    .any(|known| known.intersects(area));
                if is_known { 0.0 } else { news * (self.searched(area).0 - CONTACT_COST * chance) }
            }
            _ => {
                let ((found, extra_hits), (touched, hits)) =
                    (self.searched(area), self.wounded_in(area));
                found + extra_hits * FURTHER_HIT + hits + self.misses_spared(touched)
            }
        };
        Prospect { attack, worth: worth.max(0.0), chance }
    }

    /// The best aim of `weapon`, if it has any. Of two as good, the first in reading order.
    pub fn best(&self, weapon: Weapon) -> Option<Prospect> {
        let aims = Attack::all(weapon, self.seen.rules().size());
        let prospects =
            aims.filter(|&aim| self.seen.check_aim(aim).is_ok()).map(|aim| self.prospect(aim));
        prospects.reduce(|best, other| if other.worth > best.worth { other } else { best })
    }

    /// The attack that does better than a plain shot at `cell`, once its charge is paid for.
    pub(super) fn choose(&self, armoury: &Armoury, cell: Cell) -> Option<Prospect> {
        let is_full = armoury.charge == FULL_CHARGE;
        let ships_left = self.seen.afloat_count().min(armoury.afloat.len()) as f64;
        let rate = CHARGE_WORTH
            * (ships_left / ENDGAME_SHIPS).min(1.0)
            * if is_full { WHEN_FULL } else { 1.0 };
        let plain = 1.0 + if is_full { 0.0 } else { rate * (1.0 - self.chances[cell]) };
        let gain =
            |it: &Prospect| it.worth - rate * f64::from(armoury.prices[it.attack.weapon()]) - plain;
        let prospects = armoury.ready().filter_map(|weapon| self.best(weapon));
        prospects.filter(|it| gain(it) > 0.0).max_by(|a, b| gain(a).total_cmp(&gain(b)))
    }

    /// The plain shots' worth of search that `area` does, and its hits on hidden ships beyond
    /// the one that finds each.
    fn searched(&self, area: CellSet) -> (f64, f64) {
        let within = self.hidden.iter().filter(|guess| guess.0.intersects(area));
        within.fold((0.0, 0.0), |(found, hits), &(cells, chance, share)| {
            (found + share, hits + chance * ((cells & area).len() - 1) as f64)
        })
    }

    /// How many wounded ships `area` touches, and how many of their cells, on average.
    fn wounded_in(&self, area: CellSet) -> (f64, f64) {
        let within = self.wounded.iter().filter(|guess| guess.0.intersects(area));
        within.fold((0.0, 0.0), |(ships, hits), &(cells, chance)| {
            (ships + chance, hits + chance * (cells & area).len() as f64)
        })
    }

    /// Touching a wounded ship shows how it lies, which plain shots pay for in misses.
    fn misses_spared(&self, touched: f64) -> f64 {
        let best = self.best_follow_up;
        if best > 0.0 { (1.0 - best).max(0.0) * (touched / best).sqrt() } else { 0.0 }
    }

    /// Ships are taken to come one by one, so a cell counts only if the run gets as far.
    fn torpedo(&self, reach: &[Cell]) -> f64 {
        let (mut crossed, mut worth, mut before) = (CellSet::EMPTY, 0.0, 0.0);
        for &cell in reach {
            let gets_here = 1.0 - self.chance_in(crossed);
            crossed.insert(cell);
            let touched = self.wounded_in(crossed).0;
            let so_far = self.searched(crossed).0 + touched + self.misses_spared(touched);
            worth += gets_here * (so_far - std::mem::replace(&mut before, so_far));
        }
        worth
    }

    fn chance_in(&self, area: CellSet) -> f64 {
        let hidden = self.hidden.iter().map(|&(cells, chance, _)| (cells, chance));
        let within = hidden.chain(self.wounded.iter().copied()).filter(|it| it.0.intersects(area));
        let ships = self.seen.afloat_count() as u8;
        let each = within.map(|it| it.1).sum::<f64>() / f64::from(ships);
        1.0 - crate::core::power((1.0 - each).max(0.0), ships)
    }
}
