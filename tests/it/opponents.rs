//! The opponents: their order of shots, their fairness, and what the Admiral learns.

use std::iter::repeat_with;

use battleship::core::ai::{Habits, Opponent, advise};
use battleship::core::notation::spaced;
use battleship::core::{
    Cell, CellSet, Choice as _, Layout, Observation, Rng, Rules, Sea, Seed, Ship, Target,
};
use battleship::words::{About as _, rank};
use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom as _;

use crate::support::further_rules;

fn stream(number: u64) -> Rng {
    Seed::from_number(number).stream("opponents test", 0)
}

fn sea(rules: &str) -> Sea {
    Sea::open(rules.parse().unwrap())
}

fn cell(text: &str) -> Cell {
    Cell::parse(text).unwrap()
}

/// A fleet after some shots.
fn position(rules: &str, layout: &str, shots: &str) -> Target {
    let mut target = Target::new(Layout::parse(layout, sea(rules)).unwrap(), sea(rules));
    target.receive(&shots.split_whitespace().map(cell).collect::<Vec<_>>()).unwrap();
    target
}

/// Plays until `is_done`, with a fresh stream for each volley as in a game, checking each one.
fn play_until(
    opponent: Opponent,
    target: &mut Target,
    habits: &Habits,
    seed: u64,
    is_done: impl Fn(&Observation) -> bool,
) -> Vec<Cell> {
    let mut fired = Vec::new();
    while !is_done(target.seen()) {
        let (seen, rules) = (target.seen(), target.seen().rules());
        let shots = rules.shots(rules.ships().len());
        let mut rng = Seed::from_number(seed).stream("volley", seen.shots().len() as u64);
        let volley = opponent.volley(seen, shots, habits, &mut rng);
        assert_eq!(volley.len(), shots.min(seen.targets().len()), "{opponent:?} on {rules}");
        target.receive(&volley).unwrap();
        fired.extend(volley);
    }
    fired
}

fn sink_fleet(opponent: Opponent, mut target: Target, habits: &Habits, seed: u64) -> Vec<Cell> {
    play_until(opponent, &mut target, habits, seed, |seen| seen.afloat_count() == 0)
}

/// The shots until no ship is left wounded.
fn finish_off(opponent: Opponent, mut target: Target) -> Vec<Cell> {
    play_until(opponent, &mut target, &Habits::default(), 1, |seen| seen.open_hits().is_empty())
}

#[test]
fn names_read_back_and_levels_rise() {
    for &opponent in Opponent::ALL {
        assert_eq!(Opponent::from_word(&rank(opponent)), Some(opponent));
        assert!(opponent.about().len() <= 60, "{opponent:?}");
    }
    assert_eq!(Opponent::from_word("pirate"), None);
    assert!(Opponent::ALL.is_sorted_by(|a, b| a.mean_shots() > b.mean_shots()));
}

#[test]
fn the_originals_follow_a_hit_in_their_own_order() {
    const LAYOUT: &str = "c3h5 e3v3 a1v2 g6h2";
    for (opponent, earlier, expected) in [
        (Opponent::Lieutenant, "c5", "d5 c4 c3 c2 c6 c7"),
        (Opponent::Lieutenant, "c3", "d3 c2 b3 c4 c5 c6 c7"),
        (Opponent::Lieutenant, "d3 b3 c3", "c2 c4 c5 c6 c7"),
        (Opponent::Lieutenant, "f3", "g3 e3"),
        (Opponent::Lieutenant, "b1", "c1 a1"),
        (Opponent::Captain, "c5", "c6 c7 d7 b7 d6 b6 c4 c3"),
        (Opponent::Captain, "f3", "f4 f2 g3 g4 g2 e3"),
        (Opponent::Captain, "a1", "a2 b1"),
    ] {
        let target = position("7", LAYOUT, earlier);
        assert_eq!(spaced(finish_off(opponent, target)), expected, "{opponent:?} after {earlier}");
    }
}

#[test]
fn the_captain_uses_up_one_colour_before_it_hunts_on_the_other() {
    let colour = |cell: Cell| (cell.row() + cell.column()) % 2;
    let start = position("6", "a1h5 c1h3 e1v2", "b1");
    let order = Opponent::Captain.volley(start.seen(), 35, &Habits::default(), &mut stream(1));
    assert_eq!(order.iter().position(|&other| colour(other) != colour(cell("b1"))), Some(17));
}

#[test]
fn with_one_cell_left_each_fires_at_it() {
    let others = spaced(sea("6").water() - cell("a2").into());
    let target = position("6", "a1h5 c1h3 e1v2", &others);
    for &opponent in Opponent::ALL {
        for shots in [1, 3] {
            let volley = opponent.volley(target.seen(), shots, &Habits::default(), &mut stream(1));
            assert_eq!(volley, [cell("a2")], "{opponent:?}");
        }
    }
}

#[test]
fn neighbours_that_two_hits_share_are_fired_at_once() {
    let target = position("6", "b1h5 c3v3 e1v2", "b2 c3");
    for &opponent in Opponent::ALL {
        let volley = opponent.volley(target.seen(), 99, &Habits::default(), &mut stream(1));
        assert_eq!(volley.len(), 34, "{opponent:?}");
        assert_eq!(CellSet::from_iter(volley), target.seen().targets(), "{opponent:?}");
    }
}

#[test]
fn a_wounded_ship_is_not_forgotten_when_its_neighbour_sinks() {
    for opponent in Opponent::ALL.iter().copied().skip(1) {
        let shots =
            finish_off(opponent, position("10 classic", "j1h5 h1h4 a1h3 f1h3 b1h2", "b1 a1 a2 a3"));
        assert!(shots.len() <= 2, "{opponent:?}: {shots:?}");
    }
}

#[test]
fn every_opponent_deploys_and_sinks_a_fleet_on_every_rule_set() {
    for (seed, rules) in (0..).zip(Rules::all().into_iter().chain(further_rules())) {
        let mut rng = stream(seed);
        let sea = Sea::generate(rules, &mut rng);
        for &opponent in Opponent::ALL {
            let layout = opponent.deploy(sea, &Habits::default(), &mut rng).unwrap();
            let habits = Habits::learn(sea, &[(sea, Layout::random(sea, &mut rng).unwrap())]);
            sink_fleet(opponent, Target::new(layout, sea), &habits, seed);
        }
    }
}

#[test]
fn the_opponents_are_in_order_of_strength_whatever_is_told() {
    for (words, games) in [
        ("10 classic near", 600),
        ("10 classic range", 600),
        ("10 classic named range", 600),
        ("10 classic hidden near", 600),
        ("10 classic salvo/3 range", 600),
        ("10 fleet/5-4-4-3-3-3-2-2-2-2 apart", 100),
    ] {
        let sea = sea(words);
        let fleets: Vec<_> = touching(sea.water(), sea, 1).take(games).collect();
        let shots = |&opponent: &Opponent| -> usize {
            let sink = |(seed, (sea, layout)): (u64, &(Sea, Layout))| {
                sink_fleet(opponent, Target::new(layout.clone(), *sea), &Habits::default(), seed)
                    .len()
            };
            (0..).zip(&fleets).map(sink).sum()
        };
        let totals: Vec<usize> = Opponent::ALL.iter().map(shots).collect();
        assert!(totals.is_sorted_by(|a, b| a > b), "{words}: {totals:?}");
    }
}

#[test]
fn nobody_but_the_cadet_fires_round_a_wreck_whose_place_follows_from_the_hits() {
    let target = position("6 hidden", "a1h5 c1h3 e4h2", "e4 e5");
    let round = CellSet::from_iter([cell("e4"), cell("e5")]).with_sides();
    for opponent in Opponent::ALL.iter().copied().skip(1) {
        let shot =
            |seed| opponent.volley(target.seen(), 1, &Habits::default(), &mut stream(seed))[0];
        assert!((0..40).filter(|&seed| round.contains(shot(seed))).count() < 20, "{opponent:?}");
    }
}

#[test]
fn the_admiral_copes_with_a_packed_fleet_that_is_hit_all_over() {
    const LAYOUT: &str = "c3h5 d3h3 e3h3 d6h2 e6h2 f3h2 f5h2 g3h2";
    let hits = "c3 c4 c5 c6 d4 d5 e3 e5 d6 e6 f4 f5 g4";
    let shots = finish_off(Opponent::Admiral, position("10", LAYOUT, hits));
    assert!(shots.len() < 25, "{shots:?}");
}

/// `layout` with one of its ships anywhere else that it may lie.
fn with_a_ship_moved(layout: &Layout, sea: Sea, rng: &mut Rng) -> Layout {
    let mut ships = layout.ships().to_vec();
    let moved = *ships.choose(rng).unwrap();
    ships.retain(|&ship| ship != moved);
    let places = Ship::placements(moved.kind, sea.water());
    let places: Vec<Ship> = places.filter(|&ship| sea.admit(ship, &ships).is_ok()).collect();
    ships.push(*places.choose(rng).unwrap());
    Layout::new(ships, sea).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn moving_a_ship_that_is_not_yet_found_changes_no_shot(
        rules in select(Rules::all()),
        seed in any::<u64>(),
    ) {
        let mut rng = stream(seed);
        let sea = Sea::generate(rules, &mut rng);
        let layout = Layout::random(sea, &mut rng).unwrap();
        let moved = with_a_ship_moved(&layout, sea, &mut rng);
        let (one, other) = (layout.ships(), moved.ships());
        let differs = one.iter().chain(other).filter(|s| one.contains(s) != other.contains(s));
        let either_place: CellSet = differs.map(|ship| ship.cells()).collect();
        let is_done = |seen: &Observation| {
            (seen.hits() | seen.misses()).intersects(either_place) || seen.afloat_count() == 0
        };
        for &opponent in Opponent::ALL {
            let [before, after] = [&layout, &moved].map(|layout| {
                let mut target = Target::new(layout.clone(), sea);
                play_until(opponent, &mut target, &Habits::default(), seed, is_done)
            });
            assert_eq!(before, after, "{opponent:?}");
        }
    }
}

#[test]
fn advice_finishes_a_line_and_spreads_a_volley() {
    let target = position("6", "a1h5 c1h3 e1v2", "a1 a2 b1 b2");
    assert_eq!(advise(target.seen(), 1), [cell("a3")]);
    let volley = advise(&Observation::new(sea("10 classic salvo")), 5);
    let mut taken = CellSet::EMPTY;
    for &cell in &volley {
        assert!(!taken.with_sides().contains(cell), "{volley:?}");
        taken.insert(cell);
    }
}

fn rim(sea: Sea) -> CellSet {
    let last = i32::from(sea.rules.size().rows()) - 1;
    sea.water().iter().filter(|cell| cell.row() % last == 0 || cell.column() % last == 0).collect()
}

#[test]
fn only_the_admiral_leans_to_the_edges() {
    let sea = sea("10 classic");
    for &opponent in Opponent::ALL {
        let layouts = (0..1_000)
            .map(|seed| opponent.deploy(sea, &Habits::default(), &mut stream(seed)).unwrap());
        let on_rim: usize = layouts.map(|layout| (layout.cells() & rim(sea)).len()).sum();
        let percent = if opponent == Opponent::Admiral { 35..42 } else { 27..31 };
        assert!(percent.contains(&(on_rim / 170)), "{opponent:?}: {on_rim}");
    }
}

/// Endless layouts in which every ship touches `cells`.
fn touching(cells: CellSet, sea: Sea, seed: u64) -> impl Iterator<Item = (Sea, Layout)> {
    let mut rng = stream(seed);
    let layouts = repeat_with(move || Layout::random(sea, &mut rng).unwrap());
    let touches = move |ship: &Ship| ship.cells().intersects(cells);
    layouts
        .filter(move |layout| layout.ships().iter().all(touches))
        .map(move |layout| (sea, layout))
}

/// The Admiral's mean shots against `fleets`.
fn mean_shots(habits: &Habits, fleets: &[(Sea, Layout)]) -> f64 {
    let shots = (0..).zip(fleets).map(|(seed, (sea, layout))| {
        sink_fleet(Opponent::Admiral, Target::new(layout.clone(), *sea), habits, seed).len()
    });
    shots.sum::<usize>() as f64 / fleets.len() as f64
}

#[test]
fn a_liking_for_edges_is_learnt_even_from_other_rules() {
    let classic = sea("10 classic");
    let fleets: Vec<_> = touching(rim(classic), classic, 1).take(100).collect();
    let unaware = mean_shots(&Habits::default(), &fleets);
    for earlier in [classic, sea("7 apart")] {
        let past: Vec<_> = touching(rim(earlier), earlier, 2).take(15).collect();
        let habits = Habits::learn(classic, &past);
        assert_eq!(habits.games(), 15);
        assert!(habits.lean()[cell("a5")] > 1.3 && habits.lean()[cell("e5")] < 0.5);
        assert!(mean_shots(&habits, &fleets) < unaware - 8.0, "after {}", earlier.rules);
    }
}

#[test]
fn a_layout_used_again_and_again_is_soon_sunk() {
    let classic = sea("10 classic");
    let past = vec![(classic, Layout::random(classic, &mut stream(1)).unwrap()); 5];
    assert!(mean_shots(&Habits::learn(classic, &past), &past) < 22.0);
}

#[test]
fn no_habit_is_found_where_there_is_none() {
    for sea in [sea("10 classic"), sea("10 russian apart")] {
        let past: Vec<_> = touching(sea.water(), sea, 1).take(Habits::MEMORY + 1).collect();
        let habits = Habits::learn(sea, &past);
        assert_eq!(habits.games(), Habits::MEMORY);
        for lean in [habits.lean(), Habits::learn(sea, &[]).lean(), Habits::default().lean()] {
            assert!(sea.water().iter().all(|cell| (0.8..1.25).contains(&lean[cell])), "{lean:?}");
        }
    }
}
