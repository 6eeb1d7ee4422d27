//! The list of unfinished games: `games`, `pause`, `resume` and `discard`.

use std::sync::Arc;

use battleship::core::{Mode, Phase, Seat};
use battleship::store::Memory;
use tempfile::tempdir;

use crate::support::{Player, Viewed as _, assert_has, json_files};

fn count(player: &mut Player) -> usize {
    let said = player.run("games");
    let number = said.lines().next().unwrap().strip_prefix("Unfinished: ").unwrap();
    assert_eq!(said.lines().count(), 1 + number.parse::<usize>().unwrap(), "{said}");
    number.parse().unwrap()
}

/// A battle, a deployment, a mission, the day's hunt, and two people with one fleet sealed.
const ONE_OF_EACH: &str = "init 6; quickStart; a1; pause; init 7; put carrier a1 h; pause; \
    mission 1; quickStart; b2; daily; c3; versus Sam; quickStart; pause";

#[test]
fn a_game_counts_once_a_ship_is_placed_or_a_move_made() {
    let mut player = Player::new(1);
    for (script, games) in [
        ("init 6", 0),
        ("put carrier a1 h", 1),
        ("clear", 0),
        ("quickStart", 1),
        ("surrender", 0),
        ("mission 1", 0),
        ("daily", 0),
        ("a1", 1),
        ("pause; quickStart; a1; surrender; retry 1", 1),
    ] {
        player.run(script);
        assert_eq!(count(&mut player), games, "{script}");
    }
}

#[test]
fn games_of_every_kind_wait_through_a_restart_and_keep_their_numbers() {
    let storage = Arc::new(Memory::default());
    let mut player = Player::with(storage.clone(), 1);
    player.run(ONE_OF_EACH);
    let listed = player.run("games");
    let rows = [
        "1  vs Captain · 6 × 6 · Hot streak · turn 2 · Your turn",
        "2  vs Captain · 7 × 7 · Hot streak · Deploy",
        "3  Mission 1, First Watch",
        "4  Hunt of ",
        "5  vs Sam · At this screen · Sam's turn",
    ];
    rows.into_iter().for_each(|row| assert_has(&listed, row));

    let mut player = Player::with(storage, 1);
    assert_has(&player.greeting, "4 more unfinished games");
    for (number, shot) in [(4, Some("c3")), (1, Some("a1")), (2, None), (3, Some("b2")), (5, None)]
    {
        player.run(&format!("resume {number}"));
        let shots = player.session.view().battle.seen_by(Seat::One).shots().to_vec();
        assert_eq!(shots.first().map(|it| it.cell.to_string()).as_deref(), shot);
        assert_eq!(player.run("games").replace(" · in play", ""), listed);
    }
    assert_has(&player.run("history"), "No finished game");
}

#[test]
fn typed_init_and_new_end_the_game_in_play_and_no_other() {
    let mut player = Player::new(1);
    player.run("init 6; quickStart; a1; pause; quickStart; b2");
    assert_has(&player.run("new"), "abandoned");
    player.run("random; init 7");
    assert_eq!(count(&mut player), 1);
    assert_eq!(player.run("history").matches("abandoned").count(), 1);
}

#[test]
fn resume_alone_comes_round_to_each_game() {
    let mut player = Player::new(1);
    player.run(ONE_OF_EACH);
    let mut ids: Vec<String> =
        (0..5).map(|_| (player.run("resume"), player.session.view().id).1).collect();
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 5);
}

#[test]
fn discarding_abandons_a_battle_gives_a_first_try_up_and_leaves_no_file() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run(&format!("{ONE_OF_EACH}; resume 3"));
    for (left, words) in
        (0..5).rev().zip(["abandoned", "discarded", "abandoned", "given up", "discarded"])
    {
        assert_has(&player.run("discard 1"), words);
        assert_eq!(count(&mut player), left);
    }
    let history = player.run("history");
    assert_eq!(
        [history.matches("abandoned").count(), history.matches("surrendered").count()],
        [2, 1]
    );
    assert!(json_files(&folder.path().join("live")).is_empty());
    assert_has(&player.run("daily"), "This try is practice");
}

#[test]
fn a_number_that_no_game_has_is_refused() {
    let mut player = Player::new(1);
    player.is_refused("resume 1", "you have none");
    player.run("quickStart");
    for line in ["resume 2", "discard 2"] {
        player.is_refused(line, "no unfinished game 2");
    }
    for (line, cause) in
        [("discard", "number"), ("discard 0", "from 1 up"), ("resume one", "not a number")]
    {
        player.is_refused(line, cause);
    }
}

#[test]
fn a_game_that_another_copy_has_open_is_listed_and_left_alone() {
    let folder = tempdir().unwrap();
    let mut first = Player::at(folder.path());
    first.run("quickStart; a1");
    let mut second = Player::at(folder.path());
    assert_eq!(count(&mut second), 1);
    for line in ["resume 1", "discard 1"] {
        second.is_refused(line, "another copy");
    }
    first.run("b2; pause");
    second.run("resume 1");
    assert_eq!(second.session.view().battle.seen_by(Seat::One).shots().len(), 2);
}

#[test]
fn each_player_has_a_list_of_their_own() {
    let mut player = Player::new(1);
    player.run("rename Ann; quickStart; pause; quickStart; player Bo");
    assert_eq!(count(&mut player), 0);
    player.run("player Ann");
    assert_eq!(count(&mut player), 2);
}

#[test]
fn every_unfinished_game_is_in_the_backup() {
    let (folder, mut player, mut other) = (tempdir().unwrap(), Player::new(1), Player::new(2));
    let file = folder.path().join("all.json");
    let listed = player.run(&format!("{ONE_OF_EACH}; backup {}; games", file.display()));
    other.run(&format!("restore {}", file.display()));
    assert!(listed.ends_with(&other.run("games").replace(" · in play", "")), "{listed}");
}

#[test]
fn setting_a_secret_deployment_aside_shows_nothing_of_it() {
    let mut player = Player::new(1);
    player.run("versus Sam; put carrier c2 h; pause");
    assert!(player.session.log().lines().all(|line| !line.text.contains("c2")));
    assert!(player.session.games()[0].battle().unwrap().own_fleet.is_none());
    assert!(!player.session.has_ships_to_carry());
    assert_has(&player.run("resume 1"), "curtain");
    assert!(player.session.view().own_fleet.is_none());
}

#[test]
fn the_score_between_two_people_goes_on_after_other_games_and_a_restart() {
    let storage = Arc::new(Memory::default());
    let game = "quickStart; quickStart; surrender";
    let mut player = Player::with(storage.clone(), 1);
    assert_has(&player.run(&format!("rename Ann; versus Sam; {game}")), "Sam leads 1–0");
    player.run("home; opponent cadet; new; quickStart; surrender");
    let mut player = Player::with(storage, 1);
    assert_has(&player.run(&format!("versus Sam; {game}")), "Sam leads 2–0");
    assert_has(&player.run(&format!("player Sam; versus Ann; {game}")), "Sam leads 2–1");
    assert_has(&player.run(&format!("versus Cy; {game}")), "Cy leads 1–0");
}

#[test]
fn a_hunter_has_no_fleet() {
    let mut player = Player::new(1);
    player.run("daily; a1; surrender");
    let view = player.session.view();
    assert!(matches!(view.setup.mode, Mode::Hunt(_)) && view.phase() == Phase::Over);
    assert!(view.fleet(Seat::One).is_none() && view.battle.seal(Seat::One).is_none());
    assert!(view.fleet(Seat::Two).is_some());
}
