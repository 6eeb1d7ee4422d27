//! The rules that KDE can play.

use crate::core::{
    Choice as _, Fleet, FleetSpec, OWN_FLEET, Preset, Rules, Sea, ShipKind, Size, Spacing, Turns,
};

pub const USUAL_PORT: u16 = 54321;

pub const SCHEME: &str = "kbattleship://";

const FOUR_SHIPS: FleetSpec = FleetSpec::listed([
    ShipKind::Battleship,
    ShipKind::Destroyer,
    ShipKind::Cruiser,
    ShipKind::PatrolBoat,
]);
const TEN_SHIPS: FleetSpec = Fleet::Russian.ships(Size::USUAL);

/// What KDE cannot play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Size,
    Fleet,
    Turns,
    Word(String),
}

/// A rule word is refused unless it is named here, so a new one needs no thought of KDE.
pub fn check_rules(rules: Rules) -> Result<(), Mismatch> {
    let known = [Turns::Alternate.word(), Spacing::Apart.word()];
    let is_fleet = |word: &str| word.starts_with(OWN_FLEET) || Fleet::from_word(word).is_some();
    let mut unknown =
        rules.chosen_words().filter(|it| !is_fleet(it) && !known.contains(&it.as_str()));
    if rules.size() != Size::USUAL {
        Err(Mismatch::Size)
    } else if ![FOUR_SHIPS, TEN_SHIPS].contains(&rules.ships()) {
        Err(Mismatch::Fleet)
    } else if rules.turns != Turns::Alternate {
        Err(Mismatch::Turns)
    } else {
        unknown.next().map(Mismatch::Word).map_or(Ok(()), Err)
    }
}

/// KDE's rules, with each of its two fleets.
pub fn usual_rules() -> [Rules; 2] {
    [FOUR_SHIPS, TEN_SHIPS].map(|ships| with_ships(ships, Spacing::Touch))
}

fn with_ships(ships: FleetSpec, spacing: Spacing) -> Rules {
    let plain = Preset::Classic.rules();
    let named = Fleet::ALL.iter().find(|fleet| fleet.ships(Size::USUAL) == ships);
    let named = named.and_then(|&fleet| plain.with_fleet(Size::USUAL, fleet).ok());
    let mut rules = named.unwrap_or(plain.with_own_fleet(Size::USUAL, ships));
    rules.spacing = spacing;
    rules
}

/// What a host's options come to, if they can be played.
pub(super) fn rules_from(ships: &[ShipKind], spacing: Spacing) -> Option<Rules> {
    Sea::check_room(with_ships(FleetSpec::new(ships)?, spacing)).ok()
}
