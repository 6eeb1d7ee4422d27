//! The daily puzzle, made from the date alone.
//!
//! Everyone must get the same puzzle in every release. `tests/fixtures/puzzles-2027.txt` pins a year.

use jiff::civil::{Date, date};

use crate::core::puzzle::level::Level;
use crate::core::puzzle::maker::Maker;
use crate::core::{Seed, Size};

pub const FIRST_PUZZLE: Date = date(2026, 1, 1);

/// From Monday: the side of the grid, and the level.
const WEEK: [(u8, Level); 7] = [
    (7, Level::Easy),
    (8, Level::Easy),
    (8, Level::Normal),
    (9, Level::Normal),
    (9, Level::Hard),
    (10, Level::Hard),
    (10, Level::Expert),
];

pub fn puzzle_on(date: Date) -> (Size, Level) {
    let (side, level) = WEEK[date.weekday().to_monday_zero_offset() as usize];
    (Size::square(side).unwrap_or_default(), level)
}

pub fn daily_maker(date: Date) -> Maker {
    let (size, level) = puzzle_on(date);
    Maker::new(size, level, Seed::from_number(0).stream(&format!("daily puzzle {date}"), 0))
}
