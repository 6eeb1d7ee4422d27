//! Hints during a battle, and a review after it that tells skill from luck.
//! `docs/coach-method.md` explains the grades and scores.

mod grade;
mod hint;
mod review;
mod task;

pub use grade::{Grade, GradedShot, GradedVolley};
pub use hint::{Hint, hint};
pub use review::Review;
pub use task::{Finding, Task};
