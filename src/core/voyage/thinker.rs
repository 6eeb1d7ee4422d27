//! The choices of a player who reasons from all that is told. Hints give them, and the arena measures them.

use crate::core::deduction::Constraints;
use crate::core::odds::{Census, Odds};
use crate::core::voyage::chart::{Reward, Supply, Waypoint};
use crate::core::voyage::deed::{Aim, Awaited, Deed, Store};
use crate::core::voyage::pursuit::Pursuit;
use crate::core::voyage::state::Voyage;
use crate::core::{Attack, Cell, CellMap, CellSet, Observation, Rng};

/// A store is used in place of a shot that is less likely to hit than this.
const POOR_CHANCE: f64 = 0.4;

/// A sonar tells most when this many ship cells are expected in its reach.
const BEST_FOR_SONAR: f64 = 1.2;

/// About the hull that each ship of a fleet costs, in tenths.
const COST_OF_A_SHIP: i32 = 15;

/// Under this hull, the next hunt may be the last, and only what helps there counts.
const LOW_HULL: u8 = 10;

/// The width of the search for [`quick_chances`].
const WIDTH: usize = 250;

/// The thinker's next deed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Sail(usize),
    Take(usize),
    /// With the ship cells that the aim is expected to reach, which for a shot is its chance.
    Aim {
        aim: Aim,
        expected: f64,
        is_exact: bool,
    },
}

impl Advice {
    /// `None` in a hunt, and at the end.
    pub fn between_hunts(voyage: &Voyage) -> Option<Self> {
        match voyage.awaited() {
            Awaited::Sail => Some(Self::Sail(best_stop(voyage))),
            Awaited::Take => Some(Self::Take(best_reward(voyage))),
            Awaited::Hunt | Awaited::Over => None,
        }
    }

    pub fn in_hunt(pursuit: &Pursuit, stores: &[Store], odds: &Odds) -> Option<Self> {
        let aim = best_aim(pursuit, stores, odds.chances())?;
        Some(Self::Aim {
            aim,
            expected: expected(pursuit, odds.chances(), aim),
            is_exact: odds.is_exact(),
        })
    }

    pub const fn deed(self) -> Deed {
        match self {
            Self::Sail(number) => Deed::Sail(number),
            Self::Take(number) => Deed::Take(number),
            Self::Aim { aim, .. } => Deed::Aim(aim),
        }
    }
}

fn expected(pursuit: &Pursuit, chances: &CellMap<f64>, aim: Aim) -> f64 {
    pursuit.reach(aim).iter().map(|cell| chances[cell]).sum()
}

/// Each cell's chance, from one small sample.
pub fn quick_chances(seen: &Observation, rng: &mut Rng) -> CellMap<f64> {
    let sampled = Census::take(&Constraints::of(seen), WIDTH, rng).chances();
    sampled.unwrap_or_else(|| Odds::of(seen).chances().clone())
}

/// The hull that a shot at `cell` loses on average.
pub fn risk(pursuit: &Pursuit, chances: &CellMap<f64>, cell: Cell) -> f64 {
    (1.0 - chances[cell]) * f64::from(pursuit.price(cell))
}

/// The one of `cells` that could hold a ship and has the least risk, and of those the likeliest.
pub fn safest(pursuit: &Pursuit, chances: &CellMap<f64>, cells: CellSet) -> Option<Cell> {
    let ranked = cells.iter().filter(|&cell| chances[cell] > 0.0);
    let ranked = ranked.map(|cell| ([risk(pursuit, chances, cell).max(0.0), -chances[cell]], cell));
    ranked.reduce(|best, next| if next.0 < best.0 { next } else { best }).map(|(_, cell)| cell)
}

/// The safest shot, or one of `stores` where that shot is a poor guess.
pub fn best_aim(pursuit: &Pursuit, stores: &[Store], chances: &CellMap<f64>) -> Option<Aim> {
    let cell = safest(pursuit, chances, pursuit.seen().targets())?;
    let is_guess = risk(pursuit, chances, cell) > 1.0 - POOR_CHANCE;
    let stores = stores.iter().filter(|_| is_guess);
    let mut aims = stores.filter_map(|&store| best_use(pursuit, store, chances));
    Some(aims.next().unwrap_or(Aim::Shot(cell)))
}

fn best_use(pursuit: &Pursuit, store: Store, chances: &CellMap<f64>) -> Option<Aim> {
    let merit = |aim: Aim| {
        let expected = expected(pursuit, chances, aim);
        match aim {
            Aim::Attack(Attack::Sonar(_)) => expected.min(2.0 * BEST_FOR_SONAR - expected),
            _ => expected,
        }
    };
    let aims = store.aims(pursuit.seen().rules().size()).into_iter();
    let aims = aims.filter(|&aim| pursuit.check(aim).is_ok()).map(|aim| (merit(aim), aim));
    aims.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, aim)| aim)
}

/// The number of the reward that is worth most.
fn best_reward(voyage: &Voyage) -> usize {
    let hunts_left = voyage.chart().legs().len() - voyage.visits().len();
    let hunts = if voyage.hull() < LOW_HULL { hunts_left.min(2) } else { hunts_left };
    let worth = |reward: Reward| match reward {
        Reward::Repair(hull) => 10 * i32::from(voyage.repairable(hull)),
        _ => worth_of(voyage, &reward, hunts),
    };
    number_of_best(voyage.rewards().into_iter().map(worth))
}

/// The number of the stop that is worth most, with the best that can follow it.
fn best_stop(voyage: &Voyage) -> usize {
    let with_next = |at| {
        let next = voyage.chart().onward(Some(at)).into_iter().map(|it| worth_of_stop(voyage, it));
        worth_of_stop(voyage, at) + next.max().unwrap_or(0)
    };
    number_of_best(voyage.choices().into_iter().map(with_next))
}

fn worth_of_stop(voyage: &Voyage, at: Waypoint) -> i32 {
    let (stop, hunts) = (voyage.chart().stop(at), voyage.chart().legs().len() - at.leg - 1);
    let rewards = voyage.rewards_at(at).into_iter().map(|it| worth_of(voyage, &it, hunts));
    let bounty = stop.bounty.map_or(0, |supply| worth_of(voyage, &Reward::Stores(supply), hunts));
    let hazard = stop.hazard.as_ref().map_or(0, |hazard| i32::from(hazard.worth));
    let ships = COST_OF_A_SHIP * stop.sea.rules.ships().len() as i32;
    rewards.max().unwrap_or(0) + bounty + i32::from(stop.doctrine.worth) - hazard - ships
}

/// In tenths of a hull, over so many more `hunts`.
fn worth_of(voyage: &Voyage, reward: &Reward, hunts: usize) -> i32 {
    match *reward {
        Reward::Repair(hull) => 10 * i32::from(hull),
        Reward::Refit(ref refit) => i32::from(refit.worth) * hunts as i32,
        Reward::Stores(Supply { store, count }) => {
            i32::from(count) * i32::from(voyage.data().worth_of(store))
        }
    }
}

fn number_of_best(worths: impl Iterator<Item = i32>) -> usize {
    (1..).zip(worths).min_by_key(|&(_, worth)| -worth).map_or(1, |(number, _)| number)
}
