//! What the Admiral learns from the layouts of finished games.
//!
//! It looks at each ship through a few [`Lens`]es, and compares what it sees with what it
//! expected. Each lens is trusted only as far as it would have foretold the earlier games, so a
//! player with no habit costs it next to nothing.

use super::berth::{Berth, BerthMap, Berths, by_length, power};
use crate::core::{Cell, CellMap, Layout, Sea, Size};

/// How much a game counts, against the one after it.
const FADE: f64 = 0.95;

/// Rival views of a player: how many ships' worth of evidence it takes to show a habit, and how
/// far each view is trusted at first. The rest of the trust is in there being no habit.
const VIEWS: [(f64, f64); 3] = [(40.0, 0.06), (6.0, 0.03), (1.0, 0.01)];

/// The share of trust that is dealt afresh after each game, since players change their ways.
const DOUBT: f64 = 0.03;

/// Where a player likes to put ships. The default knows nothing.
#[derive(Clone, Debug)]
pub struct Habits {
    /// How many times likelier each berth is than under even placing.
    liking: BerthMap,
    sea: Option<Sea>,
    games: usize,
}

impl Default for Habits {
    fn default() -> Self {
        Self { liking: BerthMap::filled(1.0), sea: None, games: 0 }
    }
}

impl Habits {
    /// How many of the latest finished games are worth passing to [`Self::learn`].
    pub const MEMORY: usize = 40;

    /// `past` is the player's layouts from finished games, newest first, on any rules.
    pub fn learn(sea: Sea, past: &[(Sea, Layout)]) -> Self {
        let past = &past[..past.len().min(Self::MEMORY)];
        let mut studies = Lens::ALL.map(Study::new);
        for run in past.chunk_by(|a, b| a.0 == b.0).rev() {
            let even = Forecast::even(run[0].0);
            for (_, layout) in run.iter().rev() {
                // Each lens is asked only for what those before it failed to foresee.
                let mut forecast = even.clone();
                studies.iter_mut().for_each(|study| study.observe(layout, &mut forecast));
            }
        }
        let even = Forecast::even(sea);
        let mut forecast = even.clone();
        studies.iter().for_each(|study| study.adjust(&mut forecast));
        let mut liking = BerthMap::filled(1.0);
        for (even, learnt) in even.ships().zip(forecast.ships()) {
            liking[even.0] = learnt.1 / even.1;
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
        for (berth, expected) in Forecast::even(sea).ships() {
            berth.add_to(&mut even, expected);
            berth.add_to(&mut learnt, expected * self.liking[berth]);
        }
        for cell in sea.water().iter().filter(|&cell| even[cell] > 0.0) {
            lean[cell] = learnt[cell] / even[cell];
        }
        lean
    }

    pub(super) const fn liking(&self) -> &BerthMap {
        &self.liking
    }
}

/// One way to sort berths into groups that a player may like or shun.
#[derive(Clone, Copy)]
enum Lens {
    /// Along the rim, end on to it, or one, two or more cells in.
    Edge,
    Orientation,
    /// Which ninth of the grid holds the ship's middle.
    Region,
    /// The very berth, on a grid of this size.
    Spot,
}

impl Lens {
    const ALL: [Self; 4] = [Self::Edge, Self::Orientation, Self::Region, Self::Spot];

    const fn groups(self) -> usize {
        match self {
            Self::Edge => 5,
            Self::Orientation => 2,
            Self::Region => 9,
            Self::Spot => Size::ALL.len() * BerthMap::SLOTS,
        }
    }

    /// Roughly the share of a fleet that one group holds.
    const fn share(self) -> f64 {
        match self {
            Self::Spot => 0.01,
            _ => 1.0 / self.groups() as f64,
        }
    }

    fn group(self, berth: Berth, size: Size) -> usize {
        let side = i32::from(size.side());
        let (head, tail) = (berth.head, berth.tail());
        match self {
            Self::Edge => {
                let above_or_below = head.row().min(side - 1 - tail.row());
                let beside = head.column().min(side - 1 - tail.column());
                let (down, _) = berth.orientation.step();
                let abeam = if down == 0 { above_or_below } else { beside };
                if abeam == 0 { 0 } else { 1 + above_or_below.min(beside).min(3) as usize }
            }
            Self::Orientation => berth.orientation as usize,
            Self::Region => {
                let third =
                    |along: fn(Cell) -> i32| (along(head) + along(tail) + 1) * 3 / (2 * side);
                (3 * third(Cell::row) + third(Cell::column)) as usize
            }
            Self::Spot => {
                usize::from(Size::LARGEST.side() - size.side()) * BerthMap::SLOTS
                    + BerthMap::slot(berth)
            }
        }
    }
}

/// Where the ships of one game are expected.
#[derive(Clone)]
struct Forecast {
    size: Size,
    /// For each length: its number of ships, and how many of them to expect at each berth.
    classes: Vec<(f64, Vec<(Berth, f64)>)>,
}

impl Forecast {
    /// Even layouts favour berths that leave the other ships more room. That is no habit.
    fn even(sea: Sea) -> Self {
        let fleet: Vec<(u8, u8)> = by_length(sea.rules.ships()).collect();
        let ways_round = |berth: Berth| {
            let room = sea.water() - sea.rules.spacing.claim(berth.cells());
            let ways = fleet.iter().map(|&(length, ships)| {
                let berths = Berths::within(length, room).len().max(1);
                power(berths as f64, ships - u8::from(length == berth.length))
            });
            (berth, ways.product())
        };
        let class = |&(length, ships): &(u8, u8)| {
            (ships.into(), Berths::within(length, sea.water()).iter().map(ways_round).collect())
        };
        let mut even = Self { size: sea.rules.size(), classes: fleet.iter().map(class).collect() };
        even.scale(|_| 1.0);
        even
    }

    fn ships(&self) -> impl Iterator<Item = (Berth, f64)> {
        self.classes.iter().flat_map(|(_, berths)| berths).copied()
    }

    /// Multiplies each berth by its `factor`, keeping the number of ships.
    fn scale(&mut self, factor: impl Fn(Berth) -> f64) {
        for (ships, berths) in &mut self.classes {
            berths.iter_mut().for_each(|(berth, expected)| *expected *= factor(*berth));
            let total: f64 = berths.iter().map(|(_, expected)| expected).sum();
            berths.iter_mut().for_each(|(_, expected)| *expected *= *ships / total);
        }
    }
}

/// What one lens has shown so far.
struct Study {
    lens: Lens,
    /// For each group: the ships found in it, and the ships expected.
    found: Vec<f64>,
    expected: Vec<f64>,
    /// For each of [`VIEWS`].
    trust: [f64; VIEWS.len()],
}

impl Study {
    fn new(lens: Lens) -> Self {
        let zeros = vec![0.0; lens.groups()];
        Self { lens, found: zeros.clone(), expected: zeros, trust: VIEWS.map(|view| view.1) }
    }

    /// How many times likelier than expected a ship is to be in `group`, by each view.
    fn ratios(&self, group: usize) -> [f64; VIEWS.len()] {
        VIEWS.map(|(evidence, _)| {
            let prior = evidence * self.lens.share();
            (self.found[group] + prior) / (self.expected[group] + prior)
        })
    }

    fn adjust(&self, forecast: &mut Forecast) {
        let size = forecast.size;
        forecast.scale(|berth| {
            let ratios = self.ratios(self.lens.group(berth, size));
            1.0 + self
                .trust
                .iter()
                .zip(ratios)
                .map(|(trust, ratio)| trust * (ratio - 1.0))
                .sum::<f64>()
        });
    }

    /// Learns from `layout`, and adjusts `forecast` as it would have done beforehand.
    fn observe(&mut self, layout: &Layout, forecast: &mut Forecast) {
        let before = forecast.clone();
        self.adjust(forecast);
        self.judge_views(layout, &before);
        self.found.iter_mut().chain(&mut self.expected).for_each(|ships| *ships *= FADE);
        for (berth, expected) in before.ships() {
            self.expected[self.lens.group(berth, before.size)] += expected;
        }
        for &ship in layout.ships() {
            self.found[self.lens.group(ship.into(), before.size)] += 1.0;
        }
    }

    /// Moves trust, by Bayes' rule, to the views that made `layout` likelier.
    fn judge_views(&mut self, layout: &Layout, forecast: &Forecast) {
        let ratios = |berth| self.ratios(self.lens.group(berth, forecast.size));
        let ships = layout.ships().len() as f64;
        let mut means = [0.0; VIEWS.len()];
        for (berth, expected) in forecast.ships() {
            means
                .iter_mut()
                .zip(ratios(berth))
                .for_each(|(mean, ratio)| *mean += ratio * expected / ships);
        }
        let mut trust = self.trust;
        for &ship in layout.ships() {
            let ratios = ratios(ship.into());
            (0..VIEWS.len()).for_each(|view| trust[view] *= ratios[view] / means[view]);
        }
        let no_habit = 1.0 - self.trust.iter().sum::<f64>();
        let total = no_habit + trust.iter().sum::<f64>();
        self.trust =
            std::array::from_fn(|view| (1.0 - DOUBT) * trust[view] / total + DOUBT * VIEWS[view].1);
    }
}
