//! A pasted id is refused with a cause, or reads back the same. If it has one solution, hints find that.

#![no_main]

use battleship::core::puzzle::{Counter, HintSearch, Puzzle, Solutions};
use battleship::syntax::find_puzzle_id;
use battleship::words::{Explain as _, hint_words};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let clues = match find_puzzle_id(text) {
        None => return,
        Some(Err(error)) => return assert!(!error.explain().is_empty()),
        Some(Ok(clues)) => clues,
    };
    assert_eq!(find_puzzle_id(&clues.to_string()), Some(Ok(clues.clone())));
    let Solutions::One(solution) = Counter::new(clues.clone(), 2, 200).finish() else { return };
    let (mut marks, puzzle) = (clues.given(), Puzzle::graded(clues, solution));
    assert!(Puzzle::stored(puzzle.clues.clone(), solution, puzzle.level).is_some());
    while let Some(mut search) = HintSearch::new(puzzle.clone(), marks) {
        let hint = search.finish();
        assert!(!hint.cells().intersects(marks.cells()) && !hint_words(&hint).reason.is_empty());
        marks = marks.changed(hint.cells(), hint.mark());
        assert!(marks.wrong(solution).is_empty());
    }
});
