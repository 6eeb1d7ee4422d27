//! What a window is showing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Game {
        with_odds: bool,
    },
    /// The first screen, the chart or the calendar. The clock stops, and commands still act.
    Menu,
    Career {
        with_trend: bool,
    },
    Review,
}

impl Focus {
    /// Whether the game's own commands are refused.
    pub(super) const fn hides_game(self) -> bool {
        matches!(self, Self::Career { .. } | Self::Review)
    }
}
