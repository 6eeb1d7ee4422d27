//! What a puzzle tells: its fleet, its totals and its given cells.

use std::collections::BTreeMap;

use crate::core::{
    Cell, CellSet, Direction, FleetSpec, LONGEST_SHIP, Line, Mark, Marks, STRIDE, Size,
};

/// Stands for a total that is not told. No line can come near it.
pub(super) const UNTOLD: i16 = 100;

crate::core::choice! {
    /// What a given cell shows. Its word is its letter in an id.
    pub enum Given {
        Water = "W",
        Single = "S",
        Top = "T",
        Bottom = "B",
        Left = "L",
        Right = "R",
        Middle = "C",
        AnyPart = "V",
    }
}

impl Given {
    /// What `cell` shows, where the ships cover `solution`.
    pub fn of(cell: Cell, solution: CellSet) -> Self {
        let is_ship = |way| cell.step(way).is_some_and(|next| solution.contains(next));
        let sides = [Direction::North, Direction::South, Direction::West, Direction::East];
        match sides.map(is_ship) {
            _ if !solution.contains(cell) => Self::Water,
            [true, true, ..] | [.., true, true] => Self::Middle,
            [true, ..] => Self::Bottom,
            [_, true, ..] => Self::Top,
            [.., true, _] => Self::Right,
            [.., true] => Self::Left,
            _ => Self::Single,
        }
    }

    pub const fn mark(self) -> Mark {
        if matches!(self, Self::Water) { Mark::Water } else { Mark::Ship }
    }

    /// For the end of a ship, the way to the rest of it.
    pub const fn goes_on(self) -> Option<Direction> {
        match self {
            Self::Top => Some(Direction::South),
            Self::Bottom => Some(Direction::North),
            Self::Left => Some(Direction::East),
            Self::Right => Some(Direction::West),
            _ => None,
        }
    }

    /// What the shape of an end or a ship of one tells of the cells round `cell`.
    pub(super) fn implies(self, cell: Cell, size: Size) -> Marks {
        if self.goes_on().is_none() && self != Self::Single {
            return Marks::default();
        }
        let (own, grid) = (CellSet::from(cell), size.cells());
        let ship = CellSet::from_iter(self.goes_on().and_then(|way| cell.step(way))) & grid;
        // An end that points off the grid cannot be a ship, which leaves no solution.
        let is_possible = self == Self::Single || !ship.is_empty();
        Marks {
            ship,
            water: if is_possible { (own.with_surround() & grid) - own - ship } else { own },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    size: Size,
    fleet: FleetSpec,
    givens: BTreeMap<Cell, Given>,
    /// The rules read these sets in every round, so they are worked out once.
    pub(super) prepared: Prepared,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Prepared {
    pub grid: CellSet,
    /// For the rows and then the columns.
    pub totals: [[i16; STRIDE as usize]; 2],
    /// How many ships have each length, from 1.
    pub counts: [i8; LONGEST_SHIP],
    pub given: Marks,
    /// What the shapes of the givens tell of other cells.
    pub implied: Marks,
    pub middles: CellSet,
}

impl Clues {
    /// `totals` are in the order of [`Line::all`].
    pub(super) fn new(
        size: Size,
        fleet: FleetSpec,
        totals: impl Iterator<Item = Option<u8>>,
    ) -> Self {
        let mut prepared = Prepared { grid: size.cells(), ..Prepared::default() };
        fleet.iter().for_each(|kind| prepared.counts[usize::from(kind.length()) - 1] += 1);
        for (line, total) in Line::all(size).zip(totals) {
            prepared.totals[line.way as usize][usize::from(line.index)] =
                total.map_or(UNTOLD, i16::from);
        }
        Self { size, fleet, givens: BTreeMap::new(), prepared }
    }

    pub(super) fn give(&mut self, cell: Cell, given: Given) {
        self.givens.insert(cell, given);
        let prepared = &mut self.prepared;
        prepared.given = prepared.given | Marks::of(given.mark(), cell);
        prepared.implied = prepared.implied | given.implies(cell, self.size);
        if given == Given::Middle {
            prepared.middles.insert(cell);
        }
    }

    /// Without the givens on `cells`.
    pub fn without(&self, cells: CellSet) -> Self {
        let mut rest =
            Self::new(self.size, self.fleet, Line::all(self.size).map(|it| self.total(it)));
        let kept = self.givens().filter(|(cell, _)| !cells.contains(*cell));
        kept.for_each(|(cell, given)| rest.give(cell, given));
        rest
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub const fn fleet(&self) -> FleetSpec {
        self.fleet
    }

    pub fn longest(&self) -> u8 {
        self.fleet[0].length()
    }

    /// `None` for a total that is not told.
    pub fn total(&self, line: Line) -> Option<u8> {
        let total = self.prepared.totals[line.way as usize][usize::from(line.index)];
        (total != UNTOLD).then_some(total as u8)
    }

    /// In reading order.
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Given)> {
        self.givens.iter().map(|(&cell, &given)| (cell, given))
    }

    pub fn given_at(&self, cell: Cell) -> Option<Given> {
        self.givens.get(&cell).copied()
    }

    /// The given cells, as marks.
    pub const fn given(&self) -> Marks {
        self.prepared.given
    }
}
