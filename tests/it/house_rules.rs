//! A player's own fleet, who opens, and rule sets kept by name.

use battleship::core::ai::{Habits, Opponent, Search};
use battleship::core::coach::{Review, hint};
use battleship::core::notation::spaced;
use battleship::core::odds::{Odds, fitting_fleet};
use battleship::core::{
    Choice, Map, Opener, Rng, Rules, RulesError, Sea, Seat, Seed, Spacing, Turns,
};
use battleship::session::MOST_RULE_SETS;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;
use rayon::prelude::*;

use crate::arsenal::fought;
use crate::support::Viewed as _;
use crate::support::{Player, assert_has};

fn any<T: Choice>(rng: &mut Rng) -> T {
    *T::ALL.choose(rng).unwrap()
}

/// From one ship to more than the grid can hide.
fn any_rules(rng: &mut Rng) -> Rules {
    let (ships, longest) = (rng.random_range(1..=12), rng.random_range(1..=5));
    let lengths = spaced((0..ships).map(|_| rng.random_range(1..=longest)));
    let turns: Turns = any(rng);
    let armament = if turns != Turns::Salvo && rng.random() { "arsenal" } else { "guns" };
    let words = [
        turns.word(),
        any::<Spacing>(rng).word(),
        any::<Map>(rng).word(),
        any::<Opener>(rng).word(),
    ];
    format!("{} fleet/{lengths} {armament} {}", rng.random_range(6..=10), spaced(words))
        .parse()
        .unwrap()
}

/// Returns whether the rules were accepted.
fn try_fleet(number: u64) -> bool {
    let rng = &mut Seed::from_number(number).stream("house rules", 0);
    let rules = any_rules(rng);
    if let Err(refusal) = Sea::check_room(rules) {
        assert_eq!(refusal, RulesError::Crowded(rules));
        return false;
    }
    let record = fought(rules, [any::<Opponent>(rng), any(rng)], number);
    assert!(record.battle.winner().is_some(), "{rules}");
    assert_eq!(record.sea().land.is_empty(), rules.map == Map::Open, "{rules}");
    let layout = record.secrets.fleets.two.layout().unwrap();

    // The coach is slower, and so takes a share of them.
    if number.is_multiple_of(8) {
        assert_eq!(Habits::learn(record.sea(), &[(record.sea(), layout.clone())]).games(), 1);
        let battle = record.battle.rewound(rng.random_range(0..record.battle.turns().len()));
        let seen = battle.seen_by(Seat::One);
        for (cell, chance) in Odds::of(seen).iter() {
            let wrong = if layout.cells().contains(cell) { 0.0 } else { 1.0 };
            assert!((0.0..=1.0).contains(&chance) && chance != wrong, "{cell} on {rules}");
        }
        assert!(
            !hint(seen, battle.volley_size(Seat::One), &battle.armoury(Seat::One), &Odds::of(seen))
                .cells
                .is_empty()
        );
    }
    if number.is_multiple_of(50) {
        let search = Search::learn(record.sea(), [record.battle.seen_by(Seat::One); 3]);
        assert!(
            Opponent::Admiral
                .deploy(record.sea(), &Habits::default().with_search(search), rng)
                .is_ok(),
            "{rules}"
        );
        let battle = record.battle.rewound(record.battle.turns().len() / 2);
        let fresh = fitting_fleet(battle.seen_by(Seat::One), rng);
        assert!(
            fresh.is_none_or(|it| it.cells().contains_all(battle.seen_by(Seat::One).hits())),
            "{rules}"
        );
    }
    if number.is_multiple_of(200) {
        let (mut review, tasks) = Review::start(&record.view(Seat::One));
        tasks.into_iter().for_each(|task| review.add(task.run()));
        let skill = review.skill(record.battle.opener()).unwrap();
        assert!(
            (0.0..=100.0).contains(&skill) && review.admiral_usually_needs().is_some(),
            "{rules}"
        );
    }
    true
}

#[test]
fn any_fleet_is_refused_as_crowded_or_can_be_played_and_coached() {
    let accepted = (0..2_500).into_par_iter().filter(|&number| try_fleet(number)).count();
    assert!((2_000..2_500).contains(&accepted), "{accepted}");
}

#[test]
fn a_pattern_serves_the_same_own_fleet_and_names_the_misfit_of_another() {
    let mut player = Player::new(1);
    let fleet = player.run("init 7 fleet/4-1-1; random; pattern save mine; list");
    let loaded = player.run("init 9 fleet/1-4-1 arsenal; pattern load mine; list");
    assert_eq!(
        fleet.lines().rev().take(3).collect::<Vec<_>>(),
        loaded.lines().rev().take(3).collect::<Vec<_>>()
    );
    player.run("init 7 fleet/4-1");
    player.is_refused("pattern load mine", "no patrol boat is left");
}

#[test]
fn the_rules_say_who_opens() {
    let mut player = Player::new(1);
    let mut opens =
        |word| !player.run(&format!("init 6 {word}; quickStart")).contains("Enemy fires");
    assert!(opens("first") && !opens("second"));
    let tosses_won = (0..40).filter(|_| opens("toss")).count();
    assert!((10..=30).contains(&tosses_won), "{tosses_won}");
    assert_has(&player.run("init 6 second; versus Bo; quickStart; quickStart"), "Bo fires first");
}

#[test]
fn rule_sets_belong_to_a_player_outlast_a_restart_and_have_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    Player::at(folder.path())
        .run("rules save Café = 7 fleet/3-2 toss; rules save gone; rules delete gone");
    let mut player = Player::at(folder.path());
    player.run("rules load cafe\u{301}");
    assert_eq!(player.session.view().rules().to_string(), "7 fleet/3-2 toss");
    player.is_refused("rules load gone", "no rule set");
    player.is_refused("rules save CLASSIC", "is a preset");

    let mut player = Player::new(1);
    (0..MOST_RULE_SETS).for_each(|number| drop(player.run(&format!("rules save {number}"))));
    player.is_refused("rules save more", "limit");
    player.run("rules save 1 = 6; player Bo");
    player.is_refused("rules load 1", "no rule set");
}
