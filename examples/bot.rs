//! A bot for `battleship arena --bot`. It fires beside a hit if it can, and else on a checkerboard.
//! `docs/reference/bots.md` has the protocol.

use std::collections::BTreeSet;

/// Row and column, from 0.
type Cell = (i32, i32);

const SIDES: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() {
    let (mut untried, mut wounded) = (BTreeSet::<Cell>::new(), BTreeSet::<Cell>::new());
    let (mut is_apart, mut tells_near) = (false, false);
    for line in std::io::stdin().lines().map_while(Result::ok) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["game", size, _lengths, ref words @ ..] => {
                let (rows, columns) = size.split_once('x').unwrap_or((size, size));
                let (rows, columns) = (number(rows), number(columns));
                untried = (0..rows * columns).map(|at| (at / columns, at % columns)).collect();
                (is_apart, tells_near) = (words.contains(&"apart"), words.contains(&"near"));
                wounded.clear();
            }
            ["land", ref cells @ ..] => {
                cells.iter().for_each(|name| _ = untried.remove(&cell(name)))
            }
            ["fire", shots] => {
                let volley = (0..number(shots)).filter_map(|_| take_best(&mut untried, &wounded));
                let names = volley
                    .map(|(row, column)| format!("{}{}", char::from(b'a' + row as u8), column + 1));
                println!("{}", names.collect::<Vec<_>>().join(" "));
            }
            // Water that a miss shows to be empty may not be fired at.
            ["result", name, "miss", "range", range] => {
                untried.retain(|&it| distance(it, cell(name)) >= number(range))
            }
            ["result", name, "miss"] if tells_near => {
                untried.retain(|&it| distance(it, cell(name)) > 1)
            }
            ["result", name, "hit", ..] => _ = wounded.insert(cell(name)),
            ["result", _, "sunk", ship] => {
                for (row, column) in cells_of(ship) {
                    wounded.remove(&(row, column));
                    // The water round a wreck is then marked as empty, and may not be fired at.
                    untried.retain(|it| {
                        !is_apart || (it.0 - row).abs() > 1 || (it.1 - column).abs() > 1
                    });
                }
            }
            // Under `hidden` only the length is told, so the hits within it are given up.
            ["result", name, "sunk", length, ..] => {
                wounded.retain(|&it| distance(it, cell(name)) >= number(length))
            }
            _ => {}
        }
    }
}

fn take_best(untried: &mut BTreeSet<Cell>, wounded: &BTreeSet<Cell>) -> Option<Cell> {
    let score = |&(row, column): &Cell| {
        let hits_in_line = SIDES.map(|(down, right)| {
            (1..)
                .take_while(|far| wounded.contains(&(row + far * down, column + far * right)))
                .count()
        });
        (hits_in_line.into_iter().max(), (row + column) % 2)
    };
    let best = untried.iter().copied().max_by_key(score)?;
    untried.take(&best)
}

fn distance(one: Cell, other: Cell) -> i32 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}

/// Reads `b5h2`: the top-left end, across or down, and the length.
fn cells_of(ship: &str) -> impl Iterator<Item = Cell> {
    let (head, shape) = ship.split_at(ship.len() - 2);
    let ((row, column), (down, right)) = (cell(head), SIDES[usize::from(shape.starts_with('v'))]);
    (0..number(&shape[1..])).map(move |far| (row + far * down, column + far * right))
}

/// Reads `b5`.
fn cell(name: &str) -> Cell {
    (i32::from(name.as_bytes()[0] - b'a'), number(&name[1..]) - 1)
}

fn number(text: &str) -> i32 {
    text.parse().unwrap_or_default()
}
