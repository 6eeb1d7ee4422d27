//! The names of mistakes, and the habit that a review and the career lead with.

use std::collections::BTreeSet;

use battleship::core::ai::{Habits, Opponent};
use battleship::core::coach::{GradedShot, GradedTurn, Mistake};
use battleship::core::deduction::wounds;
use battleship::core::notation::spaced;
use battleship::core::{Cell, Choice as _, Observation, Order, Seat, Seed};
use battleship::words::progress_sentence;

use crate::practice::stray;
use crate::review::{duel, scripted};
use crate::support::Viewed as _;
use crate::support::{Player, assert_has};

fn distance(a: Cell, b: Cell) -> i32 {
    (a.row() - b.row()).abs() + (a.column() - b.column()).abs()
}

/// By rows and columns, so that it shares no reasoning with the coach.
fn is_true(mistake: Mistake, shot: &GradedShot, volley: &[Cell], seen: &Observation) -> bool {
    let (cell, hits) = (shot.fired.shot.cell, wounds(seen));
    let rings =
        |cell| seen.rings().filter(|it| distance(it.centre, cell) == i32::from(it.range)).count();
    let beside_hit = |cell| hits.iter().any(|hit| distance(hit, cell) == 1);
    let last = i32::from(seen.rules().size().rows()) - 1;
    let is_search = !beside_hit(cell) && !beside_hit(shot.best_cell);
    let in_contact = |cell| seen.contact_areas().any(|area| area.contains(cell));
    let blocked = seen.wrecks() | seen.sea().land | seen.marked_empty();
    match mistake {
        Mistake::LeftWounded => !hits.is_empty() && !volley.iter().any(|&it| beside_hit(it)),
        Mistake::BesideLine => hits.iter().filter(|&hit| distance(hit, cell) == 1).any(|hit| {
            let is_off_line =
                |next: Cell| next.row() != cell.row() && next.column() != cell.column();
            hits.iter().any(|next| distance(hit, next) == 1 && is_off_line(next))
        }),
        Mistake::NothingFits => shot.chance == 0.0 && !shot.fired.shot.is_hit(),
        Mistake::WrongSide => beside_hit(cell) && beside_hit(shot.best_cell),
        Mistake::LeftContact => !in_contact(cell) && in_contact(shot.best_cell),
        Mistake::ChasedWreck => {
            !beside_hit(cell) && seen.open_hits().iter().any(|hit| distance(hit, cell) == 1)
        }
        Mistake::LeftRing => rings(cell) == 0 && rings(shot.best_cell) > 0,
        Mistake::MissedCrossing => rings(cell) > 0 && rings(shot.best_cell) > rings(cell),
        Mistake::WrongPartOfRing => rings(cell) > 0 && rings(shot.best_cell) > 0,
        Mistake::NextToMiss => is_search && seen.misses().iter().any(|it| distance(it, cell) == 1),
        Mistake::Cramped => is_search && blocked.iter().any(|it| distance(it, cell) == 1),
        Mistake::OnTheEdge => is_search && (cell.row() % last == 0 || cell.column() % last == 0),
        Mistake::Unlikely => shot.chance < shot.best_chance / 2.0,
    }
}

/// Finds a contact by sonar, and then fires far from it.
fn ignoring_a_contact() -> Option<Mistake> {
    let mut player = Player::new(1);
    player.run("init 10 alternate arsenal; opponent cadet; quickStart");
    (0..2).for_each(|_| drop(player.miss()));
    let is_inner = |cell: &Cell| cell.row() % 9 != 0 && cell.column() % 9 != 0;
    let ship = player.game().layout(Seat::Two).cells().iter().find(is_inner).unwrap();
    player.run(&format!("sonar {ship}"));
    let battle = player.session.view().battle;
    let far = battle.seen_by(Seat::One).targets().iter().max_by_key(|&it| distance(it, ship));
    player.run(&far.unwrap().to_string());
    let shot = GradedTurn::of(&player.session.view().battle, battle.turns().len())?.shots.remove(0);
    shot.mistake
        .filter(|&it| is_true(it, &shot, &[shot.fired.shot.cell], battle.seen_by(Seat::One)))
}

#[test]
fn every_name_is_true_of_its_position_and_every_kind_is_met() {
    let mut met = BTreeSet::new();
    let rules = [
        "7",
        "6 salvo",
        "7 apart islands",
        "7 alternate arsenal",
        "9 range",
        "10 salvo range",
        "7 hidden",
        "8 near named",
    ];
    for (number, rules) in (0..).zip(rules.repeat(6)) {
        let mut player = Player::new(number);
        player.run(&format!("init {rules}; opponent cadet; quickStart"));
        let opponent =
            [Opponent::Cadet, Opponent::Captain, Opponent::Lieutenant][number as usize % 3];
        let rng = &mut Seed::from_number(number).stream("lessons", 0);
        while player.session.view().battle.winner().is_none() {
            let battle = player.session.view().battle;
            match opponent.order(&battle, Seat::One, &Habits::default(), rng) {
                Order::Volley(cells) => player.run(&spaced(cells)),
                Order::Attack(attack) => player.run(&attack.to_string()),
            };
        }
        let battle = player.session.view().battle;
        for (index, turn) in battle.turns().iter().enumerate().filter(|it| it.1.seat == Seat::One) {
            let (seen, volley) = (
                &battle.position_before(index).seen[turn.seat],
                Vec::from_iter(battle.cells_of(index)),
            );
            for shot in GradedTurn::of(&battle, index).unwrap().shots {
                assert_eq!(shot.mistake.is_some(), shot.grade.is_mistake());
                assert!(
                    shot.mistake.is_none_or(|it| is_true(it, &shot, &volley, seen)),
                    "{rules}: {shot:?}"
                );
                met.extend(shot.mistake);
            }
        }
    }
    met.extend(ignoring_a_contact());
    assert_eq!(Vec::from_iter(met), Mistake::ALL);
}

#[test]
fn the_plain_cases_get_their_plain_names() {
    // The enemy's shots all miss, and a hit keeps the turn.
    for (volleys, mistake) in [
        ("c3, f6", Mistake::LeftWounded),
        ("c3, c4, d4", Mistake::BesideLine),
        ("a2, f6, b1, f5, a1", Mistake::NothingFits),
    ] {
        let game = scripted("6", "c1h5 e1h3 a5h2", volleys);
        let last = GradedTurn::of(&game.battle, game.battle.turns().len() - 1).unwrap();
        assert_eq!(last.shots[0].mistake, Some(mistake), "{volleys}");
    }
}

#[test]
fn the_quick_look_misses_few_mistakes_and_invents_none() {
    let game = duel("7", 1, Opponent::Cadet);
    let (mut found, mut all) = (0, 0);
    for index in 0..game.battle.turns().len() {
        let mistake = GradedTurn::of(&game.battle, index).unwrap().worst_mistake().cloned();
        let quick =
            GradedTurn::of_doubtful(&game.battle, index).and_then(|it| it.worst_mistake().cloned());
        assert!(quick.is_none() || quick == mistake);
        (found, all) = (found + usize::from(quick.is_some()), all + usize::from(mistake.is_some()));
    }
    assert!(all > 10 && 10 * found >= 9 * all, "{found} of {all}");
}

#[test]
fn the_review_leads_with_the_costliest_habit_and_the_career_follows_it() {
    let mut player = Player::new(1);
    for strays in [4, 4, 1, 1] {
        stray(&mut player, strays);
    }
    let review = player.run("review 4");
    assert_has(
        review.lines().nth(2).unwrap(),
        "Your costliest habit: Left a wounded ship, 4 times.",
    );
    for _ in ["graded", "remembered"] {
        let habits = player.run("habits");
        assert_has(&habits, "Your costliest habit: you left a wounded ship.");
        assert_has(
            &habits,
            "Getting better: 10.0 such shots for every 10 hits in your last 2 games, against 40.0 before.",
        );
    }
    let progress = |games: &[_]| progress_sentence(Mistake::BesideLine, games);
    assert_has(&progress(&[(1, 17), (1, 17), (3, 17), (3, 17)]), "Getting worse");
    // Fewer hits give fewer chances, which is no progress.
    assert_has(&progress(&[(8, 16), (8, 16), (1, 2), (2, 4)]), "About the same");
}
