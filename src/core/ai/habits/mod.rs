//! What the Admiral learns from the layouts of finished games.
//!
//! It looks at each ship through a few [`HabitKind`]s, and compares what it sees with what it
//! expected. Each kind is trusted only as far as it would have foretold the earlier games, so a
//! player with no habit costs it next to nothing.

mod forecast;
mod kind;
mod model;

use forecast::Forecast;
use kind::HabitKind;
use model::HabitModel;

use crate::core::{CellMap, Layout, PlacementMap, Sea};

/// Where a player likes to put ships. The default knows nothing.
#[derive(Clone, Debug)]
pub struct Habits {
    /// How many times likelier each placement is than under even placing.
    liking: PlacementMap,
    sea: Option<Sea>,
    games: usize,
}

impl Default for Habits {
    fn default() -> Self {
        Self { liking: PlacementMap::filled(1.0), sea: None, games: 0 }
    }
}

impl Habits {
    /// How many of the latest finished games are worth passing to [`Self::learn`].
    pub const MEMORY: usize = 40;

    /// `past` is the player's layouts from finished games, newest first, on any rules.
    pub fn learn(sea: Sea, past: &[(Sea, Layout)]) -> Self {
        let past = &past[..past.len().min(Self::MEMORY)];
        let mut models = HabitKind::ALL.map(HabitModel::new);
        // A run of games on one sea shares its even forecast.
        for run in past.chunk_by(|a, b| a.0 == b.0).rev() {
            let even = Forecast::even(run[0].0);
            for (_, layout) in run.iter().rev() {
                // Each kind is asked only for what those before it failed to foresee.
                let mut forecast = even.clone();
                models.iter_mut().for_each(|model| model.observe(layout, &mut forecast));
            }
        }
        let even = Forecast::even(sea);
        let mut forecast = even.clone();
        models.iter().for_each(|model| model.adjust(&mut forecast));
        let mut liking = PlacementMap::filled(1.0);
        for ((placement, usual), (_, learnt)) in even.ships().zip(forecast.ships()) {
            liking[placement] = learnt / usual;
        }
        Self { liking, sea: Some(sea), games: past.len() }
    }

    /// How many games it drew on.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// How many times likelier each cell is to hold a ship than under even placing.
    pub fn lean(&self) -> CellMap<f64> {
        let mut lean = CellMap::filled(1.0);
        let Some(sea) = self.sea else { return lean };
        let (mut even, mut learnt) = (CellMap::filled(0.0), CellMap::filled(0.0));
        for (placement, expected) in Forecast::even(sea).ships() {
            placement.add_to(&mut even, expected);
            placement.add_to(&mut learnt, expected * self.liking[placement]);
        }
        for cell in sea.water().iter().filter(|&cell| even[cell] > 0.0) {
            lean[cell] = learnt[cell] / even[cell];
        }
        lean
    }

    pub(super) const fn liking(&self) -> &PlacementMap {
        &self.liking
    }
}
