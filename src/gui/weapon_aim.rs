//! A weapon that is chosen, and where it points before it is launched.

use crate::core::{Attack, Cell, Direction, Orientation, Size, Weapon};
use crate::language::Transpose as _;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeaponAim {
    pub weapon: Weapon,
    /// The line of a broadside or a torpedo.
    way: Orientation,
    /// `None` until a cell is pointed at.
    cell: Option<Cell>,
    size: Size,
}

impl WeaponAim {
    pub fn new(weapon: Weapon, size: Size) -> Self {
        Self { weapon, way: Orientation::Horizontal.as_drawn(), cell: None, size }
    }

    pub const fn of(attack: Attack, size: Size) -> Self {
        let way = match attack {
            Attack::Broadside(_, way) => way,
            Attack::Torpedo(_, Direction::North | Direction::South) => Orientation::Vertical,
            _ => Orientation::Horizontal,
        };
        Self { weapon: attack.weapon(), way, cell: Some(attack.cell()), size }
    }

    pub const fn can_turn(self) -> bool {
        matches!(self.weapon, Weapon::Broadside | Weapon::Torpedo)
    }

    pub const fn turn(&mut self) {
        self.way = self.way.turned();
    }

    /// A torpedo that is brought to an edge cell enters there.
    pub fn point_at(&mut self, cell: Cell) {
        if self.cell.replace(cell) != Some(cell) && self.weapon == Weapon::Torpedo {
            let is_rim =
                |line: fn(Cell) -> i32| [0, line(self.size.last_cell())].contains(&line(cell));
            match (is_rim(Cell::row), is_rim(Cell::column)) {
                (true, false) => self.way = Orientation::Vertical,
                (false, true) => self.way = Orientation::Horizontal,
                _ => {}
            }
        }
    }

    pub const fn unaimed(self) -> Self {
        Self { cell: None, ..self }
    }

    /// The nearest aim that fits the grid. A torpedo comes from the nearer end of its line.
    pub fn attack(self) -> Option<Attack> {
        let (cell, last) = (self.cell?, self.size.last_cell());
        let (row, column) = (cell.row(), cell.column());
        let (inner_row, inner_column) =
            (row.clamp(1, last.row() - 1), column.clamp(1, last.column() - 1));
        Some(match (self.weapon, self.way) {
            (Weapon::Strike, _) => Attack::Strike(cell),
            (Weapon::Barrage, _) => Attack::Barrage(Cell::new(inner_row, inner_column)?),
            (Weapon::Sonar, _) => Attack::Sonar(Cell::new(inner_row, inner_column)?),
            (Weapon::Broadside, way @ Orientation::Horizontal) => {
                Attack::Broadside(Cell::new(row, inner_column)?, way)
            }
            (Weapon::Broadside, way) => Attack::Broadside(Cell::new(inner_row, column)?, way),
            (Weapon::Torpedo, Orientation::Horizontal) if 2 * column <= last.column() => {
                Attack::Torpedo(Cell::new(row, 0)?, Direction::East)
            }
            (Weapon::Torpedo, Orientation::Horizontal) => {
                Attack::Torpedo(Cell::new(row, last.column())?, Direction::West)
            }
            (Weapon::Torpedo, _) if 2 * row <= last.row() => {
                Attack::Torpedo(Cell::new(0, column)?, Direction::South)
            }
            (Weapon::Torpedo, _) => {
                Attack::Torpedo(Cell::new(last.row(), column)?, Direction::North)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Choice as _;

    #[test]
    fn every_cell_gives_an_aim_that_fits_and_every_such_aim_can_be_made() {
        let sizes = [(6, 6), (9, 9), (10, 14), (15, 7)].map(|it| Size::new(it.0, it.1).unwrap());
        for (&weapon, size) in Weapon::ALL.iter().flat_map(|it| sizes.map(|size| (it, size))) {
            let mut made = Vec::new();
            for cell in size.cells() {
                let mut aim = WeaponAim::new(weapon, size);
                aim.point_at(cell);
                made.push(aim.attack().unwrap());
                aim.turn();
                made.push(aim.attack().unwrap());
            }
            assert!(made.iter().all(|attack| attack.fits(size)));
            for attack in Attack::all(weapon, size) {
                assert!(made.contains(&attack), "{attack}");
                assert_eq!(WeaponAim::of(attack, size).attack(), Some(attack));
            }
        }
    }
}
