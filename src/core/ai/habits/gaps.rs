//! How near a player's ships lie to one another. Each pair of ships counts as one observation.

use crate::core::ai::habits::model::HabitModel;
use crate::core::{CellSet, Observation, PlacementMap, Placements, Sea, Ship, by_length};

/// A gap that is less likely than this, against a wide one, is not worth planning for.
const SHUNNED: f64 = 0.3;

/// Narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Side,
    Corner,
    OneCell,
    Wide,
}

impl Gap {
    const ALL: [Self; 4] = [Self::Side, Self::Corner, Self::OneCell, Self::Wide];
}

/// Round a ship, for each gap but the widest: the cells that are at most that far from it.
#[derive(Clone, Copy)]
struct Rings([CellSet; 3]);

impl Rings {
    fn round(cells: CellSet) -> Self {
        Self([cells.with_sides(), cells.with_surround(), cells.with_surround().with_surround()])
    }

    fn gap_to(self, cells: CellSet) -> Gap {
        self.0.iter().position(|ring| ring.intersects(cells)).map_or(Gap::Wide, |at| Gap::ALL[at])
    }
}

/// For each gap, the share of pairs that have it when a fleet is placed evenly.
#[derive(Clone, Copy, Debug)]
pub struct EvenGaps([f64; 4]);

impl EvenGaps {
    pub fn on(sea: Sea) -> Self {
        let fleet: Vec<(u8, u8)> = by_length(&sea.rules.ships()).collect();
        let mut pairs = [0.0; 4];
        for (place, &(length, ships)) in fleet.iter().enumerate() {
            for &(other, others) in &fleet[place..] {
                let (ships, others) = (u16::from(ships), u16::from(others));
                let count = if other == length { ships * (ships - 1) / 2 } else { ships * others };
                for (sum, share) in pairs.iter_mut().zip(shares(gap_counts(sea, length, other))) {
                    *sum += f64::from(count) * share;
                }
            }
        }
        Self(shares(pairs))
    }
}

/// The ways to place two ships of these lengths with each gap.
fn gap_counts(sea: Sea, length: u8, other: u8) -> [f64; 4] {
    let mut counts = [0.0; 4];
    for cells in Placements::within(length, sea.water()).iter().map(|it| it.cells()) {
        let (room, Rings([side, corner, near])) =
            (sea.water() - sea.rules.spacing.claim(cells), Rings::round(cells));
        let beyond = [cells, side, corner, near, room]
            .map(|ring| Placements::within(other, room - ring).len());
        (0..4).for_each(|gap| counts[gap] += (beyond[gap] - beyond[gap + 1]) as f64);
    }
    counts
}

fn shares(counts: [f64; 4]) -> [f64; 4] {
    let total = counts.iter().sum::<f64>().max(1.0);
    counts.map(|count| count / total)
}

#[derive(Clone, Debug)]
pub struct Gaps(HabitModel);

impl Default for Gaps {
    fn default() -> Self {
        Self(HabitModel::new(Gap::ALL.len(), 0.25))
    }
}

impl Gaps {
    pub fn observe(&mut self, ships: &[Ship], even: EvenGaps) {
        let gaps_before = |(place, ship): (usize, &Ship)| {
            let rings = Rings::round(ship.cells());
            ships[..place].iter().map(move |other| rings.gap_to(other.cells()) as usize)
        };
        let found: Vec<usize> = ships.iter().enumerate().flat_map(gaps_before).collect();
        let expected =
            Gap::ALL.map(|gap| (gap as usize, even.0[gap as usize] * found.len() as f64));
        if !found.is_empty() {
            self.0.observe(&found, &expected);
        }
    }

    pub fn is_habit(&self) -> bool {
        self.0.is_habit()
    }

    /// How many times likelier than usual this gap is, against a wide one.
    pub fn liking(&self, gap: Gap) -> f64 {
        self.0.factor(gap as usize) / self.0.factor(Gap::Wide as usize)
    }

    pub fn is_shunned(&self, gap: Gap) -> bool {
        self.liking(gap) < SHUNNED
    }

    pub fn was_never_seen(&self, gap: Gap) -> bool {
        !self.0.was_seen(gap as usize)
    }

    /// Scales each placement's `liking` by its gaps to the wrecks and to the hits that it leaves
    /// to other ships.
    pub fn adjust(&self, liking: &mut PlacementMap, seen: &Observation) {
        let (factors, hits) = (Gap::ALL.map(|gap| self.liking(gap)), seen.open_hits());
        let wrecks: Vec<Rings> =
            seen.shown_wrecks().iter().map(|it| Rings::round(it.cells())).collect();
        for (length, _) in by_length(&seen.afloat()) {
            for placement in Placements::within(length, seen.targets() | hits).iter() {
                let cells = placement.cells();
                let others = wrecks.iter().copied().chain([Rings::round(hits - cells)]);
                liking[placement] *=
                    others.map(|rings| factors[rings.gap_to(cells) as usize]).product::<f64>();
            }
        }
    }

    /// The cells round `cells` where another ship is hardly to be expected.
    pub fn shunned_round(&self, cells: CellSet) -> CellSet {
        let rings = Gap::ALL.into_iter().zip(Rings::round(cells).0);
        rings.take_while(|&(gap, _)| self.is_shunned(gap)).map(|(_, ring)| ring).collect()
    }
}
