//! A puzzle's grid as text.

use crate::core::notation::spaced;
use crate::core::puzzle::{Attempt, Given, Picture};
use crate::core::{Cell, Line, Mark, Orientation};
use crate::language::{Side, Text, Transpose as _, letters_side, notation, t};

pub fn puzzle_board(attempt: &Attempt) -> Vec<Text> {
    let (clues, marks) = (&attempt.puzzle().clues, attempt.marks());
    let sign = |cell: Cell| match (clues.given_at(cell).map(Given::as_drawn), marks.at(cell)) {
        (Some(Given::Water), _) => '=',
        (Some(Given::Single), _) => 'O',
        (Some(Given::Top), _) => '^',
        (Some(Given::Bottom), _) => 'v',
        (Some(Given::Left), _) => '<',
        (Some(Given::Right), _) => '>',
        (Some(Given::Middle), _) => '+',
        (Some(Given::AnyPart), _) => '@',
        (None, Some(Mark::Ship)) => '#',
        (None, Some(Mark::Water)) => '~',
        (None, None) => '.',
    };
    let total = |line| clues.total(line).map_or("-".to_owned(), |total| total.to_string());
    let margin = if letters_side() == Side::Columns { 2 } else { 1 };
    let across = |entry: &dyn Fn(Line) -> String| {
        let columns = Line::along(Orientation::Vertical.as_drawn(), clues.size());
        format!("{:margin$} {}", "", spaced(columns.map(|line| format!("{:>2}", entry(line)))))
    };
    let rows = Line::along(Orientation::Horizontal.as_drawn(), clues.size()).map(|line| {
        let signs = line.cells(clues.size()).iter().map(|cell| format!(" {}", sign(cell)));
        format!("{:>margin$} {} {:>3}", notation(line), spaced(signs), total(line))
    });
    let grid =
        [across(&|line| notation(line).into())].into_iter().chain(rows).chain([across(&total)]);
    let mut left = Picture::new(clues, marks).fleet();
    left.retain(|&(_, is_found)| !is_found && !attempt.is_solved());
    let fleet = spaced(left.iter().map(|(kind, _)| kind.length())).replace(' ', "-");
    let to_find = (!left.is_empty()).then(|| t!(puzzle_board_left, fleet));
    grid.map(Text::verbatim).chain(to_find).collect()
}
