//! Words that remember which message they are, and so can be said again in another language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use fluent_bundle::FluentValue;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::core::{Cell, Choice, Line, Size, is_unsafe_to_print};
use crate::language::catalogue::{constant, format};
use crate::language::letters::as_typed;
use crate::language::{Side, Transpose, letters_side};

/// A saved meaning could otherwise double in length with each message that uses a value twice.
const LONGEST_VALUE: usize = 1 << 15;

/// What is said, in no language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Meaning {
    Count(i64),
    /// The same in every language: a name, a path, a command, or a key that a message selects by.
    Verbatim(String),
    Sequence(Vec<Meaning>),
    /// Its digits, with a full stop.
    Decimal {
        decimal: String,
    },
    Day {
        day: Date,
    },
    /// Cells, a line's name or a command, as files have them.
    Notation {
        notation: String,
    },
    /// `rows` or `columns`, by the side of the grid that has the letters.
    Drawn {
        rows: Box<Meaning>,
        columns: Box<Meaning>,
    },
    /// With a capital first letter.
    Raised {
        raised: Box<Meaning>,
    },
    Message {
        id: Cow<'static, str>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        values: BTreeMap<Cow<'static, str>, Meaning>,
    },
}

impl Meaning {
    /// `None` if it has a message that this release lacks.
    pub fn word(&self) -> Option<String> {
        match self {
            Self::Count(count) => Some(count.to_string()),
            Self::Verbatim(text) => Some(text.clone()),
            Self::Sequence(parts) => parts.iter().map(Self::word).collect(),
            Self::Decimal { decimal } => Some(decimal.replace('.', &constant("decimal-point"))),
            Self::Day { day } => {
                let parts = [("year", "%Y"), ("month", "%m"), ("day", "%d")];
                let figures = parts.map(|(name, code)| (name, day.strftime(code).to_string()));
                format("date-in-figures", &figures.into_iter().collect())
            }
            Self::Notation { notation } => Some(as_typed(notation)),
            Self::Drawn { .. } => self.as_drawn().word(),
            Self::Raised { raised } => raised.word().map(|words| raise(&words)),
            Self::Message { id, values } => {
                let values = values.iter().map(|(name, value)| Some((&**name, value.to_fluent()?)));
                format(id, &values.collect::<Option<_>>()?)
            }
        }
    }

    /// Puts `new` for `old` wherever that is the value `name` of a message.
    fn swap_value(&mut self, name: &str, old: &Self, new: &Self) {
        match self {
            Self::Sequence(parts) => parts.iter_mut().for_each(|it| it.swap_value(name, old, new)),
            Self::Raised { raised } => raised.swap_value(name, old, new),
            Self::Message { values, .. } => {
                for (its_name, value) in values {
                    match its_name == name && value == old {
                        true => value.clone_from(new),
                        false => value.swap_value(name, old, new),
                    }
                }
            }
            _ => {}
        }
    }

    fn as_drawn(&self) -> &Self {
        match (self, letters_side()) {
            (Self::Drawn { rows, .. }, Side::Rows) => rows,
            (Self::Drawn { columns, .. }, Side::Columns) => columns,
            _ => self,
        }
    }

    fn to_fluent(&self) -> Option<FluentValue<'_>> {
        match self.as_drawn() {
            Self::Count(count) => Some(count.into()),
            _ => self.word().filter(|words| words.len() <= LONGEST_VALUE).map(FluentValue::from),
        }
    }
}

/// A path or a file's name at the start stays as it is.
fn raise(words: &str) -> String {
    let first_word = words.split(' ').next().unwrap_or_default().trim_end_matches('.');
    if first_word.contains(['/', '\\', '.']) {
        return words.to_owned();
    }
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A choice, such as a kind of ship, for a message to select by: `[patrol_boat]`.
pub fn key(choice: impl Choice) -> Meaning {
    Meaning::Verbatim(choice.word().replace(' ', "_"))
}

/// `rows` while the letters run along the rows, and `columns` while they run over the columns.
pub fn by_side(rows: impl Into<Meaning>, columns: impl Into<Meaning>) -> Meaning {
    Meaning::Drawn { rows: rows.into().into(), columns: columns.into().into() }
}

/// As [`key`], for a choice that depends on how the grid is drawn, such as a heading.
pub fn drawn_key(choice: impl Choice + Transpose) -> Meaning {
    by_side(key(choice), key(choice.transposed()))
}

/// Whether `line` is drawn as a row.
pub fn is_drawn_row(line: Line) -> Meaning {
    by_side(line.is_row(), !line.is_row())
}

/// Cells, a line's name or a command, in the language's letters and for the grid as it is drawn.
pub fn notation(notation: impl fmt::Display) -> Text {
    Text::of(Meaning::Notation { notation: notation.to_string() }).unwrap_or_default()
}

/// A cell or a line with a capital, as the grid's labels have it.
pub fn label(name: impl fmt::Display) -> Text {
    notation(name).raised()
}

/// A number with so many `places` after its point. With none it is a count, and so has plurals.
pub fn decimal(number: f64, places: usize) -> Meaning {
    let decimal = format!("{number:.places$}");
    decimal.parse().map_or(Meaning::Decimal { decimal }, Meaning::Count)
}

/// What stands between two parts. French puts a space before some, and Chinese has its own.
#[derive(Clone, Copy)]
pub enum Punctuation {
    Stop,
    Comma,
    Colon,
    Semicolon,
}

/// A [`Meaning`], worded in the language that was chosen when it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    words: String,
    meaning: Meaning,
}

impl Text {
    /// For what is the same in every language. The game's own words come from [`t!`](super::t).
    pub fn verbatim(words: impl Into<String>) -> Self {
        let words = words.into();
        Self { meaning: Meaning::Verbatim(words.clone()), words }
    }

    /// `None` if `meaning` has a message that this release lacks.
    pub fn of(meaning: Meaning) -> Option<Self> {
        Some(Self { words: meaning.word()?, meaning })
    }

    /// A saved text, worded again. It keeps its old `words` only if this release lacks its message.
    pub fn reworded(meaning: Meaning, words: String) -> Self {
        Self { words: meaning.word().unwrap_or(words), meaning }
    }

    /// Words it again, after the language or the lettering has changed.
    pub fn reword(&mut self) {
        let Self { words, meaning } = std::mem::take(self);
        *self = Self::reworded(meaning, words);
    }

    /// A message with no values that a data file names.
    pub fn named(id: String) -> Option<Self> {
        Self::named_with(id, [])
    }

    /// As [`Self::named`], with the `values` that the file gives.
    pub fn named_with<const N: usize>(
        id: impl Into<Cow<'static, str>>,
        values: [(&'static str, Meaning); N],
    ) -> Option<Self> {
        let values = values.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self::of(Meaning::Message { id: id.into(), values })
    }

    pub(crate) fn message<const N: usize>(
        id: &'static str,
        values: [(&'static str, Meaning); N],
    ) -> Self {
        Self::named_with(id, values).unwrap_or_else(|| Self::verbatim(id))
    }

    /// Whole sentences or labels, with `separator` between those that are not empty.
    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        Self::joined_by(parts, &Self::verbatim(separator))
    }

    /// As [`Self::joined`], for a `separator` that is a message.
    pub fn joined_by(parts: impl IntoIterator<Item = Self>, separator: &Self) -> Self {
        let (mut words, mut meanings) = (String::new(), Vec::new());
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            if !meanings.is_empty() && *separator != Self::default() {
                words += separator;
                meanings.push(separator.meaning.clone());
            }
            words += &part.words;
            meanings.push(part.meaning);
        }
        Self { words, meaning: Meaning::Sequence(meanings) }
    }

    /// As [`Self::joined`], with the language's form of `mark`.
    pub fn punctuated(parts: impl IntoIterator<Item = Self>, mark: Punctuation) -> Self {
        let id = match mark {
            Punctuation::Stop => "mark-stop",
            Punctuation::Comma => "mark-comma",
            Punctuation::Colon => "mark-colon",
            Punctuation::Semicolon => "mark-semicolon",
        };
        Self::joined_by(parts, &Self::message(id, []))
    }

    /// Whole sentences, one after another.
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined_by(parts, &Self::message("sentence-gap", []))
    }

    /// For a whole message that is written to follow a colon, where it stands alone.
    #[must_use]
    pub fn raised(self) -> Self {
        Self { words: raise(&self.words), meaning: Meaning::Raised { raised: self.meaning.into() } }
    }

    /// Worded again, with `new` for `old` wherever that is the value `name` of a message.
    #[must_use]
    pub fn with_value_swapped(self, name: &str, old: &Meaning, new: &Meaning) -> Self {
        let mut meaning = self.meaning.clone();
        meaning.swap_value(name, old, new);
        if meaning == self.meaning { self } else { Self::reworded(meaning, self.words) }
    }

    /// Safe to print, whatever outside text it holds: it cannot end a line, command a terminal or
    /// reverse the text round it. Every line of the log passes through here.
    #[must_use]
    pub fn printable(self) -> Self {
        let words = self.words.replace(is_unsafe_to_print, "?");
        match self.meaning {
            Meaning::Verbatim(_) => Self::verbatim(words),
            meaning => Self { words, meaning },
        }
    }

    pub const fn meaning(&self) -> &Meaning {
        &self.meaning
    }

    pub fn as_str(&self) -> &str {
        &self.words
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.words
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words)
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.words
    }
}

impl From<&Text> for String {
    fn from(text: &Text) -> Self {
        text.words.clone()
    }
}

macro_rules! meanings {
    ($($kind:ty),+ => |$value:ident| $meaning:expr) => {$(
        impl From<$kind> for Meaning {
            fn from($value: $kind) -> Self {
                $meaning
            }
        }
    )+};
}

meanings!(u8, u16, u32, i32 => |count| Self::Count(count.into()));
meanings!(u64, usize => |count| Self::Count(count.try_into().unwrap_or(i64::MAX)));
meanings!(&usize => |count| Self::from(*count));
meanings!(Size => |size| Self::Verbatim(format!("{} × {}", size.rows(), size.columns())));
meanings!(&str, &String => |value| Self::Verbatim(value.to_string()));
meanings!(Cell, Line => |name| Self::Notation { notation: name.to_string() });
meanings!(Date => |day| Self::Day { day });
meanings!(String => |text| Self::Verbatim(text));
meanings!(bool => |is_so| Self::Verbatim(if is_so { "yes" } else { "no" }.to_owned()));
meanings!(Text => |text| text.meaning);
meanings!(&Text => |text| text.meaning.clone());
