//! How a mission or a hunt departs from an even fight.

use crate::core::{BySeat, FleetSpec, Sea, Seat, ShipKind};

/// The default is an even fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    /// The second seat's ships, where they are not those of the rules.
    pub enemy_fleet: Option<FleetSpec>,
    /// Whether the second seat never fires.
    pub is_hunt: bool,
    /// A seat loses the battle with its first ship of this kind.
    pub flagships: BySeat<Option<ShipKind>>,
    /// A seat that has not won after this many turns loses.
    pub most_turns: BySeat<Option<usize>>,
    /// At the start.
    pub charge: BySeat<u8>,
    /// How many turns, of both seats, are played before the player takes over.
    pub joined_at: usize,
}

impl Conditions {
    /// The waters of `owner`, when the first seat's are `sea`.
    pub const fn sea_of(&self, owner: Seat, sea: Sea) -> Sea {
        match (owner, self.enemy_fleet) {
            (Seat::Two, Some(ships)) => {
                Sea { rules: sea.rules.with_own_fleet(sea.rules.size(), ships), ..sea }
            }
            _ => sea,
        }
    }
}
