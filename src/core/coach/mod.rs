//! Hints during a battle, and a review after it that tells skill from luck.
//! `docs/reference/coach-method.md` explains the grades and scores.

mod aim;
mod grade;
mod hint;
mod mistake;
mod review;
mod task;
mod trend;
mod turn;

pub use aim::GradedAttack;
pub use grade::{AS_GOOD_AS_BEST, Grade, GradedShot};
pub use hint::{Hint, Purpose, hint};
pub use mistake::{Lesson, Mistake};
pub use review::Review;
pub use task::{Finding, Task};
pub use trend::Trend;
pub use turn::GradedTurn;
