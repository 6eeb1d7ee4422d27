//! Fresh fleets, drills and pencil notes.

use std::collections::{BTreeMap, BTreeSet};

use battleship::core::ai::{Habits, Opponent};
use battleship::core::odds::fitting_fleet;
use battleship::core::{
    Battle, Cell, Event, Order, RevealedFleet, Seat, Seed, Verdict, audit, notation::spaced,
};

use crate::odds::{layouts_that_fit, position};
use crate::support::Viewed as _;
use crate::support::{Player, assert_has, empty_enemy_cells};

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

#[test]
fn drills_serve_each_mistake_before_any_comes_again_and_grade_the_answer() {
    let mut player = Player::new(1);
    player.is_refused("drill", "no mistake to drill");
    stray(&mut player, 3);
    player.run("new; quickStart");
    let own_game = player.session.view();
    let mut served = BTreeSet::new();
    for _ in 0..12 {
        assert_has(&player.run("drill"), "Find a better move");
        let is_new = served.insert(player.session.drill().unwrap().mistake.number);
        assert!(is_new || served.is_superset(&[2, 3, 4].into()), "{served:?}");
    }

    for is_right in [false, true] {
        player.run("drill");
        let mistake = player.session.drill().unwrap().mistake.clone();
        let answer = player
            .run(&if is_right { mistake.best_cell } else { mistake.fired.shot.cell }.to_string());
        assert_has(&answer, if is_right { "Better!" } else { "Not yet: you " });
        assert!(!player.miss().contains("serves another"));
    }
    player.run("back");
    assert_eq!(player.session.view().battle, own_game.battle);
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
