//! What a front end gets back for a command.

use crate::log::Line;

#[derive(Debug, Default)]
pub struct Reply {
    /// All of the answer. The game's log has the same lines, less long listings.
    pub lines: Vec<Line>,
    pub cues: Vec<Cue>,
}

/// Something for a front end to act on, beyond showing the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Refused,
    /// Another game is on the table.
    NewTable,
    FleetChanged,
    /// A move was made in the battle, or it began.
    Played,
    Show(View),
    Odds(bool),
    Hinted,
    Exit,
}

/// What a window can show better than a log can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Stats,
    Help,
    Settings,
    Patterns,
    Career,
    HighScores,
    History,
    Review,
    /// A game from a file, which is looked at before it is graded.
    Import,
}

impl Reply {
    pub fn is_refusal(&self) -> bool {
        self.cues.contains(&Cue::Refused)
    }
}
