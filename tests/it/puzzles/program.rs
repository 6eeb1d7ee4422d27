//! `battleship puzzles`, in the real binary.

use std::fs;
use std::process::Command;

use tempfile::tempdir;

use super::SMALL;
use crate::support::assert_has;

/// Whether it succeeded, the output and the errors.
fn puzzles(flags: &[&str]) -> (bool, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_battleship")).arg("puzzles").args(flags).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn solve(file: impl AsRef<[u8]>) -> (bool, String, String) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("ids.txt");
    fs::write(&path, file).unwrap();
    puzzles(&["--solve", path.to_str().unwrap()])
}

#[test]
fn what_is_made_is_solved_at_its_level_and_a_seed_repeats_it() {
    let flags = ["--make", "3", "--size", "7", "--level", "normal", "--seed", "5"];
    let (_, ids, _) = puzzles(&flags);
    assert_eq!(puzzles(&flags).1, ids);
    assert_eq!(solve(&ids).1.lines().filter(|line| line.starts_with("1 normal ")).count(), 3);
    assert_has(&solve(puzzles(&["--make", "1"]).1).1, "1 hard ");
}

#[test]
fn each_line_gets_its_fleet_or_its_count() {
    let (open, bare) =
        ("6x6f1,2:1,0,0,0,0,1,1,0,0,0,0,1,", SMALL.trim_end_matches(char::is_alphabetic));
    let untold = format!("10x10f1,4:{}", "-,".repeat(20));
    let file = format!("\u{feff}# Mine\r\n{SMALL}\r\n\r\n{open}\t9\r\n{bare}bS\r\n{untold}");
    let answers = "1 easy c4h3 b1h2 e4h2 a5h1 d2h1 f2h1\n2\n0\n100000\n";
    assert_eq!(solve(file), (true, answers.to_owned(), String::new()));
}

#[test]
fn a_bad_line_or_flag_is_named() {
    let (is_done, answers, error) = solve(format!("{SMALL}\n{SMALL}X\n"));
    assert!(!is_done && answers.lines().count() == 1);
    assert_has(&error, "line 2: the id has \"X\"");
    assert_has(&solve("# none\n").2, "holds no puzzle");
    assert_has(&solve("x".repeat(5_000)).2, "over 1000 characters");
    assert_has(&puzzles(&["--make", "1", "--size", "16"]).2, "from 6 to 15");
    assert_has(&puzzles(&[]).2, "--make");
}
