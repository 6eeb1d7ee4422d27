//! Solves by the rules and by what-ifs, as far as a level allows, and so grades a puzzle.

use crate::core::puzzle::clues::Clues;
use crate::core::puzzle::level::Level;
use crate::core::puzzle::position::Position;
use crate::core::{Cell, CellSet, Choice as _, Mark, Marks};

/// A what-if is short if it ends in a contradiction within this many rounds of easy and normal steps.
const SHORT_ROUNDS: usize = 2;

/// Clues with one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Clues,
    /// The cells that the ships cover.
    pub solution: CellSet,
    pub level: Level,
}

impl Puzzle {
    /// `solution` must be the only one.
    pub fn graded(clues: Clues, solution: CellSet) -> Self {
        let mut easier = Level::ALL.iter().copied().filter(|&level| level < Level::Expert);
        let level = easier.find(|&level| is_solved_by(&clues, solution, level));
        Self { clues, solution, level: level.unwrap_or(Level::Expert) }
    }

    /// For a puzzle that was checked and graded before it was stored. `None` if `solution` is none.
    pub fn stored(clues: Clues, solution: CellSet, level: Level) -> Option<Self> {
        let (grid, told) = (clues.prepared.grid, clues.given() | clues.prepared.implied);
        let whole = Position::new(&clues, Marks { ship: solution, water: grid - solution });
        let fits = grid.contains_all(solution)
            && told.wrong(solution).is_empty()
            && whole.fault().is_none();
        fits.then_some(Self { clues, solution, level })
    }
}

/// Whether the steps of `level` find every ship. No what-if is tried within another.
pub fn is_solved_by(clues: &Clues, solution: CellSet, level: Level) -> bool {
    deduce(clues, clues.given(), solution, level).ship == solution
}

/// `marks`, and all that follows from them by the steps of `level`. The `solution` only spares the
/// what-ifs that cannot end in a contradiction, and ends the work once every ship is found.
pub(super) fn deduce(clues: &Clues, marks: Marks, solution: CellSet, level: Level) -> Marks {
    let grid = clues.prepared.grid;
    let settled = |marks| settle(clues, marks, level, grid).unwrap_or(marks);
    let mut marks = settled(marks);
    // The cells whose what-ifs have led nowhere since the last new mark.
    let mut tried = CellSet::EMPTY;
    let mut sweep = CellSet::EMPTY;
    while level >= Level::Hard && marks.ship != solution {
        let untried = grid - marks.cells() - tried;
        // A sweep goes on from a new mark, which finds the next sooner than starting at the top.
        if !sweep.intersects(untried) {
            sweep = untried;
        }
        let Some(cell) = (sweep & untried).first() else { break };
        sweep.remove(cell);
        let supposed = marks | Marks::of(truth(cell, solution).opposite(), cell);
        let outcome = match level {
            Level::Expert => settle(clues, supposed, level, grid).map(|end| end.wrong(solution)),
            _ => rounds_to_fail(clues, supposed, Level::Normal, SHORT_ROUNDS)
                .is_none()
                .then(|| cell.into()),
        };
        match outcome {
            Some(harmless) => tried |= harmless,
            None => {
                (marks, tried) =
                    (settled(marks | Marks::of(truth(cell, solution), cell)), CellSet::EMPTY)
            }
        }
    }
    marks
}

pub(super) const fn truth(cell: Cell, solution: CellSet) -> Mark {
    if solution.contains(cell) { Mark::Ship } else { Mark::Water }
}

/// `marks`, and all that the rules up to `level` conclude of the cells in `area`. `None` for a contradiction.
pub(super) fn settle(clues: &Clues, marks: Marks, level: Level, area: CellSet) -> Option<Marks> {
    settled_position(clues, marks, level, area).map(|position| position.marks)
}

#[inline]
pub(super) fn settled_position(
    clues: &Clues,
    mut marks: Marks,
    level: Level,
    area: CellSet,
) -> Option<Position<'_>> {
    while !marks.ship.intersects(marks.water) {
        let position = Position::new(clues, marks);
        if position.plain_fault().is_some() {
            return None;
        }
        let mut new = position.round(Level::Easy).within(area);
        if new.cells().is_empty() && level >= Level::Normal {
            if position.fleet_fault().is_some() {
                return None;
            }
            new = position.round(Level::Normal).within(area);
        }
        if new.cells().is_empty() && level >= Level::Hard {
            new = position.round(Level::Hard).within(area);
        }
        if new.cells().is_empty() {
            return Some(position);
        }
        marks = marks | new;
    }
    None
}

/// The rounds in which the rules up to `level` take `marks` to a contradiction, and the marks by then.
/// `None` if there is none within the `most` rounds.
pub(super) fn rounds_to_fail(
    clues: &Clues,
    mut marks: Marks,
    level: Level,
    most: usize,
) -> Option<(usize, Marks)> {
    let mut rounds = 0;
    loop {
        let position = Position::new(clues, marks);
        if marks.ship.intersects(marks.water) || position.fault().is_some() {
            return Some((rounds, marks));
        }
        if rounds == most {
            return None;
        }
        let mut new = position.round(Level::Easy) | position.round(Level::Normal);
        if level >= Level::Hard {
            new = new | position.round(Level::Hard);
        }
        new.cells().first()?;
        (marks, rounds) = (marks | new, rounds + 1);
    }
}
