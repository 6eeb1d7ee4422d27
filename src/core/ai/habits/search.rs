//! When a player's shots come to each cell, and so where a fleet would be found late.

use crate::core::{
    Cell, CellMap, CellSet, Observation, Outcome, PlacementMap, Placements, Sea, Ship, by_length,
};

const MEMORY: usize = 20;

/// Fewer searches than this say too little to stake a fleet on.
const FEWEST_TO_HIDE_BY: usize = 3;

/// How much a game counts, against the one after it. A player may change their search at any time.
const FADE: f64 = 0.85;

/// A cell that the search never came to counts as reached this many shots after its end.
const NEVER: f64 = 15.0;

/// Where the player tends to look first. The default knows nothing.
#[derive(Clone, Debug)]
pub struct Search {
    /// How many hunting shots come before the first at each placement, on average.
    times: PlacementMap,
    games: usize,
}

impl Default for Search {
    fn default() -> Self {
        Self { times: PlacementMap::filled(0.0), games: 0 }
    }
}

impl Search {
    /// `past` is the player's shots in finished games, newest first. Only a grid of the same size
    /// tells anything.
    pub fn learn<'a>(sea: Sea, past: impl IntoIterator<Item = &'a Observation>) -> Self {
        let alike = past.into_iter().filter(|seen| seen.rules().size() == sea.rules.size());
        let weights = std::iter::successors(Some(1.0), |weight| Some(weight * FADE));
        let games: Vec<_> = (weights.zip(alike.take(MEMORY)))
            .map(|(weight, seen)| (weight, seen.sea().land, hunting_times(seen)))
            .collect();
        let mut times = PlacementMap::filled(0.0);
        // Single cells too, for the map in the career.
        for length in by_length(&sea.rules.ships()).map(|(length, _)| length).chain([1]) {
            for placement in Placements::within(length, sea.water()).iter() {
                let (mut sum, mut weights) = (0.0, f64::MIN_POSITIVE);
                let afloat =
                    games.iter().filter(|(_, land, _)| !land.intersects(placement.cells()));
                for (weight, _, times) in afloat {
                    sum += weight * placement.iter().map(|it| times[it]).fold(f64::MAX, f64::min);
                    weights += weight;
                }
                times[placement] = sum / weights;
            }
        }
        Self { times, games: games.len() }
    }

    /// How many games the search was learnt from.
    pub const fn games(&self) -> usize {
        self.games
    }

    pub const fn is_known(&self) -> bool {
        self.games >= FEWEST_TO_HIDE_BY
    }

    /// Higher for a fleet that would be found later. Short ships decide when the game ends.
    pub fn cover(&self, ships: &[Ship]) -> f64 {
        let cover = |&ship: &Ship| self.times[ship.into()] / f64::from(ship.kind.length().pow(2));
        ships.iter().map(cover).sum()
    }

    /// Each cell of `water`, from 0 where the player looks first to 1 where they look last.
    pub fn lateness(&self, water: CellSet) -> CellMap<f64> {
        let cells = || Placements::within(1, water).iter().map(|it| (it.head, self.times[it]));
        let first = cells().map(|(_, time)| time).fold(f64::MAX, f64::min);
        let span = cells().map(|(_, time)| time - first).fold(f64::MIN_POSITIVE, f64::max);
        let mut lateness = CellMap::filled(0.0);
        cells().for_each(|(cell, time)| lateness[cell] = (time - first) / span);
        lateness
    }
}

/// For each cell, how many hunting shots came before its own.
fn hunting_times(seen: &Observation) -> CellMap<f64> {
    let (mut hunted, mut open_hits) = (Vec::<Cell>::new(), CellSet::EMPTY);
    for shot in seen.shots() {
        // A shot beside a wounded ship tells nothing of where the player likes to look.
        hunted.extend(Some(shot.cell).filter(|&cell| !open_hits.with_sides().contains(cell)));
        match shot.outcome {
            Outcome::Miss | Outcome::Near | Outcome::Range(_) => {}
            Outcome::Hit | Outcome::Named(_) => open_hits.insert(shot.cell),
            Outcome::SunkUnseen(kind) => {
                let as_far_as_it_can_reach =
                    CellSet::from(shot.cell).within_steps(kind.length() - 1);
                open_hits -= as_far_as_it_can_reach;
            }
            Outcome::Sunk(ship) => open_hits -= ship.cells(),
        }
    }
    let mut times = CellMap::filled(hunted.len() as f64 + NEVER);
    (0..).zip(hunted).for_each(|(time, cell)| times[cell] = f64::from(time));
    times
}
