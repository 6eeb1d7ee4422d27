//! Where the Admiral believes the ships afloat to lie.
//!
//! A belief lists the ways in which those ships can explain the open hits, and weighs each way by
//! the room that it leaves for the unhit ships. Unhit ships are taken to lie independently of one
//! another, which plays as well as counting whole layouts and takes microseconds.

use std::cmp::Reverse;

use crate::core::{
    CellMap, CellSet, LONGEST_SHIP, MOST_SHIPS, Observation, Placement, PlacementMap, Placements,
    Spacing, by_length, power,
};

/// The most explanations kept. Only a salvo, or a fleet packed side by side, gives more.
const MOST_EXPLANATIONS: usize = 1_000;

/// While explanations are unfinished, each hit that one has yet to explain counts this much
/// against it: roughly the chance that a cell holds a ship.
const UNEXPLAINED_HIT: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub placement: Placement,
    /// The chance that a ship lies just there.
    pub chance: f64,
}

/// Both lists are empty if no explanation of the open hits was found.
#[derive(Debug, Default)]
pub struct Belief {
    /// Guesses at the ships that have been hit.
    pub wounded: Vec<Guess>,
    /// Guesses at the ships that have not been hit, longest first.
    pub hidden: Vec<Guess>,
}

impl Belief {
    /// `liking` is how much the other side favours each placement.
    pub fn new(seen: &Observation, liking: &PlacementMap) -> Self {
        let evidence = Evidence::new(seen, liking);
        let mut belief = evidence.weigh(&evidence.explanations());
        seen.contact_areas().for_each(|area| belief.allow_for_contact(area, seen));
        belief
    }

    /// Some ship lies in `area`. A placement outside it stands only if another ship is that one.
    fn allow_for_contact(&mut self, area: CellSet, seen: &Observation) {
        let is_inside = |guess: &Guess| guess.placement.cells().intersects(area);
        let mut inside = [0.0; LONGEST_SHIP + 1];
        for guess in self.wounded.iter().chain(&self.hidden).filter(|guess| is_inside(guess)) {
            inside[usize::from(guess.placement.length)] += guess.chance;
        }
        let afloat = seen.afloat();
        // The chance that no ship is inside, but for one of the `spared` length.
        let none_inside = |spared: u8| -> f64 {
            let class = |(length, ships): (u8, u8)| {
                let outside = (1.0 - inside[usize::from(length)] / f64::from(ships)).max(0.0);
                power(outside, ships - u8::from(length == spared))
            };
            by_length(&afloat).map(class).product()
        };
        let none: [f64; LONGEST_SHIP + 1] = std::array::from_fn(|length| none_inside(length as u8));
        let some = 1.0 - none[0];
        for guess in self.wounded.iter_mut().chain(&mut self.hidden).filter(|_| some > 0.0) {
            let another = 1.0 - none[usize::from(guess.placement.length)];
            guess.chance *= if is_inside(guess) { 1.0 } else { another } / some;
        }
    }
}

/// Each cell's chance of holding a ship, quickly and roughly.
pub fn rough_chances(seen: &Observation) -> CellMap<f64> {
    let Belief { wounded, hidden } = Belief::new(seen, &PlacementMap::filled(1.0));
    let mut chances = CellMap::filled(0.0);
    wounded.iter().chain(&hidden).for_each(|it| it.placement.add_to(&mut chances, it.chance));
    chances
}

/// The ships afloat of one length.
struct Class {
    length: u8,
    ships: u8,
    /// Where a ship of this length could lie unhit.
    placements: Placements,
    /// The total liking for `placements`.
    liking: f64,
}

/// A placement over one or more open hits.
struct Suspect {
    placement: Placement,
    class: usize,
    cells: CellSet,
    claim: CellSet,
}

/// An explanation of some or all of the open hits.
#[derive(Clone, Copy)]
struct Explanation {
    /// Places in [`Evidence::suspects`]. The first `wounded_count` are in use.
    wounded: [u16; MOST_SHIPS],
    wounded_count: u8,
    /// For each class, its ships that are not wounded.
    hidden: [u8; LONGEST_SHIP],
    /// The explanation accounts for the hits among these cells.
    claimed: CellSet,
    /// The ways to choose the wounded ships, times the liking for their placements.
    weight: f64,
    /// A rough forecast of the explanation's final weight.
    promise: f64,
}

/// What an explanation leaves for the hidden ships of one class.
struct Room {
    ships: u8,
    blocked: Placements,
    /// The total liking for the placements that are not blocked.
    liking: f64,
}

struct Evidence<'a> {
    liking: &'a PlacementMap,
    hits: CellSet,
    /// Where a ship could lie unhit.
    untried: CellSet,
    classes: Vec<Class>,
    suspects: Vec<Suspect>,
}

impl<'a> Evidence<'a> {
    fn new(seen: &Observation, liking: &'a PlacementMap) -> Self {
        let (hits, targets, spacing) = (seen.open_hits(), seen.targets(), seen.rules().spacing);
        let untried = targets - spacing.claim(hits);
        let mut evidence =
            Self { liking, hits, untried, classes: Vec::new(), suspects: Vec::new() };
        for (class, (length, ships)) in by_length(&seen.afloat()).enumerate() {
            let placements = Placements::within(length, untried);
            evidence.classes.push(Class {
                length,
                ships,
                placements,
                liking: liking.total(placements),
            });
            let over_hits =
                Placements::within(length, targets | hits) - Placements::within(length, targets);
            let suspects =
                over_hits.iter().filter_map(|placement| suspect(placement, class, hits, spacing));
            evidence.suspects.extend(suspects);
        }
        evidence
    }

    /// Explains one hit after another, keeping the most promising explanations at each step.
    fn explanations(&self) -> Vec<Explanation> {
        let mut explanations = vec![self.nothing_explained()];
        for hit in self.hits {
            let over_hit = |&place: &usize| self.suspects[place].cells.contains(hit);
            let suspects: Vec<usize> = (0..self.suspects.len()).filter(over_hit).collect();
            let mut longer = Vec::new();
            for explanation in explanations {
                if explanation.claimed.contains(hit) {
                    longer.push(explanation);
                } else {
                    longer.extend(
                        suspects.iter().filter_map(|&place| self.extend(&explanation, place)),
                    );
                }
            }
            if longer.len() > MOST_EXPLANATIONS {
                // The bits of a positive float sort as it does.
                longer.sort_by_cached_key(|explanation| Reverse(explanation.promise.to_bits()));
                longer.truncate(MOST_EXPLANATIONS);
            }
            explanations = longer;
        }
        explanations
    }

    fn nothing_explained(&self) -> Explanation {
        Explanation {
            wounded: [0; MOST_SHIPS],
            wounded_count: 0,
            hidden: std::array::from_fn(|at| self.classes.get(at).map_or(0, |class| class.ships)),
            claimed: CellSet::EMPTY,
            weight: 1.0,
            promise: 1.0,
        }
    }

    /// `explanation` with one more ship, if it has one to spare and there is room.
    fn extend(&self, explanation: &Explanation, place: usize) -> Option<Explanation> {
        let suspect = &self.suspects[place];
        let spare = explanation.hidden[suspect.class];
        if spare == 0 || suspect.cells.intersects(explanation.claimed) {
            return None;
        }
        let ways = f64::from(spare) * self.liking[suspect.placement];
        let explained = (suspect.cells & self.hits).len() as u8;
        let rivals = self.classes[suspect.class].liking + ways;
        let mut longer = *explanation;
        longer.wounded[usize::from(explanation.wounded_count)] = place as u16;
        longer.wounded_count += 1;
        longer.hidden[suspect.class] -= 1;
        longer.claimed |= suspect.claim;
        longer.weight *= ways;
        longer.promise *= ways / rivals / power(UNEXPLAINED_HIT, explained);
        Some(longer)
    }

    /// What `explanation` leaves for the hidden ships of a class, if it has any.
    fn room_left(&self, explanation: &Explanation, class: usize) -> Option<Room> {
        let ships = explanation.hidden[class];
        let class = self.classes.get(class).filter(|_| ships > 0)?;
        let open = Placements::within(class.length, self.untried - explanation.claimed);
        let blocked = class.placements - open;
        let liking = if open.is_empty() { 0.0 } else { class.liking - self.liking.total(blocked) };
        Some(Room { ships, blocked, liking })
    }

    fn weigh(&self, explanations: &[Explanation]) -> Belief {
        let mut total = 0.0;
        // A hidden ship's placement gets its class's share of every explanation, less that of the explanations
        // that block it: those are far fewer to visit.
        let mut shares = [0.0; LONGEST_SHIP];
        let mut weights = PlacementMap::filled(0.0);
        for explanation in explanations {
            let rooms: [_; LONGEST_SHIP] =
                std::array::from_fn(|at| self.room_left(explanation, at));
            let ways = rooms.iter().flatten().map(|room| power(room.liking, room.ships));
            let weight = explanation.weight * ways.product::<f64>();
            if weight <= 0.0 {
                continue;
            }
            total += weight;
            for &place in &explanation.wounded[..usize::from(explanation.wounded_count)] {
                weights[self.suspects[usize::from(place)].placement] += weight;
            }
            for (room, class_share) in rooms.into_iter().zip(&mut shares) {
                let Some(room) = room else { continue };
                let share = weight * f64::from(room.ships) / room.liking;
                *class_share += share;
                room.blocked.iter().for_each(|placement| weights[placement] -= share);
            }
        }
        if total == 0.0 {
            return Belief::default();
        }
        let wounded = self.suspects.iter().map(|suspect| suspect.placement);
        let wounded =
            wounded.map(|placement| Guess { placement, chance: weights[placement] / total });
        let mut hidden = Vec::with_capacity(PlacementMap::SLOTS);
        for (class, share) in self.classes.iter().zip(shares).filter(|&(_, share)| share > 0.0) {
            class.placements.iter().for_each(|placement| {
                let chance = (share + weights[placement]) * self.liking[placement] / total;
                hidden.push(Guess { placement, chance });
            });
        }
        Belief { wounded: wounded.collect(), hidden }
    }
}

/// A ship cannot be afloat with every cell hit, nor lie too near a hit on another.
fn suspect(placement: Placement, class: usize, hits: CellSet, spacing: Spacing) -> Option<Suspect> {
    let cells = placement.cells();
    let claim = spacing.claim(cells);
    let is_possible = !hits.contains_all(cells) && !(claim - cells).intersects(hits);
    is_possible.then_some(Suspect { placement, class, cells, claim })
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
            let Belief { wounded, hidden } = Belief::new(target.seen(), &PlacementMap::filled(1.0));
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
