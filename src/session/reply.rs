//! What a front end gets back for a command.

use crate::core::voyage::Deed;
use crate::store::Line;

#[derive(Debug, Default)]
pub struct Reply {
    /// All of the answer, for every audience. The game's log has the window's lines, less long listings.
    pub lines: Vec<Line>,
    pub cues: Vec<Cue>,
}

/// Something for a front end to act on, beyond showing the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Refused,
    /// Another game is in play.
    OtherGame,
    FleetChanged,
    /// The battle on view has moved on, by anyone's doing.
    Changed,
    /// A fleet has been on a screen that the other person is about to see. All that could tell
    /// of it must go.
    Wipe,
    /// A move was made in the battle, or it began.
    Played,
    /// The battle has new steps to show.
    Stepped,
    /// Someone at another computer has said or asked something.
    Hailed,
    /// The player has asked for a language, which may be the same one again.
    LanguageSet,
    /// The player wants to wait for the other side.
    Wait,
    Open(Page),
    Odds(bool),
    Hinted,
    Noted,
    /// One of two people at the screen wants a look at their own ships.
    Peeked,
    /// A puzzle's marks have changed.
    Marked {
        has_found_ship: bool,
    },
    /// So many of a puzzle's marks are wrong.
    Checked {
        wrong: usize,
    },
    Solved,
    /// This deed was done in the voyage.
    Sailed(Deed),
    /// Whether the voyage's chart is wanted in place of its hunt.
    Charted(bool),
    /// The lines are for pasting elsewhere.
    Shared,
    Exit,
}

impl Cue {
    /// Whether another screen takes the game's place, where a dialog would only cover it.
    pub(super) const fn leaves_game(self) -> bool {
        use Page::{
            Calendar, Campaign, Career, Habits, HighScores, History, Home, Puzzles, Review,
        };
        matches!(
            self,
            Self::Open(
                Home | Campaign
                    | Calendar
                    | Puzzles
                    | Career
                    | Habits
                    | HighScores
                    | History
                    | Review(_)
            )
        )
    }
}

/// What a window can show better than a log can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Campaign,
    Calendar,
    Puzzles,
    Stats,
    Help,
    Settings,
    Patterns,
    Players,
    Games,
    Join,
    Career,
    /// The career's overview, whatever game is on view.
    Habits,
    HighScores,
    History,
    /// At this turn. One past the last is the end.
    Review(usize),
}

impl Reply {
    pub fn window_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.is_for_window())
    }

    pub fn is_refusal(&self) -> bool {
        self.cues.contains(&Cue::Refused)
    }
}
