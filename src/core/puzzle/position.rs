//! Marks on a puzzle, read against its clues: what each line needs, and what cannot be.

use std::cell::OnceCell;

use crate::core::puzzle::clues::{Clues, UNTOLD};
use crate::core::puzzle::remaining::{Remaining, Shortfalls};
use crate::core::{Cell, CellSet, Line, Marks, Orientation, STRIDE};

/// Why marks can be part of no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The line has more ship cells than its total.
    Over(Line),
    /// The line cannot reach its total.
    Short(Line),
    /// A ship cell that has another at a corner.
    Touching(Cell),
    /// A given middle that can run neither way.
    Middle(Cell),
    /// More ships of this length are whole than the fleet has.
    TooMany(u8),
    /// The ships of this length that are left have too few places.
    NoPlace { length: u8, places: usize },
    /// No ship that is left can cover this ship cell.
    Stranded(Cell),
}

pub struct Position<'a> {
    pub clues: &'a Clues,
    pub marks: Marks,
    /// The cells with no mark.
    pub open: CellSet,
    /// For the rows and then the columns.
    pub tallies: [Tally; 2],
    /// Worked out on demand: finding the ships that remain is slow, and no easy rule needs them.
    remaining: OnceCell<Remaining>,
}

/// The rows, or the columns, against their totals.
pub struct Tally {
    /// The ship cells that each line still needs. A line with no total has room for any number.
    needs: [i16; STRIDE as usize],
    open: [i16; STRIDE as usize],
    /// The rest have a bit for each line.
    pub full: u16,
    pub needs_all: u16,
    over: u16,
    short: u16,
}

impl Tally {
    /// `ship` and `open` are laid so that the lines are their rows.
    #[inline]
    fn new(totals: &[i16; STRIDE as usize], ship: CellSet, open: CellSet) -> Self {
        let (ship, open) = (ship.row_counts(), open.row_counts());
        let needs = std::array::from_fn(|at| totals[at] - ship[at]);
        Self {
            full: lines_where(|at| needs[at] == 0),
            needs_all: lines_where(|at| needs[at] == open[at]),
            over: lines_where(|at| needs[at] < 0),
            short: lines_where(|at| (needs[at] > open[at]) & (totals[at] != UNTOLD)),
            needs,
            open,
        }
    }

    /// How many open cells of a line are water. A line with no total has the most.
    pub const fn slack(&self, index: usize) -> i16 {
        (self.open[index] - self.needs[index]).abs()
    }
}

#[inline]
fn lines_where(holds: impl Fn(usize) -> bool) -> u16 {
    (0..STRIDE as usize).fold(0, |lines, at| lines | (u16::from(holds(at)) << at))
}

impl<'a> Position<'a> {
    #[inline]
    pub fn new(clues: &'a Clues, marks: Marks) -> Self {
        let open = clues.prepared.grid - marks.cells();
        let tallies = [
            Tally::new(&clues.prepared.totals[0], marks.ship, open),
            Tally::new(&clues.prepared.totals[1], marks.ship.transposed(), open.transposed()),
        ];
        Self { clues, marks, open, tallies, remaining: OnceCell::new() }
    }

    pub fn remaining(&self) -> &Remaining {
        self.remaining.get_or_init(|| {
            let shortfalls: Shortfalls = self.tallies.each_ref().map(|tally| {
                std::array::from_fn(|most| lines_where(|at| tally.needs[at] <= most as i16))
            });
            Remaining::new(self.clues, self.marks, &shortfalls)
        })
    }

    /// Whether the line has too many ship cells, or too much water.
    pub const fn is_broken(&self, line: Line) -> bool {
        let tally = &self.tallies[line.way as usize];
        (tally.over | tally.short) >> line.index & 1 == 1
    }

    /// For each orientation, the given middles that water or the edge keeps from running that way.
    pub fn blocked_middles(&self) -> [CellSet; 2] {
        let dry = self.open | self.marks.ship;
        let has_room = |step| dry.after(step) & dry.before(step);
        Orientation::BOTH.map(|way| self.clues.prepared.middles - has_room(way.index_step()))
    }

    /// A fault that can be seen without a look at the fleet.
    #[inline]
    pub fn plain_fault(&self) -> Option<Fault> {
        for (way, tally) in Orientation::BOTH.into_iter().zip(&self.tallies) {
            let first = |lines: u16| Line { way, index: lines.trailing_zeros() as u8 };
            match (tally.over, tally.short) {
                (0, 0) => {}
                (0, short) => return Some(Fault::Short(first(short))),
                (over, _) => return Some(Fault::Over(first(over))),
            }
        }
        let touching = self.marks.ship & self.marks.ship.corners();
        if !touching.is_empty() {
            return touching.first().map(Fault::Touching);
        }
        if self.clues.prepared.middles.is_empty() {
            return None;
        }
        let [across, down] = self.blocked_middles();
        (across & down).first().map(Fault::Middle)
    }

    /// A fault that the ships which are left show.
    pub fn fleet_fault(&self) -> Option<Fault> {
        let remaining = self.remaining();
        if let Some(index) = remaining.left.iter().position(|&left| left < 0) {
            return Some(Fault::TooMany(index as u8 + 1));
        }
        let crowded = remaining.lengths().find_map(|(length, left)| {
            let places = remaining.places(length).len();
            (places < left).then_some(Fault::NoPlace { length, places })
        });
        // A whole ship with a given middle at its end is not what the given shows.
        let ends = || {
            let [across, down] = Orientation::BOTH.map(|way| {
                self.marks.ship.after(way.index_step()) & self.marks.ship.before(way.index_step())
            });
            ((self.clues.prepared.middles & remaining.found) - across - down)
                .first()
                .map(Fault::Middle)
        };
        crowded
            .or_else(|| (self.marks.ship - remaining.reach()).first().map(Fault::Stranded))
            .or_else(ends)
    }

    pub fn fault(&self) -> Option<Fault> {
        self.plain_fault().or_else(|| self.fleet_fault())
    }
}
