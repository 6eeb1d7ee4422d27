//! A rule set: a size and one word for each of four choices.

use std::fmt;
use std::str::FromStr;

use crate::core::{Choice, Fleet, FleetSpec, Map, Size, Spacing, Turns};

/// A rule set that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    // Private, because not every fleet fits every size.
    size: Size,
    fleet: Fleet,
    ships: FleetSpec,
    pub turns: Turns,
    pub spacing: Spacing,
    pub map: Map,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesError {
    NoSize,
    BadSize(String),
    UnknownWord(String),
    /// Two sizes, or two words for one choice.
    Conflict(String, String),
    TooSmall {
        fleet: Fleet,
        size: Size,
    },
}

/// The rule sets that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Original,
    Classic,
    Salvo,
    SeaBattle,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Original, Self::Classic, Self::Salvo, Self::SeaBattle];

    pub const fn rules(self) -> Rules {
        match self {
            Self::Original => Rules::ORIGINAL,
            Self::Classic => Rules::on_largest(Fleet::Classic, Turns::Alternate, Spacing::Touch),
            Self::Salvo => Rules::on_largest(Fleet::Classic, Turns::Salvo, Spacing::Touch),
            Self::SeaBattle => Rules::on_largest(Fleet::Russian, Turns::Streak, Spacing::Apart),
        }
    }
}

impl Rules {
    const ORIGINAL: Self = Self::on_largest(Fleet::Original, Turns::Streak, Spacing::Touch);

    const fn on_largest(fleet: Fleet, turns: Turns, spacing: Spacing) -> Self {
        Self {
            size: Size::LARGEST,
            fleet,
            ships: fleet.ships(Size::LARGEST),
            turns,
            spacing,
            map: Map::Open,
        }
    }

    /// The same choices with another grid and fleet, if that fleet fits.
    pub fn with_fleet(self, size: Size, fleet: Fleet) -> Result<Self, RulesError> {
        if size < fleet.smallest_size() {
            return Err(RulesError::TooSmall { fleet, size });
        }
        Ok(Self { size, fleet, ships: fleet.ships(size), ..self })
    }

    /// Every rule set that can be played.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &turns in Turns::ALL {
            for &spacing in Spacing::ALL {
                for &map in Map::ALL {
                    let choices = Self { turns, spacing, map, ..Self::ORIGINAL };
                    for &fleet in Fleet::ALL {
                        all.extend(
                            Size::ALL.iter().flat_map(|&size| choices.with_fleet(size, fleet)),
                        );
                    }
                }
            }
        }
        all
    }

    /// The word for every option of every choice.
    pub fn words() -> impl Iterator<Item = &'static str> {
        Fleet::words().chain(Turns::words()).chain(Spacing::words()).chain(Map::words())
    }

    pub const fn size(self) -> Size {
        self.size
    }

    pub const fn fleet(self) -> Fleet {
        self.fleet
    }

    /// Each side's ships.
    pub const fn ships(self) -> FleetSpec {
        self.ships
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules() == self)
    }

    /// The words that differ from the defaults.
    pub fn chosen_words(self) -> impl Iterator<Item = &'static str> {
        let words = self.all_words().into_iter().zip(Self::ORIGINAL.all_words());
        words.filter_map(|(word, default)| (word != default).then_some(word))
    }

    pub fn all_words(self) -> [&'static str; 4] {
        [self.fleet.word(), self.turns.word(), self.spacing.word(), self.map.word()]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::ORIGINAL
    }
}

/// As typed after `init`, without the defaults.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size)?;
        self.chosen_words().try_for_each(|word| write!(f, " {word}"))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (mut size, mut fleet, mut turns, mut spacing, mut map) = (None, None, None, None, None);
        for word in text.split_whitespace() {
            if word.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
                let side = word.parse().ok().and_then(Size::new);
                let side = side.ok_or_else(|| RulesError::BadSize(word.to_owned()))?;
                choose_once(&mut size, side, |size| size.to_string())?;
            } else if !(take(&mut fleet, word)?
                || take(&mut turns, word)?
                || take(&mut spacing, word)?
                || take(&mut map, word)?)
            {
                return Err(RulesError::UnknownWord(word.to_owned()));
            }
        }
        let usual = Self::ORIGINAL;
        let choices = Self {
            turns: turns.unwrap_or(usual.turns),
            spacing: spacing.unwrap_or(usual.spacing),
            map: map.unwrap_or(usual.map),
            ..usual
        };
        choices.with_fleet(size.ok_or(RulesError::NoSize)?, fleet.unwrap_or(usual.fleet))
    }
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
}
