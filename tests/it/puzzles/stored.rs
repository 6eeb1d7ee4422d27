//! Puzzles on disk: restarts, full disks, damage, second copies and backups.

use std::fs;

use tempfile::tempdir;

use super::SMALL;
use crate::faults::Failing;
use crate::fixtures::copy_of;
use crate::support::{Player, assert_has, json_files};

#[test]
fn a_restart_keeps_the_marks_the_undo_steps_the_hints_and_the_time() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run("puzzle 9 hard; fill a; hint");
    player.clock.pass(90);
    player.run("fill b; undo");
    let attempt = player.attempt().clone();
    drop(player);
    let mut player = Player::at(folder.path());
    assert_has(&player.greeting, "Resumed: Puzzle 1");
    assert_eq!(player.attempt(), &attempt);
    assert_has(&player.solve(), "Solved in 1:30, with 1 hint.");
    assert!(json_files(&folder.path().join("live")).is_empty());
}

#[test]
fn a_solve_is_never_lost_or_doubled_wherever_the_disk_fails() {
    for changes in 0..4 {
        let disk = Failing::after(usize::MAX);
        let mut player = Player::with(disk.clone(), 1);
        player.run(&format!("puzzle {SMALL}; fill 3"));
        disk.allow(changes);
        assert!(!player.solve().contains("sent"));
        let mut again = Player::with(disk.disk.clone(), 1);
        if again.session.puzzle().is_some() {
            assert_eq!(again.attempt().made(), 1);
            again.solve();
        }
        assert_eq!(
            Vec::from_iter(again.session.progress().puzzles.figures().values().map(|it| it.solved)),
            [1],
            "{changes}"
        );
    }
}

#[test]
fn a_damaged_puzzle_is_named_and_left_alone() {
    for (sound, damaged, field) in [
        ("\"solution\": \"", "\"solution\": \"a3 ", "solution"),
        ("a3 water", "c5 water", "moves"),
        ("\"undone\": 0", "\"undone\": 2", "moves"),
        ("6x6f3", "6x6f9", "puzzle"),
    ] {
        let folder = tempdir().unwrap();
        Player::at(folder.path()).run(&format!("puzzle {SMALL}; mark a3 water"));
        let file = json_files(&folder.path().join("live")).remove(0);
        let text = fs::read_to_string(&file).unwrap().replacen(sound, damaged, 1);
        fs::write(&file, &text).unwrap();
        let player = Player::at(folder.path());
        assert!(
            player.greeting.starts_with("warning: ") && player.greeting.contains(field),
            "{}",
            player.greeting
        );
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn two_copies_keep_both_solves_and_each_player_has_their_own() {
    let folder = tempdir().unwrap();
    let (mut one, mut other) = (Player::at(folder.path()), Player::at(folder.path()));
    one.run("puzzle daily; hint");
    other.run("puzzle 7; games");
    other.is_refused("resume 1", "another copy");
    other.is_refused("puzzle daily", "another copy");
    other.solve();
    one.solve();
    assert_has(&other.run("puzzles"), "Puzzles: 2 solved.");
    other.run("puzzle 8; hint; player Bo");
    assert!(other.session.games().is_empty() && other.session.progress().puzzles.count() == 0);
}

#[test]
fn a_backup_has_the_puzzles_and_brings_back_none_that_was_solved_since() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json").display().to_string();
    let (mut old, mut new) = (Player::new(1), Player::new(2));
    old.run("rename Ann; puzzle daily");
    old.solve();
    old.run(&format!("puzzle 7 hard; fill a; hint; backup {file}"));
    new.run(&format!("restore {file}"));
    assert_eq!((new.attempt(), new.session.progress()), (old.attempt(), old.session.progress()));
    new.solve();
    assert_has(&new.run(&format!("new; restore {file}")), "already");
    assert!(new.session.games().is_empty());
}

#[test]
fn version_4_opens_with_a_puzzle_under_way_and_some_solved() {
    let (_, folder) = copy_of("v4-puzzles");
    let mut player = Player::at(folder.path());
    assert_eq!(
        (player.attempt().puzzle().clues.to_string(), player.attempt().hints),
        (SMALL.to_owned(), 1)
    );
    player.run("redo");
    assert_eq!(player.marked(), ["b5", "a3 b3 c3 d3 e3 f3"]);
    let progress = player.session.progress();
    assert!(
        progress.puzzles.has_lesson(1)
            && progress.puzzle_streak("2027-01-02".parse().unwrap()) == 1
    );
    assert_has(
        &player.run("puzzles"),
        "Puzzles: 3 solved.\n  7 × 7, normal: 1 solved, 1 with hints\n",
    );
}
