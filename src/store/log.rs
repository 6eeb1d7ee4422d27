//! The lines that the game says to the player.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// Enough for the longest battle with its commands.
const MOST_LINES: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// A command, typed or clicked.
    Echo,
    Plain,
    Good,
    Bad,
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
    /// Whether scripts read it, or people copy it, so that a terminal must not wrap it.
    #[serde(skip)]
    pub stays_whole: bool,
    /// The window holds the line back until it has shown this many steps of the battle.
    #[serde(skip)]
    pub after_steps: usize,
    /// Counts the lines added to a log in this run, so that a new one can be told from its twin.
    #[serde(skip)]
    pub number: u64,
}

impl Line {
    pub const fn new(tone: Tone, text: String) -> Self {
        Self { tone, text, stays_whole: false, after_steps: 0, number: 0 }
    }
}

/// The latest lines of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log(VecDeque<Line>);

impl Log {
    pub fn push(&mut self, line: Line) {
        let number = self.0.back().map_or(0, |last| last.number) + 1;
        self.0.push_back(Line { number, ..line });
        while self.0.len() > MOST_LINES {
            self.0.pop_front();
        }
    }

    /// For a new battle, whose steps count from zero again.
    pub fn hold_nothing_back(&mut self) {
        self.0.iter_mut().for_each(|line| line.after_steps = 0);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        self.0.iter()
    }
}
