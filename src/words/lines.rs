//! Words as lines, each for its audience.

use crate::language::Text;
use crate::store::{Audience, Line, Tone};
use crate::words::as_sentence;
use crate::words::fixed::{error_line, warning_line};

pub(super) fn toned(tone: Tone, text: Text) -> Vec<Line> {
    vec![Line::new(tone, text)]
}

pub(super) fn one(text: Text) -> Vec<Line> {
    toned(Tone::Plain, text)
}

pub(super) fn many(texts: impl IntoIterator<Item = Text>) -> Vec<Line> {
    texts.into_iter().flat_map(one).collect()
}

pub(super) fn for_window(tone: Tone, text: Text) -> Line {
    Line { audience: Audience::Window, ..Line::new(tone, text) }
}

pub(super) fn for_scripts(texts: impl IntoIterator<Item = Text>) -> Vec<Line> {
    texts.into_iter().map(|text| Line::for_scripts(Tone::Plain, text)).collect()
}

/// A line for scripts, and the same news as the window tells it.
pub(super) fn paired(fixed: Line, text: Text) -> Vec<Line> {
    let twin = for_window(fixed.tone, text);
    vec![fixed, twin]
}

pub(super) fn error(cause: Text) -> Vec<Line> {
    paired(error_line(&cause), as_sentence(cause))
}

/// `text` is written as it follows `warning: `, with its full stop.
pub(super) fn warning(text: Text) -> Vec<Line> {
    paired(warning_line(&text), text.raised())
}

/// `start` is the same in every language: an indent, a mark or a command's word.
pub(super) fn row(start: impl Into<String>, text: Text) -> Text {
    Text::joined([Text::verbatim(start), text], "")
}

pub(super) fn listing(
    heading: Text,
    if_empty: Text,
    rows: impl Iterator<Item = Text>,
) -> Vec<Text> {
    let lines: Vec<Text> = std::iter::once(heading).chain(rows).collect();
    if lines.len() == 1 { vec![if_empty] } else { lines }
}
