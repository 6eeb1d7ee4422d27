//! The parts of a sea that a doctrine, a refit or a hazard can name.

use serde::{Deserialize, Serialize};

use crate::core::{Cell, CellSet, Sea};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Zone {
    Edge,
    /// The water that shares a side with land.
    Coast,
    Diagonals,
    /// The cells of the second, fourth and so on row that are in such a column too.
    Shoals,
    /// All but the two outer rows and columns on each side.
    Middle,
    /// The second, fourth and so on row.
    Stripes,
}

impl Zone {
    pub fn cells(self, sea: Sea) -> CellSet {
        let (size, water) = (sea.rules.size(), sea.water());
        let those = |is_in: &dyn Fn(&Cell) -> bool| water.iter().filter(is_in).collect();
        match self {
            Self::Edge => size.rim() & water,
            Self::Coast => sea.land.with_sides() & water,
            Self::Diagonals => those(&|cell| {
                [cell.column(), size.last_cell().column() - cell.column()].contains(&cell.row())
            }),
            Self::Shoals => those(&|cell| cell.row() % 2 == 1 && cell.column() % 2 == 1),
            Self::Stripes => those(&|cell| cell.row() % 2 == 1),
            Self::Middle => water - size.rim().with_sides(),
        }
    }
}
