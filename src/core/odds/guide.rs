//! A map of the ways to explain the open hits, which steers the [census](super::census).
//!
//! It solves an easier problem exactly: that in which ships may run into each other anywhere but
//! on a hit. Every true layout is among its layouts, so its counts are upper bounds, and what
//! holds for all of its layouts is proved.

use std::collections::BTreeMap;

use crate::core::{CellSet, Placement};

/// Some hits are still to be explained, and some ships still to be placed.
#[derive(Clone, Debug)]
pub struct Node {
    /// Their lengths, longest first.
    pub ships: Vec<u8>,
    /// The ways to cover the first of those hits. Empty once all are explained.
    pub steps: Vec<Step>,
    /// At most this many layouts follow from here.
    pub layouts: f64,
    /// The same, but for the place of the last unhit ship, which the census counts in one go.
    pub paths: f64,
    /// No layout from here covers any other cell.
    pub possible: CellSet,
    /// Every layout from here covers these cells.
    pub certain: CellSet,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub placement: Placement,
    /// How many ships of that length are left to take the placement.
    pub twins: f64,
    next: usize,
}

#[derive(Debug)]
pub struct Guide {
    /// No fleet can have more than 13 open hits, which bounds the number of nodes.
    nodes: Vec<Node>,
    start: usize,
}

impl Guide {
    pub fn new(placements: &[Placement], hits: CellSet, afloat: Vec<u8>) -> Self {
        let mut builder = Builder::new(placements, hits);
        let start = builder.node(hits, afloat);
        Self { nodes: builder.nodes, start }
    }

    pub fn start(&self) -> &Node {
        &self.nodes[self.start]
    }

    pub fn after(&self, step: &Step) -> &Node {
        &self.nodes[step.next]
    }
}

struct Builder {
    hits: CellSet,
    on_hits: Vec<Placement>,
    /// For each length, how many placements cover no hit, and the cells of those placements.
    clear_of_hits: BTreeMap<u8, (f64, CellSet)>,
    nodes: Vec<Node>,
    known: BTreeMap<(CellSet, Vec<u8>), usize>,
}

impl Builder {
    fn new(placements: &[Placement], hits: CellSet) -> Self {
        let mut on_hits = Vec::new();
        let mut clear_of_hits = BTreeMap::new();
        for &placement in placements {
            if placement.cells().intersects(hits) {
                on_hits.push(placement);
            } else {
                let (count, cells) =
                    clear_of_hits.entry(placement.length).or_insert((0.0, CellSet::EMPTY));
                *count += 1.0;
                *cells |= placement.cells();
            }
        }
        Self { hits, on_hits, clear_of_hits, nodes: Vec::new(), known: BTreeMap::new() }
    }

    fn node(&mut self, unexplained: CellSet, ships: Vec<u8>) -> usize {
        let key = (unexplained, ships);
        if let Some(&index) = self.known.get(&key) {
            return index;
        }
        let ships = key.1.clone();
        let node = if unexplained.is_empty() {
            self.all_explained(ships)
        } else {
            let steps = self.steps(unexplained, &ships);
            self.sum_of(steps, ships)
        };
        let index = self.nodes.len();
        self.nodes.push(node);
        self.known.insert(key, index);
        index
    }

    /// Taking the hits in a fixed order reaches each layout by exactly one path.
    fn steps(&mut self, unexplained: CellSet, ships: &[u8]) -> Vec<Step> {
        let first: CellSet = unexplained.first().into_iter().collect();
        let explained = self.hits - unexplained;
        let fits = |placement: &&Placement| {
            placement.cells().intersects(first) && !placement.cells().intersects(explained)
        };
        let placements: Vec<Placement> = self.on_hits.iter().filter(fits).copied().collect();
        let step = |placement: Placement| {
            let twins = ships.iter().filter(|&&length| length == placement.length).count() as f64;
            let place = ships.iter().position(|&length| length == placement.length)?;
            let others = [&ships[..place], &ships[place + 1..]].concat();
            let next = self.node(unexplained - placement.cells(), others);
            (self.nodes[next].layouts > 0.0).then_some(Step { placement, twins, next })
        };
        placements.into_iter().filter_map(step).collect()
    }

    fn sum_of(&self, steps: Vec<Step>, ships: Vec<u8>) -> Node {
        let onward = || steps.iter().map(|step| (step, &self.nodes[step.next]));
        let certain = onward().map(|(step, next)| step.placement.cells() | next.certain);
        Node {
            layouts: onward().map(|(step, next)| step.twins * next.layouts).sum(),
            paths: onward().map(|(_, next)| next.paths).sum(),
            possible: onward().map(|(step, next)| step.placement.cells() | next.possible).collect(),
            certain: certain.reduce(|a, b| a & b).unwrap_or_default(),
            ships,
            steps,
        }
    }

    fn all_explained(&self, ships: Vec<u8>) -> Node {
        let clear_for = |length| self.clear_of_hits.get(length).copied().unwrap_or_default();
        let clear = || ships.iter().map(clear_for);
        Node {
            layouts: clear().map(|(count, _)| count).product(),
            paths: clear().rev().skip(1).map(|(count, _)| count).product(),
            possible: clear().map(|(_, cells)| cells).collect(),
            certain: CellSet::EMPTY,
            steps: Vec::new(),
            ships,
        }
    }
}
