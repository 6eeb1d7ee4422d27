//! Resuming: the game, its log, its clock and the settings.

use std::time::Duration;

use battleship::core::{Choice as _, Phase};
use battleship::session::Speed;
use tempfile::tempdir;

use crate::support::Viewed as _;
use crate::support::{Player, assert_has, empty_enemy_cells, json_files};

fn log(player: &Player) -> Vec<String> {
    player.session.log().lines().map(|line| line.text.to_string()).collect()
}

#[test]
fn a_deployment_resumes_with_its_map_tags_and_undo() {
    let folder = tempdir().unwrap();
    let mut first = Player::at(folder.path());
    first.run("init 9 islands; opponent cadet; random; random");
    let (record, before_last) = (first.session.view(), first.run("undo; list; random"));
    first.run("undo; random; undo");
    let fleet = first.run("list");
    drop(first);

    let mut second = Player::at(folder.path());
    assert_eq!(second.session.view().sea(), record.sea());
    assert_eq!(second.session.view().rival(), record.rival());
    assert_eq!(second.run("list"), fleet);
    assert_has(&before_last, &fleet);
    assert_has(&second.run("undo; list"), "No ship is placed");
}

#[test]
fn a_resumed_battle_goes_on_as_if_it_had_never_stopped() {
    let folder = tempdir().unwrap();
    let (mut stopping, mut steady) = (Player::at(folder.path()), Player::new(1));
    let script = "init 7; opponent admiral; put carrier a1 h t/Flag; random; random; begin; a1; b2; c3; d4; list";
    for line in script.split(';') {
        assert_eq!(stopping.run(line), steady.run(line));
        drop(stopping);
        stopping = Player::at(folder.path());
    }
}

#[test]
fn the_log_and_only_the_time_in_play_are_kept() {
    let folder = tempdir().unwrap();
    let mut first = Player::at(folder.path());
    first.clock.pass(500);
    first.run("quickStart");
    first.clock.pass(70);
    first.session.checkpoint(false);
    first.clock.pass(9_000);
    first.miss();
    let said = log(&first);
    drop(first);

    let mut second = Player::at(folder.path());
    assert_eq!(log(&second)[..said.len()], said);
    assert_eq!(second.session.played(), Duration::from_secs(70));
    second.clock.pass(5);
    assert_has(&second.win(), "shots in 1:15.");
}

#[test]
fn after_a_finished_game_the_rules_opponent_settings_and_typing_are_kept() {
    let folder = tempdir().unwrap();
    let mut first = Player::at(folder.path());
    first.session.remember_typed("b4");
    first.run("init 8 classic salvo; set speed fast; quickStart; surrender; opponent commodore");
    drop(first);

    let second = Player::at(folder.path());
    let record = second.session.view();
    assert_eq!(
        (record.phase(), record.rules().to_string().as_str()),
        (Phase::Deployment, "8 classic salvo")
    );
    assert_eq!(record.rival().computer().unwrap().word(), "commodore");
    assert_eq!(second.session.settings().speed, Speed::Fast);
    assert_eq!(second.session.preferences().typed_lines(), ["b4"]);
    assert!(json_files(&folder.path().join("live")).is_empty());
}

#[test]
fn two_copies_share_no_game_and_lose_nothing() {
    let folder = tempdir().unwrap();
    let mut one = Player::at(folder.path());
    one.run("init 6; quickStart; a1");
    let mut two = Player::at(folder.path());
    assert_eq!(two.session.view().phase(), Phase::Deployment);

    two.session.remember_typed("from two");
    two.run("set volume 10; init 7; quickStart; pattern save two; b2");
    one.session.remember_typed("from one");
    one.run("set speed instant; pattern save one; c3");
    let battles = [one.game(), two.game()];
    drop((one, two));

    let (mut three, mut four) = (Player::at(folder.path()), Player::at(folder.path()));
    assert_has(&three.greeting, "1 more unfinished game");
    assert_eq!([three.game(), four.game()], battles);
    assert_eq!(
        (three.session.settings().volume.get(), three.session.settings().speed),
        (10, Speed::Instant)
    );
    assert_eq!(three.session.preferences().typed_lines(), ["from two", "from one"]);
    assert_eq!(four.session.patterns().len(), 2);
    three.run("surrender");
    assert_has(&four.run("surrender; stats all"), "Games: 2\n");
}

#[test]
fn the_log_is_bounded() {
    let mut player = Player::new(1);
    (0..500).for_each(|_| drop(player.run("stats")));
    assert_eq!(player.session.log().lines().count(), 600);
}

#[test]
fn the_marks_of_a_salvo_are_kept() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run("init 10 salvo; quickStart");
    let marks = empty_enemy_cells(&player.game())[..2].to_vec();
    player.session.mark(marks.clone());
    drop(player);
    assert_eq!(Player::at(folder.path()).session.marks(), marks);
}

#[test]
fn no_run_of_long_commands_makes_the_settings_too_large_to_read() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    (0..200).for_each(|number| {
        player.session.remember_typed(&format!("{number}{}", "\u{1}".repeat(990)))
    });
    player.run("set volume 5");
    assert_eq!(Player::at(folder.path()).session.settings().volume.get(), 5);
}
