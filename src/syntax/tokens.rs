//! Words and cells, however people type them.

use unicode_normalization::UnicodeNormalization as _;

use crate::core::{Cell, Choice as _, Direction, Fleet, Orientation, Rules, ShipKind, Size};
use crate::language::{Transpose as _, key, latin_letter, t};
use crate::syntax::ParseError;

/// Includes the invisible spaces that come with pasted text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The first word of a trimmed `text`, and the trimmed rest.
pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(is_space).unwrap_or((text, ""));
    (word, rest.trim_matches(is_space))
}

/// With full-width letters and every kind of dash as their plain forms. Not for names or paths.
pub fn plain(text: &str) -> String {
    text.nfkc()
        .map(|c| if matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}') { '-' } else { c })
        .collect()
}

/// The words of `text`, with a cell in one word however it was typed: `c 7`, `c-7`, `c,7` or `7c`.
pub fn tokens(text: &str) -> Vec<String> {
    let (text, mut tokens) = (plain(text), Vec::<String>::new());
    let pieces = split_words(&text).flat_map(|word| word.split([',', '-']));
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        let digits = piece.trim_end_matches(char::is_alphabetic);
        let letters = &piece[digits.len()..];
        match tokens.last_mut() {
            Some(row) if is_letter(row) && is_number(piece) => row.push_str(piece),
            Some(column) if is_number(column) && is_letter(piece) => column.insert_str(0, piece),
            _ if is_number(digits) && is_letter(letters) => {
                tokens.push(format!("{letters}{digits}"))
            }
            _ => tokens.push(piece.to_owned()),
        }
    }
    tokens
}

fn is_letter(token: &str) -> bool {
    token.parse().is_ok_and(char::is_alphabetic)
}

fn is_number(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

/// The letter and the number of a token that is both, on the grid or off it.
fn coordinate(token: &str) -> Option<(char, &str)> {
    let row = token.chars().next().filter(|row| row.is_alphabetic())?;
    Some((row, &token[row.len_utf8()..])).filter(|(_, column)| is_number(column))
}

pub fn is_coordinate(token: &str) -> bool {
    coordinate(token).is_some()
}

/// Whether a line that starts with no command is more likely a shot, good or bad, than a slip.
pub fn starts_like_a_cell(line: &str) -> bool {
    tokens(line).first().is_some_and(|token| {
        let letters = token.chars().take_while(|c| !c.is_ascii_digit()).count();
        letters <= 2 && letters < token.chars().count()
    })
}

pub fn read_cell(token: &str, size: Size) -> Result<Cell, ParseError> {
    let text = token.to_owned();
    match coordinate(token) {
        None => Err(ParseError::NotACell { text, size }),
        Some((letter, number)) => {
            // No guess at another language's letters: the Russian В, for one, stands for c.
            let letter = latin_letter(letter).ok_or_else(|| ParseError::NotLatin(text.clone()))?;
            Cell::parse(&format!("{letter}{}", number.trim_start_matches('0')))
                .ok_or(ParseError::OffGrid { text, size })
        }
    }
}

/// `word` says how it lies on the screen.
pub fn read_orientation(word: &str) -> Result<Orientation, ParseError> {
    match plain(word).to_ascii_lowercase().as_str() {
        "h" | "horizontal" | "across" | "right" => Ok(Orientation::Horizontal.as_drawn()),
        "v" | "vertical" | "down" => Ok(Orientation::Vertical.as_drawn()),
        _ => Err(ParseError::NotAnOrientation(word.to_owned())),
    }
}

/// `word` says where it heads on the screen.
pub fn read_heading(word: &str) -> Result<Direction, ParseError> {
    match plain(word).to_ascii_lowercase().as_str() {
        "n" | "north" | "up" => Ok(Direction::North.as_drawn()),
        "e" | "east" | "right" => Ok(Direction::East.as_drawn()),
        "s" | "south" | "down" => Ok(Direction::South.as_drawn()),
        "w" | "west" | "left" => Ok(Direction::West.as_drawn()),
        _ => Err(ParseError::NotAHeading(word.to_owned())),
    }
}

/// A ship by its whole name, with or without the space, or by one word of it. Its name in the
/// chosen language will do too.
pub fn read_ship_kind(name: &str, rules: Rules) -> Result<ShipKind, ParseError> {
    let squeezed = |name: &str| plain(name).to_lowercase().replace([' ', '-', '_'], "");
    let typed = squeezed(name);
    let is_named = |&kind: &ShipKind| {
        [kind.word(), &t!(ship, ship = key(kind))].map(squeezed).contains(&typed)
            || kind.word().split(' ').any(|word| word == typed)
    };
    match ShipKind::ALL.iter().copied().find(is_named) {
        // That is what the board game calls its ship of two cells.
        Some(ShipKind::PatrolBoat) if rules.fleet() == Some(Fleet::Classic) => {
            Ok(ShipKind::Cruiser)
        }
        Some(kind) => Ok(kind),
        None => Err(ParseError::NotAShip { name: name.to_owned(), fleet: rules.ships() }),
    }
}
