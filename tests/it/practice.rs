//! Fresh fleets, drills and pencil notes.

use std::collections::{BTreeMap, BTreeSet};

use battleship::core::ai::{Habits, Opponent};
use battleship::core::odds::{Odds, fitting_fleet};
use battleship::core::{
    Battle, Cell, Event, Order, RevealedFleet, Seat, Seed, Verdict, audit, notation::spaced,
};
use battleship::words::mistake_name;

use crate::odds::{layouts_that_fit, position};
use crate::support::Viewed as _;
use crate::support::{Player, assert_has, empty_enemy_cells, unhit_enemy_cells};

#[test]
fn a_fresh_fleet_is_drawn_evenly_from_those_that_fit() {
    const DRAWS: u32 = 20_000;
    for rules in ["6", "6 apart"] {
        let seen = position(rules, "a1h5 c1h3 e1v2", "a2 a3 c2 b5 d4 e5 f3 c6 d2 f6");
        let (fitting, rng) = (layouts_that_fit(&seen), &mut Seed::from_number(1).stream("", 0));
        let mut drawn = BTreeMap::<_, f64>::new();
        for _ in 0..DRAWS {
            *drawn.entry(fitting_fleet(&seen, rng).unwrap().cells()).or_default() += 1.0;
        }
        assert_eq!(BTreeSet::from_iter(drawn.keys()), BTreeSet::from_iter(&fitting));
        for (cells, times) in drawn {
            let share =
                fitting.iter().filter(|&&it| it == cells).count() as f64 / fitting.len() as f64;
            let due = share * f64::from(DRAWS);
            assert!((times - due).abs() < 4.5 * due.sqrt(), "{rules}: {times} for {due}");
        }
    }
}

/// The Captain plays the player's side to the end.
fn play_out(player: &mut Player, seed: u64) -> Battle {
    let rng = &mut Seed::from_number(seed).stream("practice test", 0);
    loop {
        let battle = player.session.view().battle;
        if battle.winner().is_some() {
            return battle;
        }
        match Opponent::Captain.order(&battle, Seat::One, &Habits::default(), rng) {
            Order::Volley(cells) => player.run(&spaced(cells)),
            Order::Attack(attack) => player.run(&attack.to_string()),
        };
    }
}

#[test]
fn a_fresh_retry_keeps_every_answer_and_ends_verified_on_any_rules() {
    let all = [
        "10 classic arsenal",
        "8 classic alternate arsenal islands",
        "10 russian apart",
        "7 salvo",
    ];
    for (seed, rules) in (0..).zip(all.repeat(3)) {
        let mut player = Player::new(seed);
        player.run(&format!("init {rules}; opponent cadet; quickStart"));
        let original = play_out(&mut player, seed);
        let fleet =
            |battle: &Battle| battle.revealed_fleet(Seat::Two).map(RevealedFleet::layout).cloned();
        let shot = original.seen_by(Seat::One).shots().len() / 3;
        assert_has(&player.run(&format!("retry {shot} FRESH")), "against a new fleet");
        let start = player.session.view().battle;
        assert_eq!(start.turns(), &original.turns()[..start.turns().len()]);
        assert!(!start.events().any(|event| matches!(event, Event::Revealed(..))));

        let practice = play_out(&mut player, seed);
        assert_eq!(
            audit(&practice, Seat::Two, practice.revealed_fleet(Seat::Two).unwrap()),
            Verdict::Verified
        );
        assert_ne!(fleet(&practice), fleet(&original), "{rules}");
        player.run(&format!("retry {shot} fresh"));
        assert_ne!(player.session.view().battle.seal(Seat::Two), start.seal(Seat::Two));
        assert_has(&player.run("back; stats all"), "Games: 1\n");
    }
}

/// Hits a ship, leaves it for so many shots far away, and gives up.
pub fn stray(player: &mut Player, shots: usize) {
    player.run("init 10 classic; opponent cadet; quickStart");
    let hit = player.game().layout(Seat::Two).ships()[0].cells().nth(2).unwrap();
    player.run(&hit.to_string());
    let is_far = |cell: &Cell| (cell.row() - hit.row()).abs() > 2;
    for cell in empty_enemy_cells(&player.game()).into_iter().filter(is_far).take(shots) {
        player.run(&cell.to_string());
    }
    player.run("surrender");
}

/// Answers the drill's position with its best cell, or with the mistake that was made there.
fn answer(player: &mut Player, is_right: bool) -> String {
    let mistake = player.session.drill().unwrap().exercise().mistake.clone();
    player.run(&if is_right { mistake.best_cell } else { mistake.fired.shot.cell }.to_string())
}

#[test]
fn a_drill_is_five_positions_with_a_score_and_an_end() {
    let mut player = Player::new(1);
    stray(&mut player, 3);
    player.run("new; quickStart");
    let own_game = player.session.view();
    let mut said = String::new();
    for (number, is_right) in (1..).zip([true, false, true, true, true]) {
        // An unanswered position is not skipped.
        for _ in 0..2 {
            assert_has(&player.run("drill"), &format!("Drill, position {number} of 5."));
        }
        assert_eq!(player.session.drill().unwrap().exercise().is_own, number == 1);
        if number == 3 {
            player.run("hint; drill");
        }
        said = answer(&mut player, is_right);
        let verdicts =
            ["Right: ", "Not yet: you ", "with help it scores no point", "Right", "Right"];
        assert_has(&said, verdicts[number - 1]);
    }
    assert_has(&said, "You scored 3 of 5");
    assert_has(&player.run("drill"), "position 1 of 5");
    player.run("back");
    assert_eq!(player.session.view().battle, own_game.battle);
    assert_has(&player.run("stats all"), "Games: 1\n");
}

#[test]
fn a_drill_that_was_left_goes_on_from_its_score_after_a_restart() {
    let mut player = Player::new(1);
    for (number, is_right) in (1..).zip([true, false, true, true, false]) {
        assert_has(&player.run("drill"), &format!("position {number} of 5"));
        let said = answer(&mut player, is_right);
        assert_eq!(said.contains("You scored 3 of 5"), number == 5, "{said}");
        player = player.restarted();
    }
    assert_has(&player.run("drill"), "position 1 of 5");
}

#[test]
fn a_drill_has_a_wounded_ship_only_once() {
    let mut player = Player::new(1);
    stray(&mut player, 12);
    let mut own = 0;
    for _ in 0..5 {
        player.run("drill");
        own += usize::from(player.session.drill().unwrap().exercise().is_own);
        answer(&mut player, true);
    }
    assert_eq!(own, 1);
}

#[test]
fn every_position_of_a_drill_has_something_to_read_and_few_good_answers() {
    for seed in 0..4 {
        let mut player = Player::new(seed);
        if seed > 0 {
            // Three mistakes on an empty grid.
            player.run("init 10 classic alternate; quickStart; a1; a10; j1; surrender");
        }
        let mut kinds = BTreeSet::new();
        for _ in 0..5 {
            player.run("drill");
            let (seen, mistake) = (
                player.session.view().battle.seen_by(Seat::One).clone(),
                player.session.drill().unwrap().exercise().mistake.clone(),
            );
            assert!(seen.shots().len() >= 6 || !seen.open_hits().is_empty(), "{seed}");
            let good =
                Odds::of(&seen).iter().filter(|it| it.1 >= 0.8 * mistake.best_chance).count();
            assert!(3 * good <= seen.targets().len(), "{seed}: {good}");
            kinds.extend(mistake.mistake);
            assert_has(&answer(&mut player, true), "Right: ");
        }
        assert!(kinds.len() >= 4, "{seed}: {kinds:?}");
    }
}

#[test]
fn drill_and_habits_know_the_mistake_that_a_result_of_any_mode_has_named() {
    for (start, counted) in [
        ("daily", "Hunts: 0 finished, 1 given up"),
        ("mission 1; quickStart", "Missions: 0 won, 1 lost"),
        ("init 8 alternate; versus Bo; quickStart; quickStart", "At one screen: "),
    ] {
        let mut player = Player::new(1);
        player.run(start);
        player.run(&unhit_enemy_cells(&player.game())[0].to_string());
        for _ in 0..5 {
            let far = empty_enemy_cells(&player.game()).pop().unwrap();
            player.run(&far.to_string());
        }
        player.run("surrender; review");
        let review = player.session.coach().reviewed().unwrap().review().unwrap();
        let named = review.lessons(Seat::One)[0].mistake;
        assert_has(&player.run("habits"), &format!("you {}", mistake_name(named)));
        player.run("drill");
        let exercise = player.session.drill().unwrap().exercise();
        assert_eq!((exercise.mistake.mistake, exercise.is_own), (Some(named), true), "{start}");
        let figures = player.run("back; stats all");
        assert_has(&figures, "Games: 0\n");
        assert_has(&figures, counted);
    }
}

#[test]
fn the_second_person_at_one_screen_drills_their_own_shots_alone() {
    let mut player = Player::new(1);
    player.run("rename Ann; init 7 alternate; versus Bo; quickStart; quickStart");
    player.miss();
    let hit = unhit_enemy_cells(&player.game())[0];
    player.run(&hit.to_string());
    for _ in 0..4 {
        player.run(&empty_enemy_cells(&player.game()).pop().unwrap().to_string());
    }
    player.run("surrender; player Bo; drill");
    let view = player.session.view();
    assert!(player.session.drill().unwrap().exercise().is_own && !view.setup.is_at_one_screen());
    assert_eq!(view.battle.seen_by(view.seat).hits(), hit.into());
    assert_has(&answer(&mut player, true), "Right: ");
}

#[test]
fn drill_and_habits_know_the_mistake_that_a_voyages_review_has_named() {
    let mut player = Player::new(1);
    player.run("voyage X5WRSVS5; sail 1; d4; g1; surrender; review");
    let grades = &player.session.sailing().unwrap().review().unwrap().grades;
    let named = grades[1].as_ref().unwrap().shot.unwrap().mistake.unwrap();
    assert_has(&player.run("habits"), &format!("Most lately, you {}", mistake_name(named)));
    player.run("drill");
    assert_eq!(player.session.drill().unwrap().exercise().mistake.mistake, Some(named));
}

#[test]
fn a_voyages_mistake_outlasts_a_restart_until_a_game_ends_or_the_history_is_cleared() {
    for ending in ["init 6; quickStart; surrender", "history clear confirm"] {
        let mut player = Player::new(1);
        player.run("voyage X5WRSVS5; sail 1; d4; g1; surrender; review");
        let grades = &player.session.sailing().unwrap().review().unwrap().grades;
        let named = grades[1].as_ref().unwrap().shot.unwrap().mistake.unwrap();

        let mut player = player.restarted();
        assert_has(&player.run("habits"), &format!("Most lately, you {}", mistake_name(named)));
        player.run("drill");
        assert_eq!(player.session.drill().unwrap().exercise().mistake.mistake, Some(named));
        player.run("back");
        player.run(ending);
        assert!(!player.restarted().run("habits").contains("Most lately"), "{ending}");
    }
}

#[test]
fn notes_go_round_survive_a_restart_and_change_nothing_in_the_battle() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.is_refused("note b4", "has not begun");
    player.run("init 6; quickStart");
    let before = player.session.view().battle;
    for said in ["Noted b4 as water.", "Noted b4 as a ship.", "no note on b4"] {
        assert_has(&player.run("note B 4"), said);
    }
    player.run("note c1 ship; note c2 WATER; note c3 water; note c3 off");
    player.is_refused("note g7", "g7");
    player.is_refused("note e5 foo", "water|ship|off");
    assert_eq!(player.session.view().battle, before);
    drop(player);

    let mut player = Player::at(folder.path());
    assert_eq!(player.run("note"), "Noted as water: c2.\nNoted as a ship: c1.\n");
    assert!(!player.session.view().assisted);
    assert_has(&player.run("c2; c1; note"), "You have no notes");
    player.is_refused("note c2", "already");
}

#[test]
fn at_one_screen_each_person_sees_only_their_own_notes() {
    let mut player = Player::new(1);
    player.run("init 6 alternate; versus Sam; quickStart; quickStart; note b4; a1");
    assert_has(&player.run("note"), "You have no notes");
    assert_has(&player.run("a1; note"), "water: b4");
}
