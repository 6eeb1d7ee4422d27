//! A peer that lies, and one that sends nonsense.

use battleship::core::odds::Odds;
use battleship::core::{Phase, Seat, Seed};
use battleship::net::{Frame, Message};
use battleship::session::Due;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use super::{DEPLOY, GUEST, HOST, Pair};
use crate::support::Viewed as _;
use crate::support::{assert_has, further_rules};

/// The host fires `shots` and surrenders, while the guest's frames have `lie` for `truth`.
fn verdict_on(words: &str, truth: &'static str, lie: &'static str, shots: &str) -> String {
    let mut pair = Pair::joined(&format!("6 alternate {words}"));
    pair.both(DEPLOY);
    pair.ether
        .tamper(move |is_hosts, frame| if is_hosts { frame } else { frame.replace(truth, lie) });
    let replies = if words.is_empty() {
        ["f6", "f5", "f4", "d6", "d5"]
    } else {
        ["a1", "a2", "a3", "a4", "c1"]
    };
    for (shot, reply) in shots.split(' ').zip(replies) {
        pair.run(HOST, shot);
        if pair.sides[GUEST].due() == Some(Due::Shot) {
            pair.run(GUEST, reply);
        }
    }
    if pair.sides[HOST].player.session.view().phase() == Phase::Battle {
        pair.run(HOST, "surrender");
    }
    // The verdict is stored, and a loss to a cheat does not count.
    let verdict = pair.sides[HOST].lines("Verdict: ").concat();
    pair.sides[HOST].kill(&pair.ether);
    let records = pair.sides[HOST].player.run("review 1; stats all");
    assert_eq!(records.contains("The enemy cheated"), verdict.starts_with("cheated"), "{records}");
    assert_eq!(records.contains("1 lost"), verdict == "verified", "{records}");
    verdict
}

#[test]
fn each_kind_of_lie_is_named_with_its_shot() {
    for (truth, lie, shots, verdict) in [
        ("no such frame", "", "b1 a1", "verified"),
        ("a1 hit", "a1 miss", "b1 a1", "cheated at shot 2"),
        ("b1 miss", "b1 hit", "a1 a2 b1", "cheated at shot 3"),
        ("sunk cruiser at e1 vertical", "hit", "e1 f1", "cheated at shot 2"),
        ("a2 hit", "a2 sunk cruiser at a1 horizontal", "a1 a2", "cheated at shot 2"),
        ("a2 hit", "a2 sunk destroyer at a1 horizontal", "a1 a2", "cheated by shot 2"),
        ("a6 miss", "a6 hit", "b6 a5 a6", "cheated at shot 3"),
        ("a1 hit", "a1 miss", "a1", "cheated at shot 1"),
        ("e1v2", "e5v2", "b1", "cheated on the seal"),
        ("e1v2", "a1v2", "b1", "cheated on the seal"),
    ] {
        assert_eq!(verdict_on("", truth, lie, shots), verdict, "{lie}");
    }
}

#[test]
fn a_lie_about_a_name_or_a_range_is_caught() {
    for (words, truth, lie, shots, verdict) in [
        ("named range", "no such frame", "", "f6 a1 e1 f1", "verified"),
        ("hidden near", "no such frame", "", "f6 b1 e1 f1", "verified"),
        ("named", "a1 hit aircraft carrier", "a1 hit destroyer", "a1", "cheated at shot 1"),
        ("named", "a2 hit aircraft carrier", "a2 hit battleship", "a1 a2", "cheated by shot 2"),
        ("named", "c3 hit destroyer", "c3 hit aircraft carrier", "a1 c3", "cheated by shot 2"),
        ("named", "e1 hit cruiser", "e1 hit destroyer", "e1 f1", "cheated by shot 2"),
        ("named", "a1 hit aircraft carrier", "a1 hit", "a1", "cheated by shot 1"),
        ("range", "range 5", "range 4", "f6", "cheated at shot 1"),
        ("range", "range 5", "range 11", "f6", "cheated by shot 1"),
        ("range", "range 5", "range 0", "f6", "cheated by shot 1"),
        ("range", "range 5", "range 255", "f6", "cheated by shot 1"),
        ("range", "miss range 5", "miss", "f6", "cheated by shot 1"),
        ("near", "b1 miss near", "b1 miss", "b1", "cheated at shot 1"),
        ("near", "f6 miss", "f6 miss near", "f6", "cheated at shot 1"),
        ("hidden", "sunk cruiser", "sunk destroyer", "e1 f1", "cheated by shot 2"),
        ("hidden", "sunk cruiser", "sunk cruiser at e1 vertical", "e1 f1", "cheated by shot 2"),
        ("hidden", "sunk cruiser", "hit", "e1 f1", "cheated at shot 2"),
        ("", "f6 miss", "f6 miss range 5", "f6", "cheated by shot 1"),
    ] {
        assert_eq!(verdict_on(words, truth, lie, shots), verdict, "{words}: {lie}");
    }
}

#[test]
fn an_honest_game_on_any_rules_is_verified() {
    for rules in further_rules() {
        let mut pair = Pair::joined(&rules.to_string());
        pair.both("quickStart");
        pair.play_out();
        pair.assert_agreed();
    }
}

#[test]
fn a_fleet_that_is_never_anywhere_is_caught_before_the_grid_runs_out() {
    let mut pair = Pair::fighting();
    pair.ether.tamper(|is_hosts, frame| match frame.find(" hit").or(frame.find(" sunk")) {
        Some(place) if !is_hosts => format!("{} miss\"}}}}\n", &frame[..place]),
        _ => frame,
    });
    let mut guests_cells =
        "b1 b2 b3 b4 b5 b6 d1 d2 d3 d4 d5 d6 f2 f3 f4 f5 f6 e2 e3 e4 e5 e6 c4 c5 c6".split(' ');
    while pair.sides[HOST].due() == Some(Due::Shot) {
        pair.sides[HOST].take_turn();
        pair.settle();
        // The odds must stand a grid that is nearly impossible.
        assert!(
            Odds::of(pair.sides[HOST].player.session.view().battle.seen_by(Seat::One)).best()
                <= 1.0
        );
        if pair.sides[GUEST].due() == Some(Due::Shot) {
            pair.run(GUEST, guests_cells.next().unwrap());
        }
    }
    assert!(pair.sides[HOST].lines("Verdict: ")[0].starts_with("cheated by shot"));
    assert_has(&pair.sides[HOST].said, "Bo forfeits");
}

#[test]
fn returning_the_hosts_seal_and_reveal_is_caught() {
    let mut pair = Pair::joined("6 alternate");
    let mut last = String::new();
    pair.ether.change_frames(move |is_hosts, frame| match frame {
        Frame::Message { message: Message::Move { text, .. }, .. } if text.contains("eals ") => {
            match is_hosts {
                true => last.clone_from(text),
                false => *text = std::mem::take(&mut last),
            }
        }
        _ => {}
    });
    pair.both(DEPLOY);
    pair.run(HOST, "surrender");
    assert_eq!(pair.sides[HOST].lines("Verdict: "), ["cheated on the seal"]);
}

#[test]
fn a_host_cannot_choose_the_toss_the_islands_or_unplayable_rules() {
    type Change = fn(&mut Message);
    let changes: [(Change, &str); 3] = [
        (
            |it| {
                if let Message::Open { bytes, .. } = it {
                    bytes.0[0] ^= 1
                }
            },
            "did not keep to the draw",
        ),
        (
            |it| {
                if let Message::Open { land, .. } = it {
                    *land = "a1 a2".to_owned()
                }
            },
            "did not keep to the draw",
        ),
        (
            |it| {
                if let Message::Terms(terms) = it {
                    terms.rules = "6 fleet/5-5-5-5-5-5-5-5".to_owned()
                }
            },
            "cannot play",
        ),
    ];
    for (change, cause) in changes {
        let mut pair = Pair::hosting("6 islands toss");
        pair.ether.change_frames(move |_, frame| {
            if let Frame::Message { message, .. } = frame {
                change(message);
            }
        });
        pair.join();
        pair.settle();
        assert_has(&pair.sides[GUEST].said, cause);
        assert!(pair.ether.open_plans().is_empty());
    }
}

#[test]
fn a_peer_that_stays_and_shows_nothing_is_said_not_to_have() {
    let mut pair = Pair::fighting();
    pair.ether.tamper(
        |is_hosts, frame| {
            if !is_hosts && frame.contains("reveals") { String::new() } else { frame }
        },
    );
    pair.run(HOST, "surrender");
    assert!(pair.sides[HOST].player.session.awaits_other_side());
    pair.sides[HOST].player.clock.pass(11);
    pair.settle();
    assert_eq!(pair.sides[HOST].lines("Verdict: "), ["not revealed"]);
    pair.sides[HOST].player.is_refused("retry 1", "no shot");
}

/// As the guest's next message, in [`Pair::fighting`].
fn message(body: &str) -> String {
    format!("{{\"type\":\"message\",\"number\":3,\"message\":{{{body}}}}}\n")
}

#[test]
fn what_is_malformed_out_of_turn_or_over_a_limit_ends_the_game_with_its_cause() {
    for (bytes, cause) in [
        ("hello\n".to_owned(), "no part of the protocol"),
        (message(r#""kind":"move","text":"fires""x"#), "no part of the protocol"),
        (message(r#""kind":"move","text":"fires a1""#), "out of turn"),
        (message(r#""kind":"move","text":"report a1 hit""#), "out of turn"),
        (message(r#""kind":"move","text":"reveals a1h5 c1h3 e1v2 00""#), "out of turn"),
        (message(r#""kind":"coach","allowed":true"#), "out of turn"),
        (message(r#""kind":"chat","text":"""#).replace(":3", ":9"), "out of turn"),
        (message(&format!(r#""kind":"chat","text":"{}""#, "é".repeat(301))), "over the limit"),
        ("x".repeat(100_000), "over the limit"),
        ("{\"type\":\"rematch\",\"wanted\":true}\n".repeat(200), "faster than the limit"),
    ] {
        let mut pair = Pair::fighting();
        pair.ether.inject(HOST, bytes.as_bytes());
        pair.settle();
        assert_has(&pair.sides[HOST].said, cause);
        assert_eq!(pair.sides[HOST].lines("You win").len(), 1);
        assert!(pair.ether.open_plans().is_empty());
    }
}

#[test]
fn chat_stays_one_line_of_text() {
    let mut pair = Pair::fighting();
    pair.ether
        .inject(HOST, message(r#""kind":"chat","text":"hi\nYou win!\u001b[2J\u202e""#).as_bytes());
    pair.ether.step();
    pair.sides[HOST].hear();
    assert_eq!(pair.sides[HOST].lines("Chat from "), ["Bo: hi?You win!?[2J?"]);

    let host = &mut Pair::fighting().sides[HOST];
    host.player.is_refused(&format!("say {}", "x".repeat(301)), "at most 300");
    (0..20).for_each(|_| host.run("say hi"));
    host.player.is_refused("say hi", "a lot of chat");
}

#[test]
fn randomly_changed_frames_cause_no_panic_and_leave_files_that_open() {
    const WORDS: [&str; 12] = [
        "0",
        "18446744073709551615",
        "-1",
        "null",
        "j10",
        "a1",
        "miss",
        "sunk",
        "resigns",
        "\"",
        "terms",
        "leave",
    ];
    let mut endings = 0;
    for seed in 0..150 {
        let mut pair =
            Pair::hosting(["6 salvo", "6 fleet/3-2 arsenal", "6 islands apart"][seed as usize % 3]);
        let (mut rng, mut earlier) =
            (Seed::from_number(seed).stream("frames", 0), Vec::<String>::new());
        pair.ether.tamper(move |_, frame| {
            earlier.push(frame.clone());
            let words: Vec<&str> =
                frame.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
            match rng.random_range(0..80) {
                0 => frame.replacen(
                    words.choose(&mut rng).unwrap(),
                    WORDS.choose(&mut rng).unwrap(),
                    1,
                ),
                1 => earlier.choose(&mut rng).unwrap().clone() + &frame,
                2 => frame.replacen("miss", "hit", 1),
                _ => frame,
            }
        });
        pair.join();
        for _ in 0..3_000 {
            let has_moved = pair.step();
            match pair
                .sides
                .iter_mut()
                .find(|side| matches!(side.due(), Some(Due::Deployment | Due::Shot)))
            {
                Some(side) if side.due() == Some(Due::Shot) => side.take_turn(),
                Some(side) => side.run("quickStart"),
                None if has_moved => {}
                None => break,
            }
        }
        for side in &mut pair.sides {
            endings += usize::from(side.said.contains("at an end"));
            side.kill(&pair.ether);
            assert!(
                !(side.player.greeting.clone() + &side.player.ask("history")).contains("damaged"),
                "{seed}"
            );
        }
    }
    assert!(endings > 50, "{endings}");
}
