//! Makes a puzzle: hides a fleet, gives cells until the level's steps solve it, and takes back the
//! givens that it can spare.
//!
//! The daily puzzles come from here, so what a seed makes must not change for their sizes.

use rand::RngExt as _;

use crate::core::puzzle::clues::{Clues, Given};
use crate::core::puzzle::count::{Counter, Solutions};
use crate::core::puzzle::id::fleet_of;
use crate::core::puzzle::level::Level;
use crate::core::puzzle::solver::{Puzzle, deduce, is_solved_by};
use crate::core::{Cell, CellSet, FleetSpec, Line, Marks, Placements, Rng, ShipKind, Size};

/// For each size from 6, how many ships have each length from 1.
const FLEETS: [&[usize]; 10] = [
    &[3, 2, 1],
    &[3, 2, 1, 1],
    &[3, 3, 2, 1],
    &[4, 3, 2, 1],
    &[4, 3, 2, 1],
    &[4, 3, 2, 1, 1],
    &[4, 3, 2, 2, 1],
    &[4, 3, 3, 2, 1],
    &[5, 4, 3, 2, 1],
    &[5, 4, 3, 2, 1],
];

/// The search for a second solution gives up after this many tries, and the draft is dropped.
const TRIES_FOR_A_SECOND: usize = 20_000;

pub struct Maker {
    size: Size,
    level: Level,
    rng: Rng,
    draft: Option<Draft>,
}

struct Draft {
    clues: Clues,
    solution: CellSet,
    /// The givens that may yet prove spare, the newest first.
    doubtful: Vec<Cell>,
    work: Work,
}

enum Work {
    /// Holds what the givens so far tell.
    Giving(Marks),
    Trimming,
    /// An expert's puzzle must have a second solution without any one of its givens. Otherwise
    /// what-ifs within what-ifs could do without that given.
    Proving(Option<Box<Counter>>),
}

/// The fleet of the puzzles that are made on a grid of this size.
pub fn fleet_for(size: Size) -> FleetSpec {
    let counts = FLEETS[usize::from(size.shorter_side() - Size::SIDES.start())];
    fleet_of(counts).unwrap_or(FleetSpec::listed([ShipKind::PatrolBoat]))
}

impl Maker {
    pub const fn new(size: Size, level: Level, rng: Rng) -> Self {
        Self { size, level, rng, draft: None }
    }

    /// Call until it gives the puzzle. Each call solves at most twice.
    pub fn step(&mut self) -> Option<Puzzle> {
        let mut draft = self.draft.take().or_else(|| self.hide_fleet())?;
        let is_finished = match draft.work {
            Work::Giving(marks) => self.give(&mut draft, marks),
            Work::Trimming => self.trim(&mut draft),
            Work::Proving(_) => Self::prove(&mut draft),
        }?;
        if is_finished {
            return Some(Puzzle {
                clues: draft.clues,
                solution: draft.solution,
                level: self.level,
            });
        }
        self.draft = Some(draft);
        None
    }

    pub fn finish(&mut self) -> Puzzle {
        loop {
            if let Some(puzzle) = self.step() {
                return puzzle;
            }
        }
    }

    /// `None` if the first ships left no room for the rest.
    fn hide_fleet(&mut self) -> Option<Draft> {
        let (size, fleet, mut solution) = (self.size, fleet_for(self.size), CellSet::EMPTY);
        for kind in fleet.iter() {
            let room = size.cells() - solution.with_surround();
            solution |= Placements::within(kind.length(), room).choose(&mut self.rng)?.cells();
        }
        let totals = Line::all(size).map(|line| Some((line.cells(size) & solution).len() as u8));
        let clues = Clues::new(size, fleet, totals);
        Some(Draft { clues, solution, doubtful: Vec::new(), work: Work::Giving(Marks::default()) })
    }

    /// Like `trim` and `prove`, returns whether the draft is finished, or `None` to drop it.
    fn give(&mut self, draft: &mut Draft, marks: Marks) -> Option<bool> {
        let marks = deduce(&draft.clues, marks | draft.clues.given(), draft.solution, self.level);
        if marks.ship == draft.solution {
            // The last given was needed with all the others there.
            draft.doubtful.pop();
            draft.doubtful.reverse();
            draft.work = Work::Trimming;
            return Some(false);
        }
        let open = self.size.cells() - marks.cells();
        let is_ship = self.rng.random_ratio(2, 3);
        let cell = if is_ship { open & draft.solution } else { open }.choose(&mut self.rng)?;
        draft.clues.give(cell, Given::of(cell, draft.solution));
        draft.doubtful.push(cell);
        draft.work = Work::Giving(marks);
        Some(false)
    }

    fn trim(&self, draft: &mut Draft) -> Option<bool> {
        if let Some(cell) = draft.doubtful.pop() {
            let fewer = draft.clues.without(cell.into());
            if is_solved_by(&fewer, draft.solution, self.level) {
                draft.clues = fewer;
            }
            return Some(false);
        }
        if self
            .level
            .easier()
            .is_some_and(|easier| is_solved_by(&draft.clues, draft.solution, easier))
        {
            return None;
        }
        (draft.doubtful, draft.work) =
            (draft.clues.given().cells().iter().collect(), Work::Proving(None));
        Some(self.level != Level::Expert)
    }

    fn prove(draft: &mut Draft) -> Option<bool> {
        let Work::Proving(search) = &mut draft.work else { return None };
        if search.is_none() {
            let Some(cell) = draft.doubtful.pop() else { return Some(true) };
            *search =
                Some(Counter::new(draft.clues.without(cell.into()), 2, TRIES_FOR_A_SECOND).into());
        }
        match search.as_mut()?.step() {
            Some(Solutions::Other(_)) => *search = None,
            Some(_) => return None,
            None => {}
        }
        Some(false)
    }
}
