//! Rank, honours and remarks, and the keeping of a player's progress.

use std::fs;

use tempfile::tempdir;

use crate::support::{Player, assert_has, json_files};

fn beat(player: &mut Player, opponent: &str) -> String {
    player.run(&format!("init 6; opponent {opponent}; quickStart"));
    player.win()
}

/// Something of each kind.
fn achieve(player: &mut Player) {
    player.clock.set_today("2026-12-01");
    player.win_missions(1..=2);
    player.run("daily");
    player.win();
    (0..3).for_each(|_| drop(beat(player, "captain")));
}

#[test]
fn three_clean_wins_earn_a_rank_and_the_next_opponent_is_offered() {
    let mut player = Player::new(1);
    assert_has(&player.run("home"), "Your rank is Cadet.");
    assert_has(&beat(&mut player, "captain"), "First win over the Captain!");
    beat(&mut player, "admiral");
    player.run("init 6; opponent captain; quickStart; hint");
    player.win();
    player.run("new; quickStart; surrender");
    assert_has(&player.run("home"), "Your rank is Cadet.");
    let said = beat(&mut player, "captain");
    assert_has(&said, "Promoted to Captain!");
    assert_has(&said, "You are ready for the Commodore");
    assert!(!beat(&mut player, "captain").contains("Promoted"));
}

#[test]
fn a_mission_counts_once_toward_a_rank() {
    let mut player = Player::new(1);
    player.win_missions([1, 2, 3, 4, 4, 4]);
    assert_has(&player.run("home"), "Your rank is Cadet. The next takes 2 more wins");
}

#[test]
fn a_record_is_announced_only_when_one_is_broken() {
    let mut player = Player::new(1);
    let mut win_after = |misses| {
        player.run("init 8; opponent cadet; quickStart");
        (0..misses).for_each(|_| drop(player.miss()));
        player.win()
    };
    assert!(!win_after(3).contains("New record"));
    assert!(!win_after(4).contains("New record"));
    assert_has(&win_after(1), "New record: aim and shots!");
}

#[test]
fn progress_is_one_players_and_outlives_the_history_and_the_computer() {
    let folder = tempdir().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("all.json"));
    let mut player = Player::at(&data);
    player.run("rename Ann");
    achieve(&mut player);
    player.run("home");
    let achieved = player.session.progress().clone();
    assert_has(&player.run("player Bob; home"), "Your rank is Cadet.");
    player.is_refused("mission 2", "mission 1");
    player.run(&format!("player Ann; history clear confirm; backup {}", file.display()));
    drop(player);

    let mut restored = Player::new(2);
    restored.run(&format!("restore {}", file.display()));
    for mut player in [Player::at(&data), restored] {
        assert_has(&player.run("player Ann; stats all; home"), "Games: 0\n");
        assert_eq!(player.session.progress(), &achieved);
    }
}

#[test]
fn two_copies_add_to_the_same_progress() {
    let folder = tempdir().unwrap();
    let (mut one, mut two) = (Player::at(folder.path()), Player::at(folder.path()));
    one.run("campaign");
    two.run("daily");
    one.win_missions([1]);
    two.win();
    two.win_missions([2]);
    one.run("home");
    let progress = one.session.progress();
    assert_eq!((progress.next_mission(), progress.hunts.len()), (3, 1));
    assert_eq!(json_files(&folder.path().join("progress")).len(), 1);
}

#[test]
fn a_kill_at_any_write_keeps_the_mission_or_its_stars() {
    let mut outcomes = std::collections::BTreeSet::new();
    for writes in 0..40 {
        let storage = crate::faults::Failing::after(writes);
        let mut player = Player::with(storage.clone(), 1);
        player.win_missions([1]);
        let is_all_saved = player.session.save_trouble().is_none();
        drop(player);
        let mut player = Player::with(storage.disk.clone(), 1);
        let is_in_history = player.run("history").contains("Mission 1");
        player.run("campaign");
        let has_stars = player.session.progress().next_mission() == 2;
        assert!(has_stars || !(is_in_history || is_all_saved), "{writes}");
        outcomes.insert(has_stars);
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn a_damaged_progress_file_is_kept_and_play_goes_on() {
    let folder = tempdir().unwrap();
    Player::at(folder.path()).win_missions([1]);
    let file = json_files(&folder.path().join("progress")).remove(0);
    fs::write(&file, "{\"format\": \"battleship prog").unwrap();
    let mut player = Player::at(folder.path());
    assert_has(&(player.greeting.clone() + &player.run("campaign")), "warning");
    player.win_missions([1]);
    assert!(file.exists());
    assert_eq!(player.session.progress().next_mission(), 2);
}

#[test]
fn an_opponent_has_a_few_words_that_can_be_turned_off() {
    let remarks = |script| {
        let mut player = Player::new(1);
        let said = player.run(script) + &player.win();
        said.lines().filter(|line| line.starts_with("The Captain: ")).count()
    };
    assert_eq!(remarks("opponent captain; quickStart"), 4);
    assert_eq!(remarks("set remarks off; opponent captain; quickStart"), 0);
}
