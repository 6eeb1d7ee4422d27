//! Where the Admiral believes the ships afloat to lie.
//!
//! It lists the ways in which they can explain the open hits, and weighs each by the room that
//! it leaves for the other ships. Those are taken to lie independently of one another, which
//! plays as well as counting whole layouts and takes microseconds.

use std::cmp::Reverse;

use crate::core::berth::{Berth, BerthMap, Berths, by_length, power};
use crate::core::{CellSet, Observation, Spacing};

/// The most explanations kept. Only a salvo, or a fleet packed side by side, gives more.
const MOST_STORIES: usize = 1_000;

/// While explanations are unfinished, each hit that one has yet to explain counts this much
/// against it: roughly the chance that a cell holds a ship.
const UNEXPLAINED_HIT: f64 = 0.1;

/// The most ships in a fleet, and the most lengths.
const MOST_SHIPS: usize = 10;
const MOST_LENGTHS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub berth: Berth,
    /// The chance that a ship lies just there.
    pub chance: f64,
}

/// Both lists are empty if no explanation of the open hits was found.
#[derive(Debug, Default)]
pub struct Belief {
    /// For ships that have been hit.
    pub wounded: Vec<Guess>,
    /// For ships that have not, longest first.
    pub hidden: Vec<Guess>,
}

impl Belief {
    /// `liking` is how much the other side favours each berth.
    pub fn new(seen: &Observation, liking: &BerthMap) -> Self {
        let scene = Scene::new(seen, liking);
        scene.weigh(&scene.stories())
    }
}

/// The ships afloat of one length.
struct Class {
    length: u8,
    ships: u8,
    /// Where one could lie unhit.
    berths: Berths,
    /// The total liking for those berths.
    liking: f64,
}

/// A berth over one or more open hits.
struct Suspect {
    berth: Berth,
    class: usize,
    cells: CellSet,
    claim: CellSet,
}

/// An explanation of some or all of the open hits.
#[derive(Clone, Copy)]
struct Story {
    /// Places in [`Scene::suspects`]. The first `wounded` count.
    cast: [u16; MOST_SHIPS],
    wounded: u8,
    /// For each class, its ships that are not in the cast.
    hidden: [u8; MOST_LENGTHS],
    /// The hits among these cells are those that it explains.
    claimed: CellSet,
    /// The ways to cast it, times the liking for its berths.
    weight: f64,
    /// A rough forecast of the weight that it will end with.
    promise: f64,
}

/// What a story leaves for the hidden ships of one class.
struct Room {
    ships: u8,
    blocked: Berths,
    /// The total liking for the berths that are not blocked.
    liking: f64,
}

struct Scene<'a> {
    liking: &'a BerthMap,
    hits: CellSet,
    /// Where a ship could lie unhit.
    untried: CellSet,
    classes: Vec<Class>,
    suspects: Vec<Suspect>,
}

impl<'a> Scene<'a> {
    fn new(seen: &Observation, liking: &'a BerthMap) -> Self {
        let (hits, targets, spacing) = (seen.open_hits(), seen.targets(), seen.rules().spacing);
        let untried = targets - spacing.claim(hits);
        let mut scene = Self { liking, hits, untried, classes: Vec::new(), suspects: Vec::new() };
        for (class, (length, ships)) in by_length(&seen.afloat()).enumerate() {
            let berths = Berths::within(length, untried);
            scene.classes.push(Class { length, ships, berths, liking: liking.total(berths) });
            let over_hits =
                Berths::within(length, targets | hits) - Berths::within(length, targets);
            let suspects =
                over_hits.iter().filter_map(|berth| suspect(berth, class, hits, spacing));
            scene.suspects.extend(suspects);
        }
        scene
    }

    /// Explains one hit after another, keeping the most promising stories at each step.
    fn stories(&self) -> Vec<Story> {
        let mut stories = vec![self.blank_story()];
        for hit in self.hits {
            let over_hit = |&place: &usize| self.suspects[place].cells.contains(hit);
            let suspects: Vec<usize> = (0..self.suspects.len()).filter(over_hit).collect();
            let mut longer = Vec::new();
            for story in stories {
                if story.claimed.contains(hit) {
                    longer.push(story);
                } else {
                    longer.extend(suspects.iter().filter_map(|&place| self.extend(&story, place)));
                }
            }
            if longer.len() > MOST_STORIES {
                // The bits of a positive float sort as it does.
                longer.sort_by_cached_key(|story| Reverse(story.promise.to_bits()));
                longer.truncate(MOST_STORIES);
            }
            stories = longer;
        }
        stories
    }

    fn blank_story(&self) -> Story {
        Story {
            cast: [0; MOST_SHIPS],
            wounded: 0,
            hidden: std::array::from_fn(|at| self.classes.get(at).map_or(0, |class| class.ships)),
            claimed: CellSet::EMPTY,
            weight: 1.0,
            promise: 1.0,
        }
    }

    /// `story` with one more ship, if it has one to spare and there is room.
    fn extend(&self, story: &Story, place: usize) -> Option<Story> {
        let suspect = &self.suspects[place];
        let spare = story.hidden[suspect.class];
        if spare == 0 || suspect.cells.intersects(story.claimed) {
            return None;
        }
        let ways = f64::from(spare) * self.liking[suspect.berth];
        let explained = (suspect.cells & self.hits).len() as u8;
        let rivals = self.classes[suspect.class].liking + ways;
        let mut longer = *story;
        longer.cast[usize::from(story.wounded)] = place as u16;
        longer.wounded += 1;
        longer.hidden[suspect.class] -= 1;
        longer.claimed |= suspect.claim;
        longer.weight *= ways;
        longer.promise *= ways / rivals / power(UNEXPLAINED_HIT, explained);
        Some(longer)
    }

    /// What `story` leaves for the hidden ships of a class, if it has any.
    fn room_left(&self, story: &Story, class: usize) -> Option<Room> {
        let ships = story.hidden[class];
        let class = self.classes.get(class).filter(|_| ships > 0)?;
        let open = Berths::within(class.length, self.untried - story.claimed);
        let blocked = class.berths - open;
        let liking = if open.is_empty() { 0.0 } else { class.liking - self.liking.total(blocked) };
        Some(Room { ships, blocked, liking })
    }

    fn weigh(&self, stories: &[Story]) -> Belief {
        let mut total = 0.0;
        // A hidden ship's berth gets its class's share of every story, less that of the stories
        // that block it: those are far fewer to visit.
        let mut shares = [0.0; MOST_LENGTHS];
        let mut weights = BerthMap::filled(0.0);
        for story in stories {
            let rooms: [_; MOST_LENGTHS] = std::array::from_fn(|at| self.room_left(story, at));
            let ways = rooms.iter().flatten().map(|room| power(room.liking, room.ships));
            let weight = story.weight * ways.product::<f64>();
            if weight <= 0.0 {
                continue;
            }
            total += weight;
            for &place in &story.cast[..usize::from(story.wounded)] {
                weights[self.suspects[usize::from(place)].berth] += weight;
            }
            for (room, class_share) in rooms.into_iter().zip(&mut shares) {
                let Some(room) = room else { continue };
                let share = weight * f64::from(room.ships) / room.liking;
                *class_share += share;
                room.blocked.iter().for_each(|berth| weights[berth] -= share);
            }
        }
        if total == 0.0 {
            return Belief::default();
        }
        let wounded = self.suspects.iter().map(|suspect| suspect.berth);
        let wounded = wounded.map(|berth| Guess { berth, chance: weights[berth] / total });
        let mut hidden = Vec::with_capacity(BerthMap::SLOTS);
        for (class, share) in self.classes.iter().zip(shares).filter(|&(_, share)| share > 0.0) {
            class.berths.iter().for_each(|berth| {
                let chance = (share + weights[berth]) * self.liking[berth] / total;
                hidden.push(Guess { berth, chance });
            });
        }
        Belief { wounded: wounded.collect(), hidden }
    }
}

/// A ship cannot be afloat with every cell hit, nor lie too near a hit on another.
fn suspect(berth: Berth, class: usize, hits: CellSet, spacing: Spacing) -> Option<Suspect> {
    let cells = berth.cells();
    let claim = spacing.claim(cells);
    let is_possible = !hits.contains_all(cells) && !(claim - cells).intersects(hits);
    is_possible.then_some(Suspect { berth, class, cells, claim })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Cell, Layout, Rules, Sea, Seed, Target};

    #[test]
    fn every_fleet_fits_in_a_story() {
        for ships in Rules::all().into_iter().map(Rules::ships) {
            assert!(ships.len() <= MOST_SHIPS && by_length(ships).count() <= MOST_LENGTHS);
        }
    }

    #[test]
    fn each_ship_afloat_is_somewhere_and_each_open_hit_is_on_one() {
        for (number, rules) in (0..).zip(Rules::all()) {
            let mut rng = Seed::from_number(number).stream("", 0);
            let sea = Sea::generate(rules, &mut rng);
            let mut target = Target::new(Layout::random(sea, &mut rng).unwrap(), sea);
            for _ in 0..15 {
                target.receive(&[target.seen().targets().choose(&mut rng).unwrap()]).unwrap();
            }
            let Belief { wounded, hidden } = Belief::new(target.seen(), &BerthMap::filled(1.0));
            let ships: f64 = wounded.iter().chain(&hidden).map(|guess| guess.chance).sum();
            assert!((ships - target.seen().afloat_count() as f64).abs() < 1e-9, "{rules}");
            let ships_on = |cell: Cell| -> f64 {
                let on_it = wounded.iter().filter(|guess| guess.berth.cells().contains(cell));
                on_it.map(|guess| guess.chance).sum()
            };
            for hit in target.seen().open_hits() {
                assert!((ships_on(hit) - 1.0).abs() < 1e-9, "{rules}");
            }
        }
    }
}
