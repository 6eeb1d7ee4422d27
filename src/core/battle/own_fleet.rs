//! A fleet as its owner knows it: the only thing that can answer a shot.

use crate::core::{Attack, Cell, CellSet, Layout, Observation, Order, Outcome, Report, Shot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnFleet {
    layout: Layout,
    /// `layout.cells()`, which every shot asks for.
    occupied: CellSet,
}

impl OwnFleet {
    pub fn new(layout: Layout) -> Self {
        Self { occupied: layout.cells(), layout }
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// `seen` is what the other seat knew before its order. Every shot lands, even after the
    /// last ship has sunk.
    pub fn answer(&self, seen: &Observation, order: &Order) -> Report {
        match *order {
            Order::Volley(ref cells) => self.fire_at(cells, seen),
            Order::Attack(attack) => {
                let reach = seen.reach(attack);
                let first_ship = reach.iter().copied().find(|&cell| self.occupied.contains(cell));
                match attack {
                    Attack::Sonar(_) => Report { shots: Vec::new(), contact: first_ship.is_some() },
                    Attack::Torpedo(..) => self.fire_at(first_ship.as_slice(), seen),
                    _ => self.fire_at(&reach, seen),
                }
            }
        }
    }

    fn fire_at(&self, cells: &[Cell], seen: &Observation) -> Report {
        let mut hits = seen.hits();
        let shot = |&cell: &Cell| {
            let outcome = self.outcome_at(cell, hits);
            hits |= self.occupied & cell.into();
            Shot { cell, outcome }
        };
        Report { shots: cells.iter().map(shot).collect(), contact: false }
    }

    pub(super) fn outcome_at(&self, cell: Cell, earlier_hits: CellSet) -> Outcome {
        if !self.occupied.contains(cell) {
            return Outcome::Miss;
        }
        let hits = earlier_hits | cell.into();
        let struck = self.layout.ships().iter().find(|ship| ship.cells().contains(cell));
        let sunk = struck.filter(|ship| hits.contains_all(ship.cells()));
        sunk.map_or(Outcome::Hit, |&ship| Outcome::Sunk(ship))
    }
}
