//! The Admiral's choice, and why in a sentence.

use super::grade::AS_GOOD_AS_BEST;
use crate::core::odds::Odds;
use crate::core::{Cell, CellSet, Observation, ai};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cells: Vec<Cell>,
    /// One sentence, which gives the chance of a hit.
    pub reason: String,
}

/// A volley of so many `shots`. The same observation always gets the same hint.
pub fn hint(seen: &Observation, shots: usize) -> Hint {
    let cells = ai::advise(seen, shots);
    let odds = Odds::of(seen);
    let reason = match cells[..] {
        [] => "There is nothing left to fire at.".to_owned(),
        [cell] => reason_for_shot(cell, seen, &odds),
        _ => reason_for_volley(&cells, seen, &odds),
    };
    Hint { cells, reason }
}

fn reason_for_shot(cell: Cell, seen: &Observation, odds: &Odds) -> String {
    let chance = odds.chance(cell).unwrap_or_default();
    if chance == 1.0 {
        return "The chance of a hit is 100%: nothing else explains the shots so far.".to_owned();
    }
    let (figure, best) = (per_cent(chance, odds), per_cent(odds.best(), odds));
    let rank = if chance >= odds.best() || figure == best {
        ", as high as anywhere".to_owned()
    } else if chance >= AS_GOOD_AS_BEST * odds.best() {
        ", close to the highest".to_owned()
    } else {
        format!(" (the highest is {best}, but this cell is chosen with the later shots in mind)")
    };
    let opening = match (hit_beside(cell, seen), seen.open_hits().is_empty()) {
        (Some(hit), _) => format!("It is beside the hit at {hit}, whose ship is still afloat"),
        (None, true) => "With no hit to follow up, search where ships have room".to_owned(),
        (None, false) => {
            "A ship has room there, though it is not beside a hit to follow up".to_owned()
        }
    };
    format!("{opening}: the chance of a hit is {figure}{rank}.")
}

fn reason_for_volley(cells: &[Cell], seen: &Observation, odds: &Odds) -> String {
    let chances = || cells.iter().filter_map(|&cell| odds.chance(cell));
    let (hits, highest) = (chances().sum::<f64>(), chances().fold(0.0, f64::max));
    let aim = if cells.iter().any(|&cell| hit_beside(cell, seen).is_some()) {
        "follows up the hits on ships still afloat"
    } else if seen.open_hits().is_empty() {
        "searches where ships have room"
    } else {
        "searches for new ships first, as a wounded one can be finished later"
    };
    format!(
        "This volley {aim}: it brings {hits:.1} hits on average, and its likeliest shot has a \
         chance of {}.",
        per_cent(highest, odds)
    )
}

fn hit_beside(cell: Cell, seen: &Observation) -> Option<Cell> {
    (CellSet::from(cell).with_sides() & seen.open_hits()).first()
}

/// In whole points, but never rounded to a certainty.
fn per_cent(chance: f64, odds: &Odds) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "under 1%".to_owned(),
        100.0 if chance < 1.0 => "over 99%".to_owned(),
        points if odds.is_exact() || chance == 1.0 => format!("{points}%"),
        points => format!("about {points}%"),
    }
}
