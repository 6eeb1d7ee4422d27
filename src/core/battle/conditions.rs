//! How each side of a battle departs from an even fight.

use crate::core::{BySeat, Doctrine, FleetSpec, Handicap, Sea, Seat, ShipKind};

/// One seat's terms. The default is that of an even fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// The side's ships, where they are not those of the rules.
    pub fleet: Option<FleetSpec>,
    /// What is known to be true of the side's fleet. Only a computer's has one.
    pub doctrine: Option<Doctrine>,
    /// Against a side that never fires, the other hides no fleet.
    pub fires: bool,
    /// Whether the side's fleet comes with a seal. KDE's does not.
    pub seals: bool,
    /// At the start.
    pub charge: u8,
    /// The side loses the battle with its first ship of this kind.
    pub flagship: Option<ShipKind>,
    /// The side loses if it has not won after this many turns.
    pub turn_limit: Option<usize>,
    pub handicap: Handicap,
}

impl Default for Side {
    fn default() -> Self {
        Self {
            fleet: None,
            doctrine: None,
            fires: true,
            seals: true,
            charge: 0,
            flagship: None,
            turn_limit: None,
            handicap: Handicap::default(),
        }
    }
}

/// The default is an even fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    pub sides: BySeat<Side>,
    /// How many turns, of both seats, are played before the player takes over.
    pub joined_at: usize,
}

impl Conditions {
    /// An even fight, but for the second seat's terms.
    pub fn against(two: Side) -> Self {
        Self { sides: BySeat { one: Side::default(), two }, joined_at: 0 }
    }

    /// Whether the second seat never fires.
    pub const fn is_one_sided(&self) -> bool {
        !self.sides.two.fires
    }

    /// Whether the player places a fleet.
    pub const fn has_deployment(&self) -> bool {
        !self.is_one_sided() && self.joined_at == 0
    }

    /// Whether `seat` has ships to place, and to be fired at.
    pub fn has_fleet(&self, seat: Seat) -> bool {
        self.sides[seat.other()].fires
    }

    /// The waters of `owner`, when the rules give `sea`.
    pub fn sea_of(&self, owner: Seat, sea: Sea) -> Sea {
        match self.sides[owner].fleet {
            Some(ships) => Sea { rules: sea.rules.with_other_ships(ships), ..sea },
            None => sea,
        }
    }
}
