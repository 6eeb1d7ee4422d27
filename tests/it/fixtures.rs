//! What a released version stored must open, whole, for ever. Never edit `tests/fixtures`: a
//! new format version gets a new folder.

use std::fs;

use battleship::session::{Focus, Theme};
use tempfile::tempdir;

use crate::support::{Player, assert_has, json_files, project_path};

#[test]
fn version_1_opens_whole() {
    let (fixture, folder) = (project_path("tests/fixtures/v1"), tempdir().unwrap());
    for subfolder in ["", "live", "games", "patterns", "skill"] {
        fs::create_dir_all(folder.path().join(subfolder)).unwrap();
        for file in json_files(&fixture.join("data").join(subfolder)) {
            fs::copy(&file, folder.path().join(subfolder).join(file.file_name().unwrap())).unwrap();
        }
    }

    let mut player = Player::at(folder.path());
    let mut said = player.greeting.clone() + &player.run("list; stats; stats all; pattern list");
    assert!(player.session.log().lines().any(|line| line.text.starts_with("You fire at a1")));
    assert_eq!(player.session.played().as_secs(), 75);
    assert_eq!(
        (player.session.settings().theme, player.session.settings().volume.get()),
        (Theme::Light, 35)
    );
    assert_eq!(player.session.preferences().typed_lines(), ["shoot a1"]);
    player.session.attend(Focus::Career { with_trend: true });
    assert_eq!(player.session.coach().trend().unwrap().skill.get(&0), Some(&61.5));

    let mut second_copy = Player::at(folder.path());
    said += &second_copy
        .run(&format!("list; undo; list; import {}", fixture.join("export.json").display()));
    assert!(!said.contains("warning"), "{said}");
    for line in fs::read_to_string(fixture.join("expected.txt")).unwrap().lines() {
        assert_has(&said, line);
    }
}
