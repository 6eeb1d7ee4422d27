//! The same seeds give the same maps, fleets, seals, shots and fixed lines as in the first release.

use std::fs;

use battleship::core::{Choice as _, ShipKind, hex};
use sha2::{Digest as _, Sha256};

use crate::support::{Player, project_path};

/// The part of a line that `docs/commands.md` promises, if any.
fn fixed_part(line: &str) -> Option<&str> {
    let whole = "You fire at|Enemy fires at|Enemy fleet|Seal: |Shots: |Hits: |Misses: |Ships sunk: |Accuracy: |\
                 Enemy shots: |Enemy hits: |Enemy misses: |Enemy ships sunk: |Enemy accuracy: |Games: |Wins: |Losses: |Odds ";
    let is_ship = ShipKind::words().any(|kind| line.starts_with(&format!("{kind} (")));
    if is_ship || whole.split('|').any(|start| line.starts_with(start)) {
        Some(line)
    } else if line.starts_with("Hint: ") {
        line.split(" - ").next()
    } else {
        ["You win", "You lose", "error:"].into_iter().find(|start| line.starts_with(start))
    }
}

#[test]
fn seeded_scripts_and_arena_traces_print_what_the_first_release_printed() {
    let recorded = fs::read_to_string(project_path("tests/fixtures/v1/printed.txt")).unwrap();
    let rows: Vec<&str> = recorded.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(rows.len(), 108 + 5);
    for row in rows {
        let [seed, digest, script] = row.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let printed: String = if seed == "arena" {
            crate::arena::run("--seed 7 --games 45 --learn --trace --rules", &[script]).unwrap()
        } else {
            let mut player = Player::new(seed.parse().unwrap());
            let said: String = script.split(';').map(|line| player.ask(line)).collect();
            said.lines().filter_map(fixed_part).map(|line| format!("{line}\n")).collect()
        };
        assert_eq!(hex(&Sha256::digest(&printed)), digest, "{script}\nnow prints:\n{printed}");
    }
}
