//! The kinds of habit that the Admiral looks for.

use crate::core::ai::habits::forecast::Forecast;
use crate::core::ai::habits::model::HabitModel;
use crate::core::{Cell, Layout, Orientation, Placement, PlacementMap, Size};

/// One way to sort placements into groups that a player may like or shun.
#[derive(Clone, Copy)]
pub enum HabitKind {
    /// Along the rim, end on to it, one cell in, or further.
    Edge,
    Orientation,
    /// Which ninth of the grid holds the ship's middle.
    Region,
    /// The very placement, which carries over only to a grid of the same size.
    Spot,
}

impl HabitKind {
    pub const ALL: [Self; 4] = [Self::Edge, Self::Orientation, Self::Region, Self::Spot];

    pub fn model(self) -> HabitModel {
        match self {
            Self::Edge => HabitModel::new(4, 1.0 / 4.0),
            Self::Orientation => HabitModel::new(2, 1.0 / 2.0),
            Self::Region => HabitModel::new(9, 1.0 / 9.0),
            Self::Spot => HabitModel::new(PlacementMap::SLOTS, 0.01),
        }
    }

    /// Leans `forecast` as `model` says.
    pub fn adjust(self, model: &HabitModel, forecast: &mut Forecast) {
        let size = forecast.size;
        forecast.scale(|placement| model.factor(self.group(placement, size)));
    }

    /// Teaches `model` a layout, and adjusts `forecast` as it would have done beforehand.
    pub fn observe(self, model: &mut HabitModel, layout: &Layout, forecast: &mut Forecast) {
        let size = forecast.size;
        let group = |placement| self.group(placement, size);
        let found: Vec<_> = layout.ships().iter().map(|&ship| group(ship.into())).collect();
        let expected: Vec<_> =
            forecast.ships().map(|(place, ships)| (group(place), ships)).collect();
        self.adjust(model, forecast);
        model.observe(&found, &expected);
    }

    pub fn group(self, placement: Placement, size: Size) -> usize {
        let (rows, columns) = (i32::from(size.rows()), i32::from(size.columns()));
        let (head, tail) = (placement.head, placement.tail());
        match self {
            Self::Edge => {
                let above_or_below = head.row().min(rows - 1 - tail.row());
                let beside = head.column().min(columns - 1 - tail.column());
                let abeam = match placement.orientation {
                    Orientation::Horizontal => above_or_below,
                    Orientation::Vertical => beside,
                };
                if abeam == 0 { 0 } else { 1 + above_or_below.min(beside).min(2) as usize }
            }
            Self::Orientation => placement.orientation as usize,
            Self::Region => {
                let third = |along: fn(Cell) -> i32, side: i32| {
                    (along(head) + along(tail) + 1) * 3 / (2 * side)
                };
                (3 * third(Cell::row, rows) + third(Cell::column, columns)) as usize
            }
            Self::Spot => PlacementMap::slot(placement),
        }
    }
}
