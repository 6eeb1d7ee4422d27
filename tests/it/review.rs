//! Hints, grades, skill and luck.

use battleship::core::ai::{Habits, Opponent};
use battleship::core::coach::{Grade, GradedShot, Review, Task, hint};
use battleship::core::notation::read_cells;
use battleship::core::odds::Odds;
use battleship::core::{
    Armoury, BySeat, Cell, Controller, Deployment, Event, Layout, Observation, Order, Person,
    Position, Prices, Record, Rng, Rules, Sea, Seat, Seed, Setup, Status,
};
use battleship::words::hint_reason;

const FLEET: &str = "a1h5 c1h3 e1v2";

/// Two people's game, with both fleets sealed.
fn begun(rules: Rules, seed: Seed, mut layout: impl FnMut(Seat, Sea) -> Layout) -> Record {
    let person = || Controller::Person(Person::first());
    let mut game = Record::new(String::new(), seed, rules, Setup::new(person(), person()), None);
    for seat in Seat::BOTH {
        let ships = layout(seat, game.sea()).ships().to_vec();
        game.secrets.fleets[seat] = Deployment::of(game.sea(), ships).unwrap();
        game.seal(seat).unwrap();
    }
    game
}

fn make(game: &mut Record, event: Event) {
    game.battle.apply(event).unwrap();
    game.advance(&Habits::default()).unwrap();
}

/// A game on even layouts, in which `choose` names each volley, to its end or for `most` volleys.
fn played(
    rules: Rules,
    number: u64,
    most: usize,
    choose: impl Fn(Seat, &Observation, usize, &mut Rng) -> Vec<Cell>,
) -> Record {
    let seed = Seed::from_number(number);
    let mut rng = seed.stream("review test", 0);
    let mut game = begun(rules, seed, |_, sea| Layout::random(sea, &mut rng).unwrap());
    for _ in 0..most {
        let Status::ToFire(seat) = game.battle.status() else { break };
        let cells =
            choose(seat, game.battle.seen_by(seat), game.battle.volley_size(seat), &mut rng);
        make(&mut game, Event::Ordered(seat, Order::Volley(cells)));
    }
    game
}

/// Both sides' volleys in turn, with commas between.
pub fn scripted(rules: &str, enemy_fleet: &str, volleys: &str) -> Record {
    let layouts = BySeat { one: FLEET, two: enemy_fleet };
    let layout = |seat, sea| Layout::parse(layouts[seat], sea).unwrap();
    let mut game = begun(rules.parse().unwrap(), Seed::from_number(0), layout);
    for volley in volleys.split_terminator(", ") {
        let Status::ToFire(seat) = game.battle.status() else { panic!("it is over") };
        make(&mut game, Event::Ordered(seat, Order::Volley(read_cells(volley).unwrap())));
    }
    game
}

pub fn duel(rules: &str, number: u64, player: Opponent) -> Record {
    let sides = BySeat { one: player, two: Opponent::Captain };
    played(rules.parse().unwrap(), number, usize::MAX, |seat, seen, shots, rng| {
        sides[seat].volley(seen, shots, &Habits::default(), rng)
    })
}

fn finished((mut review, tasks): (Review, Vec<Task>)) -> Review {
    tasks.into_iter().for_each(|task| review.add(task.run()));
    assert!(review.is_complete());
    review
}

fn players_review(game: &Record) -> Review {
    finished(Review::start_for_skill(&game.battle, Seat::One))
}

fn players_shots(game: &Record) -> Vec<GradedShot> {
    players_review(game).shots(Seat::One).cloned().collect()
}

fn guns(seen: &Observation) -> Armoury {
    Position::new(seen.sea(), Prices::CURRENT).armoury(Seat::One)
}

#[test]
fn a_hint_is_never_a_mistake_and_costs_no_skill() {
    let openings = Rules::all().into_iter().map(|rules| (rules, 1));
    let whole = ["6", "7 apart islands", "7 salvo", "10 russian apart salvo", "8 classic"];
    let whole = whole.map(|rules| (rules.parse().unwrap(), usize::MAX));
    for (number, (rules, most)) in (0..).zip(openings.chain(whole)) {
        let game = played(rules, number, most, |_, seen, shots, _| {
            let hint = hint(seen, shots, &guns(seen), &Odds::of(seen));
            let reason = hint_reason(&hint);
            assert!(reason.contains('%') && reason.ends_with('.'), "{reason}");
            assert!(shots > 1 || reason.contains(&hint.cells[0].to_string()), "{reason}");
            hint.cells
        });
        let review = players_review(&game);
        assert!(review.shots(Seat::One).all(|shot| shot.grade == Grade::Best), "{rules}");
        assert_eq!(review.skill(Seat::One), Some(100.0), "{rules}");
        assert!(review.costliest(Seat::One).is_empty(), "{rules}");
    }
}

#[test]
fn a_hint_says_when_a_hit_is_certain_and_names_the_hit_that_it_follows() {
    let reason = |volleys| {
        let seen = scripted("6", FLEET, volleys).battle.seen_by(Seat::One).clone();
        hint_reason(&hint(&seen, 1, &guns(&seen), &Odds::of(&seen)))
    };
    assert!(reason("a1, b1").contains("100%"), "{}", reason("a1, b1"));
    assert!(reason("c3").contains("beside the hit at c3"), "{}", reason("c3"));
}

#[test]
fn a_grade_owes_nothing_to_where_the_ships_turned_out_to_be() {
    let volleys = "f6, f6, a1, d4";
    let [missed, hit] = [FLEET, "a1h5 d3h3 e1v2"].map(|fleet| scripted("6", fleet, volleys));
    let judged = |game| {
        let verdict = |shot: GradedShot| (shot.chance, shot.best_cell, shot.par, shot.grade);
        players_shots(game).into_iter().map(verdict).collect::<Vec<_>>()
    };
    assert_eq!(judged(&missed), judged(&hit));

    let [missed, hit] = [&missed, &hit].map(players_review);
    assert_eq!(missed.skill(Seat::One), hit.skill(Seat::One));
    let luck_of_a_hit = hit.luck(Seat::One).unwrap() - missed.luck(Seat::One).unwrap();
    assert!((luck_of_a_hit - 1.0).abs() < 1e-9);
}

#[test]
fn a_shot_where_no_ship_fits_is_wasted_and_leaving_a_sure_hit_costs_most() {
    let game = scripted("6", FLEET, "f5, f6, e6, f5, a1, b1, f4, f6");
    let review = players_review(&game);
    let worst = review.costliest(Seat::One)[0];
    assert_eq!((worst.number, worst.grade, worst.cost()), (5, Grade::Wasted, 1.0));
    assert_eq!(worst.best_cell.to_string(), "a2");
}

#[test]
fn a_salvo_is_graded_on_what_was_known_before_it_whatever_its_order() {
    let shots = |volley| players_shots(&scripted("6 salvo", FLEET, volley));
    let (forwards, backwards) = (shots("a1 c3 a2"), shots("a2 c3 a1"));
    for (one, other) in forwards.iter().zip(backwards.iter().rev()) {
        assert_eq!(
            (one.chance, one.best_cell, one.grade),
            (other.chance, other.best_cell, other.grade)
        );
    }
    assert!(forwards[2].chance < 0.3, "the hit at a1 was not yet known");
}

#[test]
fn a_salvo_is_held_against_the_best_cells_that_it_could_have_taken() {
    let review = players_review(&duel("7 salvo", 1, Opponent::Cadet));
    for shot in review.shots(Seat::One) {
        let volley = review.turn(shot.fired.turn).unwrap();
        let mut chances: Vec<f64> = volley.odds.iter().map(|(_, chance)| chance).collect();
        chances.sort_by(|a, b| b.total_cmp(a));
        let on_offer: f64 = chances[..volley.shots.len()].iter().sum();
        let held_against: f64 = volley.shots.iter().map(|shot| shot.best_chance).sum();
        assert!((on_offer - held_against).abs() < 1e-9);
        assert!(shot.chance <= shot.best_chance);
        assert!(shot.grade != Grade::Wasted || shot.chance == 0.0);
    }
}

#[test]
fn neither_the_order_of_the_findings_nor_a_repeat_matters() {
    let game = duel("6 islands", 2, Opponent::Lieutenant);
    let (empty, tasks) = Review::start(&game.view(Seat::One));
    let findings: Vec<_> = tasks.into_iter().map(Task::run).collect();
    let (mut forwards, mut backwards) = (empty.clone(), empty);
    for (first, last) in findings.iter().zip(findings.iter().rev()) {
        assert!(!backwards.is_complete() && backwards.progress() < 1.0);
        forwards.add(first.clone());
        backwards.add(last.clone());
        backwards.add(last.clone());
    }
    assert_eq!(forwards, backwards);
    assert_eq!(forwards.progress(), 1.0);
    assert_eq!(forwards.skill(Seat::One), players_review(&game).skill(Seat::One));
    for seat in Seat::BOTH {
        let numbers = forwards.shots(seat).map(|shot| shot.number);
        assert!(numbers.eq(1..=game.battle.seen_by(seat).shots().len()));
    }
}

#[test]
fn a_game_with_no_shot_has_no_scores_but_its_fleets_are_still_rated() {
    let mut game = scripted("6", "c1h5 d2h3 b3h2", "");
    make(&mut game, Event::Resigned(Seat::One));
    assert_eq!(Review::start(&game.view(Seat::One)).0.admiral_needs(Seat::Two), None);

    let review = finished(Review::start(&game.view(Seat::One)));
    assert_eq!((review.skill(Seat::One), review.luck(Seat::One)), (None, None));
    let [on_the_rim, in_the_middle] = Seat::BOTH.map(|seat| review.admiral_needs(seat).unwrap());
    assert!(in_the_middle < on_the_rim);
    assert!((17.0..19.5).contains(&review.admiral_usually_needs().unwrap()));
}

#[test]
fn over_many_games_skill_ranks_the_opponents_and_luck_cancels_out() {
    const GAMES: u32 = 60;
    let mean_skill = |opponent| {
        let (mut skill, mut luck) = (0.0, 0.0);
        for number in 0..GAMES {
            let review = players_review(&duel("6 alternate", number.into(), opponent));
            skill += review.skill(Seat::One).unwrap() / f64::from(GAMES);
            luck += review.luck(Seat::One).unwrap() / f64::from(GAMES);
        }
        assert!(luck.abs() < 0.7, "{opponent:?}: {luck}");
        skill
    };
    let skills = [Opponent::Cadet, Opponent::Captain, Opponent::Admiral].map(mean_skill);
    assert!(skills[0] + 10.0 < skills[1] && skills[1] + 10.0 < skills[2], "{skills:?}");
}
