//! The same seeds give the same maps, fleets, seals, shots and fixed lines as in the first release.
//! The Admiral, hints and odds may improve, and so are left out.

use std::fs;

use battleship::core::{Choice as _, ShipKind};

use crate::support::{Player, project_path};

/// A row of a grid, or the part of a line that `docs/reference/commands.md` promises.
fn promised_part(line: &str) -> Option<&str> {
    let whole = "You fire at|Enemy fires at|Enemy fleet|Seal: |Shots: |Hits: |Misses: |Ships sunk: |Accuracy: |\
                 Enemy shots: |Enemy hits: |Enemy misses: |Enemy ships sunk: |Enemy accuracy: |Games: |Wins: |Losses: ";
    let is_ship = ShipKind::words().any(|kind| line.starts_with(&format!("{kind} (")));
    let is_row = matches!(line.as_bytes(), [b' ', b'a'..=b'j', b' ', ..]);
    if is_ship || is_row || whole.split('|').any(|start| line.starts_with(start)) {
        Some(line)
    } else {
        ["You win", "You lose", "error:"].into_iter().find(|start| line.starts_with(start))
    }
}

/// `UPDATE=1` does not rewrite these transcripts, because they hold a promise.
fn check(name: &str, cases: usize, run: impl Fn(&str) -> String) {
    let text = fs::read_to_string(project_path(&format!("tests/transcripts/{name}.txt"))).unwrap();
    assert_eq!(text.matches("\n> ").count(), cases);
    for case in text.split("\n> ").skip(1) {
        let mut lines = case.lines();
        let input = lines.next().unwrap();
        assert_eq!(run(input).lines().collect::<Vec<_>>(), lines.collect::<Vec<_>>(), "{input}");
    }
}

#[test]
fn seeded_games_go_as_they_did() {
    check("released_games", 12, |input| {
        let (seed, script) = input.split_once(' ').unwrap();
        let mut player = Player::new(seed.parse().unwrap());
        let said: String = script.split(';').map(|line| player.ask(line)).collect();
        said.lines().filter_map(promised_part).map(|line| format!("{line}\n")).collect()
    });
}

#[test]
fn the_arena_traces_the_same_shots() {
    let flags = "--seed 7 --games 2 --trace --opponent cadet --opponent lieutenant \
                 --opponent captain --opponent commodore --rules";
    check("released_arena", 5, |rules| crate::arena::run(flags, &[rules]).unwrap());
}
