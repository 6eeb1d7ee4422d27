//! The odds as a picture needs them: even where the grid is, and with the best few cells apart.

use crate::core::odds::Odds;
use crate::core::{Cell, CellSet};

/// An estimate is good to this much, so cells that differ by less may well be equal.
const NOISE: f64 = 0.02;
/// So many cells stand out, and those that tie with the last of them, up to the most.
const USUAL_STANDOUTS: usize = 4;
const MOST_STANDOUTS: usize = 12;
/// The least share of the best chance that stands out.
const NEAR_BEST: f64 = 0.6;

/// Each cell's chance. Where a mirror or a turn of the grid leaves estimated odds as they were, but
/// for the noise of sampling, the cells that it swaps get their mean.
pub fn evened(odds: &Odds) -> Vec<(Cell, f64)> {
    let last = odds.size().last_cell();
    let image = |cell: Cell, way: u8| {
        let row = if way & 1 == 0 { cell.row() } else { last.row() - cell.row() };
        let column = if way & 2 == 0 { cell.column() } else { last.column() - cell.column() };
        odds.chance(if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }?)
    };
    let is_symmetry = |&way: &u8| {
        let is_alike = |(cell, chance): (Cell, f64)| {
            // A proved chance is not to be blurred.
            let noise = if odds.is_exact() || chance % 1.0 == 0.0 { 0.0 } else { NOISE };
            image(cell, way).is_some_and(|other| (other - chance).abs() <= noise)
        };
        odds.iter().all(is_alike)
    };
    let ways: Vec<u8> = (0..8).filter(is_symmetry).collect();
    let mean = |(cell, _)| {
        let mut chances: Vec<f64> = ways.iter().filter_map(|&way| image(cell, way)).collect();
        // In one order, so that equal cells get the very same sum.
        chances.sort_by(f64::total_cmp);
        (cell, chances.iter().sum::<f64>() / chances.len() as f64)
    };
    odds.iter().map(mean).collect()
}

/// The best few of `chances`. Cells that tie are all in or all out, so none is where many tie for best.
pub fn standouts(chances: &[(Cell, f64)]) -> CellSet {
    let mut ranked = chances.to_vec();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = ranked.first().map_or(0.0, |it| it.1);
    let mut chosen = CellSet::default();
    for ties in ranked.chunk_by(|a, b| a.1 - b.1 < 1e-9) {
        let is_full = chosen.len() >= USUAL_STANDOUTS || chosen.len() + ties.len() > MOST_STANDOUTS;
        if is_full || ties[0].1 <= NEAR_BEST * best {
            break;
        }
        ties.iter().for_each(|&(cell, _)| chosen.insert(cell));
    }
    chosen
}
