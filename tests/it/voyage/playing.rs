//! A voyage by its commands.

use battleship::core::hex;
use battleship::core::voyage::{Awaited, Deed, Sailor};
use sha2::{Digest as _, Sha256};

use super::{code, peek};
use crate::support::{Player, assert_has};

fn after<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    text.lines().filter_map(|line| line.strip_prefix(start)).collect()
}

#[test]
fn a_whole_voyage_has_its_fixed_lines_and_every_seal_opens() {
    let mut player = Player::new(1);
    let text = player.run("voyage") + &player.win_voyage();
    assert_eq!(after(&text, "Voyage code: "), [player.voyage().charter().code.to_string()]);
    assert_eq!((after(&text, "Hull: "), after(&text, "Voyage: ")), (vec!["24"], vec!["won"]));
    let opened = after(&text, "Seal: ").into_iter().map(|it| hex(&Sha256::digest(it)));
    assert_eq!(
        (opened.len(), Vec::from_iter(opened)),
        (9, after(&text, "Enemy fleet sealed: ").iter().map(|it| it.to_string()).collect())
    );
    assert_has(&text, "Danger 2 is open!");
    player.is_refused("sail 1", "this voyage is over");
    assert!(player.session.games().is_empty());
}

#[test]
fn each_change_of_hull_is_printed_and_none_ends_the_voyage_at_its_stop() {
    let mut player = Player::new(1);
    let text = player.run(&format!("voyage {}", code(4))) + &player.sail_as(Sailor::Careless, 999);
    let hulls: Vec<u8> = after(&text, "Hull: ").iter().map(|it| it.parse().unwrap()).collect();
    assert!(hulls.windows(2).all(|pair| pair[0] != pair[1]) && hulls.ends_with(&[0]), "{hulls:?}");
    let visits = player.voyage().visits();
    assert_eq!(after(&text, "Voyage: "), [format!("lost at stop {}", visits.len())]);
    let change: isize = visits.iter().map(|it| it.repaired as isize - it.lost as isize).sum();
    assert_eq!((change, after(&text, "Seal: ").len()), (-24, visits.len()));
}

#[test]
fn a_command_at_the_wrong_time_names_the_way_on() {
    let mut player = Player::new(1);
    for line in ["sail 1", "take 1", "count a", "chart"] {
        player.is_refused(line, "\"voyage\" starts or resumes one");
    }
    let mut refused = |script: &str, cases: &[(&str, &str)]| {
        player.run(script);
        if script == "board" {
            player.sail_until(|it| it.awaited() == Awaited::Take);
        }
        let before = player.voyage().clone();
        cases.iter().for_each(|(line, cause)| player.is_refused(line, cause));
        assert_eq!(*player.voyage(), before);
    };
    refused(
        "voyage",
        &[
            ("a1", "\"sail 1\""),
            ("odds", "\"sail 1\""),
            ("take 1", "\"sail 1\""),
            ("sail 3", "from 1 to 2"),
            ("sail 0", "from 1 up"),
            ("review", "no hunt"),
            ("random", "a voyage is in play"),
        ],
    );
    refused(
        "sail 1",
        &[
            ("sail 1", "a hunt is under way"),
            ("h8", "off the grid"),
            ("a1 a2", "1"),
            ("use torpedo a3", "you have no torpedo"),
            ("sonar c3", "you have no sonar"),
            ("count 9", "9"),
            ("count b", "you have no count"),
            ("use", "the store is missing"),
            ("use flare a1", "not a store"),
            ("review 1", "no hunt"),
        ],
    );
    refused(
        "board",
        &[
            ("sail 1", "\"take 1\""),
            ("take 4", "from 1 to 3"),
            ("note a1", "\"take 1\""),
            ("review 2", "stop 1"),
        ],
    );
}

#[test]
fn a_store_is_spent_by_use_or_by_its_own_command_and_costs_no_hull() {
    let mut player = Player::new(1);
    player.run("voyage");
    player.sail_until(|it| it.pursuit().is_some() && it.supplies().any(|it| it.count > 1));
    let supply = player.voyage().supplies().find(|it| it.count > 1).unwrap();
    for (used, start) in [(1, "USE "), (2, "")] {
        let pursuit = player.voyage().pursuit().unwrap();
        let aims = supply.store.aims(pursuit.seen().rules().size());
        let aim = aims.into_iter().find(|&aim| pursuit.check(aim).is_ok()).unwrap();
        let line = Deed::Aim(aim).to_string().replace("use ", "");
        assert!(!player.run(&format!("{start}{line}")).contains("Hull: "));
        assert_eq!(player.voyage().stock(supply.store), supply.count - used);
    }
}

#[test]
fn a_code_is_taken_as_people_pass_it_on_and_a_bad_one_is_explained() {
    let (code, mut first) = (code(1).to_string(), Player::new(1));
    let opening = first.run(&format!("voyage {code}; sail 1; d4"));
    let parted = format!("{} {}", &code[..4], &code[4..]).to_lowercase();
    let shared = first.run("share");
    for line in [
        code.clone(),
        format!("Voyage code: {code}"),
        format!("voyage {parted}, danger 1."),
        format!("VOYAGE Resolute \"{code}\""),
        shared.trim().to_owned(),
    ] {
        assert_eq!(Player::new(2).run(&format!("{line}; 1; d4")), opening, "{line}");
    }
    let slip = format!("{}{}", if code.starts_with('A') { 'B' } else { 'A' }, &code[1..]);
    first.is_refused(&format!("voyage {slip}"), "one of its characters is wrong");
    first.is_refused(&format!("voyage {}", &code[1..]), "has 8 letters and digits");
    first.is_refused("voyage danger", "the number is missing");
    first.is_refused("voyage danger 1 danger 1", "does not belong here");
    first.is_refused("voyage danger 6", "from 1 to 5");
}

#[test]
fn a_win_opens_the_next_danger_and_stars_open_a_flagship() {
    let mut player = Player::new(1);
    player.is_refused("voyage danger 2", "opens when you win at danger 1");
    player.is_refused("voyage kestrel", "12 stars");
    player.run("voyage; sail 1; surrender");
    player.is_refused("voyage danger 2", "danger 1");
    player.run("voyage");
    player.win_voyage();
    player.is_refused("voyage danger 3", "the highest that is open is 2");
    player.win_missions(1..=7);
    player.run("voyage");
    let code = player.voyage().charter().code;
    assert_has(&player.run("voyage danger 2; voyage kestrel"), "The Kestrel sets out at danger 2.");
    assert_eq!((player.voyage().charter().code, player.session.games().len()), (code, 1));
    assert_has(&player.run("sail 1; surrender; voyage"), "The Kestrel sets out at danger 2.");
}

#[test]
fn the_best_is_of_voyages_without_help_on_new_seas() {
    let best = |player: &Player| {
        player.session.progress().voyages.best("resolute", 1).map(|it| it.merit())
    };
    let mut player = Player::new(1);
    for help in ["hint", "sail 1; hint", "sail 1; odds"] {
        assert_has(&player.run(&format!("voyage; {help}")), "counts as assisted");
        player.win_voyage();
    }
    assert_eq!(best(&player), None);
    player.run(&format!("voyage {}; sail 1; board; chart; discard 1", code(1)));
    assert_has(&player.run(&format!("voyage {}", code(1))), "sailed these seas before");
    assert!(!player.win_voyage().contains("A new best"));
    assert_eq!(best(&player), Some((1, None)));

    player.run("voyage");
    player.sail_until(|it| it.pursuit().is_some() && it.visits().len() == 9);
    let miss = peek(player.voyage()).1[0];
    player.run(&format!("review 8; {miss}"));
    assert_has(&player.win_voyage(), "A new best!");
    assert_eq!(best(&player), Some((9, Some(player.voyage().hull()))));
    assert_has(
        &player.run("stats all"),
        "5 of 6 voyages won\n  Best: Resolute · danger 1 · won with",
    );
}

#[test]
fn hints_alone_win_a_voyage() {
    let mut player = Player::new(1);
    player.run(&format!("voyage {}", code(2)));
    while player.voyage().awaited() != Awaited::Over {
        let hint = player.run("hint");
        let advice = after(&hint, "Hint: ")[0].split_once(" - ").unwrap().0.to_owned();
        player.run(&advice);
    }
    assert!(player.voyage().is_won());
}

#[test]
fn only_a_first_voyage_teaches_and_each_tip_comes_once() {
    let mut player = Player::new(1);
    let first = player.run("voyage") + &player.sail_as(Sailor::Follower, 80);
    for tip in [
        "Win nine hunts",
        "Read the doctrine",
        "The number is the steps",
        "A hit ship goes on",
        "A refit works",
        "A hazard makes",
    ] {
        assert_eq!(first.matches(tip).count(), 1, "{tip}");
    }
    assert!(!player.session.sailing().unwrap().saved().assisted);
    let second = player.run("surrender; voyage; sail 1");
    assert!(!second.contains("Win nine hunts") && !second.contains("Read the doctrine"));
}

#[test]
fn a_voyage_waits_among_the_games_and_ends_none() {
    let mut player = Player::new(1);
    player.run("init 6; quickStart; voyage; sail 1; d4; note a1 ship");
    let sailed = player.voyage().clone();
    assert_has(&player.run("new; games"), "Voyage · danger 1 · stop 1 of 9 · Hull 2");
    player.run(&format!("voyage {}; sail 2; puzzle 6; voyage {}", code(1), sailed.charter().code));
    assert_eq!((player.voyage(), player.session.notes().ship.len()), (&sailed, 1));
    assert_has(&player.run("games"), "Unfinished: 3");
}

#[test]
fn a_mistyped_code_alone_is_refused_as_a_code() {
    Player::new(1).is_refused("NBQYYZ8T", "one of its characters is wrong");
}
