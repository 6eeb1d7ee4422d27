//! A whole fleet, legally placed.

use crate::core::{CellSet, Doctrine, RandomPlacer, Refusal, Rng, Sea, Ship};

/// Longest ship first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<Ship>);

impl Layout {
    pub fn new(mut ships: Vec<Ship>, sea: Sea) -> Result<Self, Refusal> {
        for (place, &ship) in ships.iter().enumerate() {
            sea.admit(ship, &ships[..place])?;
        }
        let missing = sea.rules.ships().without(ships.iter().map(|ship| ship.kind));
        if !missing.is_empty() {
            return Err(Refusal::Incomplete(missing));
        }
        ships.sort();
        Ok(Self(ships))
    }

    /// Drawn evenly from all legal layouts.
    pub fn random(sea: Sea, rng: &mut Rng) -> Result<Self, Refusal> {
        Self::new(RandomPlacer::new(sea, &[]).draw(rng)?, sea)
    }

    /// Drawn evenly from the layouts that keep `doctrine`.
    pub fn under(doctrine: Doctrine, sea: Sea, rng: &mut Rng) -> Result<Self, Refusal> {
        let ships = RandomPlacer::under(doctrine, sea, RandomPlacer::MOST_TRIES, rng).next();
        Self::new(ships.ok_or_else(|| Refusal::NoRoom(sea.rules.ships().to_vec()))?, sea)
    }

    pub fn ships(&self) -> &[Ship] {
        &self.0
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|ship| ship.cells()).collect()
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
            ("a1h5 c1h3", "Incomplete([Cruiser])"),
            ("a1h5 c1h3 e1x2", "Unreadable(\"e1x2\")"),
            ("a1h5 c1h3 e1v2 e4h2", "Extra { ship: \"e4h2\""),
            ("a3h5 c1h3 e1v2", "SticksOut"),
            ("a1h5 a1v3 e1v2", "other: Ship { kind: Carrier"),
            ("a1h5 c1h3 d4v2", "Touches"),
        ] {
            assert!(format!("{:?}", Layout::parse(text, sea)).contains(cause), "{text}");
        }
    }
}
