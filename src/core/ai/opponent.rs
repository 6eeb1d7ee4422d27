//! The table of opponents.

use super::{admiral, cadet, captain, commodore, lieutenant};
use crate::core::ai::Habits;
use crate::core::ai::heeding::heeding;
use crate::core::{
    Armoury, Attack, Battle, Cell, Layout, Observation, Order, Refusal, Rng, Sea, Seat,
};

type Aim = fn(&Observation, usize, &Habits, &mut Rng) -> Vec<Cell>;
/// An opponent's choice of weapon, given the cell that its plain shot would be at.
type Arm = fn(&Observation, &Armoury, Cell, &Habits, &mut Rng) -> Option<Attack>;
type Deploy = fn(Sea, &Habits, &mut Rng) -> Result<Layout, Refusal>;

macro_rules! opponents {
    ($($name:ident = $word:literal, $mean_shots:literal, $aim:path, $arm:path, $deploy:path;)+) => {
        crate::core::choice! {
            /// Weakest first.
            pub enum Opponent { $($name = $word),+ }
        }

        impl Opponent {
            const fn row(self) -> (f64, Aim, Arm, Deploy) {
                match self {
                    $(Self::$name => ($mean_shots, $aim, $arm, $deploy)),+
                }
            }
        }
    };
}

opponents! {
    Cadet = "cadet", 95.4, cadet::volley, cadet::attack, deploy_evenly;
    Lieutenant = "lieutenant", 59.8, lieutenant::volley, lieutenant::attack, deploy_evenly;
    Captain = "captain", 54.2, captain::volley, captain::attack, deploy_evenly;
    Commodore = "commodore", 44.5, commodore::volley, commodore::attack, deploy_evenly;
    Admiral = "admiral", 43.9, admiral::volley, admiral::attack, admiral::deploy;
}

fn deploy_evenly(sea: Sea, _: &Habits, rng: &mut Rng) -> Result<Layout, Refusal> {
    Layout::random(sea, rng)
}

impl Opponent {
    /// The opponent that a new player meets.
    pub const USUAL: Self = Self::Captain;

    /// Mean shots to sink a fleet on `10 classic`, as measured in `docs/reference/opponents.md`.
    pub const fn mean_shots(self) -> f64 {
        self.row().0
    }

    /// `shots` different cells that the rules allow, or all of them if fewer are left.
    ///
    /// Only the Admiral reads `habits`.
    pub fn volley(
        self,
        seen: &Observation,
        shots: usize,
        habits: &Habits,
        rng: &mut Rng,
    ) -> Vec<Cell> {
        self.row().1(seen, shots, habits, rng)
    }

    /// The opponent's move for `seat`. A battle holds no hidden ship, so the move cannot cheat.
    pub fn order(self, battle: &Battle, seat: Seat, habits: &Habits, rng: &mut Rng) -> Order {
        let (seen, armoury) = (battle.seen_by(seat), battle.armoury(seat));
        let shots = battle.volley_size(seat);
        let volley = match self {
            Self::Lieutenant | Self::Captain => {
                self.volley(&heeding(seen, shots), shots, habits, rng)
            }
            Self::Cadet | Self::Commodore | Self::Admiral => self.volley(seen, shots, habits, rng),
        };
        let cell = volley.first().filter(|_| armoury.ready().next().is_some());
        let attack = cell.and_then(|&cell| self.row().2(seen, &armoury, cell, habits, rng));
        attack.map_or(Order::Volley(volley), Order::Attack)
    }

    pub fn deploy(self, sea: Sea, habits: &Habits, rng: &mut Rng) -> Result<Layout, Refusal> {
        self.row().3(sea, habits, rng)
    }
}
