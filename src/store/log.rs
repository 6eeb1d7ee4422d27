//! The lines that the game says to the player.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize, Serializer};

use crate::language::{Meaning, Text};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Both,
    /// `--text` alone. No log keeps such a line.
    Scripts,
    Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Talker {
    Officer,
    Friend,
    Player,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "SavedLine<String, serde_json::Value>")]
pub struct Line {
    pub tone: Tone,
    pub text: Text,
    pub audience: Audience,
    /// Whether scripts read it, or people copy it, so that a terminal must not wrap it.
    pub stays_whole: bool,
    /// Whether the line stays in view until the player next acts, as a warning does.
    pub is_urgent: bool,
    pub spoken_by: Option<Talker>,
    /// The window holds the line back until it has shown this many steps of the battle.
    pub after_steps: usize,
    /// Counts the lines added to a log in this run, so that a new one can be told from its twin.
    pub number: u64,
}

impl Line {
    pub const fn new(tone: Tone, text: Text) -> Self {
        let audience = Audience::Both;
        let (stays_whole, is_urgent) = (false, matches!(tone, Tone::Warning | Tone::Error));
        Self {
            tone,
            text,
            audience,
            stays_whole,
            is_urgent,
            spoken_by: None,
            after_steps: 0,
            number: 0,
        }
    }

    pub fn for_scripts(tone: Tone, text: Text) -> Self {
        Self { audience: Audience::Scripts, ..Self::new(tone, text) }
    }

    /// What `speaker` said, without the frame that the log puts round it.
    pub fn words_of(&self, speaker: Talker) -> Option<Text> {
        let Meaning::Message { values, .. } = self.text.meaning() else { return None };
        let words = values.get("words").filter(|_| self.spoken_by == Some(speaker))?;
        Text::of(words.clone()).map(Text::printable)
    }

    pub fn reword(&mut self) {
        self.text.reword();
        self.text = std::mem::take(&mut self.text).printable();
    }

    pub fn is_for_window(&self) -> bool {
        self.audience != Audience::Scripts
    }

    /// Whether `--text` prints it.
    pub fn is_printed(&self) -> bool {
        self.audience != Audience::Window && self.tone != Tone::Echo
    }
}

#[derive(Serialize, Deserialize)]
struct SavedLine<Words, Message> {
    tone: Tone,
    text: Words,
    /// Absent where the words are the same in every language, and in older logs.
    #[serde(skip_serializing_if = "Option::is_none")]
    meaning: Option<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<Talker>,
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let meaning = Some(self.text.meaning()).filter(|it| !matches!(it, Meaning::Verbatim(_)));
        SavedLine { tone: self.tone, text: self.text.as_str(), meaning, by: self.spoken_by }
            .serialize(serializer)
    }
}

/// A meaning that cannot be read costs only itself: the line keeps its words.
impl From<SavedLine<String, serde_json::Value>> for Line {
    fn from(saved: SavedLine<String, serde_json::Value>) -> Self {
        let text = match saved.meaning.map(serde_json::from_value) {
            Some(Ok(meaning)) => Text::reworded(meaning, saved.text),
            _ => Text::verbatim(saved.text),
        };
        Self { spoken_by: saved.by, ..Self::new(saved.tone, text.printable()) }
    }
}

/// The latest lines of one game, as the window shows them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log(VecDeque<Line>);

impl Log {
    pub fn push(&mut self, line: Line) {
        if !line.is_for_window() {
            return;
        }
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

    /// After the language or the lettering has changed.
    pub fn reword(&mut self) {
        self.0.iter_mut().for_each(Line::reword);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        self.0.iter()
    }
}
