//! The Admiral weighs where each ship may lie, and plans for the ships that will be found last.

use rand::RngExt as _;

use super::belief::{Belief, Guess};
use super::volley::{best, cell_by_cell, highest};
use super::{Habits, commodore, net};
use crate::core::{Cell, CellMap, CellSet, Layout, Observation, Refusal, Rng, Sea};

const JITTER: f64 = 0.05;

pub fn volley(seen: &Observation, shots: usize, habits: &Habits, rng: &mut Rng) -> Vec<Cell> {
    plan(seen, shots, habits, Some(rng))
}

/// The Admiral's choice, without jitter or learning: always the same for the same facts.
pub fn advise(seen: &Observation, shots: usize) -> Vec<Cell> {
    plan(seen, shots, &Habits::default(), None)
}

/// The better of two even layouts: the one with more cells on the rim, which is searched last.
pub fn deploy(sea: Sea, rng: &mut Rng) -> Result<Layout, Refusal> {
    let inner = |cell: &Cell| {
        let inside = 1..i32::from(sea.rules.size().side()) - 1;
        inside.contains(&cell.row()) && inside.contains(&cell.column())
    };
    let (one, other) = (Layout::random(sea, rng)?, Layout::random(sea, rng)?);
    Ok(std::cmp::min_by_key(one, other, |layout| layout.cells().iter().filter(inner).count()))
}

fn plan(seen: &Observation, shots: usize, habits: &Habits, mut rng: Option<&mut Rng>) -> Vec<Cell> {
    let mut belief = Belief::new(seen, habits.liking());
    cell_by_cell(seen, shots, |free| {
        let mut scores = if !belief.wounded.is_empty() {
            target(seen, &belief, free)
        } else if !belief.hidden.is_empty() {
            hunt(&belief.hidden, free)
        } else {
            commodore::density(seen, free)
        };
        if let Some(rng) = rng.as_mut().filter(|_| belief.wounded.is_empty()) {
            free.iter().for_each(|cell| scores[cell] *= 1.0 + JITTER * rng.random::<f64>());
        }
        let cell = best(&scores, free).first()?;
        if shots > 1 {
            let covers = |guess: &&mut Guess| guess.berth.cells().contains(cell);
            belief.hidden.iter_mut().filter(covers).for_each(|guess| guess.chance *= 0.1);
        }
        Some(cell)
    })
}

fn hunt(hidden: &[Guess], free: CellSet) -> CellMap<f64> {
    let urgency = |guess: &Guess| {
        guess.chance * [0.0, 4.0, 4.0, 1.5, 1.0, 1.0][usize::from(guess.berth.length)]
    };
    let mut greed = CellMap::filled(0.0);
    hidden.iter().for_each(|guess| guess.berth.add_to(&mut greed, urgency(guess)));
    let top = highest(&greed, free);
    let mut scores = CellMap::filled(0.0);
    for guess in hidden {
        let mean =
            guess.berth.iter().map(|cell| greed[cell]).sum::<f64>() / f64::from(guess.berth.length);
        guess.berth.add_to(&mut scores, urgency(guess) * (2.0 - (mean / top).min(1.0)));
    }
    favour_net(&mut scores, hidden, free, 0.2);
    scores
}

fn target(seen: &Observation, belief: &Belief, free: CellSet) -> CellMap<f64> {
    let shortest = belief.hidden.last().map(|guess| guess.berth.length);
    let mut scores = CellMap::filled(0.0);
    belief.wounded.iter().for_each(|guess| guess.berth.add_to(&mut scores, guess.chance));
    for guess in &belief.hidden {
        let weight = if Some(guess.berth.length) == shortest { 3.0 } else { 1.0 };
        guess.berth.add_to(&mut scores, weight * guess.chance);
    }
    if seen.afloat_count() > 1 {
        favour_net(&mut scores, &belief.hidden, free, 0.1);
    }
    scores
}

fn favour_net(scores: &mut CellMap<f64>, hidden: &[Guess], free: CellSet, bonus: f64) {
    let net = match hidden.last().map(|guess| guess.berth.length) {
        None | Some(1) => CellSet::EMPTY,
        Some(2) => net::for_pairs(free),
        Some(length) => net::lattice(length, free),
    };
    net.iter().for_each(|cell| scores[cell] *= 1.0 + bonus);
}
