//! Cells, sets of cells, marks on them, and the sizes of a grid.

mod cell;
mod cell_set;
mod marks;
mod size;

pub use cell::*;
pub use cell_set::*;
pub use marks::*;
pub use size::*;
