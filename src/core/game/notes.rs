//! What a player has pencilled on the other side's waters. The rules take no notice of it.

use crate::core::{Cell, CellSet};

crate::core::choice! {
    pub enum Note {
        Water = "water",
        Ship = "ship",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub water: CellSet,
    pub ship: CellSet,
}

impl Notes {
    pub const fn at(self, cell: Cell) -> Option<Note> {
        match (self.water.contains(cell), self.ship.contains(cell)) {
            (true, _) => Some(Note::Water),
            (_, true) => Some(Note::Ship),
            _ => None,
        }
    }

    /// What one more press makes of it.
    pub const fn next_at(self, cell: Cell) -> Option<Note> {
        match self.at(cell) {
            None => Some(Note::Water),
            Some(Note::Water) => Some(Note::Ship),
            Some(Note::Ship) => None,
        }
    }

    pub fn set(&mut self, cell: Cell, note: Option<Note>) {
        for (kind, cells) in [(Note::Water, &mut self.water), (Note::Ship, &mut self.ship)] {
            if note == Some(kind) { cells.insert(cell) } else { cells.remove(cell) }
        }
    }

    pub fn within(self, cells: CellSet) -> Self {
        Self { water: self.water & cells, ship: self.ship & cells }
    }
}
