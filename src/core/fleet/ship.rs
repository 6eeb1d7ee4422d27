//! The kinds of ship, and one ship lying on the grid.

use crate::core::{Cell, CellSet, Choice as _, MAX_SIDE, STRIDE, Size};

crate::core::choice! {
    /// Ordered longest first, as layouts are written.
    pub enum ShipKind {
        Carrier = "aircraft carrier",
        Battleship = "battleship",
        Destroyer = "destroyer",
        Submarine = "submarine",
        Cruiser = "cruiser",
        PatrolBoat = "patrol boat",
    }
}

impl ShipKind {
    /// A ship of three is a destroyer.
    pub fn of_length(length: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.length() == length)
    }

    pub const fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Destroyer | Self::Submarine => 3,
            Self::Cruiser => 2,
            Self::PatrolBoat => 1,
        }
    }
}

crate::core::choice! {
    pub enum Orientation {
        Horizontal = "horizontal",
        Vertical = "vertical",
    }
}

impl Orientation {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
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

    /// One step along a ship, in [`Cell::index`].
    pub const fn index_step(self) -> u8 {
        match self {
            Self::Horizontal => 1,
            Self::Vertical => STRIDE,
        }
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
    /// The cells that the ship covers, less any beyond the largest grid.
    pub fn cells(self) -> CellSet {
        let length = |from: i32| self.kind.length().min(MAX_SIDE - from as u8);
        let shape = match self.orientation {
            Orientation::Horizontal => CellSet::corner(1, length(self.head.column())),
            Orientation::Vertical => CellSet::corner(length(self.head.row()), 1),
        };
        shape.moved_to(self.head)
    }

    pub fn is_within(self, size: Size) -> bool {
        let cells = self.cells();
        cells.len() == usize::from(self.kind.length()) && size.cells().contains_all(cells)
    }

    /// Every way for a ship to lie wholly on `room`. A one-cell ship counts once, as horizontal.
    pub fn placements(kind: ShipKind, room: CellSet) -> impl Iterator<Item = Self> {
        let ways = if kind.length() == 1 { 1 } else { 2 };
        Orientation::BOTH.into_iter().take(ways).flat_map(move |orientation| {
            room.run_starts(kind.length(), orientation.index_step()).iter().map(move |head| Self {
                kind,
                head,
                orientation,
            })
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
}
