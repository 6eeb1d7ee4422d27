//! The kinds of ship, and one ship lying on the grid.

use std::fmt;

use super::cell::{MAX_SIDE, STRIDE};
use super::{Cell, CellSet, Size};

/// Ordered longest first, as layouts are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ShipKind {
    Carrier,
    Battleship,
    Destroyer,
    Submarine,
    Cruiser,
    PatrolBoat,
}

impl ShipKind {
    pub const ALL: [Self; 6] = [
        Self::Carrier,
        Self::Battleship,
        Self::Destroyer,
        Self::Submarine,
        Self::Cruiser,
        Self::PatrolBoat,
    ];

    pub const fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Destroyer | Self::Submarine => 3,
            Self::Cruiser => 2,
            Self::PatrolBoat => 1,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Carrier => "aircraft carrier",
            Self::Battleship => "battleship",
            Self::Destroyer => "destroyer",
            Self::Submarine => "submarine",
            Self::Cruiser => "cruiser",
            Self::PatrolBoat => "patrol boat",
        }
    }

    /// "a cruiser", "an aircraft carrier" or "3 cruisers".
    pub fn counted(self, count: usize) -> String {
        match (self, count) {
            (Self::Carrier, 1) => format!("an {self}"),
            (_, 1) => format!("a {self}"),
            _ => format!("{count} {self}s"),
        }
    }

    /// "an aircraft carrier and 2 cruisers", for kinds that are in order.
    pub fn list(kinds: &[Self]) -> String {
        let groups = kinds.chunk_by(|a, b| a == b);
        super::wording::join(groups.map(|group| group[0].counted(group.len())), "and")
    }
}

impl fmt::Display for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    Horizontal,
    Vertical,
}

impl Orientation {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Self::Horizontal => 'h',
            Self::Vertical => 'v',
        }
    }

    /// The rows and columns from one cell of a ship to the next.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Horizontal => (0, 1),
            Self::Vertical => (1, 0),
        }
    }

    /// The same step, in [`Cell::index`].
    pub const fn index_step(self) -> u8 {
        match self {
            Self::Horizontal => 1,
            Self::Vertical => STRIDE,
        }
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// A ship at a place, which need not be legal. Its head is its top-left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    pub kind: ShipKind,
    pub head: Cell,
    pub orientation: Orientation,
}

impl Ship {
    /// The cells that it covers, less any beyond the largest grid.
    pub fn cells(self) -> CellSet {
        let length = |from: i32| self.kind.length().min(MAX_SIDE - from as u8);
        let shape = match self.orientation {
            Orientation::Horizontal => CellSet::corner(1, length(self.head.column())),
            Orientation::Vertical => CellSet::corner(length(self.head.row()), 1),
        };
        CellSet::from_bits(shape.bits() << self.head.index())
    }

    pub fn is_within(self, size: Size) -> bool {
        let cells = self.cells();
        cells.len() == usize::from(self.kind.length()) && size.cells().contains_all(cells)
    }

    /// Every way for a ship to lie wholly on `room`. A one-cell ship counts once, as horizontal.
    pub fn placements(kind: ShipKind, room: CellSet) -> impl Iterator<Item = Self> {
        let ways = if kind.length() == 1 { 1 } else { 2 };
        Orientation::BOTH.into_iter().take(ways).flat_map(move |orientation| {
            let shifted = |along| room.bits() >> (along * orientation.index_step());
            let heads = (0..kind.length()).fold(u128::MAX, |all, along| all & shifted(along));
            CellSet::from_bits(heads).iter().map(move |head| Self { kind, head, orientation })
        })
    }

    /// Turned about its head, then slid back as far as the grid's edge demands.
    pub fn rotated(self, size: Size) -> Self {
        let orientation = self.orientation.turned();
        let (down, right) = orientation.step();
        let reach = i32::from(self.kind.length()) - 1;
        let last = i32::from(size.side()) - 1;
        let row = self.head.row().min(last - reach * down);
        let column = self.head.column().min(last - reach * right);
        Self { head: Cell::new(row, column).unwrap_or(self.head), orientation, ..self }
    }

    /// As in a layout: `a1h5`.
    pub fn notation(self) -> String {
        let letter = self.orientation.letter();
        format!("{}{letter}{}", self.head, self.kind.length())
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {} {}", self.kind, self.head, self.orientation)
    }
}
