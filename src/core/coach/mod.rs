//! Hints during a battle, and a review after it that tells skill from luck.
//! `docs/reference/coach-method.md` explains the grades and scores.

mod aim;
mod exercise;
mod finds;
mod grade;
mod hint;
mod mistake;
mod reason;
mod review;
mod standouts;
mod task;
mod trend;
mod turn;

pub use aim::GradedAttack;
pub use exercise::{exercise_at, made_up_exercise, played_alone};
pub use finds::{Fate, Find, fates};
pub use grade::{AS_GOOD_AS_BEST, Grade, GradedShot};
pub use hint::{Hint, Purpose, hint};
pub use mistake::{Lesson, Mistake};
pub use reason::Reason;
pub use review::{FEWEST_JUDGED, Review};
pub use standouts::standouts;
pub use task::{Finding, Task};
pub use trend::Trend;
pub use turn::GradedTurn;
