//! One step that a rule allows, small enough to explain in a sentence.

use crate::core::puzzle::clues::Given;
use crate::core::puzzle::position::{Fault, Position};
use crate::core::puzzle::rules::Rule;
use crate::core::{Cell, CellSet, Choice as _, Line, Mark, Orientation, Placement, Placements};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: Rule,
    pub reason: Reason,
    /// The cells that get the rule's mark.
    pub cells: CellSet,
    pub grounds: Grounds,
}

/// The facts that a step's sentence needs. A piece is ship cells that may not be a whole ship yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    LineFull {
        line: Line,
        total: u8,
    },
    /// The line has as many open cells as it `needs`.
    LineNeedsAll {
        line: Line,
        needs: usize,
    },
    GivenGoesOn(Cell, Given),
    GivenWater(Cell, Given),
    Corners {
        piece: CellSet,
    },
    /// The middle runs this way, as it `is_blocked` the other way or else has a ship cell beside it.
    MiddleGoesOn {
        middle: Cell,
        way: Orientation,
        is_blocked: bool,
    },
    Ends {
        piece: CellSet,
        length: u8,
    },
    OnlyPlace {
        length: u8,
        ships: usize,
    },
    /// A ship cell would make a piece longer than the `longest` ship that is left.
    TooLong {
        piece: CellSet,
        longest: u8,
    },
    /// No ship that is left covers both the piece and the cell.
    CannotGrow {
        piece: CellSet,
    },
    /// The cells lie in gaps that are too small for the `shortest` ship that is left.
    Gap {
        shortest: u8,
    },
    /// No ship of one is left, and a longer one on this cell would break a total or have no room.
    NoRoom(Cell),
    /// `is_outgrown` if no ship of the piece's `length` is left.
    MustGrow {
        piece: CellSet,
        length: usize,
        is_outgrown: bool,
    },
    Shared {
        length: u8,
        ships: usize,
    },
    RuledOut {
        length: u8,
        ships: usize,
    },
}

/// What a step or a contradiction rests on, for a picture of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grounds {
    pub line: Option<Line>,
    pub cells: CellSet,
    /// The length of the ships that it is about, and where they could lie.
    pub length: Option<u8>,
    pub places: Vec<Placement>,
}

impl Step {
    pub const fn mark(&self) -> Mark {
        self.rule.mark()
    }
}

impl Grounds {
    pub(super) fn of_cells(cells: impl Into<CellSet>) -> Self {
        Self { cells: cells.into(), ..Self::default() }
    }
}

impl Position<'_> {
    /// The simplest step that marks cells in `area`, less any loose water outside it.
    pub fn simplest_step(&self, area: CellSet) -> Option<Step> {
        Rule::ALL.iter().find_map(|&rule| self.step(rule, self.concludes(rule) & area))
    }

    /// The part of what `rule` concludes, `all`, that has one reason.
    fn step(&self, rule: Rule, all: CellSet) -> Option<Step> {
        let (first, ship) = (all.first()?, self.marks.ship);
        let beside = |near: CellSet| Some(ship.joined_to((near & ship).first()?));
        let own = CellSet::from(first);
        let (reason, cells, grounds) = match rule {
            Rule::LineFull | Rule::LineNeedsAll => self.line_step(rule, all)?,
            Rule::GivenGoesOn | Rule::GivenWater => self.given_step(rule, all)?,
            Rule::Corners => {
                let piece = beside(own.corners())?;
                (Reason::Corners { piece }, piece.corners(), Grounds::of_cells(piece))
            }
            Rule::MiddleGoesOn => self.middle_step(all)?,
            Rule::Ends => {
                let length = self.clues.longest();
                let mut pieces = own.with_sides().iter().map(|cell| ship.joined_to(cell));
                let piece = pieces.find(|piece| piece.len() >= length.into())?;
                (Reason::Ends { piece, length }, piece.with_sides(), Grounds::of_cells(piece))
            }
            Rule::OnlyPlace => {
                let (length, ships) = self.remaining().lengths().next()?;
                (Reason::OnlyPlace { length, ships }, self.open, self.grounds_of_length(length))
            }
            Rule::NoRoom => self.no_room_step(first, all),
            Rule::MustGrow => {
                let way =
                    Orientation::BOTH.into_iter().find(|&way| self.growth(way).contains(first))?;
                let ends = own.next_to(way.index_step()).iter().map(|cell| ship.joined_to(cell));
                let piece = ends
                    .filter(|it| !it.is_empty())
                    .find(|&it| self.places_over(it).all(|place| place.cells().contains(first)))?;
                let (length, left) = (piece.len(), self.remaining().left);
                let is_outgrown = left.get(length - 1) == Some(&0);
                let grounds = Grounds {
                    places: self.places_over(piece).collect(),
                    ..Grounds::of_cells(piece)
                };
                (Reason::MustGrow { piece, length, is_outgrown }, own, grounds)
            }
            Rule::Shared | Rule::RuledOut => {
                self.remaining().lengths().find_map(|(length, ships)| {
                    let cells = self.common(rule, length, ships);
                    let reason = match rule {
                        Rule::Shared => Reason::Shared { length, ships },
                        _ => Reason::RuledOut { length, ships },
                    };
                    cells.intersects(all).then(|| (reason, cells, self.grounds_of_length(length)))
                })?
            }
        };
        // A line or a ship that was only partly filled in would belie the step's sentence.
        let is_whole = grounds.line.is_some() || rule.mark() == Mark::Ship;
        let cells = cells & if is_whole { self.concludes(rule) } else { all };
        Some(Step { rule, reason, cells, grounds })
    }

    /// The line that gives the most cells.
    fn line_step(&self, rule: Rule, all: CellSet) -> Option<(Reason, CellSet, Grounds)> {
        let size = self.clues.size();
        let applies = |line: &Line| {
            let tally = &self.tallies[line.way as usize];
            (if rule == Rule::LineFull { tally.full } else { tally.needs_all }) >> line.index & 1
                == 1
        };
        let line =
            Line::all(size).filter(applies).min_by_key(|line| (all - line.cells(size)).len())?;
        let (total, cells) = (self.clues.total(line)?, line.cells(size));
        let reason = match rule {
            Rule::LineFull => Reason::LineFull { line, total },
            _ => Reason::LineNeedsAll { line, needs: (cells & self.open).len() },
        };
        Some((reason, cells, self.grounds_of_line(line)))
    }

    fn given_step(&self, rule: Rule, all: CellSet) -> Option<(Reason, CellSet, Grounds)> {
        self.clues.givens().find_map(|(cell, given)| {
            let implied = given.implies(cell, self.clues.size());
            let (reason, cells) = match rule {
                Rule::GivenGoesOn => (Reason::GivenGoesOn(cell, given), implied.ship),
                _ => (Reason::GivenWater(cell, given), implied.water),
            };
            cells.intersects(all).then(|| (reason, cells, Grounds::of_cells(cell)))
        })
    }

    fn middle_step(&self, all: CellSet) -> Option<(Reason, CellSet, Grounds)> {
        let (blocked, middles) = (self.blocked_middles(), self.clues.prepared.middles);
        let mut ways = middles.iter().flat_map(|middle| Orientation::BOTH.map(|way| (middle, way)));
        ways.find_map(|(middle, way)| {
            let (own, is_blocked) =
                (CellSet::from(middle), blocked[way.turned() as usize].contains(middle));
            let cells = own.next_to(way.index_step());
            let witness = match is_blocked {
                true => own.next_to(way.turned().index_step()) & self.marks.water,
                false => cells & self.marks.ship,
            };
            let reason = Reason::MiddleGoesOn { middle, way, is_blocked };
            (cells.intersects(all) && (is_blocked || !witness.is_empty()))
                .then(|| (reason, cells, Grounds::of_cells(own | witness)))
        })
    }

    /// A gap is the easiest to see, so it comes first.
    fn no_room_step(&self, cell: Cell, all: CellSet) -> (Reason, CellSet, Grounds) {
        let (ship, remaining) = (self.marks.ship, self.remaining());
        if let Some((shortest, _)) = remaining.lengths().last() {
            let gaps =
                all - ship.with_surround() - Placements::within(shortest, self.open | ship).cells();
            if !gaps.is_empty() {
                return (
                    Reason::Gap { shortest },
                    gaps,
                    Grounds { length: Some(shortest), ..Grounds::default() },
                );
            }
        }
        let joined = |cell: Cell| (ship | cell.into()).joined_to(cell);
        let Some(piece) = (joined(cell) & ship).first().map(|first| ship.joined_to(first)) else {
            return (
                Reason::NoRoom(cell),
                cell.into(),
                Grounds { length: Some(1), ..Grounds::default() },
            );
        };
        let grounds = Grounds::of_cells(joined(cell) & ship);
        match remaining.longest().filter(|&longest| joined(cell).len() > longest.into()) {
            Some(longest) => {
                let is_too_long = |&end: &Cell| {
                    joined(end).contains_all(piece) && joined(end).len() > longest.into()
                };
                let cells = all.iter().filter(is_too_long).collect();
                (
                    Reason::TooLong { piece, longest },
                    cells,
                    Grounds { length: Some(longest), ..grounds },
                )
            }
            None => (Reason::CannotGrow { piece }, piece.with_sides(), grounds),
        }
    }

    fn places_over(&self, piece: CellSet) -> impl Iterator<Item = Placement> {
        let remaining = self.remaining();
        remaining
            .lengths()
            .flat_map(move |(length, _)| remaining.places(length).meeting(piece).iter())
    }

    fn grounds_of_line(&self, line: Line) -> Grounds {
        Grounds {
            line: Some(line),
            ..Grounds::of_cells(line.cells(self.clues.size()) & self.marks.ship)
        }
    }

    fn grounds_of_length(&self, length: u8) -> Grounds {
        let places = self.remaining().places(length).iter().collect();
        Grounds { length: Some(length), places, ..Grounds::default() }
    }

    /// `before` is the position from which the what-if began.
    pub(super) fn grounds_of_fault(&self, fault: Fault, before: &Self) -> Grounds {
        let ship = self.marks.ship;
        match fault {
            Fault::Over(line) | Fault::Short(line) => self.grounds_of_line(line),
            Fault::Touching(cell) => {
                Grounds::of_cells((CellSet::from(cell).corners() & ship) | cell.into())
            }
            Fault::Middle(cell) | Fault::Stranded(cell) => Grounds::of_cells(ship.joined_to(cell)),
            Fault::NoPlace { length, places: 0 } => before.grounds_of_length(length),
            Fault::NoPlace { length, .. } => self.grounds_of_length(length),
            Fault::TooMany(length) => {
                let is_one = |&cell: &Cell| ship.joined_to(cell).len() == usize::from(length);
                let cells: CellSet = self.remaining().found.iter().filter(is_one).collect();
                Grounds { length: Some(length), ..Grounds::of_cells(cells) }
            }
        }
    }
}
