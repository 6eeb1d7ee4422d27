//! What holds for any game and any typing.

use battleship::command::COMMANDS;
use battleship::core::ai::Opponent;
use battleship::core::wording::spaced;
use battleship::core::{CellSet, Phase, Rules, Seed, Side};
use battleship::store::{read_ended_game, write_game};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use sha2::{Digest as _, Sha256};

use crate::support::Player;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Mostly near misses of real commands, which reach further than noise does.
fn line() -> impl Strategy<Value = String> {
    // These write files or take a second, and have tests of their own.
    let quick = COMMANDS.iter().filter(|spec| !["export", "import", "review"].contains(&spec.name));
    let names: Vec<&str> = quick.clone().flat_map(|spec| spec.names()).collect();
    let examples: Vec<&str> = quick.map(|spec| spec.example).collect();
    let words = "h v n/ c/ r/ t/ i/ p/ t/é n/cruiser carrier cruiser destroyer 0 6 8 10 99999999999999999999 \
                 salvo apart islands russian admiral save load delete all clear confirm speed zoom - , / \"";
    let word = prop_oneof![
        3 => select(words.split(' ').collect::<Vec<_>>()).prop_map(String::from),
        3 => "[a-k] ?(1?[0-9])",
        1 => "\\PC{0,4}",
    ];
    prop_oneof![
        4 => (select(names), prop::collection::vec(word, 0..4)).prop_map(|(name, words)| format!("{name} {}", words.join(" "))),
        2 => select(examples).prop_map(String::from),
        3 => "[a-j][1-9]",
        1 => Just("quickStart".to_owned()),
        1 => ".{0,12}",
    ]
}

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
            let (ours, theirs) = (player.session.record(), twin.session.record());
            prop_assert_eq!((&ours.deployment, &ours.battle), (&theirs.deployment, &theirs.battle));
            prop_assert_eq!(player.session.settings(), twin.session.settings());
        }
    }

    #[test]
    fn typing_help_never_panics(line in line()) {
        for (end, _) in line.char_indices() {
            let start = &line[..end];
            battleship::command::syntax_hint(start, Rules::default());
            for completed in battleship::command::complete(start, Rules::default()) {
                prop_assert!(completed.len() >= start.len());
            }
        }
    }
}

#[test]
fn a_game_on_any_rules_against_any_opponent_ends_fairly() {
    // 108 rule sets and 5 opponents share no factor, so each opponent meets every kind of rule.
    for ((number, rules), opponent) in
        (0..).zip(Rules::all()).zip(Opponent::ALL.into_iter().cycle())
    {
        let mut player = Player::new(number);
        let mut said = player.run(&format!("init {rules}; opponent {opponent}; quickStart"));
        let mut rng = Seed::from_number(number).stream("test player", 0);
        for _ in 0..100 {
            if player.session.record().phase() == Phase::Battle {
                let (seen, shots) =
                    (player.game().seen_by(Side::Player), player.game().volley_size(Side::Player));
                let cells = Opponent::Captain.volley(seen, shots, &Default::default(), &mut rng);
                said += &player.run(&format!("shoot {}", spaced(cells)));
            }
        }
        assert!(player.game().winner().is_some(), "{rules}");
        for side in Side::BOTH {
            let shots = player.game().seen_by(side).shots();
            assert_eq!(shots.iter().map(|shot| shot.cell).collect::<CellSet>().len(), shots.len());
        }

        let after = |start: &str| said.lines().find_map(|line| line.strip_prefix(start)).unwrap();
        let digest = battleship::core::hex(&Sha256::digest(after("Seal: ")));
        assert_eq!(digest, after("Enemy fleet sealed: "));
        assert!(after("Seal: ").starts_with(after("Enemy fleet: ")));
        let record = player.session.record();
        assert_eq!(&read_ended_game(&write_game(record)).unwrap(), record);
    }
}

#[test]
fn the_enemys_fleet_owes_nothing_to_the_players() {
    for opponent in Opponent::ALL {
        let fleets = ["random", "random; random", "put carrier a1 v; random"].map(|deployment| {
            let mut player = Player::new(3);
            player.run(&format!("opponent {opponent}; {deployment}; begin"));
            Side::BOTH.map(|side| player.game().layout(side).clone())
        });
        for [own, enemy] in &fleets[1..] {
            assert!(*own != fleets[0][0] && *enemy == fleets[0][1] && own != enemy, "{opponent}");
        }
    }
}

#[test]
fn each_new_game_differs_from_the_one_before() {
    let mut player = Player::new(1);
    let seals: Vec<String> =
        (0..5).map(|_| player.run("new; quickStart; surrender; list")).collect();
    assert!(seals.windows(2).all(|pair| pair[0] != pair[1]));
}
