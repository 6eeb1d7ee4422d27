//! Cells, sets of cells, and the sizes of a grid.

mod cell;
mod cell_set;
mod size;

pub use cell::*;
pub use cell_set::*;
pub use size::*;
