//! How the Lieutenant and the Captain, who count no placements, allow for a doctrine.

use std::borrow::Cow;

use crate::core::deduction::{Constraints, wounds};
use crate::core::{CellSet, Doctrine, Observation};

/// The cells that can be fired at, less those that a doctrine rules out. While no ship is wounded,
/// a zone that every ship touches is all that needs a search.
pub fn by_doctrine(seen: &Observation) -> CellSet {
    let Some(doctrine) = seen.doctrine() else { return seen.targets() };
    let possible = seen.targets() & Constraints::of(seen).possible();
    match doctrine {
        Doctrine::Touches(zone) if wounds(seen).is_empty() => possible & zone.cells(seen.sea()),
        _ => possible,
    }
}

/// `seen` with only those targets, if enough are left for a volley of so many `shots`.
pub fn heeding(seen: &Observation, shots: usize) -> Cow<'_, Observation> {
    match by_doctrine(seen) {
        cells if cells == seen.targets() || cells.len() < shots => Cow::Borrowed(seen),
        cells => Cow::Owned(seen.aiming_within(cells)),
    }
}
