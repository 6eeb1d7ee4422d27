//! From a typed line to a [`Command`].

use super::arguments::Arguments;
use super::{COMMANDS, Command, ParseError, Spec};
use crate::core::Rules;
use crate::lines::MAX_LINE;

/// The little that parsing must know of the game: to word its errors, and to spot `i 8`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    pub rules: Rules,
    pub in_battle: bool,
}

/// `None` for a blank line.
pub fn parse(line: &str, situation: Situation) -> Result<Option<Command>, ParseError> {
    if line.chars().nth(MAX_LINE).is_some() {
        return Err(ParseError::TooLong);
    }
    let line = line.trim_matches(is_space);
    if line.is_empty() {
        return Ok(None);
    }
    let (word, rest) = first_word(line);
    if situation.in_battle
        && word.eq_ignore_ascii_case("i")
        && let Ok(number) = rest.parse()
    {
        return Err(ParseError::InitOrShot(number));
    }
    let (spec, text) = match (Spec::named(word), Spec::named("shoot")) {
        (Some(spec), _) => (spec, rest),
        (None, Some(shoot)) if starts_like_a_cell(line) => (shoot, line),
        (None, _) => return Err(unknown(word)),
    };
    (spec.read)(Arguments { text, spec, rules: situation.rules }).map(Some)
}

/// Includes the invisible spaces that come with pasted text.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The first word of a trimmed `text`, and the trimmed rest.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(is_space).unwrap_or((text, ""));
    (word, rest.trim_matches(is_space))
}

fn starts_like_a_cell(line: &str) -> bool {
    line.strip_prefix(|row: char| row.is_ascii_alphabetic()).is_some_and(|rest| {
        let column = rest.trim_start_matches(|c| is_space(c) || c == '-' || c == ',');
        column.starts_with(|c: char| c.is_ascii_digit())
    })
}

pub(super) fn unknown(word: &str) -> ParseError {
    let typed = word.to_lowercase();
    let distance = |name: &str| match name.to_lowercase() {
        name if typed.len() >= 3 && name.starts_with(&typed) => 1,
        name => strsim::damerau_levenshtein(&typed, &name),
    };
    let nearest = COMMANDS
        .iter()
        .flat_map(Spec::names)
        .map(|name| (distance(name), name))
        .filter(|&(distance, name)| distance <= 2 && 2 * distance < name.len())
        .min_by_key(|&(distance, _)| distance);
    ParseError::Unknown { word: word.to_owned(), nearest: nearest.map(|(_, name)| name) }
}
