//! Cells and commands in the language's own letters.

use crate::core::{Cell, Choice as _, Direction, Orientation};
use crate::language::Transpose as _;
use crate::language::catalogue::constant;

/// The language's letter for each of `a` to `o`.
fn alphabet() -> Vec<(char, char)> {
    let letters = constant("language-letters");
    ('a'..='o').zip(letters.chars().filter(|letter| !letter.is_whitespace())).collect()
}

/// The letter of the notation that a `typed` one stands for. A Latin letter stands for itself.
pub fn latin_letter(typed: char) -> Option<char> {
    if typed.is_ascii() {
        return Some(typed);
    }
    let is_typed = |&(_, own): &(char, char)| own.to_lowercase().eq(typed.to_lowercase());
    alphabet().into_iter().find(is_typed).map(|(latin, _)| latin)
}

/// `typed`, with [`latin_letter`] for each letter that has one.
pub fn in_latin(typed: &str) -> String {
    typed.chars().map(|letter| latin_letter(letter).unwrap_or(letter)).collect()
}

/// Cells, a line's name or a command, as the player would type it for the grid on the screen.
pub(super) fn as_typed(notation: &str) -> String {
    let alphabet = alphabet();
    let own = |latin| alphabet.iter().find(|it| it.0 == latin).map_or(latin, |it| it.1);
    let (mut typed, mut before) = (String::new(), "");
    for piece in notation.split_inclusive([' ', '-']) {
        let word = piece.trim_end_matches([' ', '-']);
        let names_line = word.len() == 1 && ["", "fill", "count"].contains(&before);
        if names_line || Cell::parse(word).is_some() {
            typed.extend(word.chars().map(own));
        } else {
            typed += &Cell::parse(before).and_then(|_| drawn_way(word)).unwrap_or(word.to_owned());
        }
        typed += &piece[word.len()..];
        before = word;
    }
    typed
}

/// `None` unless `word` is the letter of an orientation or a heading.
fn drawn_way(word: &str) -> Option<String> {
    let way = Orientation::BOTH.into_iter().find(|way| word.chars().eq([way.letter()]));
    let heading = || Some(Direction::from_word(word)?.as_drawn().word().to_owned());
    way.map(|way| way.as_drawn().letter().to_string()).or_else(heading)
}
