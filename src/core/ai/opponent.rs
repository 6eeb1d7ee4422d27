//! The table of opponents.

use super::{admiral, cadet, captain, commodore, lieutenant};
use crate::core::ai::Habits;
use crate::core::{Cell, Layout, Observation, Refusal, Rng, Sea};

type Aim = fn(&Observation, usize, &Habits, &mut Rng) -> Vec<Cell>;
type Deploy = fn(Sea, &mut Rng) -> Result<Layout, Refusal>;

macro_rules! opponents {
    ($($name:ident = $word:literal, $mean_shots:literal, $aim:path, $deploy:path;)+) => {
        crate::core::choice! {
            /// Weakest first.
            pub enum Opponent { $($name = $word),+ }
        }

        impl Opponent {
            const fn row(self) -> (f64, Aim, Deploy) {
                match self {
                    $(Self::$name => ($mean_shots, $aim, $deploy)),+
                }
            }
        }
    };
}

opponents! {
    Cadet = "cadet", 95.4, cadet::volley, Layout::random;
    Lieutenant = "lieutenant", 59.8, lieutenant::volley, Layout::random;
    Captain = "captain", 54.2, captain::volley, Layout::random;
    Commodore = "commodore", 44.5, commodore::volley, Layout::random;
    Admiral = "admiral", 43.9, admiral::volley, admiral::deploy;
}

impl Opponent {
    /// The one that a new player meets.
    pub const USUAL: Self = Self::Captain;

    /// Mean shots to sink a fleet on `10 classic`, as measured in `docs/opponents.md`.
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

    pub fn deploy(self, sea: Sea, rng: &mut Rng) -> Result<Layout, Refusal> {
        self.row().2(sea, rng)
    }
}
