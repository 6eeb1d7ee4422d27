//! A weapon with its aim, and the shape that it makes on a grid.

use crate::core::{Cell, CellSet, Choice as _, Direction, Orientation, Size, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Barrage(Cell),
    Strike(Cell),
    /// Where the torpedo enters, and its heading.
    Torpedo(Cell, Direction),
    Broadside(Cell, Orientation),
    Sonar(Cell),
}

impl Attack {
    /// Each way to aim `weapon` at `cell`, whether or not it fits there.
    pub fn at(weapon: Weapon, cell: Cell) -> Vec<Self> {
        match weapon {
            Weapon::Barrage => vec![Self::Barrage(cell)],
            Weapon::Strike => vec![Self::Strike(cell)],
            Weapon::Torpedo => Direction::ALL.iter().map(|&way| Self::Torpedo(cell, way)).collect(),
            Weapon::Broadside => Orientation::BOTH.map(|way| Self::Broadside(cell, way)).to_vec(),
            Weapon::Sonar => vec![Self::Sonar(cell)],
        }
    }

    /// Every aim of `weapon` that fits the grid.
    pub fn all(weapon: Weapon, size: Size) -> impl Iterator<Item = Self> {
        let aims = size.cells().iter().flat_map(move |cell| Self::at(weapon, cell));
        aims.filter(move |attack| attack.fits(size))
    }

    pub const fn weapon(self) -> Weapon {
        match self {
            Self::Barrage(_) => Weapon::Barrage,
            Self::Strike(_) => Weapon::Strike,
            Self::Torpedo(..) => Weapon::Torpedo,
            Self::Broadside(..) => Weapon::Broadside,
            Self::Sonar(_) => Weapon::Sonar,
        }
    }

    pub const fn cell(self) -> Cell {
        match self {
            Self::Barrage(cell)
            | Self::Strike(cell)
            | Self::Torpedo(cell, _)
            | Self::Broadside(cell, _)
            | Self::Sonar(cell) => cell,
        }
    }

    /// The attack's cells on the grid: in reading order, or in the order that a torpedo runs.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        let cell = self.cell();
        let round = CellSet::from(cell).with_surround() & size.cells();
        let is_in_line = |other: &Cell, way| match way {
            Orientation::Horizontal => other.row() == cell.row(),
            Orientation::Vertical => other.column() == cell.column(),
        };
        match self {
            Self::Barrage(_) | Self::Sonar(_) => round.iter().collect(),
            Self::Strike(_) => {
                let sides = CellSet::from(cell).with_sides() - cell.into();
                (round - sides).iter().collect()
            }
            Self::Broadside(_, way) => round.iter().filter(|it| is_in_line(it, way)).collect(),
            Self::Torpedo(_, heading) => std::iter::successors(Some(cell), |it| it.step(heading))
                .take_while(|&it| size.cells().contains(it))
                .collect(),
        }
    }

    /// A strike may hang over the edge, and a torpedo must come in from it.
    pub fn fits(self, size: Size) -> bool {
        let whole = match self {
            Self::Strike(cell) => return size.cells().contains(cell),
            Self::Barrage(_) | Self::Sonar(_) => 9,
            Self::Broadside(..) => 3,
            Self::Torpedo(_, Direction::East | Direction::West) => size.columns(),
            Self::Torpedo(..) => size.rows(),
        };
        self.cells(size).len() == usize::from(whole)
    }
}
