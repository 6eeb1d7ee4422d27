//! The computer's opponents. `docs/reference/opponents.md` explains and measures them.
//!
//! An opponent keeps no state. Its volley is a function of an observation and a random stream,
//! so it cannot see a hidden ship, and a resumed game goes on as it would have.

mod admiral;
mod belief;
mod cadet;
mod captain;
mod commodore;
mod eager;
mod habits;
mod heeding;
mod lieutenant;
mod net;
mod opponent;
mod ranging;
mod volley;
mod worth;

pub use admiral::{advise, advise_attack, appraiser};
pub use belief::rough_chances;
pub use habits::{Habit, Habits, Search};
pub use heeding::by_doctrine;
pub use opponent::Opponent;
pub use volley::line_ends;
pub use worth::{Appraiser, Prospect};
