//! A shot at a cell, and what came of it.

use crate::core::{Cell, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    Sunk(Ship),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub outcome: Outcome,
}

impl Shot {
    pub fn is_hit(self) -> bool {
        self.outcome != Outcome::Miss
    }
}
