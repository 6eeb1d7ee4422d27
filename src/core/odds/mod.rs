//! Each cell's chance of holding a ship, if every layout that fits the shots is as likely as
//! another. `docs/coach-method.md` explains the method and gives its measured accuracy.

mod census;
mod chances;
mod draw;
mod guide;
mod puzzle;

pub use census::Census;
pub use chances::{Odds, Precision};
pub use draw::fitting_fleet;
pub use puzzle::{Puzzle, dead_water, is_possible};
