//! What holds for any game and any typing.

use std::collections::BTreeMap;
use std::sync::Arc;

use battleship::core::ai::Opponent;
use battleship::core::notation::spaced;
use battleship::core::{Battle, CellSet, Choice as _, Phase, Rules, Seat, Seed, hex};
use battleship::session::commands::{COMMANDS, complete, syntax_hint};
use battleship::store::{Memory, Storage as _, read_ended_game, write_game};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use sha2::{Digest as _, Sha256};

use crate::support::Player;
use crate::support::Viewed as _;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Mostly near misses of real commands, which reach further than noise does.
fn line() -> impl Strategy<Value = String> {
    // These touch real files or take a second, and have tests of their own.
    let quick =
        COMMANDS.iter().filter(|spec| !spec.syntax.contains("FILE") && spec.name != "review");
    let names: Vec<&str> = quick.clone().flat_map(|spec| spec.names()).collect();
    let examples: Vec<String> = quick
        .map(|spec| spec.usage(Rules::default()).example.unwrap_or(spec.name.to_owned()))
        .collect();
    let words = "h v n/ c/ r/ t/ i/ p/ t/é n/cruiser carrier cruiser destroyer 0 6 8 10 99999999999999999999 \
                 salvo salvo/3 range near named hidden 7x12 shot marks arsenal toss fleet/2-1 = n e apart islands russian admiral save load delete all clear confirm speed zoom - , / \"";
    let word = prop_oneof![
        3 => select(words.split(' ').collect::<Vec<_>>()).prop_map(String::from),
        3 => "[a-k] ?(1?[0-9])",
        1 => "\\PC{0,4}",
    ];
    prop_oneof![
        4 => (select(names), prop::collection::vec(word, 0..4)).prop_map(|(name, words)| format!("{name} {}", words.join(" "))),
        2 => select(examples),
        3 => "[a-j][1-9]",
        1 => Just("quickStart".to_owned()),
        1 => ".{0,12}",
    ]
}

/// None of these ends a game other than the one on view.
const SWITCHES: [&str; 16] = [
    "restart",
    "pause",
    "resume",
    "resume 1",
    "resume 2",
    "pause; init 6",
    "pause; versus Sam",
    "pause; mission 1",
    "pause; daily",
    "pause; daily 2026-01-01",
    "random",
    "quickStart",
    "a1; b2",
    "surrender",
    "retry 1",
    "back",
];

proptest! {
    #![proptest_config(seeded(60))]

    /// The twin never types the refused lines, so any trace of one, even a random draw, shows.
    #[test]
    fn a_refused_line_gets_one_error_and_changes_nothing(lines in prop::collection::vec(line(), 60)) {
        let (mut player, mut twin) = (Player::new(7), Player::new(7));
        for line in lines {
            let answer = player.ask(&line);
            if answer.lines().any(|line| line.starts_with("error: ")) {
                prop_assert_eq!(answer.lines().count(), 1, "{}", line);
            } else {
                twin.ask(&line);
            }
            let [ours, theirs] = [&player, &twin].map(|it| {
                let battle = it.session.battle().map(|view| (view.own_fleet, view.battle));
                (battle, it.session.puzzle().map(|puzzle| puzzle.attempt()))
            });
            prop_assert_eq!(ours, theirs);
            prop_assert_eq!(player.session.settings(), twin.session.settings());
        }
    }

    #[test]
    fn no_switch_or_restart_loses_or_changes_a_game(steps in prop::collection::vec(select(&SWITCHES[..]), 30)) {
        let storage = Arc::new(Memory::default());
        let (mut player, mut known) = (Player::with(storage.clone(), 7), BTreeMap::new());
        for step in steps {
            match step {
                "restart" => player = Player::with(storage.clone(), 7),
                lines => lines.split(';').for_each(|line| drop(player.ask(line))),
            }
            let (games, on_view) = (player.session.games(), player.session.view());
            let listed = |id: &String| games.iter().find_map(|card| card.battle().cloned().filter(|it| it.id == *id));
            // A game on view may have been played on, or have ended.
            known.remove(&on_view.id);
            for (id, battle) in &known {
                prop_assert_eq!(listed(id).map(|it| it.battle.clone()), Some(Battle::clone(battle)), "{}", step);
            }
            known.extend(listed(&on_view.id).map(|it| (on_view.id, it.battle.clone())));
        }
    }

    #[test]
    fn typing_help_never_panics(line in line()) {
        for (end, _) in line.char_indices() {
            let start = &line[..end];
            syntax_hint(start, Rules::default());
            for completed in complete(start, Rules::default()) {
                prop_assert!(completed.len() >= start.len());
            }
        }
    }
}

#[test]
fn a_game_on_any_rules_against_any_opponent_ends_fairly() {
    // 108 rule sets and 5 opponents share no factor, so each opponent meets every kind of rule.
    for ((number, rules), opponent) in
        (0..).zip(Rules::all()).zip(Opponent::ALL.iter().copied().cycle())
    {
        let mut player = Player::new(number);
        let mut said =
            player.run(&format!("init {rules}; opponent {}; quickStart", opponent.word()));
        let mut rng = Seed::from_number(number).stream("test player", 0);
        for _ in 0..100 {
            if player.session.view().phase() == Phase::Battle {
                let battle = player.session.view().battle;
                let (seen, shots) = (battle.seen_by(Seat::One), battle.volley_size(Seat::One));
                let cells = Opponent::Captain.volley(seen, shots, &Default::default(), &mut rng);
                said += &player.run(&format!("shoot {}", spaced(cells)));
            }
        }
        assert!(player.game().winner().is_some(), "{rules}");
        for seat in Seat::BOTH {
            let shots = player.game().seen_by(seat).shots().to_vec();
            assert_eq!(shots.iter().map(|shot| shot.cell).collect::<CellSet>().len(), shots.len());
        }

        let after = |start: &str| said.lines().find_map(|line| line.strip_prefix(start)).unwrap();
        let digest = hex(&Sha256::digest(after("Seal: ")));
        assert_eq!(digest, after("Enemy fleet sealed: "));
        assert!(after("Seal: ").starts_with(after("Enemy fleet: ")));
        let view = player.session.view();
        let stored = player.spy.read(&format!("games/{}.json", view.id)).unwrap().unwrap();
        let record = read_ended_game(&stored).unwrap();
        assert_eq!((record.view(Seat::One), write_game(&record)), (view, stored));
    }
}

#[test]
fn the_enemys_fleet_owes_nothing_to_the_players() {
    for &opponent in Opponent::ALL {
        let fleets = ["random", "random; random", "put carrier a1 v; random"].map(|deployment| {
            let mut player = Player::new(3);
            player.run(&format!("opponent {}; {deployment}; begin", opponent.word()));
            Seat::BOTH.map(|seat| player.game().layout(seat).clone())
        });
        for [own, enemy] in &fleets[1..] {
            assert!(*own != fleets[0][0] && *enemy == fleets[0][1] && own != enemy, "{opponent:?}");
        }
    }
}

#[test]
fn each_new_game_differs_from_the_one_before() {
    let mut player = Player::new(1);
    let mut enemy_fleet = || {
        player.run("new; quickStart");
        player.game().layout(Seat::Two).to_string()
    };
    let fleets: Vec<String> = (0..5).map(|_| enemy_fleet()).collect();
    assert!(fleets.windows(2).all(|pair| pair[0] != pair[1]));
}
