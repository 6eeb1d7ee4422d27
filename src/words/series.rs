//! Several things, named in one phrase.

use crate::language::{Meaning, Text, t};

/// "a, b and c".
pub fn all_of<T: Into<Meaning>>(items: impl IntoIterator<Item = T>) -> Text {
    list(items, |items, last| t!(list_and, items, last))
}

/// "a, b or c".
pub fn one_of<T: Into<Meaning>>(items: impl IntoIterator<Item = T>) -> Text {
    list(items, |items, last| t!(list_or, items, last))
}

/// "a, b, c", for labels.
pub fn with_commas(labels: impl IntoIterator<Item = Text>) -> Text {
    Text::joined_by(labels, &t!(list_separator))
}

fn list<T: Into<Meaning>>(
    items: impl IntoIterator<Item = T>,
    end: fn(Meaning, Meaning) -> Text,
) -> Text {
    let mut items: Vec<Meaning> = items.into_iter().map(T::into).collect();
    let Some(last) = items.pop() else { return Text::default() };
    let separator = Meaning::from(t!(list_separator));
    let mut rest: Vec<_> = items.into_iter().flat_map(|item| [item, separator.clone()]).collect();
    match rest.pop() {
        Some(_) => end(Meaning::Sequence(rest), last),
        None => Text::of(last).unwrap_or_default(),
    }
}
