//! A map of the ways to explain the open hits and the sonar contacts, which steers the [census](super::census).
//!
//! The guide solves an easier problem exactly, in which ships may run into each other anywhere but
//! on a hit. Every true layout is among the guide's layouts, so its counts are upper bounds, and
//! what holds for all of its layouts is proved.

use std::collections::BTreeMap;

use crate::core::{CellSet, Placement};

/// A crowded fleet with dozens of open hits has more ways than are worth mapping.
const MOST_NODES: usize = 20_000;

/// Some hits or contacts are still to be explained, and some ships still to be placed.
#[derive(Clone, Debug)]
pub struct Node {
    /// The lengths of the ships still to be placed, longest first.
    pub ships: Vec<u8>,
    /// The ways to cover the next hit or, after the hits, contact. Empty once all are explained.
    pub steps: Vec<Step>,
    /// At most this many layouts follow from here.
    pub layouts: f64,
    /// As `layouts`, less the places of the last unhit ship, which the census counts in one go.
    pub paths: f64,
    /// No layout from here covers any other cell.
    pub possible: CellSet,
    /// Every layout from here covers these cells.
    pub certain: CellSet,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub placement: Placement,
    /// How many ships of the placement's length are left to take the placement.
    pub twins: f64,
    /// No later ship may lie here. A contact is explained by its first cell that holds a ship, so
    /// that a layout with two ships in it is not counted twice.
    pub barred: CellSet,
    next: usize,
}

#[derive(Debug)]
pub struct Guide {
    nodes: Vec<Node>,
    start: usize,
}

impl Guide {
    /// `None` if the guide would be too large. There are at most 64 `contacts`.
    pub fn new(
        placements: &[Placement],
        hits: CellSet,
        contacts: &[CellSet],
        afloat: Vec<u8>,
    ) -> Option<Self> {
        let mut builder = Builder::new(placements, hits, contacts);
        let unheard = (0..contacts.len()).fold(0, |all, place| all | 1 << place);
        let start = builder.node(Left { hits, contacts: unheard, ships: afloat })?;
        Some(Self { nodes: builder.nodes, start })
    }

    pub fn start(&self) -> &Node {
        &self.nodes[self.start]
    }

    pub fn after(&self, step: &Step) -> &Node {
        &self.nodes[step.next]
    }
}

/// What a node has yet to explain, and with what.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Left {
    hits: CellSet,
    /// A bit for each contact that is not yet explained.
    contacts: u64,
    ships: Vec<u8>,
}

struct Builder<'a> {
    hits: CellSet,
    contacts: &'a [CellSet],
    on_hits: Vec<Placement>,
    /// The placements that cover no hit, but a cell of a contact.
    in_contact: Vec<Placement>,
    /// For each length, how many placements cover no hit, and the cells of those placements.
    clear_of_hits: BTreeMap<u8, (f64, CellSet)>,
    nodes: Vec<Node>,
    known: BTreeMap<Left, usize>,
}

impl<'a> Builder<'a> {
    fn new(placements: &[Placement], hits: CellSet, contacts: &'a [CellSet]) -> Self {
        let (mut on_hits, mut in_contact) = (Vec::new(), Vec::new());
        let heard: CellSet = contacts.iter().copied().collect();
        let mut clear_of_hits = BTreeMap::new();
        for &placement in placements {
            if placement.cells().intersects(hits) {
                on_hits.push(placement);
            } else {
                let (count, cells) =
                    clear_of_hits.entry(placement.length).or_insert((0.0, CellSet::EMPTY));
                in_contact.extend(placement.cells().intersects(heard).then_some(placement));
                *count += 1.0;
                *cells |= placement.cells();
            }
        }
        Self {
            hits,
            contacts,
            on_hits,
            in_contact,
            clear_of_hits,
            nodes: Vec::new(),
            known: BTreeMap::new(),
        }
    }

    fn node(&mut self, left: Left) -> Option<usize> {
        if let Some(&index) = self.known.get(&left) {
            return Some(index);
        }
        let node = if left.hits.is_empty() && left.contacts == 0 {
            self.all_explained(left.ships.clone())
        } else {
            let steps = self.steps(&left)?;
            self.sum_of(steps, left.ships.clone())
        };
        let index = self.nodes.len();
        self.nodes.push(node);
        self.known.insert(left, index);
        (index < MOST_NODES).then_some(index)
    }

    /// Taking the hits and contacts in a fixed order reaches each layout by exactly one path.
    fn steps(&mut self, left: &Left) -> Option<Vec<Step>> {
        let (area, placements) = match left.hits.first() {
            Some(hit) => (hit.into(), &self.on_hits),
            None => (self.contacts[left.contacts.trailing_zeros() as usize], &self.in_contact),
        };
        let explained = self.hits - left.hits;
        let fits =
            |it: &&Placement| it.cells().intersects(area) && !it.cells().intersects(explained);
        let placements: Vec<Placement> = placements.iter().filter(fits).copied().collect();
        let mut steps = Vec::new();
        for placement in placements {
            let (cells, ships) = (placement.cells(), &left.ships);
            let Some(place) = ships.iter().position(|&length| length == placement.length) else {
                continue;
            };
            let met = (0..self.contacts.len()).filter(|&at| self.contacts[at].intersects(cells));
            let next = self.node(Left {
                hits: left.hits - cells,
                contacts: met.fold(left.contacts, |unheard, at| unheard & !(1 << at)),
                ships: [&ships[..place], &ships[place + 1..]].concat(),
            })?;
            if self.nodes[next].layouts > 0.0 {
                let twins =
                    ships.iter().filter(|&&length| length == placement.length).count() as f64;
                let barred = area.iter().take_while(|&cell| !cells.contains(cell)).collect();
                steps.push(Step { placement, twins, barred, next });
            }
        }
        Some(steps)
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
