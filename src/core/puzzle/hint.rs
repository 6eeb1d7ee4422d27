//! Finds the simplest step that follows from a player's marks.

use crate::core::puzzle::count::{Counter, Solutions};
use crate::core::puzzle::level::Level;
use crate::core::puzzle::position::Position;
use crate::core::puzzle::solver::{Puzzle, rounds_to_fail, settle, truth};
use crate::core::puzzle::step::Step;
use crate::core::puzzle::what_if::{Stage, WhatIf};
use crate::core::{Cell, CellSet, Mark, Marks};

/// How many what-ifs are worked out in full, to find the one with the fewest stages.
const PLAIN_TRIED: usize = 24;
const NESTED_TRIED: usize = 6;

/// Nobody follows a what-if that supposes more marks than this.
const MOST_SUPPOSED: usize = 50;
/// The tries of the search that ranks the cells for such a what-if.
const RANKING_TRIES: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The cell has this mark, and should not.
    Wrong(Cell, Mark),
    Step(Step),
    /// The cell has this mark, because the other ends in a contradiction. There are no stages for
    /// a what-if that is too long to show.
    WhatIf(Cell, Mark, Vec<Stage>),
}

impl Hint {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Wrong(cell, _) | Self::WhatIf(cell, ..) => (*cell).into(),
            Self::Step(step) => step.cells,
        }
    }

    /// What to mark the cells with. A wrong mark is taken off.
    pub const fn mark(&self) -> Option<Mark> {
        match self {
            Self::Wrong(..) => None,
            Self::Step(step) => Some(step.mark()),
            Self::WhatIf(_, mark, _) => Some(*mark),
        }
    }

    pub fn stages(&self) -> &[Stage] {
        if let Self::WhatIf(.., stages) = self { stages } else { &[] }
    }
}

/// Looks for a hint in short steps.
pub struct HintSearch {
    puzzle: Puzzle,
    marks: Marks,
    /// `None` until the rules and the plain what-ifs have been tried.
    unranked: Option<CellSet>,
    /// The cells whose wrong marks a search refutes soonest, with its tries. The best is last.
    ranked: Vec<(usize, Cell)>,
    best: Option<WhatIf>,
    fallback: Cell,
}

impl HintSearch {
    /// `marks` have the givens, and none that is wrong. `None` if they show every ship.
    pub fn new(puzzle: Puzzle, marks: Marks) -> Option<Self> {
        let fallback = (puzzle.solution - marks.ship).first()?;
        Some(Self { puzzle, marks, unranked: None, ranked: Vec::new(), best: None, fallback })
    }

    /// Call until it gives the hint.
    pub fn step(&mut self) -> Option<Hint> {
        let Some(unranked) = &mut self.unranked else {
            let position = Position::new(&self.puzzle.clues, self.marks);
            self.unranked = Some(position.open);
            return position
                .simplest_step(position.open)
                .map(Hint::Step)
                .or_else(|| self.plain_what_if(position.open));
        };
        if let Some(cell) = unranked.first() {
            unranked.remove(cell);
            self.rank(cell);
        } else if let Some((_, cell)) = self.ranked.pop() {
            let mut allowed = self.best.as_ref().map_or(MOST_SUPPOSED, |best| best.size() - 1);
            let found = WhatIf::nested(
                &self.puzzle.clues,
                self.marks,
                cell,
                self.false_mark(cell),
                &mut allowed,
            );
            self.best = found.or(self.best.take());
        } else {
            let grid = self.puzzle.clues.prepared.grid;
            let explained = self.best.take().and_then(|best| self.explained(best, grid));
            return Some(explained.unwrap_or(Hint::WhatIf(self.fallback, Mark::Ship, Vec::new())));
        }
        None
    }

    pub fn finish(&mut self) -> Hint {
        loop {
            if let Some(hint) = self.step() {
                return hint;
            }
        }
    }

    const fn false_mark(&self, cell: Cell) -> Mark {
        truth(cell, self.puzzle.solution).opposite()
    }

    fn supposing(&self, cell: Cell) -> Marks {
        self.marks | Marks::of(self.false_mark(cell), cell)
    }

    /// Of two that are equally short, the one that leads further.
    fn plain_what_if(&self, open: CellSet) -> Option<Hint> {
        let Puzzle { clues, solution, .. } = &self.puzzle;
        let failing = |cell| {
            let (rounds, end) =
                rounds_to_fail(clues, self.supposing(cell), Level::Hard, usize::MAX)?;
            let after = settle(
                clues,
                self.marks | Marks::of(truth(cell, *solution), cell),
                Level::Hard,
                open,
            )?;
            Some((rounds, (open - after.cells()).len(), cell, end.cells()))
        };
        let mut quickest: Vec<_> = open.iter().filter_map(failing).collect();
        quickest.sort();
        let explained =
            quickest.into_iter().take(PLAIN_TRIED).filter_map(|(_, still_open, cell, area)| {
                Some((
                    self.explained(WhatIf::plain(cell, self.false_mark(cell)), area)?,
                    still_open,
                ))
            });
        explained.min_by_key(|(hint, still_open)| (hint.stages().len(), *still_open)).map(|it| it.0)
    }

    fn rank(&mut self, cell: Cell) {
        let tries = self
            .ranked
            .first()
            .filter(|_| self.ranked.len() == NESTED_TRIED)
            .map_or(RANKING_TRIES, |it| it.0);
        let mut search =
            Counter::new(self.puzzle.clues.clone(), 2, tries).starting_from(self.supposing(cell));
        if search.finish() == Solutions::Other(0) {
            self.ranked.push((tries - search.tries_left(), cell));
            self.ranked.sort_by_key(|&it| std::cmp::Reverse(it));
            self.ranked.drain(..self.ranked.len().saturating_sub(NESTED_TRIED));
        }
    }

    fn explained(&self, what_if: WhatIf, area: CellSet) -> Option<Hint> {
        let (cell, mark, mut stages) = (what_if.cell, what_if.supposed.opposite(), Vec::new());
        what_if.explain(&self.puzzle.clues, self.marks, area, 1, &mut stages)?;
        Some(Hint::WhatIf(cell, mark, stages))
    }
}
