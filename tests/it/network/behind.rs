//! A side whose save is behind, a second copy, and games from an earlier release.

use std::sync::Arc;

use battleship::core::{Phase, Seat};
use battleship::net::{Frame, Hex, Message};
use battleship::session::Due;
use tempfile::tempdir;

use super::disk::{Disk, Files};
use super::ether::Ether;
use super::{DEPLOY, GUEST, HOST, Pair, Side};
use crate::fixtures::documents;
use crate::support::Viewed as _;
use crate::support::{assert_has, project_path};

fn files_of(pair: &Pair, side: usize) -> Files {
    pair.sides[side].disk.state().files.clone()
}

#[test]
fn nothing_is_sent_or_acknowledged_until_it_is_saved() {
    for is_late in [false, true] {
        let mut pair = Pair::fighting();
        let hold = |pair: &Pair, side: usize, is_held: bool| {
            let state = &mut *pair.sides[side].disk.state();
            (state.is_pending, state.is_full) = (is_held && is_late, is_held && !is_late);
        };
        hold(&pair, HOST, true);
        pair.run(HOST, "a1");
        assert!(pair.sides[GUEST].lines("Enemy fires").is_empty());
        hold(&pair, GUEST, true);
        hold(&pair, HOST, false);
        pair.settle();
        assert_eq!(pair.sides[GUEST].lines("Enemy fires at "), ["a1: hit."]);
        assert_eq!(pair.sides[HOST].player.session.link().unwrap().standing.undelivered, 1);
        hold(&pair, GUEST, false);
        pair.settle();
        assert_eq!(pair.sides[HOST].lines("You fire at "), ["a1: hit."]);
    }
}

#[test]
fn a_shot_cannot_be_taken_back_by_going_back_to_an_earlier_save() {
    let mut pair = Pair::fighting();
    let before = files_of(&pair, HOST);
    pair.run(HOST, "f6");
    pair.sides[HOST].go_back_to(before, &pair.ether);
    pair.run(HOST, "a1");
    assert_eq!(pair.sides[GUEST].lines("Enemy fires at "), ["f6: miss."]);
    assert_has(&pair.sides[HOST].said, "stands in place of your latest move");
    pair.play_out();
    assert_eq!(pair.sides[HOST].lines("Verdict: "), ["verified"]);
}

#[test]
fn a_fleet_that_was_sealed_after_the_save_comes_back_in_place_of_a_new_one() {
    let mut pair = Pair::joined("6 alternate");
    let before = files_of(&pair, GUEST);
    pair.run(GUEST, DEPLOY);
    let sealed = pair.sides[GUEST].player.session.view().own_fleet;
    pair.sides[GUEST].go_back_to(before, &pair.ether);
    pair.run(GUEST, "quickStart");
    assert_eq!(pair.sides[GUEST].player.session.view().own_fleet, sealed);
    pair.run(HOST, DEPLOY);
    pair.play_out();
    pair.assert_agreed();
}

#[test]
fn a_shot_on_a_save_that_lacks_only_chat_arrives() {
    let mut pair = Pair::fighting();
    let before = files_of(&pair, HOST);
    pair.run(HOST, "say good luck");
    pair.sides[HOST].go_back_to(before, &pair.ether);
    pair.run(HOST, "a1; say again");
    assert_eq!(pair.sides[GUEST].lines("Enemy fires at "), ["a1: hit."]);
    assert_eq!(pair.sides[GUEST].lines("Chat from "), ["Ann: good luck", "Ann: again"]);
}

#[test]
fn a_surrender_on_an_old_save_stands_unless_the_battle_was_over() {
    for (line, is_over) in
        [("surrender", false), ("leave", false), ("surrender", true), ("leave", true)]
    {
        let mut pair = Pair::fighting();
        // With an order on its way, which a surrender takes the place of.
        pair.sides[HOST].run("a1");
        let before = files_of(&pair, HOST);
        let hits = ["a2", "a3", "a4", "a5", "c1", "c2", "c3", "e1", "f1"];
        let misses = ["b1", "b2", "b3", "b4", "b5", "b6", "d1", "d2", "d3"];
        pair.settle();
        for (miss, hit) in misses.into_iter().zip(hits).take(if is_over { 9 } else { 2 }) {
            pair.run(GUEST, miss);
            pair.run(HOST, hit);
        }
        pair.sides[HOST].go_back_to(before, &pair.ether);
        pair.run(HOST, line);
        let [host, guest] = pair.sides.each_ref().map(|side| side.history().remove(0));
        let winner = if is_over { Seat::One } else { Seat::Two };
        assert_eq!(
            [host.battle.winner(), guest.battle.winner()],
            [Some(winner), Some(winner.other())]
        );
        assert_eq!(host.battle.seen_by(Seat::One), guest.battle.seen_by(Seat::Two), "{line}");
        assert_eq!(pair.sides[HOST].history().len(), 1);
        assert_eq!(pair.sides[HOST].disk.count("live/"), usize::from(line == "surrender"));
    }
}

#[test]
fn much_chat_to_catch_up_on_is_no_flood_and_too_much_ends_the_game_with_its_cause() {
    for (lines, is_kept) in [(150, true), (700, false)] {
        let mut pair = Pair::fighting();
        let before = files_of(&pair, HOST);
        for _ in 0..lines {
            pair.sides.iter().for_each(|side| side.player.clock.pass(1));
            pair.run(GUEST, "say hello");
        }
        pair.sides[HOST].go_back_to(before, &pair.ether);
        pair.settle();
        assert_eq!(pair.sides[HOST].due(), is_kept.then_some(Due::Shot));
        for side in &pair.sides {
            assert_eq!(side.said.contains("cannot be caught up from"), !is_kept);
            assert!(side.lines("You win").is_empty());
        }
    }
}

#[test]
fn a_move_that_comes_back_changed_or_with_a_false_proof_is_not_played() {
    type Forgery = fn(&mut Frame);
    let changed: Forgery = |frame| {
        if let Frame::Returned { message: Message::Move { text, .. }, .. } = frame {
            *text = "fires f5".to_owned();
        }
    };
    let unsigned: Forgery = |frame| {
        if let Frame::Hello { holding, .. } = frame {
            holding.proof.iter_mut().for_each(|proof| proof.digest = Hex([1; 32]));
        }
    };
    for (forge, cause) in [(changed, "cannot be caught up from"), (unsigned, "that you never made")]
    {
        let mut pair = Pair::fighting();
        let before = files_of(&pair, HOST);
        pair.run(HOST, "a1");
        pair.ether.change_frames(move |_, frame| forge(frame));
        pair.sides[HOST].go_back_to(before, &pair.ether);
        pair.settle();
        assert_has(&pair.sides[HOST].said, cause);
        assert!(pair.sides[HOST].history()[0].battle.turns().is_empty());
    }
}

#[test]
fn a_restored_game_stays_off_until_it_is_resumed_and_then_the_other_copy_does() {
    let (mut pair, folder) = (Pair::fighting(), tempdir().unwrap());
    let file = folder.path().join("all.json").display().to_string();
    pair.run(GUEST, &format!("backup {file}"));
    pair.run(HOST, "a1");
    pair.run(GUEST, "b1");
    pair.run(HOST, "a2");

    let mut second = Side::open(Arc::default(), &pair.ether);
    second.run(&format!("restore {file}"));
    let files = second.disk.state().files.clone();
    let mut second = Side::open(Disk::holding(files), &pair.ether);
    assert_has(&second.said, "1 more unfinished game");
    assert_eq!(pair.ether.open_plans().len(), 2);

    second.run("resume");
    while pair.step() | pair.step() {
        second.hear();
    }
    assert_has(&pair.sides[GUEST].said, "another copy of your game has taken the seat");
    assert_eq!(pair.ether.open_plans().len(), 2);
    let mut first = std::mem::replace(&mut pair.sides[GUEST], second);
    pair.play_out();
    assert_eq!(pair.sides[GUEST].lines("Verdict: "), ["verified"]);
    assert_eq!(pair.sides[GUEST].lines("You fire at ")[0], "b1: miss.");
    first.kill(&pair.ether);
    assert_eq!(first.due(), None);
}

#[test]
fn a_disk_that_fills_before_the_winning_shot_keeps_the_saved_moves() {
    for is_network in [true, false] {
        let mut pair = Pair::fighting();
        let side = &mut pair.sides[HOST];
        if !is_network {
            side.run("leave; init 6; quickStart");
        }
        side.disk.state().is_full = true;
        let id = side.player.session.view().id;
        pair.run(if is_network { GUEST } else { HOST }, "surrender");
        let side = &mut pair.sides[HOST];
        side.run("new");
        side.player.session.leave();
        side.disk.state().is_full = false;
        side.kill(&pair.ether);
        let view = side.player.session.view();
        assert_eq!((view.phase(), view.id), (Phase::Battle, id));
    }
}

#[test]
fn a_game_under_way_in_each_released_version_goes_on_and_can_then_catch_up() {
    ["v3-network", "v4"].into_iter().for_each(play_on_from);
}

fn play_on_from(fixture: &str) {
    let ether = Ether::default();
    let sides = ["host", "guest"].map(|side| {
        let files = documents(&project_path(&format!("tests/fixtures/{fixture}/{side}/data")));
        let files = files
            .into_iter()
            .map(|(name, bytes)| (name.to_str().unwrap().replace('\\', "/"), bytes.into()));
        Side::open(Disk::holding(files.collect()), &ether)
    });
    let mut pair = Pair { ether, sides };
    let upgraded = files_of(&pair, HOST);
    pair.settle();
    assert_eq!(pair.sides[GUEST].lines("Chat from "), ["Ann: are you there?"]);
    assert_eq!(pair.sides[HOST].lines("Enemy fires at "), ["b2: miss."]);
    pair.run(HOST, "a3");
    pair.sides[HOST].go_back_to(upgraded, &pair.ether);
    pair.settle();
    pair.play_out();
    assert!(pair.sides.iter().all(|side| side.lines("Verdict: ") == ["verified"]));
}
