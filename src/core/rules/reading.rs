//! Reads a rule set from its words, in any order and letter case.

use std::str::FromStr;

use crate::core::{Choice, Fleet, FleetSpec, OWN_FLEET, Rules, RulesError, ShipKind, Size};

const BETWEEN_LENGTHS: [char; 4] = ['-', ',', '/', '+'];

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (mut size, mut fleet, mut own) = (None, None::<Fleet>, None);
        let (mut turns, mut spacing, mut map, mut opener, mut armament) = Default::default();
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            if let Some(start) = lengths_after_fleet(word) {
                // No size is as small as a ship, so lengths may be typed with spaces between.
                let rest = std::iter::from_fn(|| words.next_if(|word| is_lengths(word)));
                let ships = read_lengths(std::iter::once(start).chain(rest))?;
                choose_once(&mut own, ships, own_fleet_word)?;
            } else if word.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
                let side = word.parse().ok().and_then(Size::new);
                let side = side.ok_or_else(|| RulesError::BadSize(word.to_owned()))?;
                choose_once(&mut size, side, |size| size.to_string())?;
            } else if !(take(&mut fleet, word)?
                || take(&mut turns, word)?
                || take(&mut spacing, word)?
                || take(&mut map, word)?
                || take(&mut opener, word)?
                || take(&mut armament, word)?)
            {
                return Err(RulesError::UnknownWord(word.to_owned()));
            }
        }
        let (size, mut rules) = (size.ok_or(RulesError::NoSize)?, Self::ORIGINAL);
        rules.turns = turns.unwrap_or(rules.turns);
        rules.spacing = spacing.unwrap_or(rules.spacing);
        rules.map = map.unwrap_or(rules.map);
        rules.opener = opener.unwrap_or(rules.opener);
        rules.armament = armament.unwrap_or(rules.armament);
        match (fleet, own) {
            (Some(fleet), Some(own)) => {
                Err(RulesError::Conflict(fleet.word().to_owned(), own_fleet_word(own)))
            }
            (None, Some(ships)) => rules.with_own_fleet(size, ships).checked(),
            (Some(fleet), None) => rules.with_fleet(size, fleet)?.checked(),
            (None, None) => rules.with_size(size)?.checked(),
        }
    }
}

fn own_fleet_word(ships: FleetSpec) -> String {
    format!("{OWN_FLEET}{ships}")
}

/// What follows `fleet/` or a bare `fleet`.
fn lengths_after_fleet(word: &str) -> Option<&str> {
    let (head, lengths) = word.split_once('/').unwrap_or((word, ""));
    head.eq_ignore_ascii_case(OWN_FLEET.trim_end_matches('/')).then_some(lengths)
}

fn is_lengths(word: &str) -> bool {
    word.parse().ok().and_then(Size::new).is_none()
        && word.chars().all(|letter| letter.is_ascii_digit() || BETWEEN_LENGTHS.contains(&letter))
}

fn read_lengths<'a>(words: impl Iterator<Item = &'a str>) -> Result<FleetSpec, RulesError> {
    let lengths = words.flat_map(|word| word.split(BETWEEN_LENGTHS)).filter(|it| !it.is_empty());
    let kind = |length: &str| {
        let kind = length.parse().ok().and_then(ShipKind::of_length);
        kind.ok_or_else(|| RulesError::BadLength(length.to_owned()))
    };
    let kinds: Vec<ShipKind> = lengths.map(kind).collect::<Result<_, _>>()?;
    FleetSpec::new(&kinds).ok_or(match kinds.len() {
        0 => RulesError::NoShips,
        ships => RulesError::TooManyShips(ships),
    })
}

/// Fills `slot` if `word` is one of its options.
fn take<T: Choice>(slot: &mut Option<T>, word: &str) -> Result<bool, RulesError> {
    let Some(option) = T::from_word(word) else {
        return Ok(false);
    };
    choose_once(slot, option, |option| option.word().to_owned())?;
    Ok(true)
}

fn choose_once<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    option: T,
    name: impl Fn(T) -> String,
) -> Result<(), RulesError> {
    match slot.replace(option) {
        Some(earlier) if earlier != option => {
            Err(RulesError::Conflict(name(earlier), name(option)))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Preset;

    #[test]
    fn every_rule_set_reads_back_as_written() {
        assert_eq!(Rules::all().len(), (5 + 3 + 1) * 3 * 2 * 2);
        for rules in Rules::all() {
            assert_eq!(rules.to_string().parse(), Ok(rules));
        }
    }

    #[test]
    fn words_come_in_any_order_and_case() {
        assert_eq!("APART russian 10".parse(), Ok(Preset::SeaBattle.rules()));
    }

    #[test]
    fn an_own_fleet_reads_the_same_however_it_is_typed() {
        for typed in [
            "fleet/4-3-2-1",
            "FLEET/1,2,4,3",
            "fleet/4, 3, 2, 1",
            "fleet 4-3-2-1",
            "fleet/ 4 3 2 1",
        ] {
            let rules: Rules = format!("toss {typed} 8 arsenal").parse().unwrap();
            assert_eq!(rules.to_string(), "8 fleet/4-3-2-1 toss arsenal");
        }
    }
}
