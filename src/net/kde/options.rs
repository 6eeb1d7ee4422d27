//! The rules that KDE can play.

use crate::core::{
    Choice as _, Fleet, FleetSpec, Map, Opener, Preset, Rules, Sea, ShipKind, Size, Spacing, Turns,
};

pub const USUAL_PORT: u16 = 54321;

pub const SCHEME: &str = "kbattleship://";

const FOUR_SHIPS: FleetSpec = FleetSpec::listed([
    ShipKind::Battleship,
    ShipKind::Destroyer,
    ShipKind::Cruiser,
    ShipKind::PatrolBoat,
]);
const TEN_SHIPS: FleetSpec = Fleet::Russian.ships(Size::LARGEST);

/// What KDE cannot play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Size,
    Fleet,
    Turns,
    Islands,
    Weapons,
    Opener,
}

pub fn check_rules(rules: Rules) -> Result<(), Mismatch> {
    let faults = [
        (rules.size() != Size::LARGEST, Mismatch::Size),
        (![FOUR_SHIPS, TEN_SHIPS].contains(&rules.ships()), Mismatch::Fleet),
        (rules.turns != Turns::Alternate, Mismatch::Turns),
        (rules.map != Map::Open, Mismatch::Islands),
        (rules.has_arsenal(), Mismatch::Weapons),
        (rules.opener != Opener::First, Mismatch::Opener),
    ];
    faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
}

/// With each of its two fleets.
pub fn usual_rules() -> [Rules; 2] {
    [FOUR_SHIPS, TEN_SHIPS].map(|ships| with_ships(ships, Spacing::Touch))
}

fn with_ships(ships: FleetSpec, spacing: Spacing) -> Rules {
    let plain = Preset::Classic.rules();
    let named = Fleet::ALL.iter().find(|fleet| fleet.ships(Size::LARGEST) == ships);
    let named = named.and_then(|&fleet| plain.with_fleet(Size::LARGEST, fleet).ok());
    let mut rules = named.unwrap_or(plain.with_own_fleet(Size::LARGEST, ships));
    rules.spacing = spacing;
    rules
}

/// What a host's options come to, if they can be played.
pub(super) fn rules_from(ships: &[ShipKind], spacing: Spacing) -> Option<Rules> {
    Sea::check_room(with_ships(FleetSpec::new(ships)?, spacing)).ok()
}
