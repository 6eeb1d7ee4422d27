//! What the Admiral learns from finished games.
//!
//! The Admiral looks at each ship through a few [`HabitKind`]s, and compares what it sees with what
//! it expected. Each kind is trusted only as far as it would have foretold the earlier games, so a
//! player with no habit costs the Admiral next to nothing.

mod forecast;
mod gaps;
mod kind;
mod model;
mod noticed;
mod search;

use forecast::Forecast;
use std::borrow::Cow;

use gaps::{EvenGaps, Gaps};
use kind::HabitKind;
pub use noticed::Habit;
pub use search::Search;

use crate::core::{CellMap, CellSet, Layout, Observation, PlacementMap, Sea};

/// Where a player likes to put ships, and to look for them. The default knows nothing.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// How many times likelier each placement is than under even placing.
    /// `None` unless the player has a habit of placing.
    liking: Option<PlacementMap>,
    /// `None` unless the player has a habit of spacing.
    gaps: Option<(Gaps, EvenGaps)>,
    search: Search,
    noticed: Vec<Habit>,
    sea: Option<Sea>,
    games: usize,
}

impl Habits {
    /// How many of the latest finished games are worth passing to [`Self::learn`].
    pub const MEMORY: usize = 40;

    /// `past` is the player's layouts from finished games, newest first, on any rules.
    pub fn learn(sea: Sea, past: &[(Sea, Layout)]) -> Self {
        let past = &past[..past.len().min(Self::MEMORY)];
        let (mut models, mut gaps) =
            (HabitKind::ALL.map(|kind| (kind, kind.model())), Gaps::default());
        // A run of games on one sea shares its even forecast.
        for run in past.chunk_by(|a, b| a.0 == b.0).rev() {
            let (even, even_gaps) = (Forecast::even(run[0].0), EvenGaps::on(run[0].0));
            for (_, layout) in run.iter().rev() {
                // Each kind is asked only for what those before it failed to foresee.
                let mut forecast = even.clone();
                let is_same_size = run[0].0.rules.size() == sea.rules.size();
                models
                    .iter_mut()
                    .filter(|(kind, _)| is_same_size || !matches!(kind, HabitKind::Spot))
                    .for_each(|(kind, model)| kind.observe(model, layout, &mut forecast));
                gaps.observe(layout.ships(), even_gaps);
            }
        }
        let even = Forecast::even(sea);
        let mut forecast = even.clone();
        let mut liking = None;
        // Chance alone makes any run of layouts lean a little, and following that lean costs shots.
        if models.iter().any(|(_, model)| model.is_likely()) {
            models.iter().for_each(|(kind, model)| kind.adjust(model, &mut forecast));
            let liking = liking.insert(PlacementMap::filled(1.0));
            for ((placement, usual), (_, learnt)) in even.ships().zip(forecast.ships()) {
                liking[placement] = learnt / usual;
            }
        }
        // A faint or doubtful habit of spacing is left out of play, where it would cost more than it gains.
        let spacing = Habit::of_gaps(&gaps).filter(|_| gaps.is_habit());
        let gaps = spacing.map(|_| (gaps, EvenGaps::on(sea)));
        let of_kinds = models.iter().filter_map(|(kind, model)| Habit::of_kind(*kind, model));
        let noticed = spacing.into_iter().chain(of_kinds).collect();
        Self { liking, gaps, search: Search::default(), noticed, sea: Some(sea), games: past.len() }
    }

    pub fn with_search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    pub fn noticed(&self) -> &[Habit] {
        &self.noticed
    }

    pub const fn search(&self) -> &Search {
        &self.search
    }

    /// How many games the habits were learnt from.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// How many times likelier each cell is to hold a ship than under even placing.
    pub fn lean(&self) -> CellMap<f64> {
        let mut lean = CellMap::filled(1.0);
        let (Some(sea), Some(liking)) = (self.sea, &self.liking) else { return lean };
        let (mut even, mut learnt) = (CellMap::filled(0.0), CellMap::filled(0.0));
        for (placement, expected) in Forecast::even(sea).ships() {
            placement.add_to(&mut even, expected);
            placement.add_to(&mut learnt, expected * liking[placement]);
        }
        for cell in sea.water().iter().filter(|&cell| even[cell] > 0.0) {
            lean[cell] = learnt[cell] / even[cell];
        }
        lean
    }

    /// How much the player favours each placement, given the ships found so far, and the cells
    /// where no more are to be expected.
    pub(super) fn expect(&self, seen: &Observation) -> (Option<Cow<'_, PlacementMap>>, CellSet) {
        let Some((mut gaps, even)) = self.gaps.clone() else {
            return (self.liking.as_ref().map(Cow::Borrowed), CellSet::EMPTY);
        };
        // The wrecks may show that the habit has been broken.
        gaps.observe(seen.shown_wrecks(), even);
        let mut liking = self.liking.clone().unwrap_or_else(|| PlacementMap::filled(1.0));
        gaps.adjust(&mut liking, seen);
        (Some(Cow::Owned(liking)), gaps.shunned_round(seen.wrecks()))
    }
}
