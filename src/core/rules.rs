//! A rule set: a size and one word for each of four choices.

use std::fmt;
use std::str::FromStr;

use super::wording::{join, quoted};
use super::{CellSet, ShipKind};

/// The side of a grid, from 6 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    pub const ALL: [Self; 5] = [Self(6), Self(7), Self(8), Self(9), Self(10)];
    pub const LARGEST: Self = Self(10);

    pub fn new(side: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.0 == side)
    }

    pub const fn side(self) -> u8 {
        self.0
    }

    pub const fn cells(self) -> CellSet {
        CellSet::square(self.0)
    }

    /// "rows are a to f and columns 1 to 6".
    pub fn range(self) -> String {
        let last_row = char::from(b'a' + self.0 - 1);
        format!("rows are a to {last_row} and columns 1 to {self}")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the choices that make up a rule set.
pub trait Choice: Copy + PartialEq + Default + 'static {
    /// Every option, with its word and a line that explains it.
    const OPTIONS: &'static [(Self, &'static str, &'static str)];

    fn from_word(word: &str) -> Option<Self> {
        let named = |option: &&(Self, &str, &str)| option.1.eq_ignore_ascii_case(word);
        Self::OPTIONS.iter().find(named).map(|option| option.0)
    }

    fn word(self) -> &'static str {
        let option = Self::OPTIONS.iter().find(|option| option.0 == self);
        option.map_or("", |option| option.1)
    }

    fn explanation(self) -> &'static str {
        let option = Self::OPTIONS.iter().find(|option| option.0 == self);
        option.map_or("", |option| option.2)
    }

    fn words() -> impl Iterator<Item = &'static str> {
        Self::OPTIONS.iter().map(|option| option.1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fleet {
    #[default]
    Original,
    Classic,
    Russian,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turns {
    #[default]
    Streak,
    Alternate,
    Salvo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spacing {
    #[default]
    Touch,
    Apart,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Map {
    #[default]
    Open,
    Islands,
}

impl Choice for Fleet {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] = &[
        (
            Self::Original,
            "original",
            "A carrier, with more destroyers and cruisers on larger grids.",
        ),
        (Self::Classic, "classic", "The board game's five ships: 5, 4, 3, 3 and 2 cells."),
        (Self::Russian, "russian", "Ten ships, from a battleship down to four patrol boats."),
    ];
}

impl Choice for Turns {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Streak, "streak", "A hit earns another shot."),
        (Self::Alternate, "alternate", "One shot each, hit or miss."),
        (Self::Salvo, "salvo", "One shot for each of your ships afloat, all fired at once."),
    ];
}

impl Choice for Spacing {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Touch, "touch", "Ships may lie side by side."),
        (Self::Apart, "apart", "Ships never touch, not even at a corner."),
    ];
}

impl Choice for Map {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Open, "open", "Nothing but water."),
        (Self::Islands, "islands", "New islands each game. Land takes no ship and no shot."),
    ];
}

impl Fleet {
    pub const fn smallest_size(self) -> Size {
        match self {
            Self::Original => Size(6),
            Self::Classic => Size(8),
            Self::Russian => Size(10),
        }
    }
}

impl Spacing {
    /// The cells that a ship on `cells` denies to every other ship.
    pub const fn claim(self, cells: CellSet) -> CellSet {
        match self {
            Self::Touch => cells,
            Self::Apart => cells.with_surround(),
        }
    }
}

/// A rule set that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    // Private, because not every fleet fits every size.
    size: Size,
    fleet: Fleet,
    pub turns: Turns,
    pub spacing: Spacing,
    pub map: Map,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("the rules need a size from 6 to 10, as in \"10 classic\"")]
    NoSize,
    #[error("{} is not a grid size: choose from 6 to 10", quoted(.0))]
    BadSize(String),
    #[error("{} is not a rule: choose from {}", quoted(.0), join(Rules::words(), "and"))]
    UnknownWord(String),
    #[error("{0} and {1} cannot both apply: choose one")]
    Conflict(String, String),
    #[error("the {} fleet needs a grid of at least {}, not {size}", .fleet.word(), .fleet.smallest_size())]
    TooSmall { fleet: Fleet, size: Size },
}

impl Rules {
    const ORIGINAL: Self = Self::on_largest(Fleet::Original, Turns::Streak, Spacing::Touch);

    pub const PRESETS: [(&'static str, Self); 4] = [
        ("Original", Self::ORIGINAL),
        ("Classic", Self::on_largest(Fleet::Classic, Turns::Alternate, Spacing::Touch)),
        ("Salvo", Self::on_largest(Fleet::Classic, Turns::Salvo, Spacing::Touch)),
        ("Sea Battle", Self::on_largest(Fleet::Russian, Turns::Streak, Spacing::Apart)),
    ];

    const fn on_largest(fleet: Fleet, turns: Turns, spacing: Spacing) -> Self {
        Self { size: Size::LARGEST, fleet, turns, spacing, map: Map::Open }
    }

    /// The same choices with another grid and fleet, if that fleet fits.
    pub fn with_fleet(self, size: Size, fleet: Fleet) -> Result<Self, RulesError> {
        if size < fleet.smallest_size() {
            return Err(RulesError::TooSmall { fleet, size });
        }
        Ok(Self { size, fleet, ..self })
    }

    /// Every rule set that can be played.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &(turns, ..) in Turns::OPTIONS {
            for &(spacing, ..) in Spacing::OPTIONS {
                for &(map, ..) in Map::OPTIONS {
                    let choices = Self { turns, spacing, map, ..Self::ORIGINAL };
                    for &(fleet, ..) in Fleet::OPTIONS {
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

    /// Each side's ships, longest first.
    pub fn ships(self) -> &'static [ShipKind] {
        use ShipKind::{Battleship as B, Carrier as A, Cruiser as C};
        use ShipKind::{Destroyer as D, PatrolBoat as P, Submarine as S};
        match (self.fleet, self.size.0) {
            (Fleet::Original, 6) => &[A, D, C],
            (Fleet::Original, 7) => &[A, D, C, C],
            (Fleet::Original, 8) => &[A, D, D, C, C, C],
            (Fleet::Original, 9) => &[A, D, D, C, C, C, C],
            (Fleet::Original, _) => &[A, D, D, C, C, C, C, C],
            (Fleet::Classic, _) => &[A, B, D, S, C],
            (Fleet::Russian, _) => &[B, D, D, C, C, C, P, P, P, P],
        }
    }

    /// The ships of the fleet that are not among `taken`, longest first.
    pub fn ships_without(self, taken: impl IntoIterator<Item = ShipKind>) -> Vec<ShipKind> {
        let mut left = self.ships().to_vec();
        for kind in taken {
            if let Some(place) = left.iter().position(|&other| other == kind) {
                left.remove(place);
            }
        }
        left
    }

    pub fn preset_name(self) -> Option<&'static str> {
        let preset = Self::PRESETS.iter().find(|preset| preset.1 == self);
        preset.map(|preset| preset.0)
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
                choose_once(&mut size, side, |size| format!("size {size}"))?;
            } else if !(take(&mut fleet, word)?
                || take(&mut turns, word)?
                || take(&mut spacing, word)?
                || take(&mut map, word)?)
            {
                return Err(RulesError::UnknownWord(word.to_owned()));
            }
        }
        let choices = Self {
            turns: turns.unwrap_or_default(),
            spacing: spacing.unwrap_or_default(),
            map: map.unwrap_or_default(),
            ..Self::ORIGINAL
        };
        choices.with_fleet(size.ok_or(RulesError::NoSize)?, fleet.unwrap_or_default())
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
        assert_eq!("APART russian 10".parse(), Ok(Rules::PRESETS[3].1));
    }
}
