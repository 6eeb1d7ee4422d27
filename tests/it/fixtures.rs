//! What a released version stored must open, whole, for ever. Never edit `tests/fixtures`: a
//! new format version gets a new folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use battleship::core::Seat;
use battleship::core::ai::Opponent;
use battleship::session::{Focus, Theme};
use tempfile::{TempDir, tempdir};

use crate::messages::speak_german;
use crate::support::Viewed as _;
use crate::support::{Player, assert_has, json_files, project_path};

/// Every document under `root`, by its path from there.
pub fn documents(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut found, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        folders.extend(paths.filter(|path| path.is_dir()));
        for file in json_files(&folder) {
            found.insert(file.strip_prefix(root).unwrap().to_owned(), fs::read(&file).unwrap());
        }
    }
    found
}

/// The fixture's path, and a data folder that holds its data.
pub fn copy_of(version: &str) -> (PathBuf, TempDir) {
    let (fixture, folder) = (project_path("tests/fixtures").join(version), tempdir().unwrap());
    for (name, bytes) in documents(&fixture.join("data")) {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    (fixture, folder)
}

#[test]
fn version_1_opens_whole() {
    let (fixture, folder) = copy_of("v1");
    let mut player = Player::at(folder.path());
    let mut said = player.greeting.clone() + &player.run("list; stats; stats all; pattern list");
    assert!(player.session.log().lines().any(|line| line.text.starts_with("You fire at a1")));
    assert_eq!(player.session.played().as_secs(), 75);
    assert_eq!(
        (player.session.settings().theme, player.session.settings().volume.get()),
        (Theme::Light, 35)
    );
    assert_eq!(player.session.preferences().typed_lines(), ["shoot a1"]);
    player.session.set_screen(Focus::Career { with_trend: true });
    assert_eq!(player.session.coach().trend().unwrap().skill.get(&0), Some(&61.5));

    let mut second_copy = Player::at(folder.path());
    said += &second_copy
        .run(&format!("list; undo; list; import {}", fixture.join("export.json").display()));
    assert!(!said.contains("warning"), "{said}");
    for line in fs::read_to_string(fixture.join("expected.txt")).unwrap().lines() {
        assert_has(&said, line);
    }
}

#[test]
fn version_1_is_not_rewritten_by_being_read() {
    let (_, folder) = copy_of("v1");
    let before = documents(folder.path());
    let mut player = Player::at(folder.path());
    player.run("list; board; stats; stats all; history; pattern list; review 1; back");
    player.session.checkpoint(true);
    player.session.leave();
    assert_eq!(documents(folder.path()), before);
}

#[test]
fn version_2_opens_whole_and_so_does_its_backup() {
    let (fixture, folder) = copy_of("v2");
    let mut restored = Player::new(1);
    restored.run(&format!("restore {}", fixture.join("backup.json").display()));
    for mut player in [Player::at(folder.path()), restored] {
        assert_eq!(player.session.settings().volume.get(), 35);
        let export = fixture.join("export.json");
        let said = player.run(&format!(
            "list; stats; stats all; pattern list; import {}; back; player Zoë; board; history",
            export.display()
        ));
        assert!(!said.contains("warning"), "{said}");
        for line in fs::read_to_string(fixture.join("expected.txt")).unwrap().lines() {
            assert_has(&said, line);
        }
    }
}

#[test]
fn notes_stored_mistakes_and_a_fleet_hidden_on_purpose_open() {
    let (_, folder) = copy_of("v2-coach");
    let mut player = Player::at(folder.path());
    assert_eq!(player.run("note"), "Noted as water: c3.\nNoted as a ship: b2.\n");
    assert!(player.session.view().setup.hides_on_purpose);
    player.session.set_screen(Focus::Career { with_trend: true });
    assert!(player.session.coach().is_trend_complete());
    assert!(player.session.coach().trend().unwrap().worst_habit().is_some());
}

#[test]
fn version_3_opens_whole_and_so_does_its_backup() {
    let (fixture, folder) = copy_of("v3");
    let mut restored = Player::new(1);
    restored.run(&format!("restore {}", fixture.join("backup.json").display()));
    for mut player in [Player::at(folder.path()), restored] {
        assert_eq!(player.session.view().setup.mode.mission().unwrap().number, 7);
        assert_eq!(player.session.progress().wins_toward(Opponent::Cadet), 3);
        let said = player.run("stats; list; campaign; share 2026-12-26; history");
        assert!(!said.contains("warning"), "{said}");
        for line in fs::read_to_string(fixture.join("expected.txt")).unwrap().lines() {
            assert_has(&said, line);
        }
    }
}

#[test]
fn version_4_opens_whole_and_so_does_its_backup() {
    let (fixture, folder) = copy_of("v4/host");
    let mut restored = Player::new(1);
    restored.run(&format!("restore {}; player Ann; resume", fixture.join("backup.json").display()));
    for mut player in [Player::at(folder.path()), restored] {
        assert_eq!(player.session.view().battle.turns().len(), 3);
        assert_eq!(player.session.players().len(), 3);
        let said = player
            .run("stats all; pattern list; share 2026-12-29; player Cy; stats all; pattern list");
        assert!(!said.contains("warning"), "{said}");
        let parts = [
            "with Cy: 0 won, 1 lost",
            "hers",
            "given up after 1 shot",
            "with Ann: 1 won, 0 lost",
            "his",
        ];
        parts.into_iter().for_each(|part| assert_has(&said, part));
    }
}

#[test]
fn version_4_opens_with_every_unfinished_game_and_words_its_logs_anew() {
    let (_, folder) = copy_of("v4-games");
    let mut player = Player::at(folder.path());
    let list = player.run("games");
    for game in ["1  vs Captain · 6 × 6", "2  Your invitation", "3  Mission 1, First Watch"] {
        assert_has(&list, game);
    }
    speak_german("notice_placed_at_random = { $ships } Schiffe liegen zufällig.");
    player.run("resume 1");
    let log: Vec<&str> = player.session.log().lines().map(|line| line.text.as_str()).collect();
    assert_eq!(log[2..4], ["quickStart", "3 Schiffe liegen zufällig."]);
    assert_eq!(player.session.view().battle.turns_by(Seat::One), 1);
}

#[test]
fn version_4_opens_with_names_ranges_unseen_wrecks_and_a_handicap() {
    let (_, folder) = copy_of("v4-rules");
    let mut player = Player::at(folder.path());
    let battle = player.session.view().battle;
    assert!(battle.is_extra_shot() && battle.seen_by(Seat::One).afloat_count() == 3);
    assert_eq!(Seat::BOTH.map(|seat| battle.seen_by(seat).rings().count()), [1, 1]);
    let said = player.run("history");
    assert_has(&said, "8 × 12, classic fleet, salvos of 3, hits named, ranges");
}
