//! Takes a puzzle's id out of whatever was pasted with it.

use percent_encoding::percent_decode_str;

use crate::core::Choice as _;
use crate::core::puzzle::{Clues, Given, IdError};
use crate::syntax::{is_space, plain};

/// The id may be in a link, in quotes or in a sentence, spaced out, or broken over lines.
/// `None` if nothing in `text` starts like one.
pub fn find_puzzle_id(text: &str) -> Option<Result<Clues, IdError>> {
    let text = plain(&percent_decode_str(text).decode_utf8_lossy()).replace('×', "x");
    let text = text.replace(|it| it == '\u{ad}' || (is_space(it) && !it.is_whitespace()), "");
    // A tab ends an id, as in a table with its answer in the next column.
    let mut id = text[start_of_id(&text)?..].split('\t').next()?;
    let mut kept = String::new();
    if let Some((heading, body)) = id.split_once(':') {
        kept = format!("{heading}:");
        id = body;
    }
    let is_in_id =
        |it: char| it.is_alphanumeric() || it.is_whitespace() || matches!(it, ',' | '-' | '#');
    let (id, rest) = id.split_at(id.find(|it| !is_in_id(it)).unwrap_or(id.len()));
    // A stop within a word is no end of a sentence, but a slip.
    let is_slip = id.ends_with(char::is_alphanumeric)
        && rest.chars().nth(1).is_some_and(char::is_alphanumeric);
    if let Some(slip) =
        rest.chars().next().filter(|it| is_slip && !matches!(it, '<' | '&' | '"' | ']'))
    {
        return Some(Err(IdError::NotACell(slip)));
    }
    let (totals, cells) =
        id.split_at(id.find(char::is_alphabetic).filter(|_| !kept.is_empty()).unwrap_or(id.len()));
    kept += totals;
    kept.retain(|it| !it.is_whitespace());
    Some((kept + &given_cells(cells, !totals.ends_with(char::is_whitespace))).parse())
}

/// Where the first size such as `10x10` is that an id goes on from.
fn start_of_id(text: &str) -> Option<usize> {
    let digits = |it: char| it.is_ascii_digit();
    let follows = |start: usize| {
        let rows = text[start..].trim_start_matches(digits).strip_prefix(['x', 'X'])?;
        rows.starts_with(digits).then(|| rows.trim_start_matches(digits))
    };
    let starts =
        text.match_indices(digits).map(|it| it.0).filter(|&at| !text[..at].ends_with(digits));
    let with = |marks: &[char]| {
        starts.clone().find(|&at| follows(at).is_some_and(|it| it.starts_with(marks)))
    };
    with(&['f', 'F']).or_else(|| with(&[':', '#', ',', 'd']))
}

/// The words of `text` that are an id's cells, and not the sentence after it. The first word is
/// the id's in any case if it `is_joined` to the totals.
fn given_cells(text: &str, is_joined: bool) -> String {
    let is_cell = |it: char| it.is_ascii_lowercase() || Given::from_word(&it.to_string()).is_some();
    // In a sentence only a word's first letter is a capital. Skips at the end say nothing anyway.
    let has_given = |word: &str| {
        word.chars().skip(1).any(|it| it.is_ascii_uppercase())
            || (word.starts_with(char::is_uppercase) && word.chars().skip(1).all(|it| it == 'z'))
    };
    let mut words = text.split_whitespace().map(|word| word.trim_end_matches(','));
    let first = if is_joined { words.next() } else { None };
    let more: Vec<&str> = words.take_while(|word| word.chars().all(is_cell)).collect();
    let kept = more.iter().rposition(|word| has_given(word)).map_or(0, |last| last + 1);
    first.into_iter().chain(more[..kept].iter().copied()).collect()
}
