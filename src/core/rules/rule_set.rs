//! A rule set: a size, a fleet, and one word for each other choice.

use std::fmt;
use std::ops::RangeInclusive;

use crate::core::{
    Armament, Choice as _, Fleet, FleetSpec, Hits, Map, Misses, Opener, ShipKind, Size, Spacing,
    Turns,
};

/// What a player's own fleet is written after.
pub const OWN_FLEET: &str = "fleet/";

/// The N of `salvo/N`.
pub const FIXED_VOLLEYS: RangeInclusive<u8> = 2..=9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    // Private, because not every fleet fits every size.
    size: Size,
    fleet: Option<Fleet>,
    ships: FleetSpec,
    pub turns: Turns,
    /// In salvo, the shots of every turn, whatever is afloat.
    pub fixed_volley: Option<u8>,
    pub spacing: Spacing,
    pub map: Map,
    pub opener: Opener,
    pub armament: Armament,
    pub hits: Hits,
    pub misses: Misses,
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
    /// The original fleet, on a sea of this size.
    TooLarge(Size),
    /// What follows `salvo/`.
    BadVolley(String),
    NoShips,
    TooManyShips(usize),
    BadLength(String),
    /// A search found no way to place the fleet.
    Crowded(Rules),
}

impl Rules {
    pub(super) const ORIGINAL: Self = Self::on_usual_grid(Fleet::Original);

    pub(super) const fn on_usual_grid(fleet: Fleet) -> Self {
        Self {
            size: Size::USUAL,
            fleet: Some(fleet),
            ships: fleet.ships(Size::USUAL),
            turns: Turns::Streak,
            fixed_volley: None,
            spacing: Spacing::Touch,
            map: Map::Open,
            opener: Opener::First,
            armament: Armament::Guns,
            hits: Hits::Shown,
            misses: Misses::Blind,
        }
    }

    /// These rules with another grid and fleet, if that fleet fits.
    pub fn with_fleet(self, size: Size, fleet: Fleet) -> Result<Self, RulesError> {
        if size.area() < usize::from(fleet.least_side()).pow(2) {
            return Err(RulesError::TooSmall { fleet, size });
        }
        if fleet == Fleet::Original && Fleet::usual_on(size) != fleet {
            return Err(RulesError::TooLarge(size));
        }
        Ok(Self { size, fleet: Some(fleet), ships: fleet.ships(size), ..self })
    }

    /// Does not check that `ships` fit: [`Sea::check_room`](crate::core::Sea::check_room) does.
    pub const fn with_own_fleet(self, size: Size, ships: FleetSpec) -> Self {
        Self { size, fleet: None, ships, ..self }
    }

    /// For one side of a mission. The fleet keeps its name, so that both sides' ships are called alike.
    pub(in crate::core) const fn with_other_ships(self, ships: FleetSpec) -> Self {
        Self { ships, ..self }
    }

    /// On a large sea, the classic fleet takes the place of the original one.
    pub fn with_size(self, size: Size) -> Result<Self, RulesError> {
        match self.fleet {
            None => Ok(Self { size, ..self }),
            Some(Fleet::Original) => self.with_fleet(size, Fleet::usual_on(size)),
            Some(fleet) => self.with_fleet(size, fleet),
        }
    }

    /// Refuses choices that cannot go together.
    pub fn checked(self) -> Result<Self, RulesError> {
        let rival_word = match self.turns {
            _ if !self.has_arsenal() => return Ok(self),
            Turns::Salvo => self.turns_word(),
            // A torpedo stops at a wreck, and would show where that lies.
            _ if self.hits == Hits::Hidden => self.hits.word().into(),
            _ => return Ok(self),
        };
        Err(RulesError::Conflict(self.armament.word().into(), rival_word))
    }

    /// Every mix of built-in fleet, turns, spacing and map on a square of up to 10. The other choices
    /// are the defaults, because each multiplies the list.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &turns in Turns::ALL {
            for &spacing in Spacing::ALL {
                for &map in Map::ALL {
                    let choices = Self { turns, spacing, map, ..Self::ORIGINAL };
                    for &fleet in Fleet::ALL {
                        all.extend(
                            (6..=10)
                                .flat_map(Size::square)
                                .flat_map(|size| choices.with_fleet(size, fleet)),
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
        let answers = Hits::words().chain(Misses::words());
        Fleet::words().chain(others).chain(Opener::words()).chain(Armament::words()).chain(answers)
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

    /// The kind whose name the window gives to a ship of `kind`. The board game's box calls the
    /// classic fleet's ship of two cells the patrol boat.
    pub fn name_on_the_box(self, kind: ShipKind) -> ShipKind {
        match (self.fleet, kind) {
            (Some(Fleet::Classic), ShipKind::Cruiser) => ShipKind::PatrolBoat,
            _ => kind,
        }
    }

    pub const fn has_arsenal(self) -> bool {
        matches!(self.armament, Armament::Arsenal)
    }

    /// The share of the grid that the fleet takes up, with the gaps that its ships must keep.
    pub fn crowding(self) -> f64 {
        let margin = usize::from(self.spacing == Spacing::Apart);
        let taken = (self.ships.cell_count() + margin * self.ships.len()) * (1 + margin);
        let [rows, columns] = [self.size.rows(), self.size.columns()].map(usize::from);
        taken as f64 / ((rows + margin) * (columns + margin)) as f64
    }

    /// The shots in a turn, for a side with this many ships afloat.
    pub fn shots(self, own_ships: usize) -> usize {
        match self.turns {
            Turns::Streak | Turns::Alternate => 1,
            Turns::Salvo => self.fixed_volley.map_or(own_ships, usize::from),
        }
    }

    /// `streak`, or `salvo/3`.
    pub fn turns_word(self) -> String {
        let word = self.turns.word();
        self.fixed_volley.map_or_else(|| word.to_owned(), |shots| format!("{word}/{shots}"))
    }

    /// The words that differ from the defaults.
    pub fn chosen_words(self) -> impl Iterator<Item = String> {
        let words = self.all_words().into_iter().zip(Self::ORIGINAL.all_words());
        words.filter_map(|(word, default)| (word != default).then_some(word))
    }

    pub fn all_words(self) -> [String; 8] {
        let own_fleet = || format!("{OWN_FLEET}{}", self.ships);
        [
            self.fleet.map_or_else(own_fleet, |fleet| fleet.word().into()),
            self.turns_word(),
            self.spacing.word().into(),
            self.map.word().into(),
            self.opener.word().into(),
            self.armament.word().into(),
            self.hits.word().into(),
            self.misses.word().into(),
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
