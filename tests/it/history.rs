//! The order of the history, and that its figures compare like with like.

use std::sync::Arc;

use battleship::session::Focus;
use battleship::store::Memory;
use tempfile::tempdir;

use crate::support::{Player, assert_has};

#[test]
fn the_last_game_is_the_last_to_end_whenever_it_began() {
    let folder = tempdir().unwrap();
    let mut first = Player::at(folder.path());
    first.run("init 6; quickStart");
    Player::at(folder.path()).run("init 7; quickStart; surrender");
    first.win();
    let mut later = Player::at(folder.path());
    assert_has(&later.run("review"), "6 × 6");
    assert_has(&later.run("stats all"), "streak: 1 now");
}

#[test]
fn a_game_that_ended_with_the_clock_fast_does_not_stay_last() {
    let mut player = Player::new(1);
    player.clock.set_ahead(3600);
    player.run("init 7; quickStart; surrender");
    player.clock.set_ahead(0);
    player.run("init 6; quickStart; surrender; new");
    assert_has(&player.run("review"), "6 × 6");
}

#[test]
fn a_game_is_opened_by_its_id_after_another_copy_has_added_one() {
    let folder = tempdir().unwrap();
    let mut first = Player::at(folder.path());
    first.run("init 6; quickStart; surrender; new; history");
    let id = first.session.career().unwrap().games[0].id.clone();
    Player::at(folder.path()).run("init 7; quickStart; surrender");
    assert_has(&first.run(&format!("review {id}")), "6 × 6");
}

#[test]
fn the_last_finished_game_is_found_behind_many_abandoned_ones() {
    let mut player = Player::new(1);
    player.run("init 7; quickStart; surrender; init 6");
    (0..201).for_each(|_| drop(player.run("quickStart; new")));
    assert_has(&player.run("review"), "7 × 7");
}

#[test]
fn the_clock_stops_while_the_battle_is_not_on_the_screen() {
    let mut player = Player::new(1);
    player.run("quickStart");
    player.clock.pass(5);
    player.session.set_screen(Focus::Career { with_trend: false });
    player.clock.pass(100);
    player.session.set_screen(Focus::Game { with_odds: false });
    player.clock.pass(2);
    player.session.checkpoint(false);
    player.clock.pass(100);
    assert_eq!(player.session.played().as_secs(), 7);
}

#[test]
fn accuracy_is_compared_only_on_the_same_rules() {
    let mut player = Player::new(1);
    let mut accuracy_before = |rules: &str| {
        player.run(&format!("init {rules}; quickStart"));
        player.win();
        player.session.honours().previous_accuracy
    };
    assert_eq!(
        ["10", "6", "10"].map(|rules| accuracy_before(rules).is_some()),
        [false, false, true]
    );
}

#[test]
fn each_opponent_has_high_scores_of_its_own() {
    let mut player = Player::new(1);
    for (opponent, seconds) in [("captain", 90), ("cadet", 30)] {
        player.run(&format!("init 6; opponent {opponent}; quickStart"));
        player.clock.pass(seconds);
        player.win();
    }
    let scores = player.run("stats highscore");
    ["captain", "1:30", "cadet", "0:30"].iter().for_each(|part| assert_has(&scores, part));
    assert!(!scores.contains('#'), "{scores}");
}

#[test]
fn the_admiral_resumes_as_it_would_have_after_the_history_is_cleared() {
    let replies = |restarts: bool| {
        let storage = Arc::new(Memory::default());
        let mut player = Player::with(storage.clone(), 1);
        player.run("init 7 alternate; opponent admiral; random; pattern save same; begin");
        (0..6).for_each(|_| drop(player.run("surrender; new; pattern load same; begin")));
        player.run("history clear confirm");
        if restarts {
            drop(player);
            player = Player::with(storage, 1);
        }
        (0..8).map(|_| player.miss()).collect::<String>()
    };
    assert_eq!(replies(true), replies(false));
}
