//! The history, the career's figures, export and import, and what the Admiral learns.

use std::fs;

use battleship::core::Seat;
use tempfile::tempdir;

use crate::support::Viewed as _;
use crate::support::{Player, assert_has, project_path};

#[test]
fn wins_and_losses_count_and_abandoned_games_are_only_listed() {
    let mut player = Player::new(1);
    player.run("init 6; quickStart");
    assert_has(&player.win(), "Your accuracy was 100.0%.");
    player.run("new; opponent cadet; quickStart; a1; new; quickStart");
    player.miss();
    assert_has(&player.run("surrender"), "0.0%, down from 100.0% in your previous game");

    let career = player.run("stats all");
    assert_has(&career, "Games: 2\nWins: 1\nLosses: 1\nAbandoned: 1\n");
    assert_has(&career, "Against the Cadet: 0 won, 1 lost");
    let history = player.run("history");
    let endings: Vec<&str> =
        history.lines().skip(1).map(|row| row.split_whitespace().nth(3).unwrap()).collect();
    assert_eq!(endings, ["surrendered", "abandoned", "won"]);

    player.is_refused("history clear", "history clear confirm");
    assert_has(&player.run("history clear confirm; stats all"), "Games: 0\n");
}

#[test]
fn high_scores_are_by_rule_set_and_unassisted() {
    let mut player = Player::new(1);
    for (setup, seconds, misses) in [("init 6", 90, 0), ("new", 30, 1), ("init 7", 200, 0)] {
        player.run(&format!("{setup}; quickStart"));
        player.clock.pass(seconds);
        (0..misses).for_each(|_| drop(player.miss()));
        player.win();
    }
    player.run("init 6; quickStart; hint");
    player.win();
    let times = |answer: String| -> Vec<String> {
        answer
            .lines()
            .skip(1)
            .map(|row| row.split_whitespace().nth(9).unwrap().to_owned())
            .collect()
    };
    assert_eq!(times(player.run("stats highscore t/time")), ["0:30", "3:20"]);
    assert_eq!(times(player.run("stats highscore t/shots")), ["1:30", "3:20"]);
    assert_eq!(times(player.run("stats highscore")).len(), 6);
}

/// A finished game's file, as text.
fn exported() -> String {
    let folder = tempdir().unwrap();
    let file = folder.path().join("game.json");
    let mut player = Player::new(1);
    player.run("init 6; put carrier a1 h t/flag; quickStart");
    player.miss();
    player.win();
    player.run(&format!("export {}", file.display()));
    fs::read_to_string(file).unwrap()
}

#[test]
fn export_overwrites_only_when_told_to() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("My game.json");
    let export = format!("export {}", file.display());
    let mut player = Player::new(1);
    player.is_refused(&export, "no finished game");
    player.run("quickStart; surrender; new");
    fs::write(&file, "precious").unwrap();
    player.is_refused(&export, "overwrite");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    player.run(&format!("{export} overwrite"));
    assert_has(&fs::read_to_string(&file).unwrap(), "1 resigns");
    player.is_refused(
        &format!("export {}", folder.path().join("no/such").display()),
        "cannot be written",
    );
}

#[test]
fn an_import_is_only_looked_at_however_it_was_saved() {
    let (folder, text) = (tempdir().unwrap(), exported());
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.clone().into_bytes(), windows.into_bytes(), utf16] {
        let (file, again) = (folder.path().join("in.json"), folder.path().join("out.json"));
        fs::write(&file, bytes).unwrap();
        let mut player = Player::new(2);
        player.run("quickStart; a1");
        let live = player.session.view();
        assert_has(&player.run(&format!("import {}", file.display())), "The battle is won");
        player.run(&format!("export {} overwrite", again.display()));
        assert_eq!(fs::read_to_string(again).unwrap(), text);
        assert_eq!(player.session.view(), live);
        assert_has(&player.run("stats all"), "Games: 0\n");
    }
}

#[test]
fn an_illegal_import_is_refused_with_its_place_and_cause() {
    let (folder, text) = (tempdir().unwrap(), exported());
    let file = folder.path().join("in.json");
    let import = format!("import {}", file.display());
    let mut player = Player::new(2);
    player.is_refused(&import, "in.json cannot be read");
    for (from, to, cause) in [
        ("\"1 fires ", "\"1 fires j9 ", "move 3, \"1 fires j9 a1\": j9 is off the grid"),
        ("\"1 fires ", "\"2 fires ", "move 3, \"2 fires a1\": that is out of turn"),
        ("\"1 fires ", "\"1 resigns\", \"1 fires ", "move 4, \"1 fires a1\": the battle is over"),
        ("report a1 miss", "report a2 miss", "move 4, \"report a2 miss\": the report is not about"),
        (
            "report a1 miss",
            "report a1 sunk cruiser at a1 vertical",
            "no fleet could give that answer",
        ),
        ("\"events\": [", "\"events\": [,", "line "),
        (
            "carrier at a1",
            "carrier at a3",
            "ship 1: the aircraft carrier at a3 horizontal would stick out",
        ),
        ("\"flag\"", "\"x\\nYou win\"", "is not a tag"),
        ("\"salts\": [\n      \"", "\"salts\": [\"0", "the seal does not match"),
        ("\"land\": \"\"", "\"land\": \"f6\"", "f6 cannot be land"),
        ("\"rules\": \"6", "\"rules\": \"6 classic", "rules: the classic fleet needs"),
        ("\"version\": 4", "\"version\": 99", "newer Battleship"),
        ("battleship game", "battleship pattern", "not \"battleship game\""),
        ("{", &" ".repeat(1 << 20), "over 1 MiB"),
    ] {
        assert_has(&text, from);
        fs::write(&file, text.replacen(from, to, 1)).unwrap();
        player.is_refused(&import, cause);
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(&file, text.encode_utf16().flat_map(order).collect::<Vec<u8>>()).unwrap();
        player.is_refused(&import, "in.json is UTF-16 with no byte-order mark");
    }
}

#[test]
fn the_admiral_learns_from_finished_games_unless_told_not_to() {
    const RIM: &str = "put carrier a1 h; put battleship j1 h; put destroyer c1 v; put submarine c10 v; put cruiser j9 h; begin";
    let hits_in_ten_shots = |setting: &str, ending: &str| {
        let mut player = Player::new(1);
        player.run(&format!("set learning {setting}; init 10 classic alternate; opponent admiral"));
        (0..12).for_each(|_| drop(player.run(&format!("{RIM}; {ending}; new"))));
        assert_eq!(player.run(RIM).contains("The Admiral learns"), setting == "on");
        (0..10).for_each(|_| drop(player.miss()));
        player.game().seen_by(Seat::Two).tally().hits
    };
    let unaware = hits_in_ten_shots("off", "surrender");
    assert!(hits_in_ten_shots("on", "surrender") >= unaware + 4);
    assert_eq!(hits_in_ten_shots("on", "stats"), unaware, "abandoned games teach it nothing");
}

#[test]
fn an_illegal_import_of_version_1_is_refused_with_its_place_and_cause() {
    let text = fs::read_to_string(project_path("tests/fixtures/v1/export.json")).unwrap();
    let (folder, mut player) = (tempdir().unwrap(), Player::new(2));
    let file = folder.path().join("in.json");
    for (from, to, cause) in [
        ("\"moves\": [", "\"moves\": [\"player j9\",", "move 1, \"player j9\": j9 is off the grid"),
        ("\"moves\": [", "\"moves\": [\"enemy a1\",", "move 1, \"enemy a1\": that is out of turn"),
        ("\"moves\": [", "\"moves\": [\"player surrender\",", "move 2"),
        ("\"salt\": \"", "\"salt\": \"0", "the seal does not match"),
    ] {
        fs::write(&file, text.replacen(from, to, 1)).unwrap();
        player.is_refused(&format!("import {}", file.display()), cause);
    }
}
