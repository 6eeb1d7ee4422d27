//! The Admiral weighs where each ship may lie, and plans for the ships that will be found last.
//!
//! The constants were tuned in play. Each sits on a plateau, so a small change shows nothing.

use rand::RngExt as _;

use crate::core::ai::belief::{Belief, Guess};
use crate::core::ai::volley::{best, cell_by_cell, highest};
use crate::core::ai::worth::{Appraiser, Prospect, Urgency};
use crate::core::ai::{Habits, commodore, net, ranging};
use crate::core::deduction::{Constraints, wounds};
use crate::core::odds::Census;
use crate::core::{
    Armoury, Attack, Cell, CellMap, CellSet, Layout, Misses, Observation, RandomPlacer, Refusal,
    Rng, Sea,
};

/// How much finding a ship is worth, by its length. Short ships are found last, and so decide
/// how long the game is; but little can be done to find one of a single cell sooner.
const URGENCY: Urgency = [0.0, 3.0, 6.2, 2.7, 1.7, 1.0];

/// How much finding a ship is worth, by its length, while another is wounded. These weights hold only
/// with few short ships left: among many, finding one sooner changes little.
const URGENCY_IN_PASSING: Urgency = [0.0, 1.0, 1.5, 1.15, 1.0, 1.0];

/// The most that a placement gains for lying where greed would reach it late.
const LATE_BONUS: f64 = 0.9;

/// What a cell gains for being in a smallest net for a hidden ship of two cells: while longer ships
/// are hidden too, while none is, and while a ship is wounded.
const HUNTING_NET_BONUS: f64 = 0.21;
const LAST_NET_BONUS: f64 = 0.3;
const TARGETING_NET_BONUS: f64 = 0.12;

/// The share of a net's bonus for a longer ship: where that ship is the shortest, and where it has
/// three cells and just one of two is hidden too.
const LONGER_NET: f64 = 0.7;
const SECOND_NET: f64 = 0.25;

/// Noise in the scores. Without any, a layout that took many shots once would take as many every time.
const JITTER: f64 = 0.02;

/// Where misses tell: what a bit of news is worth, in hits, and the risk that even a sure hit is given.
const WORTH_OF_A_BIT: f64 = 0.6;
const LEAST_RISK: f64 = 0.02;

/// From this crowding on, the Admiral counts whole fleets, in a search of this width.
const CROWD: f64 = 0.58;
const CROWD_WIDTH: usize = 600;

/// What is left of a placement's worth once a shot of the volley is aimed at it. One shot is enough
/// to find a ship, and another in line with it is a gamble on the same placement.
const HIDDEN_AIMED_AT: f64 = 0.2;
const WOUNDED_AIMED_AT: f64 = 0.5;

/// What a hit is worth while a ship is wounded, against 1 for any other hit on such a ship.
struct Priorities {
    finding: f64,
    sinking: f64,
}

const ONE_SHOT: Priorities = Priorities { finding: 1.65, sinking: 1.25 };

/// A ship found late takes several volleys to sink, but a wounded one can be finished meanwhile.
const SALVO: Priorities = Priorities { finding: 2.5, sinking: 1.0 };

/// More layouts to choose from would hide the fleet better, and make its place easier to guess.
const HIDING_PLACES: usize = 3_000;
/// On a crowded grid most tries fail, so the tries are limited.
const HIDING_TRIES: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Opponent,
    Coach,
}

pub fn volley(seen: &Observation, shots: usize, habits: &Habits, rng: &mut Rng) -> Vec<Cell> {
    plan(seen, shots, habits, Role::Opponent, rng)
}

/// The Admiral's choice, without jitter or learning: always the same for the same facts.
pub fn advise(seen: &Observation, shots: usize) -> Vec<Cell> {
    plan(seen, shots, &Habits::default(), Role::Coach, &mut Constraints::stream(seen))
}

pub fn attack(
    seen: &Observation,
    armoury: &Armoury,
    cell: Cell,
    habits: &Habits,
    rng: &mut Rng,
) -> Option<Attack> {
    let belief = Belief::new(&Constraints::of(seen), habits.expect(seen).0.as_deref(), rng);
    Appraiser::new(seen, &belief, &URGENCY).choose(armoury, cell).map(|it| it.attack)
}

/// The weapon that the Admiral would use instead of a plain shot at `cell`, without learning.
pub fn advise_attack(seen: &Observation, armoury: &Armoury, cell: Cell) -> Option<Prospect> {
    armoury.ready().next().and_then(|_| appraiser(seen).choose(armoury, cell))
}

/// How the Admiral weighs weapons, without learning.
pub fn appraiser(seen: &Observation) -> Appraiser<'_> {
    Appraiser::new(seen, &Belief::of(seen), &URGENCY)
}

/// Of many even layouts, the one that this player would find last.
pub fn deploy(sea: Sea, habits: &Habits, rng: &mut Rng) -> Result<Layout, Refusal> {
    let search = habits.search();
    if !search.is_known() {
        return deploy_unaware(sea, rng);
    }
    let placer = RandomPlacer::new(sea, &[]);
    let layouts = placer.found_in(HIDING_TRIES, rng).take(HIDING_PLACES);
    match layouts.map(|ships| (search.cover(&ships), ships)).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, ships)) => Layout::new(ships, sea),
        None => deploy_unaware(sea, rng),
    }
}

/// Of two even layouts, the one with more cells on the rim, which good players search last.
fn deploy_unaware(sea: Sea, rng: &mut Rng) -> Result<Layout, Refusal> {
    let (one, other) = (Layout::random(sea, rng)?, Layout::random(sea, rng)?);
    Ok(std::cmp::min_by_key(one, other, |layout| (layout.cells() - sea.rules.size().rim()).len()))
}

fn plan(seen: &Observation, shots: usize, habits: &Habits, role: Role, rng: &mut Rng) -> Vec<Cell> {
    let (constraints, (liking, shunned)) = (Constraints::of(seen), habits.expect(seen));
    let mut belief = Belief::new(&constraints, liking.as_deref(), rng).narrowed(seen.quarry());
    let news = (seen.telling() != Misses::Blind).then(|| ranging::news(seen, &constraints, rng));
    // In a crowd the ships are far from independent, so whole fleets are counted.
    let counted = (seen.rules().crowding() >= CROWD && shots == 1 && seen.quarry().is_none())
        .then(|| Census::take(&constraints, CROWD_WIDTH, rng).chances())
        .flatten();
    // A net is for a ship that may lie anywhere.
    let shunned = if seen.doctrine().is_some() { seen.targets() } else { shunned };
    let jitter = if role == Role::Opponent { JITTER } else { 0.0 };
    let priorities = if shots == 1 { ONE_SHOT } else { SALVO };
    // Under `hidden`, a hit may be a wreck's.
    let is_hunting = belief.wounded.iter().map(|guess| guess.chance).sum::<f64>() < 0.5;
    cell_by_cell(seen, shots, |free| {
        let scores = if belief.wounded.is_empty() && belief.hidden.is_empty() {
            // The answers are too tangled to explain. Plain counting still finishes ships off.
            commodore::density(seen, free)
        } else if let Some(news) = &news {
            probe(counted.clone().unwrap_or_else(|| belief.chances()), news, free)
        } else if let Some(chances) = &counted {
            chances.clone()
        } else if is_hunting && !belief.hidden.is_empty() {
            let mut scores = hunt(&belief, free, shunned);
            free.iter().for_each(|cell| scores[cell] *= 1.0 + jitter * rng.random::<f64>());
            scores
        } else {
            let mut scores = target(&belief, &priorities, free, shunned);
            // Leaving a wounded ship gains next to nothing, and as a hint would teach a bad habit.
            if shots == 1 && role == Role::Coach {
                (free - wounds(seen).with_sides()).iter().for_each(|cell| scores[cell] = 0.0);
            }
            scores
        };
        let cell = best(&scores, free).first()?;
        if shots > 1 {
            discount(&mut belief.hidden, cell, HIDDEN_AIMED_AT);
            discount(&mut belief.wounded, cell, WOUNDED_AIMED_AT);
        }
        Some(cell)
    })
}

/// Scores each cell where misses tell. Every hit must be made sooner or later, so only a miss
/// costs anything: the score is what a shot brings for each miss that it risks.
fn probe(chances: CellMap<f64>, news: &CellMap<f64>, free: CellSet) -> CellMap<f64> {
    let mut scores = chances;
    for cell in free {
        let risk = (1.0 - scores[cell]).max(0.0) + LEAST_RISK;
        scores[cell] = (scores[cell] + WORTH_OF_A_BIT * news[cell]) / risk;
    }
    scores
}

fn discount(guesses: &mut [Guess], cell: Cell, factor: f64) {
    let aimed_at = guesses.iter_mut().filter(|guess| guess.placement.cells().contains(cell));
    aimed_at.for_each(|guess| guess.chance *= factor);
}

/// Scores each cell while no ship is likely to be wounded.
fn hunt(Belief { wounded, hidden }: &Belief, free: CellSet, shunned: CellSet) -> CellMap<f64> {
    let urgency = |guess: &Guess| URGENCY[usize::from(guess.placement.length)];
    let mut greed = CellMap::filled(0.0);
    add_up(&mut greed, hidden, urgency);
    let top = highest(&greed, free);
    let lateness = |Guess { placement, .. }: &Guess| {
        let total: f64 = placement.iter().map(|cell| greed[cell]).sum();
        (1.0 - total / (top * f64::from(placement.length))).max(0.0)
    };
    let mut scores = CellMap::filled(0.0);
    add_up(&mut scores, hidden, |guess| urgency(guess) * (1.0 + LATE_BONUS * lateness(guess)));
    let length = |guess: Option<&Guess>| guess.map(|it| it.placement.length);
    let is_last_length = length(hidden.first()) == length(hidden.last());
    let bonus = if is_last_length { LAST_NET_BONUS } else { HUNTING_NET_BONUS };
    favour_nets(&mut scores, hidden, free - shunned, bonus);
    add_up(&mut scores, wounded, urgency);
    scores
}

/// Scores each cell while a ship is wounded: of two shots as likely to hit it, one may also help
/// the search for the others.
fn target(
    belief: &Belief,
    priorities: &Priorities,
    free: CellSet,
    shunned: CellSet,
) -> CellMap<f64> {
    let would_sink = |guess: &Guess| (guess.placement.cells() & free).len() == 1;
    let worth = |guess: &Guess| if would_sink(guess) { priorities.sinking } else { 1.0 };
    let mut scores = CellMap::filled(0.0);
    add_up(&mut scores, &belief.wounded, worth);
    let urgencies = if has_many_pairs(&belief.hidden) { [1.0; 6] } else { URGENCY_IN_PASSING };
    let urgency = |guess: &Guess| urgencies[usize::from(guess.placement.length)];
    add_up(&mut scores, &belief.hidden, |guess| priorities.finding * urgency(guess));
    favour_nets(&mut scores, &belief.hidden, free - shunned, TARGETING_NET_BONUS);
    scores
}

/// Adds each guess's chance, times its `worth`, to the cells of its placement.
fn add_up(scores: &mut CellMap<f64>, guesses: &[Guess], worth: impl Fn(&Guess) -> f64) {
    guesses.iter().for_each(|guess| guess.placement.add_to(scores, guess.chance * worth(guess)));
}

/// Whether more than one ship of two cells is likely to be hidden.
fn has_many_pairs(hidden: &[Guess]) -> bool {
    let pairs = hidden.iter().filter(|guess| guess.placement.length == 2);
    pairs.map(|guess| guess.chance).sum::<f64>() > 1.5
}

fn favour_nets(scores: &mut CellMap<f64>, hidden: &[Guess], free: CellSet, bonus: f64) {
    let mut favour = |net: CellSet, share: f64| {
        net.iter().for_each(|cell| scores[cell] *= 1.0 + share * bonus);
    };
    match hidden.last().map(|shortest| shortest.placement.length) {
        None | Some(1) => {}
        Some(2) => {
            favour(net::for_pairs(free), 1.0);
            if !has_many_pairs(hidden) && hidden.iter().any(|guess| guess.placement.length == 3) {
                favour(net::lattice(3, free), SECOND_NET);
            }
        }
        Some(length) => favour(net::lattices(length, free), LONGER_NET),
    }
}
