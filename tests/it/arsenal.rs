//! Weapons and charge: the rules, the opponents' use of them, the coach and the files.

use battleship::core::ai::{Habits, Opponent};
use battleship::core::coach::{Grade, Review, hint};
use battleship::core::notation::spaced;
use battleship::core::odds::Odds;
use battleship::core::{
    Attack, Battle, Choice as _, Controller, Deployment, Event, FULL_CHARGE, Layout, Order,
    OwnFleet, Person, Prices, Record, Refusal, Rules, Sea, Seat, Seed, Setup, Status, Verdict,
    Weapon, audit,
};
use battleship::store::{Storage as _, read_ended_game, write_game};
use battleship::words::{Explain as _, wasted_charge};

use crate::arena;
use crate::battle::{apply, revealed_fleet};
use crate::support::Viewed as _;
use crate::support::{Player, assert_has, project_path};

/// Carrier, battleship, destroyer, submarine and cruiser.
const FLEET: &str = "a1h5 c1h4 e1h3 g1h3 i1h2";

/// Both seats have [`FLEET`], and weapons cost one charge each.
fn cheap(rules: &str) -> Battle {
    priced(rules, Prices::new(|_| Some(1)).unwrap())
}

fn priced(rules: &str, prices: Prices) -> Battle {
    let sea = Sea::open(format!("10 classic arsenal {rules}").parse().unwrap());
    let mut battle = Battle::new(sea, Seat::One, prices);
    for seat in Seat::BOTH {
        battle.apply(Event::Sealed(seat, revealed_fleet(FLEET, sea).digest())).unwrap();
    }
    battle
}

/// Makes each order for the seat whose turn it is, and returns the last true answer.
fn play(battle: &mut Battle, orders: &str) -> Result<String, Refusal> {
    let fleet = OwnFleet::new(Layout::parse(FLEET, battle.sea()).unwrap());
    let mut answer = String::new();
    for order in orders.split(", ") {
        let Status::ToFire(seat) = battle.status() else { return Err(Refusal::Over) };
        let verb = if order.contains(' ') { "uses" } else { "fires" };
        apply(battle, &format!("{} {verb} {order}", seat.word()))?;
        let report = fleet.answer(battle.seen_by(seat), battle.unanswered().unwrap());
        answer = Event::Answered(report).to_string();
        apply(battle, &answer)?;
    }
    Ok(answer)
}

fn charge(battle: &Battle) -> [u8; 2] {
    Seat::BOTH.map(|seat| battle.position().charge[seat])
}

fn marked_empty(battle: &Battle) -> String {
    spaced(battle.seen_by(Seat::One).marked_empty())
}

/// Two computers' whole battle.
pub fn fought(rules: Rules, sides: [Opponent; 2], seed: u64) -> Record {
    let [one, two] = sides.map(Controller::Computer);
    let (id, seed) = ("test".to_owned(), Seed::from_number(seed));
    let mut record = Record::new(id, seed, rules, Setup::new(one, two), None);
    record.advance(&Habits::default()).unwrap();
    record
}

#[test]
fn a_plain_miss_and_a_hit_taken_earn_charge_but_a_weapons_miss_does_not() {
    let mut battle = priced("alternate", Prices::CURRENT);
    play(&mut battle, "j10, a1, j9, j10").unwrap();
    assert_eq!(charge(&battle), [3, 1]);
    play(&mut battle, "broadside b1 v").unwrap();
    assert_eq!(charge(&battle), [0, 3]);
}

#[test]
fn charge_stops_at_nine_and_the_review_tells_of_the_waste() {
    let mut battle = priced("alternate", Prices::CURRENT);
    for cell in (1..=10).map(|column| format!("j{column}")).chain(["h1".to_owned()]) {
        play(&mut battle, &format!("{cell}, {cell}")).unwrap();
    }
    assert_eq!(charge(&battle), [FULL_CHARGE; 2]);
    let (sentence, turn) = wasted_charge(&record_of(battle).view(Seat::One), Seat::One).unwrap();
    assert_has(&sentence, "full after 9 shots, and 2 charge went to waste");
    assert_eq!(turn, 18);
}

#[test]
fn each_shape_fires_in_reading_order_and_skips_what_was_fired_at() {
    for (attack, report) in [
        ("strike b2", "report a1 hit, a3 hit, b2 miss, c1 hit, c3 hit"),
        ("strike j10", "report i9 miss, j10 miss"),
        ("strike h8", "report g7 miss, g9 miss, h8 miss, i7 miss, i9 miss"),
        ("broadside a5 h", "report a4 hit, a5 hit, a6 miss"),
        ("broadside i2 h", "report i1 hit, i2 sunk cruiser at i1 horizontal, i3 miss"),
        ("broadside d4 v", "report c4 hit, d4 miss, e4 miss"),
        (
            "barrage b9",
            "report a8 miss, a9 miss, b8 miss, b9 miss, b10 miss, c8 miss, c9 miss, c10 miss",
        ),
    ] {
        assert_eq!(play(&mut cheap(""), &format!("a10, a10, {attack}")).unwrap(), report);
    }
}

#[test]
fn a_torpedo_passes_misses_and_open_hits_and_marks_its_track() {
    let mut battle = cheap("alternate");
    let answer = play(&mut battle, "a9, j10, a5, j9, torpedo a10 w").unwrap();
    assert_eq!(
        (answer.as_str(), marked_empty(&battle).as_str()),
        ("report a4 hit", "a6 a7 a8 a10")
    );
    play(&mut battle, "j8").unwrap();
    assert!(matches!(play(&mut battle, "a7"), Err(Refusal::FoundEmpty(_))));
}

#[test]
fn a_torpedo_stops_at_a_wreck_and_at_land() {
    let mut battle = cheap("");
    let answer = play(&mut battle, "i1, i2, a10, a10, torpedo j2 n").unwrap();
    assert_eq!((answer.as_str(), marked_empty(&battle).as_str()), ("report nothing", "j2"));

    let rules = "10 classic islands".parse().unwrap();
    let sea = Sea::generate(rules, &mut Seed::from_number(1).stream("map", 0));
    let seen = Battle::new(sea, Seat::One, Prices::CURRENT).seen_by(Seat::One).clone();
    let runs = Attack::all(Weapon::Torpedo, rules.size());
    let mut cut_short = 0;
    for (path, line) in runs.map(|run| (seen.path(run), run.cells(rules.size()))) {
        assert!(path.iter().all(|&cell| !sea.land.contains(cell)));
        assert!(line.get(path.len()).is_none_or(|&next| sea.land.contains(next)));
        cut_short += usize::from(path.len() < line.len());
    }
    assert!(cut_short > 4);
}

#[test]
fn a_sonar_clears_its_area_or_leaves_a_contact_until_a_hit_explains_it() {
    let mut battle = cheap("alternate");
    assert_eq!(play(&mut battle, "a10, a10, sonar b9").unwrap(), "report nothing");
    assert_eq!(marked_empty(&battle), "a8 a9 b8 b9 b10 c8 c9 c10");
    assert_eq!(play(&mut battle, "j10, j10, j9, sonar b6").unwrap(), "report contact");
    play(&mut battle, "j8, b6, j7").unwrap();
    assert_eq!(spaced(battle.seen_by(Seat::One).contacts()), "b6");
    play(&mut battle, "a5, j6").unwrap();
    assert!(battle.seen_by(Seat::One).contacts().is_empty());
    // The one ship cell there is hit now.
    assert_eq!(play(&mut battle, "sonar b6").unwrap(), "report nothing");
}

#[test]
fn a_weapon_ends_a_streak_and_sinks_with_its_ship() {
    let mut battle = cheap("streak");
    play(&mut battle, "j10, j10, broadside a2 h").unwrap();
    assert_eq!(battle.status(), Status::ToFire(Seat::Two));
    play(&mut battle, "i1, i2, j9").unwrap();
    assert_eq!(play(&mut battle, "sonar e5"), Err(Refusal::WeaponLost(Weapon::Sonar)));
}

#[test]
fn a_lie_to_a_sonar_or_a_torpedo_is_found_by_the_audit() {
    for lie in
        ["sonar b2; report nothing", "sonar h8; report contact", "torpedo a1 e; report a2 hit"]
    {
        let mut battle = cheap("");
        play(&mut battle, "j10, j10").unwrap();
        apply(&mut battle, &format!("1 uses {lie}")).unwrap();
        let verdict = audit(&battle, Seat::Two, &revealed_fleet(FLEET, battle.sea()));
        assert_eq!(verdict, Verdict::Lied { shot: 2 }, "{lie}");
    }
}

fn record_of(battle: Battle) -> Record {
    let person = || Controller::Person(Person::first());
    let (rules, setup) = (battle.sea().rules, Setup::new(person(), person()));
    Record { battle, ..Record::new("test".to_owned(), Seed::from_number(1), rules, setup, None) }
}

#[test]
fn the_review_grades_an_aim_against_the_best_for_that_weapon() {
    let grade_of = |aim: &str| {
        let mut battle = cheap("alternate");
        play(&mut battle, &format!("a3, j10, b3, j9, {aim}")).unwrap();
        let (mut review, tasks) = Review::start_for_skill(&battle, Seat::One);
        tasks.into_iter().for_each(|task| review.add(task.run()));
        let graded = review.attacks(Seat::One).next().unwrap().clone();
        (graded.grade, graded.best.attack.to_string())
    };
    let (corner, best) = grade_of("strike j10");
    assert_eq!(corner, Grade::Poor);
    assert_eq!(grade_of(&best).0, Grade::Best);
}

#[test]
fn a_hint_may_be_a_weapon_and_is_always_legal() {
    let (rules, mut weapons) = ("8 classic alternate arsenal".parse().unwrap(), 0);
    let whole = fought(rules, [Opponent::Admiral; 2], 1).battle;
    for (turn, seat) in whole.turns().iter().map(|turn| turn.seat).enumerate() {
        let battle = whole.rewound(turn);
        let hint =
            hint(battle.seen_by(seat), 1, &battle.armoury(seat), &Odds::of(battle.seen_by(seat)));
        let order = hint.weapon.map_or(Order::Volley(hint.cells), |it| Order::Attack(it.attack));
        assert_eq!(battle.check_order(seat, &order), Ok(()));
        weapons += usize::from(order.attack().is_some());
    }
    assert!(weapons > 3, "{weapons}");
}

#[test]
fn an_opponents_orders_are_the_same_against_any_fleet_until_an_answer_differs() {
    let rules: Rules = "10 classic alternate arsenal".parse().unwrap();
    let mut weapons_compared = 0;
    for (seed, &opponent) in (0..20).zip(Opponent::ALL.iter().cycle()) {
        let [one, other] = ["a1h5 b1h4 c1h3 d1h3 j1h2", "a1h5 b1h4 c1h3 d1h3 j9h2"].map(|layout| {
            let setup =
                Setup::new(Controller::Person(Person::first()), Controller::Computer(opponent));
            let mut record =
                Record::new(String::new(), Seed::from_number(seed), rules, setup, None);
            let ships = Layout::parse(layout, record.sea()).unwrap().ships().to_vec();
            record.secrets.fleets.one = Deployment::of(record.sea(), ships).unwrap();
            record.seal(Seat::One).unwrap();
            record.setup.controllers.one = Controller::Computer(Opponent::Cadet);
            record.advance(&Habits::default()).unwrap();
            record.battle.turns().to_vec()
        });
        for (one, other) in one.iter().zip(&other) {
            assert_eq!(one.order, other.order, "{opponent:?}");
            weapons_compared += usize::from(one.seat == Seat::Two && one.order.attack().is_some());
            if one.report != other.report {
                break;
            }
        }
    }
    assert!(weapons_compared > 20, "{weapons_compared}");
}

fn duel(flags: &str, armament: &str) -> impl Fn(&str) -> f64 + use<> {
    let flags = format!("--duel --seed 1 {flags} --rules");
    let table = arena::run(&flags, &[&format!("10 classic alternate {armament}")]).unwrap();
    move |label| {
        let figure = table.lines().find_map(|line| line.strip_prefix(label)).unwrap();
        figure.trim_matches([':', ' ', '%']).parse().unwrap()
    }
}

#[test]
fn with_weapons_each_level_beats_the_one_below() {
    // The top two take thousands of duels to tell apart: docs/reference/opponents.md has those.
    for pair in Opponent::ALL.windows(2).take(3) {
        let [weaker, stronger] = [pair[0].word(), pair[1].word()];
        let figure =
            duel(&format!("--games 400 --opponent {weaker} --opponent {stronger}"), "arsenal");
        assert!(figure(&format!("Wins {stronger}")) > 220.0, "{stronger}");
    }
}

#[test]
fn between_admirals_every_weapon_has_its_use_and_they_beat_guns() {
    let admirals = "--games 300 --opponent admiral --opponent admiral";
    let figure = duel(admirals, "arsenal");
    for weapon in Weapon::words() {
        assert!((8.0..=40.0).contains(&figure(&format!("Spent on {weapon}"))), "{weapon}");
    }
    assert!((0.65..=0.75).contains(&(figure("Turns") / duel(admirals, "guns")("Turns"))));
    assert!(duel(&format!("{admirals} --unarmed"), "arsenal")("Wins admiral") >= 0.85 * 300.0);
}

#[test]
fn a_duel_takes_two_opponents_and_the_arsenal_takes_a_duel() {
    assert_has(&arena::run("--duel --opponent cadet", &[]).unwrap_err(), "two");
    assert_has(&arena::run("--rules", &["10 arsenal"]).unwrap_err(), "--duel");
}

#[test]
fn a_stored_game_keeps_the_prices_that_it_was_played_with() {
    let text = std::fs::read_to_string(project_path("tests/fixtures/v2/arsenal.json")).unwrap();
    let record = read_ended_game(text.as_bytes()).unwrap();
    let used = |weapon| {
        record
            .battle
            .turns()
            .iter()
            .any(|turn| turn.order.attack().map(Attack::weapon) == Some(weapon))
    };
    assert!(Weapon::ALL.iter().copied().all(used));

    let cheaper = read_ended_game(text.replace("\"sonar\": 2", "\"sonar\": 1").as_bytes()).unwrap();
    let stored = read_ended_game(&write_game(&cheaper)).unwrap();
    assert_eq!(stored.battle.position().prices[Weapon::Sonar], 1);
    for (price, cause) in [("9", "the sonar takes 9 charge"), ("0", "needs a price")] {
        let edited = text.replace("\"sonar\": 2", &format!("\"sonar\": {price}"));
        let problem = battleship::store::Problem {
            file: String::new(),
            cause: read_ended_game(edited.as_bytes()).unwrap_err(),
        };
        assert_has(&problem.explain(), cause);
    }
}

#[test]
fn a_resumed_battle_has_its_charge_and_goes_on_as_it_would_have() {
    let mut player = Player::new(2);
    player.run("init 10 classic alternate arsenal; opponent admiral; quickStart");
    (0..4).for_each(|_| drop(player.miss()));
    player.run("sonar e5");
    let copy = std::sync::Arc::new(battleship::store::Memory::default());
    // The settings have the officer's place in the round of remarks.
    for file in [format!("live/{}.json", player.session.view().id), "settings.json".to_owned()] {
        copy.write(&file, &player.spy.read(&file).unwrap().unwrap()).unwrap();
    }
    let mut resumed = Player::with(copy, 9);
    for _ in 0..12 {
        assert_eq!(resumed.miss(), player.miss());
    }
    assert_eq!(resumed.run("stats"), player.run("stats"));
}

#[test]
fn at_one_screen_each_person_spends_their_own_charge() {
    let mut player = Player::new(1);
    player.run("rename Ann; init 10 classic alternate arsenal; versus Bo; quickStart; quickStart");
    (0..4).for_each(|_| drop(player.miss()));
    assert_has(&player.run("sonar e5"), "Weapon used by Ann: sonar at e5: ");
    assert_has(&player.run("stats"), "Charge: 0\nEnemy charge: 2\n");
    player.is_refused("broadside e5 h", "takes 3 charge, and you have 2");
}
