//! The kinds of habit that the Admiral looks for.

use crate::core::{Cell, Orientation, Placement, PlacementMap, Size};

/// One way to sort placements into groups that a player may like or shun.
#[derive(Clone, Copy)]
pub enum HabitKind {
    /// Along the rim, end on to it, one cell in, or further.
    Edge,
    Orientation,
    /// Which ninth of the grid holds the ship's middle.
    Region,
    /// The very placement, on a grid of this size.
    Spot,
}

impl HabitKind {
    pub const ALL: [Self; 4] = [Self::Edge, Self::Orientation, Self::Region, Self::Spot];

    pub const fn groups(self) -> usize {
        match self {
            Self::Edge => 4,
            Self::Orientation => 2,
            Self::Region => 9,
            Self::Spot => Size::ALL.len() * PlacementMap::SLOTS,
        }
    }

    /// Roughly the share of a fleet that one group holds.
    pub const fn share(self) -> f64 {
        match self {
            Self::Spot => 0.01,
            _ => 1.0 / self.groups() as f64,
        }
    }

    pub fn group(self, placement: Placement, size: Size) -> usize {
        let side = i32::from(size.side());
        let (head, tail) = (placement.head, placement.tail());
        match self {
            Self::Edge => {
                let above_or_below = head.row().min(side - 1 - tail.row());
                let beside = head.column().min(side - 1 - tail.column());
                let abeam = match placement.orientation {
                    Orientation::Horizontal => above_or_below,
                    Orientation::Vertical => beside,
                };
                if abeam == 0 { 0 } else { 1 + above_or_below.min(beside).min(2) as usize }
            }
            Self::Orientation => placement.orientation as usize,
            Self::Region => {
                let third =
                    |along: fn(Cell) -> i32| (along(head) + along(tail) + 1) * 3 / (2 * side);
                (3 * third(Cell::row) + third(Cell::column)) as usize
            }
            Self::Spot => {
                usize::from(Size::LARGEST.side() - size.side()) * PlacementMap::SLOTS
                    + PlacementMap::slot(placement)
            }
        }
    }
}
