//! A handicap between two people at one screen.

use std::sync::Arc;

use battleship::core::{Seat, Status};
use battleship::store::Memory;

use crate::answers::SHIPS;
use crate::support::{Player, Viewed as _, assert_has};

fn fighting(rules: &str, handicap: &str) -> Player {
    let mut player = Player::new(1);
    player
        .run(&format!("rename Ann; init {rules}; versus Bo; {SHIPS}; begin; handicap {handicap}"));
    player.run(&format!("{SHIPS}; begin"));
    player
}

/// The initial of whoever fires each of `shots`.
fn firers(player: &mut Player, shots: &str) -> String {
    let said = player.run(shots);
    said.lines().filter_map(|line| line.strip_prefix("Shot by ")?.chars().next()).collect()
}

#[test]
fn an_extra_shot_comes_once_in_every_turn() {
    assert_eq!(
        firers(&mut fighting("6 alternate", "bo shot"), "b1; a1; b2; b2; b3; a2; b3"),
        "ABBABBA"
    );
    assert_eq!(
        firers(&mut fighting("6", "Ann shot"), "a1; b1; a2; b2; b1; b3; b4; b2"),
        "AAAABAAB"
    );
    let mut player = fighting("6 salvo", "Bo shot");
    assert_eq!(firers(&mut player, "b1 b2 b3; b1 b2 b3 b4"), "AAABBBB");
    assert_eq!(player.session.view().battle.status(), Status::ToFire(Seat::One));
}

#[test]
fn only_the_one_with_the_handicap_is_told_ranges() {
    let said = fighting("6 alternate", "Bo range").run("f6; f6");
    assert_has(&said, "Shot by Ann at f6: miss.\n");
    assert_has(&said, "Shot by Bo at f6: miss, range 5.\n");
}

#[test]
fn it_holds_through_a_restart_and_rematches_and_the_history_shows_it() {
    let storage = Arc::new(Memory::default());
    let mut player = Player::with(storage.clone(), 1);
    player.run("rename Ann; init 6 alternate; versus Bo; handicap Bo shots, RANGE");
    player.run(&format!("{SHIPS}; begin; {SHIPS}; begin; b1; f6"));
    drop(player);
    let mut player = Player::with(storage, 1);
    assert_eq!(firers(&mut player, "a1; b2"), "BA");
    player.run("surrender");
    assert_has(&player.run("history"), "Bo's handicap: an extra shot and ranges");
    assert_has(&player.run("rematch"), "Bo has an extra shot and ranges");
    assert_has(&player.run("init 7"), "Bo has an extra shot and ranges");
    assert_has(&player.run("player Bo; history"), "your handicap: an extra shot and ranges");
    assert_has(&player.run("rematch"), "Bo has an extra shot and ranges");
    assert_has(&player.run("handicap off"), "Nobody");
}

#[test]
fn it_is_refused_with_the_cause_and_a_name_may_end_like_an_aid() {
    let mut player = Player::new(1);
    player.is_refused("handicap Bo shot", "versus NAME");
    player.run("rename Ann; versus Ann Marks");
    player.is_refused("handicap", "handicap NAME");
    player.is_refused("handicap Cy shot", "\"Ann\" or \"Ann Marks\"");
    player.is_refused("handicap Ann rocket", "\"rocket\"");
    player.is_refused("handicap Ann shot off", "off alone");
    assert_has(&player.run("handicap ann marks range"), "Ann Marks has ranges.");
    assert_has(&player.run("handicap Ann Marks off"), "Nobody");
    assert_has(&player.run("handicap \"Ann\" marks"), "Ann has marks.");
    player.run("quickStart; quickStart");
    player.is_refused("handicap off", "before the battle");
}
