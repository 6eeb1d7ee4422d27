//! Reads a rule set from its words, in any order and letter case.

use std::iter::{from_fn, once};
use std::str::FromStr;

use crate::core::{
    Choice, FIXED_VOLLEYS, Fleet, FleetSpec, OWN_FLEET, Rules, RulesError, ShipKind, Size, Turns,
};

const BETWEEN_LENGTHS: [char; 4] = ['-', ',', '/', '+'];

/// Between rows and columns. The last two are the Cyrillic letter that looks like `x`.
const TIMES: [char; 6] = ['x', 'X', '×', '*', 'х', 'Х'];

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (mut size, mut fleet, mut own, mut volley) = (None, None::<Fleet>, None, None);
        let (mut turns, mut spacing, mut map, mut opener, mut armament) = Default::default();
        let (mut hits, mut misses) = Default::default();
        let mut words = joined_words(text).into_iter().peekable();
        while let Some(word) = words.next() {
            let word = word.as_str();
            if let Some(start) = after_slash(word, OWN_FLEET.trim_end_matches('/')) {
                // No size is as small as a ship, so lengths may be typed with spaces between.
                let rest: Vec<_> = from_fn(|| words.next_if(|word| is_lengths(word))).collect();
                let ships = read_lengths(once(start).chain(rest.iter().map(String::as_str)))?;
                choose_once(&mut own, ships, own_fleet_word)?;
            } else if let Some(typed) = after_slash(word, Turns::Salvo.word()) {
                take(&mut turns, Turns::Salvo.word())?;
                // `salvo 3` is meant as `salvo/3`, but in `salvo 8` the number is a size.
                let is_no_size = |next: &String| next.parse::<u8>().is_ok_and(|it| it < 6);
                let shots = match typed {
                    "" if word.ends_with('/') => words.next().or(Some(String::new())),
                    "" => words.next_if(is_no_size),
                    _ => Some(typed.to_owned()),
                };
                if let Some(shots) = shots {
                    let count = shots.parse().ok().filter(|it| FIXED_VOLLEYS.contains(it));
                    let count = count.ok_or(RulesError::BadVolley(shots))?;
                    choose_once(&mut volley, count, |count| format!("salvo/{count}"))?;
                }
            } else if word.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
                let read = read_size(word).ok_or_else(|| RulesError::BadSize(word.to_owned()))?;
                choose_once(&mut size, read, |size| size.to_string())?;
            } else if !(take(&mut fleet, word)?
                || take(&mut turns, word)?
                || take(&mut spacing, word)?
                || take(&mut map, word)?
                || take(&mut opener, word)?
                || take(&mut armament, word)?
                || take(&mut hits, word)?
                || take(&mut misses, word)?)
            {
                return Err(RulesError::UnknownWord(word.to_owned()));
            }
        }
        let (size, mut rules) = (size.ok_or(RulesError::NoSize)?, Self::ORIGINAL);
        rules.turns = turns.unwrap_or(rules.turns);
        rules.fixed_volley = volley;
        rules.spacing = spacing.unwrap_or(rules.spacing);
        rules.map = map.unwrap_or(rules.map);
        rules.opener = opener.unwrap_or(rules.opener);
        rules.armament = armament.unwrap_or(rules.armament);
        rules.hits = hits.unwrap_or(rules.hits);
        rules.misses = misses.unwrap_or(rules.misses);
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

/// The words of `text`, with a size such as `10 x 14` as one.
fn joined_words(text: &str) -> Vec<String> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let starts_with_times = word.strip_prefix(TIMES).is_some_and(|it| it.chars().all(is_digit));
        match words.last_mut().filter(|last| last.starts_with(is_digit)) {
            Some(last) if starts_with_times => *last += word,
            Some(last) if last.ends_with(TIMES) && word.starts_with(is_digit) => *last += word,
            _ => words.push(word.to_owned()),
        }
    }
    words
}

fn read_size(word: &str) -> Option<Size> {
    let (rows, columns) = word.split_once(TIMES).unwrap_or((word, word));
    Size::new(rows.parse().ok()?, columns.parse().ok()?)
}

/// What follows `head`, with or without a slash between.
fn after_slash<'a>(word: &'a str, head: &str) -> Option<&'a str> {
    let (start, rest) =
        word.split_at(word.find(|it: char| !it.is_alphabetic()).unwrap_or(word.len()));
    start.eq_ignore_ascii_case(head).then(|| rest.strip_prefix('/').unwrap_or(rest))
}

fn is_lengths(word: &str) -> bool {
    read_size(word).is_none()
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
