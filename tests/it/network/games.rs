//! Honest games, on good connections and bad.

use battleship::core::{Phase, Seat, hex};
use battleship::net::{Plan, Relay};
use battleship::session::Due;
use sha2::{Digest as _, Sha256};

use super::{DEPLOY, GUEST, HOST, Pair, Side, ether::Ether};
use crate::support::Viewed as _;
use crate::support::assert_has;

#[test]
fn every_kind_of_rule_is_played_to_a_verified_end() {
    for rules in [
        "6",
        "7 salvo apart second",
        "8 classic islands toss",
        "10 classic alternate arsenal",
        "6 fleet/1",
    ] {
        let mut pair = Pair::joined(rules);
        pair.both("quickStart");
        pair.play_out();
        pair.assert_agreed();
        let [host, guest] = [HOST, GUEST].map(|side| pair.sides[side].player.session.view());
        assert_eq!(
            (host.sea(), host.battle.opener()),
            (guest.sea(), guest.battle.opener().other())
        );
        assert_eq!(
            host.rules().to_string(),
            rules.parse::<battleship::core::Rules>().unwrap().to_string()
        );
        let side = &pair.sides[GUEST];
        assert_eq!(side.lines("Joined: "), ["Ann"]);
        assert_eq!(
            side.lines("Enemy fleet sealed: "),
            [hex(&Sha256::digest(side.lines("Seal: ")[0]))]
        );
    }
}

#[test]
fn the_same_seed_gives_away_no_fleet_and_no_toss() {
    let games = (0..24).map(|_| {
        let mut pair = Pair::joined("10 toss");
        pair.both("random");
        let [host, guest] = [HOST, GUEST].map(|side| pair.sides[side].player.session.view());
        assert_ne!(host.own_fleet, guest.own_fleet);
        host.battle.opener()
    });
    let openers: Vec<Seat> = games.collect();
    assert!(Seat::BOTH.iter().all(|seat| openers.contains(seat)));
}

/// A short game and its rematch, with `mishap` before the frame of this number.
fn play_with(mishap: fn(&mut Pair), at: usize) -> usize {
    let mut pair = Pair::hosting("6 fleet/2 alternate");
    pair.join();
    let mut frames = 0;
    loop {
        if frames == at {
            mishap(&mut pair);
        }
        frames += 1;
        if pair.step() {
            continue;
        }
        let is_first =
            pair.sides[HOST].lines("You win").len() + pair.sides[HOST].lines("You lose").len() == 1;
        let is_linked = pair.sides.iter().all(|side| side.due().is_some());
        let mut has_acted = false;
        for side in &mut pair.sides {
            let fired = side.player.session.view().battle.seen_by(Seat::One).shots().len();
            match side.due() {
                Some(Due::Deployment) => side.run("clear; put cruiser a1 h; say ready; begin"),
                Some(Due::Shot) => side.run(["b1", "a1", "a2"][fired]),
                Some(Due::Nothing | Due::Rematch) if is_first && is_linked => side.run("rematch"),
                _ => continue,
            }
            has_acted = true;
        }
        if !has_acted {
            break;
        }
    }
    pair.assert_agreed();
    for side in &mut pair.sides {
        let games = side.lines("You win").len() + side.lines("You lose").len();
        assert_eq!(side.lines("Chat from ").len(), games, "at {at}");
        assert_eq!(side.player.run("history").lines().count(), 1 + games, "at {at}");
        assert!(!side.said.contains("warning"), "at {at}: {}", side.said);
    }
    frames
}

#[test]
fn a_cut_or_a_kill_before_any_frame_loses_and_doubles_nothing() {
    let frames = play_with(|_| (), 0);
    assert!(frames > 80, "{frames}");
    let mishaps: [fn(&mut Pair); 3] = [
        |pair| pair.ether.cut(),
        |pair| pair.sides[HOST].kill(&pair.ether),
        |pair| pair.sides[GUEST].kill(&pair.ether),
    ];
    for (mishap, at) in mishaps.into_iter().flat_map(|it| (0..frames).map(move |at| (it, at))) {
        play_with(mishap, at);
    }
}

#[test]
fn a_move_made_while_the_other_is_away_arrives_when_they_are_back() {
    let mut pair = Pair::fighting();
    pair.ether.set_down(true);
    pair.run(HOST, "a1; say your go");
    assert_has(&pair.sides[HOST].said, "The connection to Bo is lost");
    pair.sides[HOST].player.is_refused("a2", "the other side's move");
    pair.ether.set_down(false);
    pair.settle();
    assert_eq!(pair.sides[HOST].lines("You fire at "), ["a1: hit."]);
    assert_eq!(pair.sides[GUEST].lines("Chat from "), ["Ann: your go"]);
}

#[test]
fn a_surrender_out_of_turn_is_verified_late_if_the_winner_was_away() {
    let mut pair = Pair::fighting();
    pair.ether.set_down(true);
    pair.settle();
    pair.run(GUEST, "surrender");
    assert_eq!(pair.sides[GUEST].lines("Verdict: "), ["not revealed"]);
    pair.ether.set_down(false);
    pair.settle();
    pair.assert_agreed();
    assert_has(&pair.sides[GUEST].player.run("review 1"), "every answer was true");
}

#[test]
fn a_surrender_that_crosses_a_shot_or_another_surrender_ends_cleanly() {
    for crossing in ["a1", "surrender"] {
        let mut pair = Pair::fighting();
        pair.sides[HOST].run(crossing);
        pair.run(GUEST, "surrender");
        assert!(
            pair.sides.iter().all(|side| side.lines("Verdict: ") == ["verified"]),
            "{crossing}"
        );
    }
}

#[test]
fn a_rematch_takes_both_keeps_the_score_and_changes_the_opener() {
    let mut pair = Pair::fighting();
    pair.run(GUEST, "surrender; rematch");
    assert_eq!(pair.sides[HOST].due(), Some(Due::Rematch));
    pair.run(HOST, "decline");
    assert_has(&pair.sides[GUEST].said, "declined by Ann");

    pair.ether.cut();
    pair.settle();
    pair.sides[HOST].player.is_refused("accept", "nobody is waiting");

    pair.run(GUEST, "rematch");
    pair.run(HOST, "accept");
    pair.both("begin");
    assert_eq!(pair.sides[GUEST].due(), Some(Due::Shot));
    pair.run(GUEST, "surrender");
    assert_has(&pair.sides[HOST].said, "You lead 2–0.");
    let career = pair.sides[HOST].player.run("stats all");
    assert_has(&career, "Games: 0");
    assert_has(&career, "Head to head with Bo: 2 won, 0 lost");
}

#[test]
fn hints_need_both_to_agree() {
    for (agreeing, has_hints) in [(&[HOST][..], false), (&[HOST, GUEST], true)] {
        let mut pair = Pair::joined("6 alternate");
        agreeing.iter().for_each(|&side| pair.run(side, "coach on"));
        pair.both(DEPLOY);
        assert!(
            pair.sides
                .iter_mut()
                .all(|side| side.player.ask("hint").contains("Hint: ") == has_hints)
        );
    }
}

#[test]
fn another_game_can_be_played_meanwhile_and_both_are_kept() {
    let mut pair = Pair::fighting();
    pair.run(GUEST, "init 7; quickStart; a1");
    let alone = pair.sides[GUEST].player.session.view().battle;
    pair.run(HOST, "a1; say hello");
    assert_eq!(pair.sides[HOST].lines("You fire at "), ["a1: hit."]);
    assert_has(&pair.sides[GUEST].said, "Your turn against Ann");
    assert_eq!(pair.sides[GUEST].lines("Chat from "), ["Ann: hello"]);
    assert_eq!(pair.sides[GUEST].player.session.view().battle, alone);

    pair.run(GUEST, "resume; f6; resume");
    assert_eq!(pair.sides[HOST].lines("Enemy fires at "), ["f6: miss."]);
    assert_eq!(pair.sides[GUEST].player.session.view().battle, alone);
}

#[test]
fn the_invitation_takes_a_guest_back_to_a_game_that_was_put_aside() {
    let mut pair = Pair::fighting();
    pair.run(GUEST, "player Cy; player Bo; new; quickStart");
    pair.sides[GUEST].kill(&pair.ether);
    pair.run(HOST, "a1");
    pair.join();
    pair.settle();
    assert_eq!(pair.sides[GUEST].due(), Some(Due::Shot));
}

#[test]
fn leaving_is_a_surrender_in_battle_and_frees_both_before_it() {
    let mut pair = Pair::fighting();
    pair.run(HOST, "leave");
    assert_eq!(
        (pair.sides[GUEST].lines("You win").len(), pair.sides[GUEST].lines("Verdict: ")),
        (1, vec!["verified"])
    );
    pair.sides[GUEST].player.is_refused("rematch", "network game");

    let mut pair = Pair::joined("6");
    pair.run(GUEST, "leave");
    assert_has(&pair.sides[HOST].said, "Bo has left");
    pair.both("quickStart");
    assert!(pair.ether.open_plans().is_empty());
    pair.sides[HOST].kill(&pair.ether);
    assert!(!pair.sides[HOST].said.contains("unfinished") && pair.ether.open_plans().is_empty());
}

#[test]
fn a_win_behind_another_game_is_told() {
    let mut pair = Pair::fighting();
    pair.run(HOST, "init 6; quickStart");
    pair.run(GUEST, "leave");
    assert_has(&pair.sides[HOST].said, "You have won the battle with Bo.");
}

#[test]
fn a_finished_game_is_reviewed_practised_and_exported() {
    let mut pair = Pair::fighting();
    pair.play_out();
    let (folder, side) = (tempfile::tempdir().unwrap(), &mut pair.sides[GUEST]);
    let file = folder.path().join("game.json").display().to_string();
    side.run(&format!("review; export {file}; import {file}; retry 2"));
    assert_eq!(side.player.session.view().phase(), Phase::Battle);
    side.take_turn();
    assert!(!std::fs::read_to_string(file).unwrap().contains("own_key"));
}

#[test]
fn playing_alone_opens_nothing_and_the_settings_decide_what_hosting_does() {
    let ether = Ether::default();
    let mut side = Side::new("Ann", &ether);
    side.run("quickStart; a1; wait; surrender; review; back; versus Bo; set relay HTTP://Relay.Example:3340; set nearby off; join");
    assert!(ether.open_plans().is_empty());
    side.run("host");
    side.hear();
    let [Plan::Host { relay: Relay::At(url), .. }] = &ether.open_plans()[..] else {
        panic!("{:?}", ether.open_plans())
    };
    assert_eq!(url.as_str(), "http://relay.example:3340/");
    side.player.is_refused("set relay ftp://x", "not a relay");
    side.player.is_refused("random", "not here yet");
    let own = side.lines("Invitation: ")[0].to_owned();
    side.player.is_refused(&own, "your own invitation");
}
