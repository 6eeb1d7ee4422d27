//! Two real programs, on loopback.

use std::io::Read as _;
use std::time::Duration;

use battleship::core::notation::spaced;
use battleship::core::{Outcome, Seat, Seed, Size};
use battleship::store::{read_ended_game, read_live};
use rand::RngExt as _;
use tempfile::tempdir;

use super::DEPLOY;
use super::program::Program;
use crate::support::json_files;

fn shots(cells: &str) -> String {
    cells.split(' ').map(|cell| format!("wait; {cell};")).collect()
}

#[test]
fn a_game_goes_on_after_its_host_is_killed() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut host, mut guest] = [0, 1].map(|side| Program::start(folders[side].path()));
    host.finish(&format!(
        "rename Ann; init 6 alternate; host; wait; {DEPLOY}; {} wait; wait",
        shots("a1 a2")
    ));
    let invitation = host.line("Invitation: ");
    guest.enter(&format!("join '{invitation}'; wait; say hello; {DEPLOY}; {}", shots("b1")));
    assert_eq!(host.line("Chat from "), "Player 1: hello");
    assert_eq!([host.line("You fire at "), host.line("You fire at ")], ["a1: hit.", "a2: hit."]);
    drop(host);

    guest.finish(&format!("{} wait", shots("b2 b3 b4 b5 b6 d1 d2 d3")));
    let mut host = Program::start(folders[0].path());
    host.finish(&format!("{} wait", shots("a3 a4 a5 c1 c2 c3 e1 f1")));
    host.line("You win");
    for mut program in [host, guest] {
        assert_eq!(program.line("Verdict: "), "verified");
        assert!(program.child.wait().unwrap().success());
    }
}

#[test]
fn a_host_on_loopback_names_only_a_relay_that_it_may_call() {
    for (setting, told) in [
        ("", "The relay is off"),
        ("set relay https://relay.invalid;", "The relay is off"),
        ("set relay http://127.0.0.1:1;", "The relay at http://127.0.0.1:1/"),
    ] {
        let folder = tempdir().unwrap();
        let mut host = Program::start(folder.path());
        host.finish(&format!("{setting} host"));
        let line = host.line("Hosting on ");
        assert!(line.contains(told), "{line}");
    }
}

#[test]
fn two_copies_meet_over_kdes_tcp() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut host, mut guest] = [0, 1].map(|side| Program::start(folders[side].path()));
    host.finish("init 10 russian alternate; host kde 0; wait; quickStart; wait; a1; wait");
    guest.finish(&format!("join {}; wait; quickStart; wait; j10; wait", host.line("Invitation: ")));
    assert_eq!(host.line("You fire at "), guest.line("Enemy fires at "));
    assert_eq!(guest.line("You fire at "), host.line("Enemy fires at "));
}

#[test]
#[ignore = "takes minutes: scripts/test-network runs it"]
fn two_hundred_kills_lose_no_shot_and_double_none() {
    std::thread::scope(|scope| {
        (0..8).for_each(|game| drop(scope.spawn(move || play_through_kills(game, 25))))
    });
}

/// The fixed line for each miss in a game's file.
fn saved_misses(file: &str) -> Vec<String> {
    let game = read_live(file.as_bytes()).unwrap();
    let battle = &game.record().unwrap().battle;
    let lines = [(Seat::One, "You fire"), (Seat::Two, "Enemy fires")].map(|(seat, who)| {
        let seen = battle.seen_by(seat);
        let misses = seen.shots().iter().filter(|shot| shot.outcome == Outcome::Miss);
        misses.map(|shot| format!("{who} at {}: miss.", shot.cell)).collect::<Vec<_>>()
    });
    lines.concat()
}

fn play_through_kills(seed: u64, kills: usize) {
    let (rng, folders) =
        (&mut Seed::from_number(seed).stream("kills", 0), [0, 1].map(|_| tempdir().unwrap()));
    let mut sides = [0, 1].map(|side| Program::start(folders[side].path()));
    // Along the bottom, so that the battle outlasts the kills.
    let deploy = "wait; put carrier j1 h; put destroyer j6 h; put cruiser i1 h; begin";
    sides[0].enter(&format!("init 10 fleet/5-3-2 alternate; host; {deploy}"));
    let invitation = sides[0].line("Invitation: ");
    sides[1].enter(&format!("join {invitation}; {deploy}"));
    sides.iter_mut().for_each(|side| drop(side.line("The battle with")));

    let cells: Vec<_> = Size::USUAL.cells().iter().collect();
    for kill in 0..kills {
        sides
            .iter_mut()
            .for_each(|side| side.enter(&shots(&spaced(&cells[3 * kill..3 * kill + 3]))));
        std::thread::sleep(Duration::from_micros(rng.random_range(0..60_000)));
        let victim = rng.random_range(0..2);
        sides[victim].child.kill().unwrap();
        sides[victim].child.wait().unwrap();
        let mut last_words = String::new();
        sides[victim].out.read_to_string(&mut last_words).unwrap();

        sides[victim] = Program::start(folders[victim].path());
        let stored =
            std::fs::read_to_string(&json_files(&folders[victim].path().join("live"))[0]).unwrap();
        let told = last_words
            .lines()
            .filter(|line| line.starts_with("You fire") || line.starts_with("Enemy fires"));
        let saved = saved_misses(&stored);
        told.for_each(|line| assert!(saved.iter().any(|it| it == line), "{line} was lost"));
        let unfired = cells[..3 * kill + 3]
            .iter()
            .filter(|cell| !stored.contains(&format!("\"1 fires {cell}\"")));
        let script: String = unfired.map(|cell| shots(&cell.to_string())).collect();
        sides[victim].enter(&format!("say back {kill}.; {script}"));
        sides[1 - victim].line(&format!("Chat from Player 1: back {kill}."));
    }
    sides
        .iter_mut()
        .for_each(|side| side.finish(&(shots(&spaced(&cells[3 * kills..98])) + "wait")));
    for (side, folder) in sides.iter_mut().zip(&folders) {
        assert_eq!(side.line("Verdict: "), "verified");
        side.child.wait().unwrap();
        let record =
            read_ended_game(&std::fs::read(&json_files(&folder.path().join("games"))[0]).unwrap())
                .unwrap();
        for seat in Seat::BOTH {
            let fired: Vec<_> =
                record.battle.seen_by(seat).shots().iter().map(|shot| shot.cell).collect();
            assert!(fired.len() >= 97 && cells.starts_with(&fired), "{fired:?}");
        }
    }
}
