//! A whole fleet, legally placed.

use std::fmt;

use super::scatter::Scatter;
use super::wording::{quoted, spaced};
use super::{Cell, CellSet, Orientation, Refusal, Rng, Sea, Ship, ShipKind};

/// Written as head, orientation and length for each ship, longest first: `a1h5 c1h3 e1v2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<Ship>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("{} is not a ship: write its head, h or v, and length, as in a1h5", quoted(.0))]
    Unreadable(String),
    #[error("{ship} is not a ship that this fleet has left: the fleet is {}", ShipKind::list(.fleet))]
    Extra { ship: String, fleet: &'static [ShipKind] },
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

impl Layout {
    pub fn new(mut ships: Vec<Ship>, sea: Sea) -> Result<Self, Refusal> {
        for (place, &ship) in ships.iter().enumerate() {
            sea.admit(ship, &ships[..place])?;
        }
        let missing = sea.rules.ships_without(ships.iter().map(|ship| ship.kind));
        if !missing.is_empty() {
            return Err(Refusal::Incomplete(missing));
        }
        ships.sort();
        Ok(Self(ships))
    }

    /// Drawn evenly from all legal layouts.
    pub fn random(sea: Sea, rng: &mut Rng) -> Result<Self, Refusal> {
        Self::new(Scatter::new(sea, &[]).draw(rng)?, sea)
    }

    /// Ships of one length are named in the fleet's order: the destroyer, then the submarine.
    pub fn parse(text: &str, sea: Sea) -> Result<Self, LayoutError> {
        let fleet = sea.rules.ships();
        let mut left = fleet.to_vec();
        let mut ships = Vec::new();
        for word in text.split_whitespace() {
            let (head, orientation, length) =
                parse_notation(word).ok_or_else(|| LayoutError::Unreadable(word.to_owned()))?;
            let place = left.iter().position(|kind| kind.length() == length);
            let place = place.ok_or_else(|| LayoutError::Extra { ship: word.to_owned(), fleet })?;
            ships.push(Ship { kind: left.remove(place), head, orientation });
        }
        Ok(Self::new(ships, sea)?)
    }

    pub fn ships(&self) -> &[Ship] {
        &self.0
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|ship| ship.cells()).collect()
    }
}

fn parse_notation(word: &str) -> Option<(Cell, Orientation, u8)> {
    let (head, tail) = word.split_at_checked(word.len().checked_sub(2)?)?;
    let mut tail = tail.chars();
    let letter = tail.next()?.to_ascii_lowercase();
    let orientation = Orientation::BOTH.into_iter().find(|way| way.letter() == letter)?;
    Some((Cell::parse(head)?, orientation, tail.next()?.to_digit(10)? as u8))
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(self.0.iter().map(|ship| ship.notation())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Rules, Seed};

    #[test]
    fn every_rule_set_deploys_and_reads_back() {
        for (number, rules) in (0..).zip(Rules::all()) {
            let mut rng = Seed::from_number(number).stream("", 0);
            let sea = Sea::generate(rules, &mut rng);
            let layout = Layout::random(sea, &mut rng).unwrap();
            assert_eq!(Layout::parse(&layout.to_string(), sea), Ok(layout), "{rules}");
        }
    }

    #[test]
    fn a_bad_layout_is_refused_with_its_cause() {
        let sea = Sea::open("6 apart".parse().unwrap());
        for (text, cause) in [
            ("a1h5 c1h3", "place a cruiser"),
            ("a1h5 c1h3 e1x2", "\"e1x2\" is not a ship"),
            ("a1h5 c1h3 e1v2 e4h2", "e4h2 is not a ship that this fleet has left"),
            ("a3h5 c1h3 e1v2", "would stick out"),
            ("a1h5 a1v3 e1v2", "would cross the aircraft carrier"),
            ("a1h5 c1h3 d4v2", "would touch the destroyer"),
        ] {
            let message = Layout::parse(text, sea).unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
