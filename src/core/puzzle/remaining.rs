//! The ships that the marks have yet to show whole, and where they could lie.

use crate::core::puzzle::clues::Clues;
use crate::core::{CellSet, LONGEST_SHIP, Marks, Orientation, Placements, cells_of_lines};

/// Arrays are by length, from 1, or else by [`Orientation`].
#[derive(Default)]
pub struct Remaining {
    /// The cells of the ships that are whole, with water or the edge at both ends.
    pub found: CellSet,
    /// Below zero where more ships are found than the fleet has.
    pub left: [i8; LONGEST_SHIP],
    /// The heads of the places for the ships that are left.
    heads: [[CellSet; 2]; LONGEST_SHIP],
    /// The cells that the places cover, and those on which they start and end.
    pub covered: [CellSet; 2],
    pub starts: [CellSet; 2],
    pub ends: [CellSet; 2],
}

/// For each orientation and each number from 1, the lines that have room for fewer new ship cells.
pub type Shortfalls = [[u16; LONGEST_SHIP]; 2];

impl Remaining {
    pub fn new(clues: &Clues, marks: Marks, shortfalls: &Shortfalls) -> Self {
        let mut it = Self { left: clues.prepared.counts, ..Self::default() };
        it.find_ships(clues, marks);
        it.find_places::<0>(clues, marks, shortfalls);
        it.find_places::<1>(clues, marks, shortfalls);
        it
    }

    fn find_ships(&mut self, clues: &Clues, marks: Marks) {
        let dry = clues.prepared.grid - marks.water;
        let mut singles = marks.ship;
        for step in Orientation::BOTH.map(Orientation::index_step) {
            let (closed_before, closed_after) =
                (marks.ship - dry.after(step), marks.ship - dry.before(step));
            singles = singles & closed_before & closed_after;
            let mut reached = closed_before;
            for length in 2..=clues.longest() {
                reached = reached.after(step) & marks.ship;
                let tails = reached & closed_after;
                if !tails.is_empty() {
                    self.left[usize::from(length) - 1] -= tails.len() as i8;
                    self.found |= tails.starts_that_reach(length, step);
                }
            }
        }
        self.left[0] -= singles.len() as i8;
        self.found |= singles;
    }

    /// A place holds no water, touches no other ship cell, and fits the total of its own line.
    /// With the orientation as a constant, each shift of a set is a few instructions.
    fn find_places<const WAY: usize>(
        &mut self,
        clues: &Clues,
        marks: Marks,
        shortfalls: &Shortfalls,
    ) {
        let way = Orientation::BOTH[WAY];
        let (step, middles) = (way.index_step(), clues.prepared.middles);
        let alongside = marks.ship.next_to(way.turned().index_step());
        let mut room =
            clues.prepared.grid - marks.water - self.found - alongside - alongside.next_to(step);
        let (mut open, mut bad_tails) = (room - marks.ship, marks.ship.before(step) | middles);
        let mut heads = room - marks.ship.after(step) - middles;
        // The heads of the runs with more than 0, 1, 2 … cells still to mark.
        let mut more_than = [CellSet::EMPTY; LONGEST_SHIP];
        for length in 1..=self.longest().unwrap_or(0) {
            let index = usize::from(length) - 1;
            for count in (0..=index).rev() {
                more_than[count] |= if count == 0 { open } else { open & more_than[count - 1] };
                heads -= more_than[count] & cells_of_lines(way, shortfalls[WAY][count]);
            }
            heads = heads & room;
            if self.left[index] > 0 {
                let places = heads - bad_tails;
                // A ship of one lies both ways, and is counted as horizontal.
                if length > 1 || way == Orientation::Horizontal {
                    self.heads[index][WAY] = places;
                    self.starts[WAY] |= places;
                    self.ends[WAY] |= (1..length).fold(places, |cells, _| cells.after(step));
                    self.covered[WAY] |= places.runs(length, step);
                }
            }
            [room, open, bad_tails] = [room, open, bad_tails].map(|cells| cells.before(step));
        }
    }

    pub fn places(&self, length: u8) -> Placements {
        Placements::of_heads(length, self.heads[usize::from(length) - 1])
    }

    /// Each length that has ships left, longest first, and how many.
    pub fn lengths(&self) -> impl Iterator<Item = (u8, usize)> {
        let left = |length: u8| (length, self.left[usize::from(length) - 1].max(0) as usize);
        (1..=LONGEST_SHIP as u8).rev().map(left).filter(|&(_, left)| left > 0)
    }

    pub fn longest(&self) -> Option<u8> {
        self.lengths().next().map(|(length, _)| length)
    }

    /// The cells that any ship, found or not, could cover.
    pub fn reach(&self) -> CellSet {
        self.found | self.covered[0] | self.covered[1]
    }
}
