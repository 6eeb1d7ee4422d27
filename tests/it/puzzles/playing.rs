//! Puzzles by command: marks, hints, lessons, times and streaks.

use battleship::core::puzzle::{Level, MOST_MOVES};
use battleship::session::Focus;

use super::SMALL;
use crate::support::{Player, assert_has};

fn on_small() -> Player {
    let mut player = Player::new(1);
    player.run(&format!("puzzle {SMALL}"));
    player
}

fn id_in(answer: &str) -> String {
    answer.lines().find_map(|line| line.strip_prefix("Puzzle: ")).unwrap().to_owned()
}

#[test]
fn each_spelling_marks_the_same_cells() {
    for line in [
        "mark a1 a2 a3 water",
        "MARK water A1, a2, 3a",
        "mark a1-a3 water",
        "a3 – a1 water",
        "water a 1 a-2 a3",
        "a1-a2 a3 water",
    ] {
        let mut player = on_small();
        player.run(line);
        assert_eq!(player.marked(), ["", "a1 a2 a3"], "{line}");
    }
    for line in ["fill 3", "fill column 3", "Fill col 03"] {
        let mut player = on_small();
        player.run(&format!("b3 ship; {line}"));
        assert_eq!(player.marked(), ["b3", "a3 c3 d3 e3 f3"], "{line}");
    }
}

#[test]
fn a_refused_mark_changes_nothing() {
    let mut player = on_small();
    for (line, cause) in [
        ("mark a1 g1 ship", "off the grid"),
        ("mark a1 c5 water", "c5 is given"),
        ("mark c5 off", "c5 is given"),
        ("mark a1-b2 ship", "not in one row or column"),
        ("mark a1", "ship, water or off"),
        ("mark a1 ship water", "twice"),
        ("mark ship", "the cell is missing"),
        ("fill g", "from a to f"),
        ("fill row 4", "a row's letter"),
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
        ("clear", "nothing to clear"),
        ("shoot a1", "belongs to a battle"),
        ("puzzle 5", "from 6 to 15"),
        ("puzzle 8 9", "does not belong"),
        ("puzzle 8x10", "not a puzzle's size"),
        ("puzzle lesson 4", "from 1 to 3"),
        ("puzzle daily 2027-01-01", "still to come"),
        ("puzzle daily 2025-12-31", "the first is"),
    ] {
        player.is_refused(line, cause);
        assert!(!player.attempt().is_begun(), "{line}");
    }
    player.run("new");
    player.is_refused("mark a1 ship", "belongs to a puzzle");
}

#[test]
fn undo_and_redo_go_a_move_at_a_time_and_a_new_move_ends_the_redoing() {
    let mut player = on_small();
    player.run("a1 a2 water; b2 ship; clear; undo; undo; redo");
    assert_eq!(player.marked(), ["b2", "a1 a2"]);
    player.run("undo; f6 water");
    player.is_refused("redo", "nothing to redo");
    assert_eq!(player.marked(), ["", "a1 a2 f6"]);
}

#[test]
fn the_oldest_moves_are_joined_and_no_mark_is_lost() {
    let mut player = on_small();
    player.run("f1 ship; f6 water");
    (0..MOST_MOVES).for_each(|_| drop(player.run("a1 water; a1 off")));
    assert!(player.attempt().moves().len() <= MOST_MOVES);
    assert_eq!(player.marked(), ["f1", "f6"]);
}

#[test]
fn a_wrong_mark_comes_first_and_rewind_goes_back_to_before_it() {
    let mut player = on_small();
    player.run("fill a; undo; a3 water; f3 ship; b3 water; c3 ship");
    assert_has(&player.run("hint"), "Hint: f3 wrong - ");
    assert_has(&player.run("check"), "2 marks are wrong. \"rewind\"");
    assert_has(&player.run("rewind; check"), "3 moves are undone");
    assert_eq!((player.marked(), player.attempt().hints), (["".into(), "a3".into()], 2));
}

#[test]
fn a_script_that_does_what_the_hints_say_solves_the_puzzle_and_sets_no_time() {
    let mut player = Player::new(1);
    let mut answer = player.run("puzzle 8 expert");
    while !answer.contains("Solved: ") {
        let (marks, hint) = (player.attempt().marks(), player.run("hint"));
        assert_eq!(player.attempt().marks(), marks, "a hint marks nothing");
        answer = player.run(&format!(
            "mark {}",
            hint.strip_prefix("Hint: ").unwrap().split_once(" - ").unwrap().0
        ));
    }
    assert_has(&answer, "Hints set no best time");
    assert_has(&player.run("stats all"), "8 × 8, expert: 1 solved, 1 with hints\n");
    player.is_refused("hint", "is solved");
}

#[test]
fn the_clock_runs_only_on_the_puzzle_and_only_a_faster_first_solve_is_a_best_time() {
    let mut player = Player::new(1);
    let first = id_in(&player.run("puzzle 7 normal"));
    player.clock.pass(200);
    player.session.set_screen(Focus::Menu);
    player.clock.pass(1_000);
    player.session.set_screen(Focus::Game { with_odds: false });
    player.clock.pass(47);
    assert_has(&player.solve(), "Solved: 4:07\n");
    for (line, seconds, said) in [
        ("puzzle".to_owned(), 300, "Your best is 4:07"),
        (format!("puzzle {first}"), 5, "Solved before"),
        ("puzzle".to_owned(), 61, "New best time"),
    ] {
        player.run(&line);
        player.clock.pass(seconds);
        assert_has(&player.solve(), said);
    }
    assert_has(&player.run("puzzles"), "7 × 7, normal: 3 solved, 0 with hints, best 1:01\n");
}

#[test]
fn a_seed_repeats_the_puzzles_and_what_is_left_out_is_as_last_time() {
    let script = "puzzle 9 hard; puzzle; puzzle easy; puzzle 6";
    let answers = Player::new(3).run(script);
    assert_eq!(answers, Player::new(3).run(script));
    assert_ne!(id_in(&answers), id_in(&Player::new(4).run(script)));
    let kinds = answers
        .lines()
        .filter_map(|line| Some(line.split_once(": ")?.1.split_once(". The fleet")?.0));
    assert_eq!(Vec::from_iter(kinds), ["9 × 9, hard", "9 × 9, hard", "9 × 9, easy", "6 × 6, easy"]);
    let ids: Vec<_> = answers.lines().filter(|line| line.starts_with("Puzzle: ")).collect();
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn a_new_players_first_three_puzzles_teach_and_the_guidance_is_no_hint() {
    let mut player = Player::new(1);
    for number in 1..=3 {
        assert_has(&player.run("puzzle"), &format!("Lesson {number} of 3"));
        let mut guided = 0;
        while !player.attempt().is_solved() {
            match player.session.puzzle().unwrap().hint() {
                Some(_) => guided += 1,
                None => drop(player.run("hint")),
            }
            player
                .run(&format!("mark {}", player.session.puzzle().unwrap().hinted_move().unwrap()));
        }
        assert!(guided >= 3 && player.attempt().hints == 0, "{number}");
    }
    assert_has(&player.run("puzzle"), "Puzzle 1: 8 × 8, easy");
    assert!(player.session.progress().puzzles.figures().is_empty());
}

#[test]
fn the_daily_puzzle_is_everyones_and_has_a_streak_of_its_own() {
    let mut player = Player::new(1);
    for day in ["2027-01-04", "2027-01-05"] {
        player.clock.set_today(day);
        let mut friend = Player::new(2);
        friend.clock.set_today("2027-06-01");
        assert_eq!(
            id_in(&player.run("puzzle daily")),
            id_in(&friend.run(&format!("puzzle daily {day}")))
        );
        player.clock.pass(75);
        player.solve();
    }
    let shared = "Battleship solitaire 2027-01-05, 8 × 8, easy\n🟪⬜⬜⬜ Level 1 of 4\n\
                  🟩🟩🟩🟩🟩 Solved in 1:15, with no hints.\n2-day streak\n";
    assert_eq!(player.run("share"), shared);
    assert_has(&player.run("puzzle daily"), "practice");
    player.solve();
    assert_eq!(player.run("share puzzle"), shared);

    let streak_on =
        |player: &Player, day: &str| player.session.progress().puzzle_streak(day.parse().unwrap());
    player.clock.set_today("2027-01-07");
    player.run("puzzle daily 2027-01-06");
    player.solve();
    assert_eq!(["2027-01-06", "2027-01-07"].map(|day| streak_on(&player, day)), [2, 0]);
    assert_eq!(player.session.progress().streak("2027-01-05".parse().unwrap()), 0);
    player.is_refused("share puzzle", "not solved yet");
}

#[test]
fn puzzles_and_battles_wait_for_each_other() {
    let mut player = Player::new(1);
    player.run("init 6; quickStart; a1; puzzle daily; fill a; puzzle 6 hard; hint; puzzle 7; new");
    assert_eq!(player.session.rules().to_string(), "6");
    let list = player.run("games");
    for part in
        ["Unfinished: 3\n", "2  Puzzle of 2026-12-31 · 9 × 9, normal", "3  Puzzle 1 · 6 × 6, hard"]
    {
        assert_has(&list, part);
    }
    assert_has(&player.run("puzzle daily"), "Resumed: Puzzle of 2026-12-31");
    assert_eq!((player.attempt().made(), player.attempt().puzzle().level), (1, Level::Normal));
    player.run("discard 3");
    player.solve();
    assert_has(&player.run("games"), "Unfinished: 1\n");
}

#[test]
fn starting_a_puzzle_again_wipes_neither_its_clock_nor_its_hints() {
    let id = id_in(&Player::new(1).run("puzzle daily"));
    for (first, between) in
        [("puzzle daily".to_owned(), "discard 1"), (format!("puzzle {id}"), "pause")]
    {
        let mut player = Player::new(1);
        player.run(&format!("{first}; hint"));
        player.clock.pass(70);
        player.run(&format!("{between}; puzzle daily"));
        assert_has(&player.solve(), "Solved in 1:10, with 1 hint.");
    }
}
