//! The search and the maker, against a search that shares none of their rules.

use battleship::core::notation::spaced;
use battleship::core::puzzle::{
    Clues, Counter, Given, LESSONS, Level, Puzzle, Solutions, daily_maker, fleet_for, is_solved_by,
    puzzle_on,
};
use battleship::core::{CellSet, Choice as _, Line, Seed, Ship, Size};
use jiff::ToSpan as _;
use jiff::civil::date;
use rand::RngExt as _;

use super::{made, with_totals};
use crate::support::{assert_file_is, project_path};

/// Every solution, by trying each place for each ship in turn.
fn by_trial(clues: &Clues, placed: &mut Vec<Ship>, found: &mut Vec<CellSet>) {
    let (size, cells) = (clues.size(), placed.iter().map(|ship| ship.cells()).collect::<CellSet>());
    let counts = || {
        Line::all(size)
            .filter_map(|line| Some(((line.cells(size) & cells).len(), clues.total(line)?)))
    };
    if counts().any(|(count, total)| count > usize::from(total)) {
        return;
    }
    let Some(&kind) = clues.fleet().get(placed.len()) else {
        let shows = |(cell, given)| {
            given == Given::of(cell, cells) || (given == Given::AnyPart && cells.contains(cell))
        };
        let fits =
            counts().all(|(count, total)| count == usize::from(total)) && clues.givens().all(shows);
        return found.extend(fits.then_some(cells));
    };
    let last = placed.last().copied();
    for ship in
        Ship::placements(kind, size.cells() - cells.with_surround()).filter(|&it| Some(it) > last)
    {
        placed.push(ship);
        by_trial(clues, placed, found);
        placed.pop();
    }
}

fn expected(clues: &Clues) -> Solutions {
    let mut found = Vec::new();
    by_trial(clues, &mut Vec::new(), &mut found);
    if let [only] = found[..] { Solutions::One(only) } else { Solutions::Other(found.len()) }
}

fn counted(clues: &Clues, most: usize) -> Solutions {
    Counter::new(clues.clone(), most, usize::MAX).finish()
}

#[test]
fn the_count_is_that_of_plain_trial_whatever_is_given_or_untold() {
    let mut outcomes = [0; 3];
    for seed in 0..500 {
        let mut rng = Seed::from_number(seed).stream("clues", 0);
        let puzzle = made(6 + u8::from(seed % 4 == 0), Level::Easy, seed);
        let bare =
            with_totals(&puzzle.clues.without(Size::LARGEST.cells()), |_| rng.random_ratio(5, 6));
        // One given in six is any at all, and most likely false.
        let letter = |cell| match rng.random_range(0..90) {
            0 => Given::ALL[rng.random_range(0..Given::ALL.len())].word(),
            1 if puzzle.solution.contains(cell) => "V",
            1..=5 => Given::of(cell, puzzle.solution).word(),
            _ => "a",
        };
        let clues = format!("{bare}{}", bare.size().cells().iter().map(letter).collect::<String>())
            .parse()
            .unwrap();
        let solutions = expected(&clues);
        assert_eq!(counted(&clues, usize::MAX), solutions, "{clues}");
        outcomes[if let Solutions::Other(count) = solutions { count.min(2) } else { 1 }] += 1;
    }
    assert!(outcomes.iter().all(|&times| times > 50), "{outcomes:?}");
}

#[test]
fn a_made_puzzle_has_one_solution_needs_its_level_and_has_no_given_to_spare() {
    for (side, &level) in
        Size::SIDES.flat_map(|side| Level::ALL.iter().map(move |level| (side, level)))
    {
        for seed in 0..if side <= 10 { 6 } else { 2 } {
            let puzzle @ Puzzle { clues, solution, .. } = &made(side, level, seed);
            let solutions = if side <= 7 { expected(clues) } else { counted(clues, 2) };
            assert_eq!(solutions, Solutions::One(*solution), "{clues}");
            assert_eq!(&Puzzle::graded(clues.to_string().parse().unwrap(), *solution), puzzle);
            assert!(puzzle.level == level && is_solved_by(clues, *solution, level), "{clues}");
            assert_eq!(clues.fleet(), fleet_for(clues.size()));
            for fewer in clues.givens().map(|(cell, _)| clues.without(cell.into())) {
                assert!(!is_solved_by(&fewer, *solution, level), "{fewer}");
                assert!(
                    level < Level::Expert || counted(&fewer, 2) == Solutions::Other(2),
                    "{fewer}"
                );
            }
        }
    }
}

#[test]
fn the_usual_sizes_have_the_newspapers_fleets() {
    let fleets = [6, 10].map(|side| fleet_for(Size::square(side).unwrap()).to_string());
    assert_eq!(fleets, ["3-2-2-1-1-1", "4-3-3-2-2-2-1-1-1-1"]);
}

#[test]
fn each_lesson_has_one_solution_and_the_last_needs_the_fleet() {
    let levels = LESSONS.map(|lesson| {
        let clues = lesson.clues().unwrap();
        let Solutions::One(solution) = expected(&clues) else { panic!("{clues}") };
        Puzzle::graded(clues, solution).level
    });
    assert_eq!(levels, [Level::Easy, Level::Easy, Level::Normal]);
}

/// Never update this file: everyone must get these puzzles, in every release.
#[test]
fn a_year_of_daily_puzzles_is_pinned_and_each_week_grows_harder() {
    let days = date(2027, 1, 1).series(1.day()).take(365);
    let lines = days.map(|day| format!("{day} {}\n", daily_maker(day).finish().clues));
    assert_file_is(&project_path("tests/fixtures/puzzles-2027.txt"), &lines.collect::<String>());

    let week = Vec::from_iter(date(2027, 1, 4).series(1.day()).take(7).map(puzzle_on));
    assert!(week.is_sorted_by(|a, b| a.0 <= b.0 && a.1 <= b.1 && a != b));
    assert_eq!(spaced([week[0].1, week[6].1].map(Level::word)), "easy expert");
}
