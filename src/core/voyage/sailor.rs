//! The players that the voyage is balanced with.

use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use crate::core::Rng;
use crate::core::ai::{Habits, Opponent};
use crate::core::deduction::wounds;
use crate::core::voyage::chart::Reward;
use crate::core::voyage::deed::{Aim, Awaited, Deed, Store};
use crate::core::voyage::pursuit::Pursuit;
use crate::core::voyage::state::Voyage;
use crate::core::voyage::thinker::{Advice, best_aim, quick_chances};

crate::core::choice! {
    pub enum Sailor {
        /// Finishes wounded ships, and otherwise fires anywhere but at marked water.
        Careless = "careless",
        /// Finishes wounded ships, and otherwise fires at random on the latest ring.
        Follower = "follower",
        /// Fires at the cell of least risk, and chooses stops and rewards by their worth.
        Thinker = "thinker",
        /// Hunts as the thinker does, and chooses stops and rewards at random.
        Drifter = "drifter",
    }
}

impl Sailor {
    /// `None` once the voyage is over.
    pub fn deed(self, voyage: &Voyage, rng: &mut Rng) -> Option<Deed> {
        Some(match (voyage.awaited(), self) {
            (Awaited::Sail | Awaited::Take, Self::Thinker) => Advice::between_hunts(voyage)?.deed(),
            (Awaited::Sail, _) => Deed::Sail(rng.random_range(1..=voyage.choices().len())),
            (Awaited::Take, _) => Deed::Take(self.plain_reward(voyage, rng)),
            (Awaited::Hunt | Awaited::Over, _) => {
                Deed::Aim(self.aim(voyage.pursuit()?, &voyage.stores(), rng)?)
            }
        })
    }

    /// Any reward. The careless player and the follower repair when under half of their hull is left.
    fn plain_reward(self, voyage: &Voyage, rng: &mut Rng) -> usize {
        let (rewards, is_low) = (voyage.rewards(), voyage.hull() < voyage.flagship().hull / 2);
        let repair = rewards.iter().position(|it| matches!(it, Reward::Repair(_)));
        let repair = repair.filter(|_| is_low && self != Self::Drifter);
        1 + repair.unwrap_or_else(|| rng.random_range(0..rewards.len()))
    }

    pub fn aim(self, pursuit: &Pursuit, stores: &[Store], rng: &mut Rng) -> Option<Aim> {
        let seen = pursuit.seen();
        if matches!(self, Self::Thinker | Self::Drifter) {
            return best_aim(pursuit, stores, &quick_chances(seen, rng));
        }
        let is_searching = wounds(seen).is_empty();
        let cell = match self {
            Self::Careless if is_searching => seen.targets().choose(rng)?,
            _ => Opponent::Lieutenant.volley(seen, 1, &Habits::default(), rng).pop()?,
        };
        // A store goes over the cell of the next search.
        let store = stores.first().filter(|_| is_searching);
        let mut uses = store.map(|store| store.aims(seen.rules().size())).unwrap_or_default();
        uses.retain(|&aim| pursuit.reach(aim).contains(cell) && pursuit.check(aim).is_ok());
        Some(uses.choose(rng).copied().unwrap_or(Aim::Shot(cell)))
    }
}
