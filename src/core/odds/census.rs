//! Counts layouts by walking the tree of choices, one ship a level: all of it, or a fair sample.
//!
//! A walk has an *effort*, the most paths that it may follow, which each node shares out among
//! its branches. A branch whose share is less than one path is taken by lot, and then stands for
//! those that were passed over. So a count is right on average whatever the effort, and exact
//! if no lot was drawn.

use rand::RngExt as _;

use crate::core::odds::Puzzle;
use crate::core::odds::guide::{Guide, Node, Step};
use crate::core::{CellMap, CellSet, PlacementMap, Placements, Rng, Spacing};

/// Ships are told apart, even those of one length.
#[derive(Clone, Debug)]
pub struct Census {
    pub layouts: f64,
    /// How many of the layouts have a ship on each cell.
    pub covering: CellMap<f64>,
    pub is_exact: bool,
    /// How many independent, evenly drawn layouts would be as precise (Kish's effective size).
    pub worth: f64,
}

impl Census {
    /// An effort that passes nothing over, however long that takes.
    pub const EXHAUSTIVE: u64 = 1 << 62;

    /// Counts the layouts that fit, following at most `effort` paths.
    pub fn take(puzzle: &Puzzle, effort: u64, rng: &mut Rng) -> Self {
        let &Puzzle { ref guide, spacing, room, .. } = puzzle;
        let counts = PlacementMap::filled(0.0);
        let mut walk = Walk { guide, spacing, rng, counts, variance: 0.0, drew_lots: false };
        let layouts = walk.explain_hits(guide.start(), Path { room, effort, ways: 1.0, lots: 1.0 });

        let mut covering = CellMap::filled(0.0);
        puzzle
            .placements
            .iter()
            .for_each(|&placement| placement.add_to(&mut covering, walk.counts[placement]));
        let worth = if layouts > 0.0 { layouts * layouts / walk.variance } else { 0.0 };
        Self { layouts, covering, is_exact: !walk.drew_lots, worth }
    }
}

/// The ships placed so far.
#[derive(Clone, Copy)]
struct Path {
    /// The cells that the placed ships leave for the rest.
    room: CellSet,
    effort: u64,
    /// The ways to swap the placed ships with their twins.
    ways: f64,
    /// One over the chance that the walk came here.
    lots: f64,
}

struct Walk<'a> {
    guide: &'a Guide,
    spacing: Spacing,
    rng: &'a mut Rng,
    /// The layouts that have a ship on each placement.
    counts: PlacementMap,
    variance: f64,
    drew_lots: bool,
}

/// Each method returns the number of layouts that its part of the walk stands for.
impl Walk<'_> {
    /// Covers the next hit or contact, with most effort where the guide expects most layouts.
    fn explain_hits(&mut self, node: &Node, path: Path) -> f64 {
        if node.layouts == 0.0 {
            return 0.0;
        }
        if node.steps.is_empty() {
            return self.place_unhit(&node.ships, path);
        }
        let guide = self.guide;
        let promise = |step: &Step| step.twins * guide.after(step).layouts;
        let open =
            || node.steps.iter().filter(|step| path.room.contains_all(step.placement.cells()));
        let effort_per_layout = path.effort as f64 / open().map(promise).sum::<f64>();

        // Carrying the fractions over from a random start rounds every share fairly.
        let mut due: f64 = self.rng.random();
        let mut layouts = 0.0;
        for step in open() {
            let share = promise(step) * effort_per_layout;
            self.drew_lots |= share < 1.0;
            due += share;
            if due >= 1.0 {
                let effort = due as u64;
                due -= effort as f64;
                let (ways, lots) = (path.ways * step.twins, path.lots / share.min(1.0));
                let room = path.room - self.spacing.claim(step.placement.cells()) - step.barred;
                let found = self.explain_hits(guide.after(step), Path { room, effort, ways, lots });
                self.counts[step.placement] += found;
                layouts += found;
            }
        }
        layouts
    }

    /// Tries the first of `ships` on evenly spaced placements, as many as the effort allows.
    fn place_unhit(&mut self, ships: &[u8], path: Path) -> f64 {
        let Some((&length, rest)) = ships.split_first() else {
            return self.arrive(path, 1.0);
        };
        let placements = Placements::within(length, path.room);
        let count = placements.len() as u64;
        if count == 0 {
            return 0.0;
        }
        if rest.is_empty() {
            placements.iter().for_each(|placement| self.counts[placement] += path.ways * path.lots);
            return self.arrive(path, count as f64);
        }

        let tries = path.effort.min(count);
        self.drew_lots |= tries < count;
        let lots = path.lots * count as f64 / tries as f64;
        let offset = self.rng.random_range(0..count);
        let mut layouts = 0.0;
        for turn in 0..tries {
            let Some(placement) = placements.nth(((offset + turn * count) / tries) as usize) else {
                break;
            };
            let room = path.room - self.spacing.claim(placement.cells());
            let effort = (path.effort + turn) / tries;
            let found = self.place_unhit(rest, Path { room, effort, lots, ..path });
            self.counts[placement] += found;
            layouts += found;
        }
        layouts
    }

    /// Ends a path whose last ship has so many `placements` to choose from.
    fn arrive(&mut self, path: Path, placements: f64) -> f64 {
        let layouts = path.ways * path.lots * placements;
        self.variance += layouts * layouts * (1.0 - 1.0 / path.lots);
        layouts
    }
}
