//! The kinds of ship, and one ship lying on the grid.

use crate::core::{Cell, CellSet, Choice as _, STRIDE, Size};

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

    /// `length` cells from `head` on, as far as the largest grid goes.
    #[inline]
    pub fn run(self, head: Cell, length: u8) -> CellSet {
        /// Looking a run up is several times quicker than shifting four words.
        static RUNS: [[[CellSet; Cell::SLOTS]; 2]; 5] = {
            let (mut runs, mut at) = ([[[CellSet::EMPTY; Cell::SLOTS]; 2]; 5], 0);
            while at < runs.len() * Cell::SLOTS {
                let (shape, index) = (at / Cell::SLOTS, at % Cell::SLOTS);
                let (head, length) = (Cell::from_index(index as u8), shape as u8 + 1);
                runs[shape][0][index] = CellSet::block(head, 1, length);
                runs[shape][1][index] = CellSet::block(head, length, 1);
                at += 1;
            }
            runs
        };
        RUNS[usize::from(length) - 1][self as usize][head.index()]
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
        self.orientation.run(self.head, self.kind.length())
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
        let row = self.head.row().min(size.last_cell().row() - reach * down);
        let column = self.head.column().min(size.last_cell().column() - reach * right);
        Self { head: Cell::new(row, column).unwrap_or(self.head), orientation, ..self }
    }
}
