//! Names for puzzles, their lines and their results.

use std::time::Duration;

use jiff::civil::Date;

use crate::core::campaign::Progress;
use crate::core::puzzle::{LESSONS, Level, Origin, Picture, Solve, puzzle_on};
use crate::core::{Line, Size};
use crate::language::{Text, is_drawn_row, key, t};
use crate::session::Outcome;
use crate::words::daily::streak_name;
use crate::words::plain::exact_time;

pub fn puzzle_title(origin: Origin) -> Text {
    match origin {
        Origin::Made(number) => t!(puzzle_numbered, number),
        Origin::Daily { date, .. } => t!(puzzle_daily, date),
        Origin::Lesson(number) => t!(puzzle_lesson, number, lessons = LESSONS.len()),
        Origin::Pasted => t!(puzzle_pasted),
    }
}

/// "10 × 10, hard".
pub fn puzzle_kind(size: Size, level: Level) -> Text {
    t!(puzzle_kind, size, option = key(level))
}

pub fn level_name(level: Level) -> Text {
    t!(option_word, option = key(level)).raised()
}

pub fn line_name(line: Line) -> Text {
    t!(puzzle_line, is_row = is_drawn_row(line), name = line)
}

/// "3 of 10 found".
pub fn ships_found(picture: &Picture<'_>) -> Text {
    t!(puzzle_found, found = picture.found_in_all(), ships = picture.clues().fleet().len())
}

pub fn solve_time(seconds: u64) -> String {
    exact_time(Duration::from_secs(seconds))
}

/// "Solved in 4:07, no hints".
pub fn solve_in_brief(solve: &Solve) -> Text {
    t!(puzzle_solved_in_brief, time = solve_time(solve.seconds), hints = solve.hints)
}

pub fn puzzle_rules() -> [Text; 4] {
    [t!(puzzle_rule_fleet), t!(puzzle_rule_totals), t!(puzzle_rule_apart), t!(puzzle_rule_reason)]
}

/// How the solve stands against the player's others, each part short enough for a ribbon.
pub fn solve_honours(Outcome { solve, best_before, is_best, streak }: &Outcome) -> Vec<Text> {
    let standing = match *best_before {
        _ if solve.origin.lesson().is_some() => None,
        _ if solve.is_repeat => Some(t!(puzzle_repeat)),
        Some(_) if *is_best => Some(t!(puzzle_new_best)),
        None if *is_best => Some(t!(puzzle_first_best)),
        Some(best) if solve.hints == 0 => Some(t!(puzzle_best_is, time = solve_time(best))),
        _ => Some(t!(puzzle_hinted)),
    };
    standing.into_iter().chain((*streak > 0).then(|| streak_name(*streak))).collect()
}

/// "Today's puzzle is 8 × 8, easy", or how it went.
pub fn todays_puzzle(progress: &Progress, today: Date) -> Text {
    let (size, level) = puzzle_on(today);
    match progress.puzzles.days().get(&today) {
        Some(solve) => {
            t!(puzzle_today_solved, time = solve_time(solve.seconds), hints = solve.hints)
        }
        None => t!(puzzle_today, kind = puzzle_kind(size, level)),
    }
}
