//! A rule set: a size, a fleet, and one word for each other choice.

use std::fmt;

use crate::core::{Armament, Choice as _, Fleet, FleetSpec, Map, Opener, Size, Spacing, Turns};

/// What a player's own fleet is written after.
pub const OWN_FLEET: &str = "fleet/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    // Private, because not every fleet fits every size.
    size: Size,
    fleet: Option<Fleet>,
    ships: FleetSpec,
    pub turns: Turns,
    pub spacing: Spacing,
    pub map: Map,
    pub opener: Opener,
    pub armament: Armament,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesError {
    NoSize,
    BadSize(String),
    UnknownWord(String),
    /// Two sizes, or two words that cannot go together.
    Conflict(String, String),
    TooSmall {
        fleet: Fleet,
        size: Size,
    },
    NoShips,
    TooManyShips(usize),
    BadLength(String),
    /// The fleet cannot be placed at random in good time.
    Crowded(Rules),
}

impl Rules {
    pub(super) const ORIGINAL: Self = Self::on_largest(Fleet::Original);

    pub(super) const fn on_largest(fleet: Fleet) -> Self {
        Self {
            size: Size::LARGEST,
            fleet: Some(fleet),
            ships: fleet.ships(Size::LARGEST),
            turns: Turns::Streak,
            spacing: Spacing::Touch,
            map: Map::Open,
            opener: Opener::First,
            armament: Armament::Guns,
        }
    }

    /// These rules with another grid and fleet, if that fleet fits.
    pub fn with_fleet(self, size: Size, fleet: Fleet) -> Result<Self, RulesError> {
        if size < fleet.smallest_size() {
            return Err(RulesError::TooSmall { fleet, size });
        }
        Ok(Self { size, fleet: Some(fleet), ships: fleet.ships(size), ..self })
    }

    /// Does not check that `ships` fit: [`Sea::check_room`](crate::core::Sea::check_room) does.
    pub const fn with_own_fleet(self, size: Size, ships: FleetSpec) -> Self {
        Self { size, fleet: None, ships, ..self }
    }

    pub fn with_size(self, size: Size) -> Result<Self, RulesError> {
        self.fleet.map_or(Ok(Self { size, ..self }), |fleet| self.with_fleet(size, fleet))
    }

    /// Refuses choices that cannot go together.
    pub fn checked(self) -> Result<Self, RulesError> {
        if self.has_arsenal() && self.turns == Turns::Salvo {
            return Err(RulesError::Conflict(
                self.armament.word().into(),
                self.turns.word().into(),
            ));
        }
        Ok(self)
    }

    /// Every rule set with a built-in fleet and guns, in which the player opens.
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
        let others = Turns::words().chain(Spacing::words()).chain(Map::words());
        Fleet::words().chain(others).chain(Opener::words()).chain(Armament::words())
    }

    pub const fn size(self) -> Size {
        self.size
    }

    /// `None` for a player's own fleet.
    pub const fn fleet(self) -> Option<Fleet> {
        self.fleet
    }

    /// Each side's ships.
    pub const fn ships(self) -> FleetSpec {
        self.ships
    }

    pub const fn has_arsenal(self) -> bool {
        matches!(self.armament, Armament::Arsenal)
    }

    /// The words that differ from the defaults.
    pub fn chosen_words(self) -> impl Iterator<Item = String> {
        let words = self.all_words().into_iter().zip(Self::ORIGINAL.all_words());
        words.filter_map(|(word, default)| (word != default).then_some(word))
    }

    pub fn all_words(self) -> [String; 6] {
        let own_fleet = || format!("{OWN_FLEET}{}", self.ships);
        [
            self.fleet.map_or_else(own_fleet, |fleet| fleet.word().into()),
            self.turns.word().into(),
            self.spacing.word().into(),
            self.map.word().into(),
            self.opener.word().into(),
            self.armament.word().into(),
        ]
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
