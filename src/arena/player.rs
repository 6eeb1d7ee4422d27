//! Who takes part in the arena.

use crate::core::Choice as _;
use crate::core::ai::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Computer(Opponent),
    /// The program of `--bot`.
    Bot,
}

impl Player {
    pub const ADMIRAL: Self = Self::Computer(Opponent::Admiral);

    pub fn word(self) -> &'static str {
        match self {
            Self::Computer(opponent) => opponent.word(),
            Self::Bot => "bot",
        }
    }
}
