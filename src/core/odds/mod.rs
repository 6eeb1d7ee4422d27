//! Each cell's chance of holding a ship, if every layout that fits the shots is as likely as
//! another. `docs/reference/coach-method.md` explains the method and gives its measured accuracy.

mod census;
mod chances;
mod draw;

pub use census::Census;
pub use chances::{Odds, Precision, Survey};
pub use draw::fitting_fleet;
