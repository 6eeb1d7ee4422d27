//! How long puzzles take to make, and hints to find. With `PUZZLES=FILE`, also to solve that file's.

mod support;

use std::time::{Duration, Instant};

use battleship::core::puzzle::{Clues, Counter, Hint, HintSearch, Level, Maker, Puzzle, Solutions};
use battleship::core::{Choice as _, Seed, Size};
use battleship::syntax::find_puzzle_id;
use support::percentile;

/// The time of each piece of work, and of the longest step of any.
#[derive(Default)]
struct Times {
    whole: Vec<Duration>,
    longest_step: Duration,
}

impl Times {
    fn measure<T>(&mut self, mut step: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let step_start = Instant::now();
            let result = step();
            self.longest_step = self.longest_step.max(step_start.elapsed());
            if let Some(result) = result {
                self.whole.push(start.elapsed());
                return result;
            }
        }
    }

    fn report(mut self, name: &str) {
        let [p99, worst] = [99, 100].map(|percent| percentile(&mut self.whole, percent));
        let (total, count) =
            (1e3 * self.whole.iter().sum::<Duration>().as_secs_f64(), self.whole.len());
        let (mean, step) = (total / count as f64, 1e3 * self.longest_step.as_secs_f64());
        println!(
            "{name}: {count} in {total:.0} ms; mean {mean:.2}, 99th percentile {p99:.1}, worst {worst:.1}, longest step {step:.1}"
        );
    }
}

/// Takes hints to the end of each puzzle.
fn report_hints(puzzles: &[Puzzle]) {
    let (mut times, mut stages) = (Times::default(), Vec::new());
    for puzzle in puzzles {
        let mut marks = puzzle.clues.given();
        while let Some(mut search) = HintSearch::new(puzzle.clone(), marks) {
            let hint = times.measure(|| search.step());
            marks = marks.changed(hint.cells(), hint.mark());
            stages.extend(matches!(hint, Hint::WhatIf(..)).then_some(hint.stages().len()));
        }
        assert_eq!(marks.ship, puzzle.solution);
    }
    times.report("  hints");
    stages.sort_unstable();
    if let Some(most) = stages.last() {
        let (each, unshown) =
            (stages.len() as f64 / puzzles.len() as f64, stages.partition_point(|&it| it == 0));
        println!(
            "  what-ifs: {each:.1} a puzzle; stages {} at the median and {most} at most; {unshown} too long to show",
            stages[stages.len() / 2]
        );
    }
}

fn report_file(text: &str) {
    let (mut solving, mut counting, mut puzzles) = (Times::default(), Times::default(), Vec::new());
    let search = |clues: Clues| Counter::new(clues, 100_000, usize::MAX);
    for clues in text.lines().filter_map(|line| find_puzzle_id(line)?.ok()) {
        let (mut given, mut bare) =
            (search(clues.clone()), search(clues.without(Size::LARGEST.cells())));
        puzzles.extend(solving.measure(|| match given.step()? {
            Solutions::One(solution) => Some(Some(Puzzle::graded(clues.clone(), solution))),
            _ => Some(None),
        }));
        counting.measure(|| bare.step());
    }
    solving.report("The file, solved and graded");
    report_hints(&puzzles);
    counting.report("The file, counted without givens");
}

fn main() -> std::io::Result<()> {
    for size in [6, 8, 10, 12, 15].into_iter().filter_map(Size::square) {
        for &level in Level::ALL {
            let mut times = Times::default();
            let make = |number| {
                let mut maker =
                    Maker::new(size, level, Seed::from_number(1).stream("puzzle", number));
                times.measure(|| maker.step())
            };
            let puzzles: Vec<Puzzle> = (0..500).map(make).collect();
            times.report(&format!("{size} {}, made", level.word()));
            report_hints(&puzzles[..50]);
        }
    }
    if let Some(path) = std::env::var_os("PUZZLES") {
        report_file(&std::fs::read_to_string(path)?);
    }
    Ok(())
}
