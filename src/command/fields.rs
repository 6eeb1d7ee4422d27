//! The pieces that arguments are made of: `x/value` fields, cells, ships and orientations.

use super::ParseError;
use super::parse::words;
use crate::core::{Cell, Orientation, Rules, ShipKind, Size, check_tag, folded};

/// Arguments split at each `x/`. A value runs to the next field, so it may have several words.
pub struct Fields {
    /// What comes before the first field.
    pub plain: String,
    pub named: Vec<(char, String)>,
}

impl Fields {
    pub fn split(text: &str) -> Self {
        let mut fields = Self { plain: String::new(), named: Vec::new() };
        for word in words(text) {
            if let [letter, b'/', ..] = word.as_bytes() {
                fields.named.push((letter.to_ascii_lowercase().into(), word[2..].to_owned()));
                continue;
            }
            let value = fields.named.last_mut().map_or(&mut fields.plain, |field| &mut field.1);
            if !value.is_empty() {
                value.push(' ');
            }
            value.push_str(word);
        }
        fields
    }

    pub fn values(&self, letter: char) -> impl Iterator<Item = &str> {
        self.named.iter().filter(move |field| field.0 == letter).map(|field| field.1.as_str())
    }

    /// The `t/` values, each once.
    pub fn tags(&self) -> Result<Vec<String>, ParseError> {
        let mut tags: Vec<String> = Vec::new();
        for tag in self.values('t') {
            check_tag(tag)?;
            if !tags.iter().any(|earlier| folded(earlier) == folded(tag)) {
                tags.push(tag.to_owned());
            }
        }
        Ok(tags)
    }
}

/// The words of `text`, with a cell in one word however it was typed: `c 7`, `c-7` or `c,7`.
pub fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let pieces = words(text).flat_map(|word| word.split([',', '-']));
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        match tokens.last_mut() {
            Some(row) if is_row(row) && is_number(piece) => row.push_str(piece),
            _ => tokens.push(piece.to_owned()),
        }
    }
    tokens
}

fn is_row(token: &str) -> bool {
    matches!(token.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

fn is_number(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

/// A letter and a number, on the grid or off it.
pub fn is_coordinate(token: &str) -> bool {
    token.split_at_checked(1).is_some_and(|(row, column)| is_row(row) && is_number(column))
}

pub fn cell(token: &str, size: Size) -> Result<Cell, ParseError> {
    let text = token.to_owned();
    if !is_coordinate(token) {
        return Err(ParseError::NotACell { text, size });
    }
    let (row, column) = token.split_at(1);
    Cell::parse(&format!("{row}{}", column.trim_start_matches('0')))
        .ok_or(ParseError::OffGrid { text, size })
}

pub fn orientation(word: &str) -> Result<Orientation, ParseError> {
    match word.to_ascii_lowercase().as_str() {
        "h" | "horizontal" => Ok(Orientation::Horizontal),
        "v" | "vertical" => Ok(Orientation::Vertical),
        _ => Err(ParseError::NotAnOrientation(word.to_owned())),
    }
}

/// A ship by its whole name, with or without the space, or by one word of it.
pub fn ship_kind(name: &str, rules: Rules) -> Result<ShipKind, ParseError> {
    let typed = name.to_lowercase().replace([' ', '-', '_'], "");
    let is_named = |kind: &ShipKind| {
        kind.name().replace(' ', "") == typed || kind.name().split(' ').any(|word| word == typed)
    };
    let found = ShipKind::ALL.into_iter().find(is_named);
    found.ok_or_else(|| ParseError::NotAShip { name: name.to_owned(), fleet: rules.ships() })
}
