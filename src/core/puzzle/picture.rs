//! Marks as a player sees them: whole ships, the shapes of the other pieces, and plain mistakes.
//! A picture knows nothing of the solution.

use crate::core::puzzle::clues::Clues;
use crate::core::puzzle::pieces::{pieces, ship_on};
use crate::core::puzzle::position::Position;
use crate::core::{Cell, CellSet, Direction, Line, Marks, Orientation, Ship, ShipKind};

/// What is at one end of a ship cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    Joined,
    Closed,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineState {
    Unmet,
    Met,
    /// The line has too many ship cells, or too much water.
    Broken,
}

pub struct Picture<'a> {
    position: Position<'a>,
    /// The pieces that cannot grow, in reading order.
    pub ships: Vec<Ship>,
    /// The marks that break a rule other than a total.
    pub clashes: CellSet,
}

impl<'a> Picture<'a> {
    pub fn new(clues: &'a Clues, marks: Marks) -> Self {
        let (implied, middles) = (clues.prepared.implied, clues.prepared.middles);
        let clashes =
            (marks.ship & (marks.ship.corners() | implied.water)) | (marks.water & implied.ship);
        let mut it = Self { position: Position::new(clues, marks), ships: Vec::new(), clashes };
        for piece in pieces(marks.ship) {
            let ship = ship_on(piece).filter(|ship| ship.kind.length() <= clues.longest());
            let Some(ship) = ship else {
                it.clashes |= piece;
                continue;
            };
            let ends = match piece.len() {
                1 => piece.with_sides(),
                _ => piece.next_to(ship.orientation.index_step()),
            };
            if !ends.intersects(it.position.open - implied.water)
                || ship.kind.length() == clues.longest()
            {
                let step = ship.orientation.index_step();
                it.clashes |= (piece & middles) - (piece.after(step) & piece.before(step));
                it.ships.push(ship);
            }
        }
        let is_spare = |ship: &&Ship| it.found(ship.kind) > clues.fleet().count_of(ship.kind);
        it.clashes |= it.ships.iter().filter(is_spare).map(|ship| ship.cells()).collect();
        it
    }

    pub const fn clues(&self) -> &'a Clues {
        self.position.clues
    }

    pub const fn marks(&self) -> Marks {
        self.position.marks
    }

    /// How many whole ships of this kind there are, which may be too many.
    pub fn found(&self, kind: ShipKind) -> usize {
        self.ships.iter().filter(|ship| ship.kind == kind).count()
    }

    /// Each ship of the fleet, longest first, and whether it is found.
    pub fn fleet(&self) -> Vec<(ShipKind, bool)> {
        let fleet = self.clues().fleet();
        let of_kind = |same: &[ShipKind]| {
            let (kind, found) = (same[0], self.found(same[0]));
            (0..same.len()).map(move |place| (kind, place < found))
        };
        fleet.chunk_by(PartialEq::eq).flat_map(of_kind).collect()
    }

    pub fn found_in_all(&self) -> usize {
        self.fleet().iter().filter(|(_, is_found)| *is_found).count()
    }

    pub fn state(&self, line: Line) -> LineState {
        match self.position.tallies[line.way as usize].full >> line.index & 1 {
            _ if self.position.is_broken(line) => LineState::Broken,
            1 => LineState::Met,
            _ => LineState::Unmet,
        }
    }

    /// The way that a ship cell runs, if that shows, and what is before and after it.
    pub fn shape(&self, cell: Cell) -> Option<(Orientation, [Joint; 2])> {
        let dry = self.position.open - self.clues().prepared.implied.water;
        let joint = |side| match cell.step(side) {
            Some(next) if self.marks().ship.contains(next) => Joint::Joined,
            Some(next) if dry.contains(next) => Joint::Open,
            _ => Joint::Closed,
        };
        let across = [Direction::West, Direction::East].map(joint);
        let down = [Direction::North, Direction::South].map(joint);
        let is_end = self.clues().given_at(cell).is_some_and(|it| it.goes_on().is_some());
        let runs = |ends: [Joint; 2]| {
            ends.contains(&Joint::Joined) || (is_end && ends.contains(&Joint::Open))
        };
        match (runs(across), runs(down)) {
            (true, false) => Some((Orientation::Horizontal, across)),
            (false, true) => Some((Orientation::Vertical, down)),
            _ => None,
        }
    }
}
