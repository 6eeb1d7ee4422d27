//! The coloured squares of a result to share. They are emoji, which any chat can show.

use crate::core::campaign::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Blue,
    Yellow,
    Red,
    Green,
    Purple,
    White,
}

impl Square {
    pub const ALL: [Self; 6] =
        [Self::Blue, Self::Yellow, Self::Red, Self::Green, Self::Purple, Self::White];

    /// The three differ in lightness too, for those who cannot tell their colours.
    pub const fn of(trace: Trace) -> Self {
        match trace {
            Trace::Miss => Self::Blue,
            Trace::Hit => Self::Yellow,
            Trace::Sunk => Self::Red,
        }
    }

    pub const fn sign(self) -> char {
        match self {
            Self::Blue => '🟦',
            Self::Yellow => '🟨',
            Self::Red => '🟥',
            Self::Green => '🟩',
            Self::Purple => '🟪',
            Self::White => '⬜',
        }
    }

    /// A row of `length` squares, of which the first `count` are `filled`.
    pub(super) fn row(count: usize, filled: Self, length: usize, rest: Self) -> String {
        (0..length).map(|place| if place < count { filled } else { rest }.sign()).collect()
    }
}
