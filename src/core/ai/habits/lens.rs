//! The kinds of habit that the Admiral looks for.

use crate::core::berth::{Berth, BerthMap};
use crate::core::{Cell, Orientation, Size};

/// One way to sort berths into groups that a player may like or shun.
#[derive(Clone, Copy)]
pub enum Lens {
    /// Along the rim, end on to it, one cell in, or further.
    Edge,
    Orientation,
    /// Which ninth of the grid holds the ship's middle.
    Region,
    /// The very berth, on a grid of this size.
    Spot,
}

impl Lens {
    pub const ALL: [Self; 4] = [Self::Edge, Self::Orientation, Self::Region, Self::Spot];

    pub const fn groups(self) -> usize {
        match self {
            Self::Edge => 4,
            Self::Orientation => 2,
            Self::Region => 9,
            Self::Spot => Size::ALL.len() * BerthMap::SLOTS,
        }
    }

    /// Roughly the share of a fleet that one group holds.
    pub const fn share(self) -> f64 {
        match self {
            Self::Spot => 0.01,
            _ => 1.0 / self.groups() as f64,
        }
    }

    pub fn group(self, berth: Berth, size: Size) -> usize {
        let side = i32::from(size.side());
        let (head, tail) = (berth.head, berth.tail());
        match self {
            Self::Edge => {
                let above_or_below = head.row().min(side - 1 - tail.row());
                let beside = head.column().min(side - 1 - tail.column());
                let abeam = match berth.orientation {
                    Orientation::Horizontal => above_or_below,
                    Orientation::Vertical => beside,
                };
                if abeam == 0 { 0 } else { 1 + above_or_below.min(beside).min(2) as usize }
            }
            Self::Orientation => berth.orientation as usize,
            Self::Region => {
                let third =
                    |along: fn(Cell) -> i32| (along(head) + along(tail) + 1) * 3 / (2 * side);
                (3 * third(Cell::row) + third(Cell::column)) as usize
            }
            Self::Spot => {
                usize::from(Size::LARGEST.side() - size.side()) * BerthMap::SLOTS
                    + BerthMap::slot(berth)
            }
        }
    }
}
