//! Counts the fleets that meet the constraints, and those that cover each cell.

use crate::core::deduction::{Constraints, FleetSearch, Partial};
use crate::core::{CellMap, PlacementMap, Rng, Size};

/// An exhaustive count follows this many fleets at a time to their ends, to bound its memory.
const CHUNK: usize = 64;

/// Ships are told apart, even those of one length.
#[derive(Clone, Debug)]
pub struct Census {
    pub layouts: f64,
    /// How many of the layouts have a ship on each cell.
    pub covering: CellMap<f64>,
    pub is_exact: bool,
    /// About the width that an exact count would need.
    pub full_width: f64,
    /// The work that the count took.
    pub steps: usize,
}

impl Census {
    /// A width that passes nothing over, however long that takes.
    pub const EXHAUSTIVE: usize = usize::MAX;

    pub fn take(constraints: &Constraints, width: usize, rng: &mut Rng) -> Self {
        let mut search = FleetSearch::new(constraints);
        let explained = search.explain(None, width, rng);
        let mut count =
            Count { search, width, rng, found: Vec::new(), counts: PlacementMap::filled(0.0) };
        count.finish(explained);
        count.fold_back_to(1);

        let mut covering = CellMap::filled(0.0);
        for placement in constraints.afloat().flat_map(|class| class.places.iter()) {
            // Two classes of one length share their counts.
            placement.add_to(&mut covering, std::mem::take(&mut count.counts[placement]));
        }
        let FleetSearch { is_exact, full_width, steps, .. } = count.search;
        Self { layouts: count.found[0], covering, is_exact, full_width, steps }
    }

    /// Each cell's share of the layouts, if any were found.
    pub fn chances(mut self) -> Option<CellMap<f64>> {
        Size::LARGEST.cells().iter().for_each(|cell| self.covering[cell] /= self.layouts);
        (self.layouts > 0.0).then_some(self.covering)
    }
}

struct Count<'a> {
    search: FleetSearch<'a>,
    width: usize,
    rng: &'a mut Rng,
    /// For each link of the search's trail, the layouts that go through it.
    found: Vec<f64>,
    /// The layouts that have a ship on each placement.
    counts: PlacementMap,
}

impl Count<'_> {
    fn finish(&mut self, mut fleets: Vec<Partial>) {
        self.found.resize(self.search.trail.len(), 0.0);
        fleets.retain(|fleet| {
            let is_nearly_whole = fleet.ships_left() <= 1;
            if is_nearly_whole {
                self.count_last_ship(fleet);
            }
            !is_nearly_whole
        });
        for chunk in
            fleets.chunks(if self.width == Census::EXHAUSTIVE { CHUNK } else { usize::MAX })
        {
            let start = self.search.trail.len();
            let longer = self.search.add_ship(chunk, self.width, self.rng);
            self.finish(longer);
            self.fold_back_to(start);
        }
    }

    /// Every place of the last ship counts, which is cheaper and more exact than drawing one.
    fn count_last_ship(&mut self, fleet: &Partial) {
        let ways = self.search.next_ship(fleet).map_or(1, |(_, places)| {
            places.iter().for_each(|placement| self.counts[placement] += fleet.weight);
            places.len()
        });
        self.found[fleet.link as usize] += fleet.weight * ways as f64;
    }

    /// Credits the links from `start` on to their placements and to the links before them, and drops them.
    fn fold_back_to(&mut self, start: usize) {
        for link in self.search.trail.drain(start..).rev() {
            let found = self.found.pop().unwrap_or_default();
            self.counts[link.placement] += found;
            self.found[link.previous as usize] += found;
        }
    }
}
