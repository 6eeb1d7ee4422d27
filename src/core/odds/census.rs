//! Counts layouts by walking the tree of choices, one ship a level: all of it, or a fair sample.
//!
//! A walk has an *effort*, the most paths that it may follow, which each node shares out among
//! its branches. A branch whose share is less than one path is taken by lot, and then stands for
//! those that were passed over. So a count is right on average whatever the effort, and exact
//! if no lot was drawn.

use rand::RngExt as _;

use super::berth::Berth;
use super::guide::{Guide, Stage, Step};
use crate::core::{Cell, CellMap, CellSet, Orientation, Rng, Ship, ShipKind};

/// Ships are told apart, even those of one kind.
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
    pub fn take(
        berths: &[Berth],
        guide: &Guide,
        room: CellSet,
        effort: u64,
        rng: &mut Rng,
    ) -> Self {
        let mut walk = Walk::new(berths, guide, rng);
        let layouts = walk.explain_hits(guide.start(), Path { room, effort, ways: 1.0, lots: 1.0 });
        let mut covering = CellMap::filled(0.0);
        for berth in berths {
            let count = walk.counts[slot(berth.ship)];
            berth.cells.iter().for_each(|cell| covering[cell] += count);
        }
        let worth = if layouts > 0.0 { layouts * layouts / walk.variance } else { 0.0 };
        Self { layouts, covering, is_exact: !walk.drew_lots, worth }
    }
}

/// The ships placed so far.
#[derive(Clone, Copy)]
struct Path {
    /// What they leave for the rest.
    room: CellSet,
    effort: u64,
    /// The ways to swap them with their twins.
    ways: f64,
    /// One over the chance that the walk came here.
    lots: f64,
}

struct Walk<'a> {
    guide: &'a Guide,
    rng: &'a mut Rng,
    /// By [`slot`].
    claims: Vec<CellSet>,
    /// By [`slot`]: the layouts that have a ship there.
    counts: Vec<f64>,
    variance: f64,
    drew_lots: bool,
}

const SLOTS: usize = ShipKind::ALL.len() * Orientation::BOTH.len() * Cell::SLOTS;

/// A number for each place of each kind of ship.
const fn slot(ship: Ship) -> usize {
    let shape = ship.kind as usize * Orientation::BOTH.len() + ship.orientation as usize;
    shape * Cell::SLOTS + ship.head.index()
}

impl<'a> Walk<'a> {
    fn new(berths: &[Berth], guide: &'a Guide, rng: &'a mut Rng) -> Self {
        let mut claims = vec![CellSet::EMPTY; SLOTS];
        berths.iter().for_each(|berth| claims[slot(berth.ship)] = berth.claim);
        Self { guide, rng, claims, counts: vec![0.0; SLOTS], variance: 0.0, drew_lots: false }
    }

    /// Covers the next hit, with most effort where the guide expects most layouts. Like its
    /// sibling, it returns the layouts found.
    fn explain_hits(&mut self, stage: &Stage, path: Path) -> f64 {
        if stage.steps.is_empty() {
            return self.place_unhit(&stage.ships, path);
        }
        let guide = self.guide;
        let promise = |step: &Step| step.twins * guide.after(step).layouts;
        let open = || stage.steps.iter().filter(|step| path.room.contains_all(step.berth.cells));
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
                let onward = Path { room: path.room - step.berth.claim, effort, ways, lots };
                let found = self.explain_hits(guide.after(step), onward);
                self.counts[slot(step.berth.ship)] += found;
                layouts += found;
            }
        }
        layouts
    }

    /// Tries the first of `ships` at evenly spaced places, as many as the effort allows.
    fn place_unhit(&mut self, ships: &[ShipKind], path: Path) -> f64 {
        let Some((&kind, rest)) = ships.split_first() else {
            return self.arrive(path, 1.0);
        };
        let places = Places::new(kind, path.room);
        let count = places.count();
        if count == 0 {
            return 0.0;
        }
        if rest.is_empty() {
            let each = path.ways * path.lots;
            Ship::placements(kind, path.room).for_each(|ship| self.counts[slot(ship)] += each);
            return self.arrive(path, count.into());
        }

        let tries = path.effort.min(count.into()) as u32;
        self.drew_lots |= tries < count;
        let lots = path.lots * f64::from(count) / f64::from(tries);
        let offset = self.rng.random_range(0..count);
        let mut layouts = 0.0;
        for turn in 0..tries {
            let slot = slot(places.nth((offset + turn * count) / tries));
            let effort = (path.effort + u64::from(turn)) / u64::from(tries);
            let onward = Path { room: path.room - self.claims[slot], effort, lots, ..path };
            let found = self.place_unhit(rest, onward);
            self.counts[slot] += found;
            layouts += found;
        }
        layouts
    }

    /// The layouts that a finished path stands for, if its last ship has so many `places`.
    fn arrive(&mut self, path: Path, places: f64) -> f64 {
        let layouts = path.ways * path.lots * places;
        self.variance += layouts * layouts * (1.0 - 1.0 / path.lots);
        layouts
    }
}

/// [`Ship::placements`], counted and indexed without being listed.
struct Places {
    kind: ShipKind,
    heads: [CellSet; 2],
    counts: [u32; 2],
}

impl Places {
    fn new(kind: ShipKind, room: CellSet) -> Self {
        let across = Ship::heads(kind, Orientation::Horizontal, room);
        let down = Ship::heads(kind, Orientation::Vertical, room);
        Self { kind, heads: [across, down], counts: [across.len() as u32, down.len() as u32] }
    }

    const fn count(&self) -> u32 {
        self.counts[0] + self.counts[1]
    }

    fn nth(&self, index: u32) -> Ship {
        let way = usize::from(index >= self.counts[0]);
        let head = nth_cell(self.heads[way], index - [0, self.counts[0]][way]);
        Ship { kind: self.kind, head, orientation: Orientation::BOTH[way] }
    }
}

/// `cells.iter().nth(index)` by bisection, as this is the innermost loop.
fn nth_cell(cells: CellSet, mut index: u32) -> Cell {
    let mut start = 0;
    for width in [64, 32, 16, 8, 4, 2, 1] {
        let lower_half = (cells.bits() >> start) as u64 & u64::MAX >> (64 - width);
        let below = lower_half.count_ones();
        let skip = u32::from(index >= below);
        index -= skip * below;
        start += skip * width;
    }
    Cell::from_index(start as u8)
}
