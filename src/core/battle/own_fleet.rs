//! A fleet as its owner knows it: the only thing that can answer a shot.

use crate::core::{
    Attack, Cell, CellSet, Hits, Layout, Misses, Observation, Order, Outcome, Report, Shot,
};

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
            Order::Volley(ref cells) => self.answer_volley(seen, cells),
            Order::Attack(attack) => {
                let reach = seen.reach(attack);
                let first_ship = reach.iter().copied().find(|&cell| self.occupied.contains(cell));
                match attack {
                    Attack::Sonar(_) => Report { shots: Vec::new(), contact: first_ship.is_some() },
                    Attack::Torpedo(..) => self.fire_at(first_ship.as_slice(), seen, Misses::Blind),
                    _ => self.fire_at(&reach, seen, Misses::Blind),
                }
            }
        }
    }

    pub(super) fn answer_volley(&self, seen: &Observation, cells: &[Cell]) -> Report {
        self.fire_at(cells, seen, seen.telling())
    }

    fn fire_at(&self, cells: &[Cell], seen: &Observation, telling: Misses) -> Report {
        let (mut hits, unhit) = (seen.hits(), self.occupied - seen.hits());
        let shot = |&cell: &Cell| {
            let outcome = match self.occupied.contains(cell) {
                true => {
                    hits.insert(cell);
                    self.hit_at(cell, hits, seen.rules().hits)
                }
                false => miss_at(cell, unhit, telling),
            };
            Shot { cell, outcome }
        };
        Report { shots: cells.iter().map(shot).collect(), contact: false }
    }

    /// `hits` include `cell`.
    fn hit_at(&self, cell: Cell, hits: CellSet, telling: Hits) -> Outcome {
        let struck = self.layout.ships().iter().find(|ship| ship.cells().contains(cell));
        match (struck, struck.is_some_and(|ship| hits.contains_all(ship.cells())), telling) {
            (Some(ship), true, Hits::Hidden) => Outcome::SunkUnseen(ship.kind),
            (Some(&ship), true, _) => Outcome::Sunk(ship),
            (Some(ship), false, Hits::Named) => Outcome::Named(ship.kind),
            _ => Outcome::Hit,
        }
    }
}

fn miss_at(cell: Cell, unhit: CellSet, telling: Misses) -> Outcome {
    let range = || unhit.iter().map(|other| cell.distance_to(other)).min();
    match telling {
        Misses::Near if range() == Some(1) => Outcome::Near,
        Misses::Range => range().map_or(Outcome::Miss, Outcome::Range),
        Misses::Blind | Misses::Near => Outcome::Miss,
    }
}
