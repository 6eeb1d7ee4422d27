//! Choosing a volley, a cell at a time.

use crate::core::{Cell, CellMap, CellSet, Choice as _, Direction, Observation};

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

/// The `open` hits, in the order fired.
pub fn in_order(seen: &Observation, open: CellSet) -> impl DoubleEndedIterator<Item = Cell> {
    seen.shots().iter().map(|shot| shot.cell).filter(move |&cell| open.contains(cell))
}

/// The `free` cells that lie in a sonar contact, or all of them if none does.
pub fn in_contact(seen: &Observation, free: CellSet) -> CellSet {
    seen.contact_areas().map(|area| area & free).find(|area| !area.is_empty()).unwrap_or(free)
}

/// The `free` cells of the latest ring that has any.
pub fn on_latest_ring(seen: &Observation, free: CellSet) -> CellSet {
    seen.rings().rev().map(|ring| ring.cells & free).find(|it| !it.is_empty()).unwrap_or_default()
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

/// The cells that continue a line of two or more `hits`.
pub fn line_ends(hits: CellSet) -> CellSet {
    let beyond =
        |hit: Cell, way: Direction| hit.step(way).filter(|&next| hits.contains(next))?.step(way);
    hits.iter()
        .flat_map(|hit| Direction::ALL.iter().filter_map(move |&way| beyond(hit, way)))
        .collect()
}
