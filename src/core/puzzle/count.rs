//! Counts solutions, by trying a cell both ways wherever the rules run out.

use crate::core::puzzle::clues::Clues;
use crate::core::puzzle::level::Level;
use crate::core::puzzle::position::Position;
use crate::core::puzzle::solver::settled_position;
use crate::core::{Cell, CellSet, Line, Mark, Marks, Orientation, cells_of_lines};

/// A few milliseconds of work.
const TRIES_A_STEP: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    One(CellSet),
    /// None, or several. The count stops at the most that was asked for.
    Other(usize),
    /// The search ran out of tries.
    Unknown,
}

pub struct Counter {
    clues: Clues,
    /// The positions that are still to be searched.
    waiting: Vec<Marks>,
    found: usize,
    last: CellSet,
    most: usize,
    tries_left: usize,
}

impl Counter {
    /// Counts up to `most`, which is at least 2, and gives up after so many `tries`.
    pub fn new(clues: Clues, most: usize, tries: usize) -> Self {
        let adds_up = Orientation::BOTH.into_iter().all(|way| {
            let totals =
                || Line::along(way, clues.size()).map(|line| clues.total(line).map(usize::from));
            let (told, cells) = (totals().flatten().sum::<usize>(), clues.fleet().cell_count());
            told == cells || (told < cells && totals().any(|total| total.is_none()))
        });
        let waiting = Vec::from_iter(adds_up.then_some(clues.given() | clues.prepared.implied));
        Self { clues, waiting, found: 0, last: CellSet::EMPTY, most, tries_left: tries }
    }

    /// Counts only the solutions that have these marks.
    pub(super) fn starting_from(mut self, marks: Marks) -> Self {
        self.waiting.iter_mut().for_each(|start| *start = *start | marks);
        self
    }

    pub(super) const fn tries_left(&self) -> usize {
        self.tries_left
    }

    /// Call until it gives the answer.
    pub fn step(&mut self) -> Option<Solutions> {
        for _ in 0..TRIES_A_STEP {
            let Some(marks) = self.waiting.pop().filter(|_| self.found < self.most) else {
                return Some(if self.found == 1 {
                    Solutions::One(self.last)
                } else {
                    Solutions::Other(self.found)
                });
            };
            let Some(tries_left) = self.tries_left.checked_sub(1) else {
                return Some(Solutions::Unknown);
            };
            self.tries_left = tries_left;
            let grid = self.clues.prepared.grid;
            let Some(position) = settled_position(&self.clues, marks, Level::Normal, grid) else {
                continue;
            };
            let marks = position.marks;
            match cell_to_try(&position) {
                Some(cell) => self
                    .waiting
                    .extend([Mark::Water, Mark::Ship].map(|it| marks | Marks::of(it, cell))),
                None => (self.found, self.last) = (self.found + 1, marks.ship),
            }
        }
        None
    }

    pub fn finish(&mut self) -> Solutions {
        loop {
            if let Some(solutions) = self.step() {
                return solutions;
            }
        }
    }
}

/// A cell that the longest ship left could cover, in the line with the least water still to mark.
/// `None` if every cell is marked.
fn cell_to_try(position: &Position<'_>) -> Option<Cell> {
    let remaining = position.remaining();
    let cells = remaining.places(remaining.longest()?).cells() & position.open;
    let cells = if cells.is_empty() { position.open } else { cells };
    let mut tightest = (i16::MAX, CellSet::EMPTY);
    for (way, lines) in Orientation::BOTH.into_iter().zip([cells, cells.transposed()]) {
        for (index, _) in lines.rows().into_iter().enumerate().filter(|&(_, line)| line != 0) {
            let slack = position.tallies[way as usize].slack(index);
            if slack < tightest.0 {
                tightest = (slack, cells_of_lines(way, 1 << index));
            }
        }
    }
    (tightest.1 & cells).first()
}
