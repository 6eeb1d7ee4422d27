//! Choosing a volley, a cell at a time.

use crate::core::{Cell, CellMap, CellSet, Observation};

/// Asks `choose` for each cell in turn, offering the targets that are not yet in the volley.
///
/// If `choose` has no preference, the first target is taken, so a volley is always full.
pub fn cell_by_cell(
    seen: &Observation,
    shots: usize,
    mut choose: impl FnMut(CellSet) -> Option<Cell>,
) -> Vec<Cell> {
    let mut free = seen.targets();
    let next = |_| {
        let cell = choose(free).or(free.first())?;
        free.remove(cell);
        Some(cell)
    };
    (0..shots.min(seen.targets().len())).map_while(next).collect()
}

/// The hits that belong to no sunk ship, in the order fired.
pub fn open_hits(seen: &Observation) -> impl DoubleEndedIterator<Item = Cell> {
    let open = seen.open_hits();
    seen.shots().iter().map(|shot| shot.cell).filter(move |&cell| open.contains(cell))
}

/// The `free` cells that lie in a sonar contact, or all of them if none does.
pub fn in_contact(seen: &Observation, free: CellSet) -> CellSet {
    seen.contact_areas().map(|area| area & free).find(|area| !area.is_empty()).unwrap_or(free)
}

/// The highest score of any of `cells`, or zero.
pub fn highest(scores: &CellMap<f64>, cells: CellSet) -> f64 {
    cells.iter().map(|cell| scores[cell]).fold(0.0, f64::max)
}

/// The `cells` that share the highest score.
pub fn best(scores: &CellMap<f64>, cells: CellSet) -> CellSet {
    let top = highest(scores, cells);
    cells.iter().filter(|&cell| scores[cell] >= top).collect()
}
