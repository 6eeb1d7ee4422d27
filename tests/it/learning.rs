//! The Admiral against a person: their spacing, their search, and what it tells them of it.

use battleship::core::ai::{Habit, Habits, Opponent, Search};
use battleship::core::{
    Cell, Layout, Observation, Orientation, Rng, Rules, Sea, Seat, Seed, Ship, Target,
};

use crate::support::{Player, assert_has};

fn stream(number: u64) -> Rng {
    Seed::from_number(number).stream("learning test", 0)
}

fn classic() -> Sea {
    Sea::open("10 classic".parse().unwrap())
}

/// Even layouts, of those that are `wanted`.
fn fleets(count: usize, seed: u64, wanted: impl Fn(&[Ship]) -> bool) -> Vec<(Sea, Layout)> {
    let mut rng = stream(seed);
    let even = std::iter::repeat_with(|| Layout::random(classic(), &mut rng).unwrap());
    even.filter(|it| wanted(it.ships())).take(count).map(|it| (classic(), it)).collect()
}

fn touching_pairs(ships: &[Ship]) -> usize {
    let touches = |a: &Ship, b: &Ship| a.cells().with_surround().intersects(b.cells());
    (0..ships.len()).map(|at| ships[..at].iter().filter(|it| touches(it, &ships[at])).count()).sum()
}

fn sink(
    opponent: Opponent,
    layout: &Layout,
    sea: Sea,
    habits: &Habits,
    rng: &mut Rng,
) -> Observation {
    let mut target = Target::new(layout.clone(), sea);
    target.sink(|seen, shots| opponent.volley(seen, shots, habits, rng)).unwrap();
    target.seen().clone()
}

fn mean_shots(habits: &Habits, fleets: &[(Sea, Layout)]) -> f64 {
    let shots = |(seed, (sea, layout)): (u64, &(Sea, Layout))| {
        sink(Opponent::Admiral, layout, *sea, habits, &mut stream(seed)).shots().len() as f64
    };
    (0..).zip(fleets).map(shots).sum::<f64>() / fleets.len() as f64
}

#[test]
fn ships_that_never_touch_are_found_sooner_and_a_broken_habit_costs_little() {
    let apart = |ships: &[Ship]| touching_pairs(ships) == 0;
    let (learnt, unaware) = (Habits::learn(classic(), &fleets(15, 1, apart)), Habits::default());
    let usual = fleets(100, 2, apart);
    assert!(mean_shots(&learnt, &usual) < mean_shots(&unaware, &usual) - 3.0);
    let huddled = fleets(100, 3, |ships| touching_pairs(ships) >= 3);
    assert!(mean_shots(&learnt, &huddled) < mean_shots(&unaware, &huddled) + 8.0);
}

#[test]
fn each_habit_is_named_for_the_player_who_has_it_and_none_for_one_who_has_none() {
    let noticed = |wanted: &dyn Fn(&[Ship]) -> bool| {
        Habits::learn(classic(), &fleets(25, 4, wanted)).noticed().to_vec()
    };
    let on_rim =
        |ship: &Ship| ship.cells().iter().any(|it: Cell| it.row() % 9 == 0 || it.column() % 9 == 0);
    let is_across = |ship: &Ship| ship.orientation == Orientation::Horizontal;
    assert_eq!(noticed(&|_| true), []);
    assert!(noticed(&|ships| touching_pairs(ships) == 0).contains(&Habit::NeverTouch));
    assert!(noticed(&|ships| touching_pairs(ships) >= 4).contains(&Habit::Huddle));
    assert!(noticed(&|ships| ships.iter().all(on_rim)).contains(&Habit::Edges));
    assert!(noticed(&|ships| !ships.iter().any(on_rim)).contains(&Habit::Middle));
    assert_eq!(
        noticed(&|ships| ships.iter().all(is_across))[0],
        Habit::Lying(Orientation::Horizontal)
    );
    let same = vec![fleets(1, 5, |_| true).remove(0); 8];
    assert!(Habits::learn(classic(), &same).noticed().contains(&Habit::SamePlaces));

    let mut once = fleets(25, 4, |ships| touching_pairs(ships) == 0);
    once.extend(fleets(1, 6, |ships| touching_pairs(ships) == 1));
    assert_eq!(Habits::learn(classic(), &once).noticed()[0], Habit::SeldomTouch);
}

#[test]
fn a_player_who_counts_placements_needs_far_more_shots_once_it_hides_from_them() {
    let shots = |learns: bool| {
        let (mut past, rng) = (Vec::<Observation>::new(), &mut stream(7));
        for _ in 0..70 {
            let search = Search::learn(classic(), past.iter().rev().filter(|_| learns));
            let fleet = Opponent::Admiral
                .deploy(classic(), &Habits::default().with_search(search), rng)
                .unwrap();
            past.push(sink(Opponent::Commodore, &fleet, classic(), &Habits::default(), rng));
        }
        past[10..].iter().map(|seen| seen.shots().len() as f64).sum::<f64>() / 60.0
    };
    assert!(shots(true) > shots(false) + 5.0);
}

#[test]
fn it_hides_legally_on_every_rule_set_and_learns_nothing_from_another_size() {
    for (number, rules) in (0..).zip(Rules::all()).step_by(5) {
        let rng = &mut stream(number);
        let [earlier, sea] = [(); 2].map(|()| Sea::generate(rules, rng));
        let fleet = Layout::random(earlier, rng).unwrap();
        let seen = sink(Opponent::Captain, &fleet, earlier, &Habits::default(), rng);
        let habits = Habits::default().with_search(Search::learn(sea, [&seen; 3]));
        assert!(habits.search().is_known());
        let hidden = Opponent::Admiral.deploy(sea, &habits, rng).unwrap();
        assert!(Layout::new(hidden.ships().to_vec(), sea).is_ok(), "{rules}");
        assert_eq!(
            Search::learn(classic(), [&seen]).games(),
            usize::from(rules.size().rows() == 10)
        );
    }
}

const APART: &str = "put carrier a1 h; put battleship c1 h; put destroyer e1 h; put submarine g1 h; put cruiser i1 h";

pub fn veteran() -> Player {
    let mut player = Player::new(1);
    for _ in 0..6 {
        player.run(&format!("init 10 classic; opponent cadet; {APART}; begin; e5"));
        player.win();
    }
    player
}

#[test]
fn after_a_game_it_says_what_it_had_noticed_and_the_review_blames_no_luck() {
    let mut player = veteran();
    let begun = player.run("new; opponent admiral; quickStart");
    assert!(!begun.contains("noticed"), "{begun}");
    let mut resumed = Player::with(player.spy.clone(), 2);
    drop(player);
    let ended = resumed.win();
    assert_has(&ended, "The Admiral had noticed: You never let your ships touch.");
    assert_has(&ended, "hid her fleet where you tend to search late");
    for (review, has_luck) in [("review 1", false), ("review 2", true)] {
        let lines = resumed.run(review);
        let skill = lines.lines().find(|line| line.starts_with("Your skill: ")).unwrap();
        assert_eq!(skill.contains("Luck"), has_luck, "{skill}");
    }
}

#[test]
fn with_learning_off_it_deploys_as_for_a_stranger_and_says_nothing() {
    let mut player = veteran();
    player.run("set learning off; new; opponent admiral; quickStart");
    let mut stranger = Player::new(1);
    stranger.run(&format!("{}new; opponent admiral; quickStart", "init 10 classic; ".repeat(6)));
    assert_eq!(player.game().layout(Seat::Two), stranger.game().layout(Seat::Two));
    let ended = player.win() + &player.run("review");
    assert!(!ended.contains("noticed") && !ended.contains("search late"), "{ended}");
}

#[test]
fn habits_shows_where_the_player_searches_first() {
    assert_has(&Player::new(1).run("habits"), "Finish a battle");
    let answer = veteran().run("habits");
    assert_has(&answer, "You never let your ships touch.");
    let row = answer.lines().find_map(|line| line.strip_prefix(" e ")).unwrap();
    assert_eq!(row.split(' ').position(|figure| figure == "0"), Some(4), "{answer}");
}
