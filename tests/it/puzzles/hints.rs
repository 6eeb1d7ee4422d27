//! Every hint is true, follows from the marks, and leads to the end.

use std::collections::BTreeSet;

use battleship::core::puzzle::{
    Attempt, Counter, Fault, Hint, HintSearch, Level, Move, Puzzle, Reason, Rule, Solutions, Step,
    Thought,
};
use battleship::core::{CellSet, Choice as _, Line, Mark, Marks, Placements, Seed, Size};
use battleship::words::{hint_words, thought_sentence};
use rand::RngExt as _;

use super::{made, with_totals};

fn next_hint(attempt: &Attempt) -> Option<Hint> {
    attempt
        .first_wrong()
        .or_else(|| Some(HintSearch::new(attempt.puzzle().clone(), attempt.marks())?.finish()))
}

/// Takes hints to the end, checks each, and returns them.
fn follow(mut attempt: Attempt) -> Vec<Hint> {
    let (puzzle, mut hints) = (attempt.puzzle().clone(), Vec::new());
    while let Some(hint) = next_hint(&attempt) {
        let (id, marks) = (puzzle.clues.to_string(), attempt.marks());
        match (&hint, hint.mark()) {
            (_, None) => assert!(attempt.wrong().contains_all(hint.cells()), "{id}"),
            (_, Some(mark)) => {
                assert!(attempt.wrong().is_empty(), "{id}: a wrong mark comes first");
                assert!(attempt.open_cells().contains_all(hint.cells()), "{id}: {hint:?}");
                assert!(
                    Marks::of(mark, hint.cells()).wrong(puzzle.solution).is_empty(),
                    "{id}: {hint:?}"
                );
            }
        }
        if let Hint::Step(step) = &hint {
            check_facts(&puzzle, marks, step);
        }
        check_stages(&puzzle, marks, &hint);
        assert!(
            !hint.cells().is_empty() && hint_words(&hint).reason.ends_with('.'),
            "{id}: {hint:?}"
        );
        attempt.play(Move { cells: hint.cells(), mark: hint.mark() });
        hints.push(hint);
    }
    assert!(attempt.is_solved());
    hints
}

/// The figures in a step's sentence are those on the grid.
fn check_facts(Puzzle { clues, .. }: &Puzzle, marks: Marks, step: &Step) {
    let within = |line: Line, cells: CellSet| (line.cells(clues.size()) & cells).len();
    let open = clues.size().cells() - marks.cells();
    let holds = match step.reason {
        Reason::LineFull { line, total } => {
            within(line, marks.ship) == usize::from(total) && step.cells.len() == within(line, open)
        }
        Reason::LineNeedsAll { line, needs } => {
            [within(line, open), step.cells.len()] == [needs; 2]
                && Some((within(line, marks.ship) + needs) as u8) == clues.total(line)
        }
        Reason::GivenGoesOn(cell, given) | Reason::GivenWater(cell, given) => {
            clues.given_at(cell) == Some(given)
        }
        Reason::Corners { piece } => piece.corners().contains_all(step.cells),
        Reason::Ends { piece, length } => {
            piece.len() == usize::from(length) && length == clues.longest()
        }
        Reason::TooLong { piece, longest } => step.cells.iter().all(|it| {
            (marks.ship | it.into()).joined_to(piece.first().unwrap()).len() > usize::from(longest)
        }),
        Reason::CannotGrow { piece } | Reason::MustGrow { piece, .. } => {
            piece.with_sides().contains_all(step.cells)
        }
        Reason::Gap { shortest } => {
            !Placements::within(shortest, open | marks.ship).cells().intersects(step.cells)
        }
        Reason::NoRoom(_) => !marks.ship.with_surround().intersects(step.cells),
        Reason::OnlyPlace { ships, .. } => {
            step.grounds.places.len() == ships
                && step
                    .grounds
                    .places
                    .iter()
                    .all(|it| (marks.ship | step.cells).contains_all(it.cells()))
        }
        Reason::Shared { ships: 1, .. } => {
            step.grounds.places.iter().all(|it| it.cells().contains_all(step.cells))
        }
        Reason::RuledOut { ships: 1, .. } => step
            .grounds
            .places
            .iter()
            .all(|it| (it.cells().with_surround() - it.cells()).contains_all(step.cells)),
        Reason::MiddleGoesOn { middle, way, .. } => {
            CellSet::from(middle).next_to(way.index_step()).contains_all(step.cells)
        }
        Reason::Shared { ships, .. } | Reason::RuledOut { ships, .. } => {
            step.grounds.places.len() >= ships
        }
    };
    assert!(holds && open.contains_all(step.cells), "{clues}: {step:?}\n{marks:?}");
}

/// Each stage starts from the one before, and each supposition ends in a contradiction.
fn check_stages(puzzle: &Puzzle, mut marks: Marks, hint: &Hint) {
    let (clues, mut supposed, mut has_failed) = (&puzzle.clues, Vec::new(), false);
    for stage in hint.stages() {
        assert_eq!(has_failed, matches!(stage.thought, Thought::Hence(..)), "{clues}");
        has_failed = matches!(stage.thought, Thought::Contradiction(..));
        match stage.thought {
            Thought::Suppose(cell, mark) => {
                supposed.push((cell, mark.opposite(), marks));
                marks = marks | Marks::of(mark, cell);
            }
            Thought::Step(ref step) => {
                check_facts(puzzle, marks, step);
                marks = marks | Marks::of(step.mark(), step.cells);
            }
            Thought::Contradiction(Fault::Over(line), _) => {
                assert!(
                    (line.cells(clues.size()) & marks.ship).len()
                        > usize::from(clues.total(line).unwrap())
                );
            }
            Thought::Contradiction(Fault::Short(line), _) => {
                assert!(
                    (line.cells(clues.size()) - marks.water).len()
                        < usize::from(clues.total(line).unwrap())
                );
            }
            Thought::Contradiction(..) => {}
            Thought::Hence(cell, mark) => {
                let (first, opposite, before) = supposed.pop().unwrap();
                assert_eq!((cell, mark), (first, opposite));
                marks = before | Marks::of(mark, cell);
            }
        }
        assert_eq!((stage.marks, stage.depth), (marks, supposed.len()), "{clues}");
        assert!(thought_sentence(&stage.thought).ends_with('.'));
    }
    assert!(supposed.is_empty());
}

fn level_of(hint: &Hint) -> Level {
    if let Hint::Step(step) = hint { step.rule.level() } else { Level::Hard }
}

#[test]
fn hints_alone_finish_a_puzzle_with_no_step_above_its_level() {
    let mut rules = BTreeSet::new();
    for (seed, side) in (0..).zip([6, 6, 6, 7, 7, 8, 8, 9, 10, 10, 10, 12, 15]) {
        for &level in Level::ALL {
            let hints = follow(Attempt::new(made(side, level, seed)));
            assert_eq!(hints.iter().map(level_of).max(), Some(level.min(Level::Hard)));
            for hint in &hints {
                rules.extend(if let Hint::Step(step) = hint { Some(step.rule) } else { None });
                let is_plain = hint.stages().iter().all(|stage| stage.depth <= 1);
                assert!(
                    is_plain && matches!(hint, Hint::WhatIf(..)) != hint.stages().is_empty(),
                    "{hint:?}"
                );
            }
        }
    }
    assert_eq!(Vec::from_iter(rules), Rule::ALL);
}

#[test]
fn hints_finish_a_puzzle_from_any_marks_right_or_wrong() {
    for seed in 0..120 {
        let mut rng = Seed::from_number(seed).stream("marks", 0);
        let mut attempt =
            Attempt::new(made(rng.random_range(6..=10), Level::ALL[seed as usize % 4], seed));
        for _ in 0..rng.random_range(0..30) {
            let cell = attempt.free_cells().choose(&mut rng).unwrap();
            let is_ship = attempt.puzzle().solution.contains(cell) != rng.random_ratio(1, 8);
            attempt.play(Move {
                cells: cell.into(),
                mark: Some(if is_ship { Mark::Ship } else { Mark::Water }),
            });
        }
        follow(attempt);
    }
}

/// Puzzles from elsewhere may have untold totals, and far fewer clues than ours.
#[test]
fn hints_finish_puzzles_that_need_what_ifs_within_what_ifs() {
    let mut nested = 0;
    for seed in 0..8 {
        let Puzzle { mut clues, solution, .. } = made(9, Level::Expert, seed);
        for dropped in Line::all(Size::square(9).unwrap()) {
            let fewer = with_totals(&clues, |line| line != dropped);
            if Counter::new(fewer.clone(), 2, 100_000).finish() == Solutions::One(solution) {
                clues = fewer;
            }
        }
        let hints = follow(Attempt::new(Puzzle::graded(clues, solution)));
        nested +=
            hints.iter().filter(|hint| hint.stages().iter().any(|stage| stage.depth > 1)).count();
    }
    assert!(nested > 5, "{nested}");
}
