//! What-ifs: a mark is supposed, and leads to a contradiction. One may hold others.

use crate::core::puzzle::clues::Clues;
use crate::core::puzzle::level::Level;
use crate::core::puzzle::position::{Fault, Position};
use crate::core::puzzle::solver::settle;
use crate::core::puzzle::step::{Grounds, Step};
use crate::core::{Cell, CellSet, Mark, Marks};

/// One picture of a what-if.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub thought: Thought,
    /// How many marks are only supposed here.
    pub depth: usize,
    /// The grid, once the thought is done.
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thought {
    Suppose(Cell, Mark),
    Step(Step),
    Contradiction(Fault, Grounds),
    /// The opposite of what was supposed.
    Hence(Cell, Mark),
}

#[derive(Clone, Debug)]
pub(super) struct WhatIf {
    pub cell: Cell,
    pub supposed: Mark,
    /// Where the rules run out, each of these in turn settles one more cell.
    inner: Vec<Self>,
}

impl WhatIf {
    /// For a mark from which the rules alone reach a contradiction.
    pub const fn plain(cell: Cell, supposed: Mark) -> Self {
        Self { cell, supposed, inner: Vec::new() }
    }

    /// For a mark that is part of no solution. `None` if that takes more what-ifs than are `allowed`.
    pub fn nested(
        clues: &Clues,
        marks: Marks,
        cell: Cell,
        supposed: Mark,
        allowed: &mut usize,
    ) -> Option<Self> {
        *allowed = allowed.checked_sub(1)?;
        let (mut it, mut marks) = (Self::plain(cell, supposed), marks | Marks::of(supposed, cell));
        while let Some(settled) = settle(clues, marks, Level::Hard, clues.prepared.grid) {
            let (cell, mark) = best_fork(clues, settled)?;
            it.inner.push(Self::nested(clues, settled, cell, mark, allowed)?);
            marks = settled | Marks::of(mark.opposite(), cell);
        }
        Some(it)
    }

    /// How many marks the what-if supposes in all.
    pub fn size(&self) -> usize {
        1 + self.inner.iter().map(Self::size).sum::<usize>()
    }

    /// Whether the what-if ends in a contradiction, if its own steps mark only cells in `area`.
    fn holds(&self, clues: &Clues, marks: Marks, area: CellSet) -> bool {
        let mut marks = marks | Marks::of(self.supposed, self.cell);
        for inner in &self.inner {
            let Some(settled) = settle(clues, marks, Level::Hard, area) else { return true };
            if !inner.holds(clues, settled, clues.prepared.grid) {
                return false;
            }
            marks = settled | Marks::of(inner.supposed.opposite(), inner.cell);
        }
        settle(clues, marks, Level::Hard, area).is_none()
    }

    /// Adds the stages to `stages`, with no step that the contradiction can do without.
    /// `area` must hold all the cells that the steps need.
    pub fn explain(
        mut self,
        clues: &Clues,
        before: Marks,
        area: CellSet,
        depth: usize,
        stages: &mut Vec<Stage>,
    ) -> Option<()> {
        for place in (0..self.inner.len()).rev() {
            let inner = self.inner.remove(place);
            if !self.holds(clues, before, area) {
                self.inner.insert(place, inner);
            }
        }
        let area = self.least_area(clues, before, area);
        let mut marks = before | Marks::of(self.supposed, self.cell);
        stages.push(Stage { thought: Thought::Suppose(self.cell, self.supposed), depth, marks });
        let mut inner = self.inner.into_iter();
        loop {
            let position = Position::new(clues, marks);
            if let Some(fault) = position.fault() {
                let thought = Thought::Contradiction(
                    fault,
                    position.grounds_of_fault(fault, &Position::new(clues, before)),
                );
                stages.push(Stage { thought, depth, marks });
                break;
            }
            if let Some(step) = position.simplest_step(area) {
                marks = marks | Marks::of(step.mark(), step.cells);
                stages.push(Stage { thought: Thought::Step(step), depth, marks });
            } else {
                let next = inner.find(|it| position.open.contains(it.cell))?;
                let settled = Marks::of(next.supposed.opposite(), next.cell);
                next.explain(clues, marks, clues.prepared.grid, depth + 1, stages)?;
                marks = marks | settled;
            }
        }
        let (cell, mark) = (self.cell, self.supposed.opposite());
        stages.push(Stage {
            thought: Thought::Hence(cell, mark),
            depth: depth - 1,
            marks: before | Marks::of(mark, cell),
        });
        Some(())
    }

    /// Takes cells out of `area`, many at a time while that works, and the furthest first.
    fn least_area(&self, clues: &Clues, marks: Marks, area: CellSet) -> CellSet {
        let mut area = area - marks.cells();
        let mut cells: Vec<Cell> = area.iter().collect();
        cells.sort_by_key(|cell| cell.distance_to(self.cell));
        let mut groups = vec![&cells[..]];
        while let Some(group) = groups.pop() {
            let rest = area - group.iter().copied().collect();
            if self.holds(clues, marks, rest) {
                area = rest;
            } else if group.len() > 1 {
                groups.extend(<[_; 2]>::from(group.split_at(group.len() / 2)));
            }
        }
        area
    }
}

/// The cell that tells the most whichever mark it has, with the mark that is nearer to a contradiction.
fn best_fork(clues: &Clues, marks: Marks) -> Option<(Cell, Mark)> {
    let grid = clues.prepared.grid;
    // A ship cell tells more than water does.
    let worth = |marks: Marks| marks.water.len() + 3 * marks.ship.len();
    let whole = grid.len() + 2 * clues.fleet().cell_count();
    let gain = |mark, cell| {
        let settled = settle(clues, marks | Marks::of(mark, cell), Level::Hard, grid);
        settled.map_or(whole, worth).saturating_sub(worth(marks))
    };
    let fork = |cell| {
        let [ship, water] = [Mark::Ship, Mark::Water].map(|mark| gain(mark, cell));
        (ship * water, cell, if ship >= water { Mark::Ship } else { Mark::Water })
    };
    (grid - marks.cells()).iter().map(fork).max().map(|(_, cell, mark)| (cell, mark))
}
