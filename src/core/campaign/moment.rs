//! The moments at which a mission can teach, and the cells that each is about.

use crate::core::ai::line_ends;
use crate::core::deduction::{dead_water, wounds};
use crate::core::{CellSet, Observation};

crate::core::choice! {
    pub enum Moment {
        Deploying = "deploying",
        Searching = "searching",
        /// There is a hit on a ship that is still afloat.
        Wounded = "wounded",
        /// Two such hits lie side by side, and the line can go on.
        InLine = "in line",
    }
}

impl Moment {
    /// In a battle, with the cells worth firing at if there is a hit to follow.
    pub fn of(seen: &Observation) -> (Self, CellSet) {
        let (hits, targets) = (wounds(seen), seen.targets());
        let ends = line_ends(hits) & targets;
        match hits.with_sides() & targets {
            _ if !ends.is_empty() => (Self::InLine, ends),
            beside if !beside.is_empty() => (Self::Wounded, beside),
            _ => (Self::Searching, CellSet::EMPTY),
        }
    }
}

/// The cells that follow up a hit. Without one, those of the latest ring, or else a search pattern.
pub fn worth_a_shot(seen: &Observation) -> CellSet {
    match (Moment::of(seen), seen.rings().next_back()) {
        ((Moment::Searching, _), Some(ring)) => ring.cells - dead_water(seen),
        ((Moment::Searching, _), None) => search_pattern(seen),
        ((_, cells), _) => cells,
    }
}

/// Diagonals so far apart that the shortest ship afloat cannot lie between them: those that leave
/// the fewest cells to fire at.
pub fn search_pattern(seen: &Observation) -> CellSet {
    let gap = seen.afloat().last().map_or(1, |kind| usize::from(kind.length()));
    let open = seen.targets() - dead_water(seen);
    let patterns = (0..gap).map(|offset| CellSet::diagonals(gap, 1, offset) & open);
    patterns.min_by_key(|cells| cells.len()).unwrap_or_default()
}
