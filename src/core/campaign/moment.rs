//! The moments at which a mission can teach, and the cells that each is about.

use crate::core::odds::dead_water;
use crate::core::{Cell, CellSet, Choice as _, Direction, Observation};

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
        let (hits, targets) = (seen.open_hits(), seen.targets());
        let lines_on = |cell: Cell, way: Direction| {
            let next = cell.step(way).filter(|&next| hits.contains(next));
            next.and_then(|next| next.step(way)).is_some_and(|beyond| hits.contains(beyond))
        };
        let ends: CellSet = targets
            .iter()
            .filter(|&cell| Direction::ALL.iter().any(|&way| lines_on(cell, way)))
            .collect();
        match hits.with_sides() & targets {
            _ if !ends.is_empty() => (Self::InLine, ends),
            beside if !beside.is_empty() => (Self::Wounded, beside),
            _ => (Self::Searching, CellSet::EMPTY),
        }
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
