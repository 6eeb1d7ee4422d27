//! Voyages on disk: restarts, full disks, damage, second copies and backups.

use std::fs;
use std::sync::Arc;

use battleship::core::voyage::Sailor;
use battleship::store::Memory;
use tempfile::tempdir;

use super::{peek, sure_deed};
use crate::faults::Failing;
use crate::fixtures::copy_of;
use crate::support::{Player, assert_has, json_files};

#[test]
fn a_restart_after_any_move_changes_nothing_whatever_its_seed() {
    let disk = Arc::new(Memory::default());
    let mut player = Player::with(disk.clone(), 0);
    player.run("voyage");
    for seed in 1..60 {
        let saved = player.session.sailing().unwrap().saved().clone();
        drop(player);
        player = Player::with(disk.clone(), seed);
        assert_eq!(*player.session.sailing().unwrap().saved(), saved);
        player.run(if seed == 30 { "hint" } else { "voyage" });
        player.sail_as(Sailor::Follower, 1);
    }
    assert!(
        player.voyage().visits().len() > 2 && player.session.sailing().unwrap().saved().assisted
    );
}

#[test]
fn a_win_is_never_lost_or_doubled_wherever_the_disk_fails() {
    for changes in 0..4 {
        let disk = Failing::after(usize::MAX);
        let mut player = Player::with(disk.clone(), 1);
        player.run("voyage");
        player.sail_until(|it| it.visits().len() == 9 && peek(it).0.len() == 1);
        disk.allow(changes);
        player.win_voyage();
        let mut again = Player::with(disk.disk.clone(), 1);
        if again.session.sailing().is_some() {
            again.run(&sure_deed(again.voyage()).unwrap().to_string());
        }
        let logbook = &again.session.progress().voyages;
        assert_eq!((logbook.count(), logbook.wins()), (1, 1), "{changes}");
    }
}

#[test]
fn a_damaged_voyage_is_named_and_left_alone() {
    for (sound, damaged, field) in [
        ("\"code\": \"", "\"code\": \"A", "code"),
        ("sail 1", "sail 7", "deeds"),
        ("\"shoot d4\"", "\"surrender\"", "deeds"),
        ("\"danger\": 1", "\"danger\": 0", "data"),
        ("\"hull\": 24", "\"hull\": 0", "data"),
        ("8 fleet/4-3-2 islands", "6 fleet/5-4-4-4-4-4-4", "data"),
    ] {
        let folder = tempdir().unwrap();
        Player::at(folder.path()).run("voyage; sail 1; d4");
        let file = json_files(&folder.path().join("live")).remove(0);
        let text = fs::read_to_string(&file).unwrap().replacen(sound, damaged, 1);
        fs::write(&file, &text).unwrap();
        let greeting = Player::at(folder.path()).greeting;
        assert!(greeting.starts_with("warning: ") && greeting.contains(field), "{greeting}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn a_voyage_goes_on_by_the_data_that_it_began_with() {
    let folder = tempdir().unwrap();
    Player::at(folder.path()).run("voyage");
    let file = json_files(&folder.path().join("live")).remove(0);
    let text = fs::read_to_string(&file).unwrap().replace("\"hull\": 24", "\"hull\": 31");
    fs::write(&file, text.replace("compass", "lodestone")).unwrap();
    assert_has(&Player::at(folder.path()).greeting, "has 31 of 31 hull.\n  lodestone");
}

#[test]
fn a_second_copy_cannot_sail_the_same_voyage_and_each_player_has_their_own() {
    let folder = tempdir().unwrap();
    let mut one = Player::at(folder.path());
    one.run("voyage; sail 1");
    let mut other = Player::at(folder.path());
    other.is_refused("voyage", "another copy");
    one.win_voyage();
    assert_has(&other.run("voyage danger 2; player Bo; home"), "Nine hunts, one hull");
    other.is_refused("voyage danger 2", "danger 1");
}

#[test]
fn a_backup_has_the_voyages_and_brings_back_none_that_has_ended_since() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json").display().to_string();
    let (mut old, mut new) = (Player::new(1), Player::new(2));
    old.run("rename Ann; voyage");
    old.win_voyage();
    old.run(&format!("voyage danger 2; sail 2; d4; backup {file}"));
    new.run(&format!("restore {file}"));
    assert_eq!((new.voyage(), new.session.progress()), (old.voyage(), old.session.progress()));
    assert_has(&new.run(&format!("surrender; new; restore {file}")), "already");
    assert!(new.session.games().is_empty());
}

#[test]
fn version_4_opens_with_a_voyage_under_way_and_one_won() {
    let (fixture, folder) = copy_of("v4-voyage");
    let mut player = Player::at(folder.path());
    let expected = fs::read_to_string(fixture.join("board.txt")).unwrap().replace("\r\n", "\n");
    // Only the grid: the sentences may be worded anew.
    let facts = |text: &str| Vec::from_iter(text.lines().take(10).map(str::to_owned));
    assert_eq!(facts(&player.run("board")), facts(&expected));
    let logbook = &player.session.progress().voyages;
    assert_eq!((logbook.wins(), logbook.open_danger(), player.voyage().visits().len()), (1, 2, 5));
}
