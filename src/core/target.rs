//! A hidden fleet under fire.

use super::{Cell, CellSet, Layout, Observation, Outcome, Refusal, Sea, Shot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    layout: Layout,
    /// `layout.cells()`, which every shot asks for.
    occupied: CellSet,
    seen: Observation,
}

impl Target {
    pub fn new(layout: Layout, sea: Sea) -> Self {
        Self { occupied: layout.cells(), layout, seen: Observation::new(sea) }
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What the side that fires at it knows.
    pub const fn seen(&self) -> &Observation {
        &self.seen
    }

    pub fn is_destroyed(&self) -> bool {
        self.seen.afloat_count() == 0
    }

    /// Every cell is checked before any is fired at, and all of them land, even after the
    /// last ship has sunk.
    pub fn receive(&mut self, volley: &[Cell]) -> Result<&[Shot], Refusal> {
        for (place, &cell) in volley.iter().enumerate() {
            self.seen.check_target(cell)?;
            if volley[..place].contains(&cell) {
                return Err(Refusal::Repeated(cell));
            }
        }
        let first = self.seen.shots().len();
        for &cell in volley {
            let outcome = self.outcome_at(cell);
            self.seen.record(Shot { cell, outcome });
        }
        Ok(&self.seen.shots()[first..])
    }

    fn outcome_at(&self, cell: Cell) -> Outcome {
        if !self.occupied.contains(cell) {
            return Outcome::Miss;
        }
        let hits = self.seen.hits() | cell.into();
        let struck = self.layout.ships().iter().find(|ship| ship.cells().contains(cell));
        let sunk = struck.filter(|ship| hits.contains_all(ship.cells()));
        sunk.map_or(Outcome::Hit, |&ship| Outcome::Sunk(ship))
    }
}
