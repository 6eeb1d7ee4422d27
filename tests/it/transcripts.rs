//! Features as data: each file in `tests/transcripts` is commands after `> `, with their answers.

use crate::support::{Player, assert_file_is, project_path};

fn check(name: &str) {
    let path = project_path(&format!("tests/transcripts/{name}.txt"));
    let mut player = Player::new(1);
    let replay = |line: &str| match line.strip_prefix("> ") {
        Some(command) => format!("{line}\n{}", player.ask(command)),
        None if line.starts_with("# ") => format!("{line}\n"),
        None => String::new(),
    };
    let actual: String = std::fs::read_to_string(&path).unwrap().lines().map(replay).collect();
    assert_file_is(&path, &actual);
}

#[test]
fn deployment() {
    check("deployment");
}

#[test]
fn battle() {
    check("battle");
}

#[test]
fn salvo_apart_and_islands() {
    check("variants");
}

#[test]
fn bad_input() {
    check("bad_input");
}

#[test]
fn patterns_and_settings() {
    check("patterns_and_settings");
}

#[test]
fn arsenal() {
    check("arsenal");
}

#[test]
fn house_rules() {
    check("house_rules");
}

#[test]
fn puzzle() {
    check("puzzle");
}

#[test]
fn voyage() {
    check("voyage");
}
