//! The ships that make up a fleet, and the limits that all other code relies on.

use std::fmt;
use std::ops::Deref;

use crate::core::ShipKind;

/// The most ships in a fleet.
pub const MOST_SHIPS: usize = 20;

/// The length of the longest ship, and so also the most different lengths in a fleet.
pub const LONGEST_SHIP: usize = ShipKind::Carrier.length() as usize;

/// From one to [`MOST_SHIPS`] ships, longest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FleetSpec {
    kinds: [ShipKind; MOST_SHIPS],
    count: u8,
}

impl FleetSpec {
    /// For a built-in fleet, whose size is checked when the program is compiled.
    pub const fn listed<const COUNT: usize>(ships: [ShipKind; COUNT]) -> Self {
        const { assert!(COUNT >= 1 && COUNT <= MOST_SHIPS) };
        let mut kinds = [ShipKind::PatrolBoat; MOST_SHIPS];
        kinds.split_at_mut(COUNT).0.copy_from_slice(&ships);
        Self { kinds, count: COUNT as u8 }
    }

    /// In any order. `None` for no ships, or too many.
    pub fn new(ships: &[ShipKind]) -> Option<Self> {
        let mut kinds = [ShipKind::PatrolBoat; MOST_SHIPS];
        kinds.get_mut(..ships.len())?.copy_from_slice(ships);
        kinds.sort();
        (!ships.is_empty()).then_some(Self { kinds, count: ships.len() as u8 })
    }

    /// The fleet's ships that are not among `taken`, longest first.
    pub fn without(self, taken: impl IntoIterator<Item = ShipKind>) -> Vec<ShipKind> {
        let mut left = self.to_vec();
        for kind in taken {
            if let Some(place) = left.iter().position(|&other| other == kind) {
                left.remove(place);
            }
        }
        left
    }

    pub fn count_of(self, kind: ShipKind) -> usize {
        self.iter().filter(|&&other| other == kind).count()
    }

    /// How many cells the fleet's ships cover.
    pub fn cell_count(self) -> usize {
        self.iter().map(|kind| usize::from(kind.length())).sum()
    }
}

/// The ships' lengths, as in `4-3-2-1`.
impl fmt::Display for FleetSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths: Vec<String> = self.iter().map(|kind| kind.length().to_string()).collect();
        f.write_str(&lengths.join("-"))
    }
}

impl Deref for FleetSpec {
    type Target = [ShipKind];

    fn deref(&self) -> &[ShipKind] {
        &self.kinds[..usize::from(self.count)]
    }
}
