//! The sentence that says why a game went as it did is true of that game.

use std::collections::{BTreeMap, BTreeSet};

use battleship::core::ai::{Habits, Opponent};
use battleship::core::campaign::deal_hunt;
use battleship::core::coach::{Grade, GradedTurn, Reason, Review, Task, standouts};
use battleship::core::odds::Odds;
use battleship::core::{
    Battle, Cell, Choice as _, Conditions, Controller, Event, Hunt, Mode, Observation, Person,
    Prices, Record, Sea, Seat, Seed, Setup, Ship, ShipKind, Status, Turns, Verdict,
};
use battleship::words::reason_sentence;

use crate::support::{Player, assert_has, printed};

/// Small seas keep the odds quick.
const RULES: [&str; 8] = [
    "6",
    "6 alternate",
    "7 fleet/4-3-2-2 alternate",
    "6 salvo",
    "7 fleet/5-4-3-2 alternate arsenal",
    "7 fleet/3-3-2-2 apart hidden",
    "7 fleet/4-3-2 islands range",
    "7 fleet/3-3-2-2 salvo named",
];

/// Every seventh game is a hunt, and of the rest some have a flagship, a limit, a surrender or two people.
fn game(number: u64, rules: &str) -> Record {
    let (seed, pick) =
        (Seed::from_number(number), |step| Opponent::ALL[(number / step % 5) as usize]);
    let person = |name: &str| Controller::Person(Person { key: name.into(), name: name.into() });
    let rival = if number % 9 == 4 { person("Bo") } else { Controller::Computer(pick(3)) };
    let (mut setup, mut conditions) = (Setup::new(person("Ann"), rival), Conditions::default());
    let sea = Sea::generate(rules.parse().unwrap(), &mut seed.stream("map", 0));
    let seat = if number.is_multiple_of(2) { Seat::One } else { Seat::Two };
    match number % 13 {
        _ if setup.is_at_one_screen() => {}
        _ if number.is_multiple_of(7) && !sea.rules.has_arsenal() => {
            let par = sea.water().len() / 2;
            setup.mode = Mode::Hunt(Hunt { date: jiff::civil::Date::ZERO, par, counts: false });
            conditions.sides.two.fires = false;
        }
        3 => conditions.sides[seat].flagship = sea.rules.ships().iter().next().copied(),
        5 => conditions.sides[seat].turn_limit = Some(5),
        _ => {}
    }
    let opener = if conditions.is_one_sided() || number % 3 < 2 { Seat::One } else { Seat::Two };
    let battle = Battle::under(conditions, sea, opener, Prices::CURRENT);
    let mut record = Record::of(number.to_string(), seed, setup, battle);
    for seat in Seat::BOTH.into_iter().filter(|&seat| conditions.has_fleet(seat)) {
        record.deploy_at_random(seat).unwrap();
    }
    let gives_up_after = number.is_multiple_of(11).then_some((number / 11 % 4 * 7) as usize);
    play_out(record, pick(1), gives_up_after)
}

fn play_out(mut record: Record, shooter: Opponent, gives_up_after: Option<usize>) -> Record {
    let (habits, rng) = (Habits::default(), &mut record.secrets.seed.stream("reasons test", 0));
    record.advance(&habits).unwrap();
    while let Status::ToFire(seat) = record.battle.status() {
        let event = match gives_up_after {
            Some(turns) if record.battle.turns_by(seat) >= turns => Event::Resigned(seat),
            _ => Event::Ordered(seat, shooter.order(&record.battle, seat, &habits, rng)),
        };
        record.battle.apply(event).unwrap();
        record.advance(&habits).unwrap();
    }
    record
}

fn reason_of(record: &Record) -> (Reason, String) {
    let view = record.view(Seat::One);
    let (mut review, tasks) = Review::start_for_result(&view);
    tasks.into_iter().map(Task::run).for_each(|finding| review.add(finding));
    let reason = Reason::of(&view, &review).unwrap();
    (reason, reason_sentence(&view, reason).into())
}

/// One side's fire, counted from the turns and the hidden fleet, with none of the coach's sums.
struct Fire<'a> {
    record: &'a Record,
    seat: Seat,
    ships: Vec<Ship>,
    /// Each shot's turn and cell, and whether a weapon fired it.
    shots: Vec<(usize, Cell, bool)>,
}

impl<'a> Fire<'a> {
    fn of(record: &'a Record, seat: Seat) -> Self {
        let mut shots = Vec::new();
        for (index, turn) in record.battle.turns().iter().enumerate().filter(|it| it.1.seat == seat)
        {
            let by_weapon = turn.order.attack().is_some();
            shots.extend(turn.report.shots.iter().map(|shot| (index, shot.cell, by_weapon)));
        }
        Self { record, seat, ships: record.secrets.fleets[seat.other()].ships(), shots }
    }

    fn turns(&self) -> Vec<usize> {
        let turns = self.record.battle.turns();
        (0..turns.len()).filter(|&index| turns[index].seat == self.seat).collect()
    }

    fn is_hit(&self, cell: Cell) -> bool {
        self.ships.iter().any(|ship| ship.cells().contains(cell))
    }

    /// The places in `shots` of the hits on `ship`.
    fn hits_on(&self, ship: &Ship) -> Vec<usize> {
        (0..self.shots.len()).filter(|&at| ship.cells().contains(self.shots[at].1)).collect()
    }

    fn afloat(&self) -> Vec<&Ship> {
        self.ships.iter().filter(|it| self.hits_on(it).len() < it.cells().len()).collect()
    }

    fn short(&self) -> usize {
        self.ships.iter().map(|it| it.cells().len() - self.hits_on(it).len()).sum()
    }

    fn graded(&self) -> Vec<GradedTurn> {
        self.turns()
            .into_iter()
            .map(|it| GradedTurn::of(&self.record.battle, it).unwrap())
            .collect()
    }

    fn count_grades(&self, wanted: &[Grade]) -> usize {
        let count = |turn: GradedTurn| {
            let grades = turn.shots.iter().map(|it| it.grade).chain(turn.attack.map(|it| it.grade));
            grades.filter(|grade| wanted.contains(grade)).count()
        };
        self.graded().into_iter().map(count).sum()
    }

    fn skill(&self) -> usize {
        let merits: Vec<f64> = self.graded().iter().flat_map(GradedTurn::merits).collect();
        (100.0 * merits.iter().sum::<f64>() / merits.len() as f64).round() as usize
    }

    fn luck(&self) -> f64 {
        let promised = |(index, turn): (usize, GradedTurn)| match turn.attack {
            Some(attack) => attack.expected_hits,
            None => {
                self.record.battle.cells_of(index).map(|it| turn.odds.chance(it).unwrap()).sum()
            }
        };
        let hits = self.shots.iter().filter(|shot| self.is_hit(shot.1)).count();
        hits as f64 - self.turns().into_iter().zip(self.graded()).map(promised).sum::<f64>()
    }

    fn found_beside_wounds(&self) -> usize {
        let is_stumbled_on = |ship: &&Ship| {
            let Some(&first) = self.hits_on(ship).first() else { return false };
            let (turn, cell, by_weapon) = self.shots[first];
            let is_wounded_beside = |other: &Ship| {
                let mut hits = self.hits_on(other);
                hits.retain(|&at| self.shots[at].0 < turn);
                let steps =
                    |to: Cell| (to.row() - cell.row()).abs() + (to.column() - cell.column()).abs();
                hits.len() < other.cells().len()
                    && hits.iter().any(|&at| steps(self.shots[at].1) == 1)
            };
            !by_weapon && self.ships.iter().any(is_wounded_beside)
        };
        self.ships.iter().filter(is_stumbled_on).count()
    }
}

/// Whether the claim holds, and the figures that its sentence must give, in order.
fn recount(record: &Record, reason: Reason) -> (bool, Vec<usize>) {
    let Status::Won { winner, by_surrender } = record.battle.status() else { panic!("not over") };
    let (won, lost) = (Fire::of(record, winner), Fire::of(record, winner.other()));
    let (whole, poor) = (|luck: f64| luck.abs().round() as usize, [Grade::Poor, Grade::Wasted]);
    let is_over_par = record.setup.mode.hunt().is_some_and(|it| won.shots.len() > it.par);
    let terms = record.battle.conditions().sides[lost.seat];
    let (holds, figures) = match reason {
        Reason::EarlySurrender { .. } => {
            return (by_surrender && lost.shots.len() < 8, vec![lost.turns().len()]);
        }
        Reason::Surrender { .. } => {
            return (by_surrender, vec![won.afloat().len(), lost.afloat().len()]);
        }
        Reason::GaveUp { .. } => {
            return (by_surrender, vec![lost.turns().len(), lost.afloat().len()]);
        }
        Reason::Flagship { kind, .. } => {
            let is_sunk = |it: &&Ship| it.kind == kind && !won.afloat().contains(it);
            let hits = won.hits_on(won.ships.iter().find(is_sunk).unwrap());
            (terms.flagship == Some(kind), vec![hits[0] + 1, hits[hits.len() - 1] + 1])
        }
        Reason::OutOfTurns { .. } => {
            let mistakes =
                Some(lost.count_grades(&poor)).filter(|&it| it > 0 && winner == Seat::Two);
            let figures = [lost.turns().len(), lost.afloat().len()].into_iter().chain(mistakes);
            (terms.turn_limit == Some(lost.turns().len()), figures.collect())
        }
        Reason::FirstMove => (record.battle.turns()[0].seat == winner && lost.short() == 1, vec![]),
        Reason::Aim { .. } => (won.skill() >= lost.skill() + 5, vec![won.skill(), lost.skill()]),
        Reason::WinnersLuck { .. } => {
            (won.luck() > 0.5 && won.luck() > lost.luck() + 1.0, vec![whole(won.luck())])
        }
        Reason::LosersLuck { .. } => {
            (lost.luck() < -0.5 && won.luck() > lost.luck() + 1.0, vec![whole(lost.luck())])
        }
        Reason::Neighbours { .. } => (
            won.found_beside_wounds() > lost.found_beside_wounds(),
            vec![won.found_beside_wounds()],
        ),
        Reason::LastShip { kind, .. } => {
            let [last] = lost.afloat()[..] else { return (false, vec![]) };
            let others = lost.ships.iter().filter(|&it| it != last);
            let alone_from = others.flat_map(|it| lost.hits_on(it)).max().unwrap() + 1;
            let misses =
                lost.shots[alone_from..].iter().take_while(|it| !lost.is_hit(it.1)).count();
            let was_hidden = lost.hits_on(last).iter().all(|&at| at >= alone_from);
            (last.kind == kind && was_hidden && misses >= 8, vec![misses])
        }
        Reason::Hidden { .. } => {
            (record.setup.hides_on_purpose && lost.luck() < -1.0, vec![whole(lost.luck())])
        }
        Reason::Firepower { .. } => {
            let shots = vec![won.shots.len(), lost.shots.len()];
            (record.rules().turns == Turns::Salvo && shots[0] > shots[1], shots)
        }
        Reason::Weapons { .. } => {
            let hits = [&won, &lost]
                .map(|by| by.shots.iter().filter(|it| it.2 && by.is_hit(it.1)).count());
            (hits[0] > hits[1], hits.to_vec())
        }
        Reason::Finds { .. } => {
            let last = won.ships.iter().map(|it| won.hits_on(it)[0]).max().unwrap();
            let is_unfound = |it: &&Ship| {
                lost.hits_on(it).iter().all(|&at| lost.shots[at].0 > won.shots[last].0)
            };
            let unfound = lost.ships.iter().filter(is_unfound).count();
            (unfound > 0, vec![last + 1, unfound])
        }
        Reason::Margin { .. } => (won.short() == 0, vec![lost.short()]),
        Reason::Mistakes { .. } => (is_over_par, vec![won.count_grades(&poor), won.shots.len()]),
        Reason::GoodAim { .. } => {
            let good = won.count_grades(&[Grade::Best, Grade::Good]);
            (!is_over_par && 2 * good > won.shots.len(), vec![good, won.shots.len()])
        }
        Reason::Lucky { .. } => (!is_over_par && won.luck() >= 1.0, vec![whole(won.luck())]),
        Reason::Unlucky { .. } => (is_over_par && won.luck() <= -1.0, vec![whole(won.luck())]),
        Reason::Drought { .. } => {
            let run =
                |from: usize| won.shots[from..].iter().take_while(|it| !won.is_hit(it.1)).count();
            let longest = (0..won.shots.len()).map(run).max().filter(|&it| it > 1);
            (won.luck().abs() < 3.0 || is_over_par, Vec::from_iter(longest))
        }
        Reason::Forfeit | Reason::Cheated => (false, vec![]),
    };
    (holds && !by_surrender, figures)
}

/// Returns how often each reason was given.
fn check(games: impl Iterator<Item = Record>) -> BTreeMap<String, usize> {
    let mut given = BTreeMap::new();
    for record in games {
        let (reason, sentence) = reason_of(&record);
        let (holds, figures) = recount(&record, reason);
        let said = sentence.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
        assert!(holds, "game {} on {}: {sentence}", record.id, record.rules());
        assert_eq!(Vec::<usize>::from_iter(said), figures, "game {}: {sentence}", record.id);
        assert_eq!(sentence.matches('.').count(), 1, "{sentence}");
        let has_you = sentence.to_lowercase().contains("you");
        assert!(!(record.setup.is_at_one_screen() && has_you), "{sentence}");
        let name = format!("{reason:?}").split(' ').next().unwrap().to_owned();
        *given.entry(name).or_default() += 1;
    }
    given
}

#[test]
fn every_claim_survives_a_recount_of_its_game() {
    let given =
        check((0..200).map(|number| game(number, RULES[number as usize / 2 % RULES.len()])));
    let due = "Aim EarlySurrender Finds Firepower FirstMove Flagship GoodAim LastShip LosersLuck \
               Mistakes Neighbours OutOfTurns Surrender WinnersLuck";
    assert!(due.split(' ').all(|name| given.contains_key(name)), "{given:?}");
}

#[test]
#[ignore = "takes minutes; docs/reference/coach-method.md has its figures"]
fn every_claim_survives_a_recount_of_many_games() {
    let small = check((0..1_000).map(|it| game(it, RULES[it as usize / 2 % RULES.len()])));
    let usual =
        check((0..100).map(|it| game(it, ["10 classic alternate", "10"][it as usize / 2 % 2])));
    println!("{small:?}\n{usual:?}");
}

#[test]
fn a_sentence_credits_the_side_that_earned_it() {
    let credits = |seat, reason| {
        let mut record = game(1, "6");
        record.battle = record.battle.rewound(0);
        record.battle.apply(Event::Resigned(Seat::other(seat))).unwrap();
        String::from(reason_sentence(&record.view(Seat::One), reason))
    };
    let kind = ShipKind::Cruiser;
    for (reason, if_won, if_lost) in [
        (Reason::Aim { skills: [90, 60] }, "You chose better", "The Cadet chose better"),
        (Reason::WinnersLuck { hits: 2 }, "Luck was with you", "Luck was with the Cadet"),
        (Reason::LosersLuck { hits: 2 }, "Luck was against the Cadet", "Luck was against you"),
        (Reason::Neighbours { ships: 2 }, "The Cadet's ships lay", "Your ships lay"),
        (Reason::LastShip { kind, shots: 9 }, "Your cruiser", "The Cadet's cruiser"),
        (Reason::Firepower { shots: [9, 5] }, "You had more", "The Cadet had more"),
        (Reason::Weapons { hits: [9, 5] }, "Your weapons", "The Cadet's weapons"),
        (Reason::Finds { shot: 9, unfound: 2 }, "You had found", "The Cadet had found"),
        (Reason::Surrender { afloat: [3, 1] }, "The Cadet surrendered", "You surrendered"),
        (Reason::FirstMove, "Firing first made", "You were one hit from winning"),
    ] {
        assert!(credits(Seat::One, reason).starts_with(if_won), "{}", credits(Seat::One, reason));
        assert!(credits(Seat::Two, reason).starts_with(if_lost), "{}", credits(Seat::Two, reason));
    }
}

#[test]
fn a_real_hunt_is_explained_against_its_par() {
    let hunt = || deal_hunt("hunt".into(), "2027-01-04".parse().unwrap(), true, Person::first());
    let given = check([Opponent::Cadet].into_iter().map(|it| play_out(hunt().unwrap(), it, None)));
    assert!(given.contains_key("Mistakes"), "{given:?}");
}

#[test]
fn a_fleet_hidden_on_purpose_is_never_called_luck() {
    let hidden = |number| {
        let mut record = game(number, "6 alternate");
        record.setup.hides_on_purpose = true;
        record
    };
    let is_duel = |it: &Record| it.setup.mode == Mode::Computer;
    let given: BTreeSet<_> = check((0..40).map(hidden).filter(is_duel)).into_keys().collect();
    assert!(given.contains("Hidden") && !given.iter().any(|it| it.contains("Luck")), "{given:?}");
}

#[test]
fn a_friend_who_is_caught_cheating_gets_no_credit() {
    for (loser, due) in [(Seat::One, "the defeat does not count"), (Seat::Two, "forfeits")] {
        let mut record = game(1, "6");
        record.battle = record.battle.rewound(4);
        record.battle.apply(Event::Resigned(loser)).unwrap();
        record.setup.controllers.two = Controller::Remote("Bo".into());
        assert_has(&reason_of(&record).1, "fter ");
        record.caught = Some(Verdict::Lied { shot: 1 });
        assert_has(&reason_of(&record).1, due);
    }
}

fn explained(player: &mut Player) -> String {
    player.session.explain_ending();
    player.session.queue().run_all();
    printed(&player.session.poll())
}

#[test]
fn every_mode_tells_its_reason_once_and_the_review_repeats_it() {
    for script in [
        "init 6; quickStart",
        "mission 1; quickStart",
        "daily",
        "init 6; versus Bo; quickStart; quickStart",
    ] {
        let mut player = Player::new(1);
        player.run(script);
        assert_eq!(explained(&mut player), "");
        player.win();
        let told = explained(&mut player);
        assert!(told.starts_with("Why: ") && told.lines().count() == 1, "{script}: {told}");
        assert_eq!(explained(&mut player), "");
        assert_has(&player.run("review"), &told);
    }
}

#[test]
fn two_shots_and_a_surrender_get_no_skill() {
    let mut player = Player::new(1);
    player.run("init 6 alternate; quickStart; c3; d4; surrender");
    assert_has(&explained(&mut player), "Why: You gave up after 2 shots, too soon");
    let review = player.run("review");
    assert!(review.contains("in so few shots") && !review.contains("of 100"), "{review}");
}

#[test]
fn the_odds_of_an_empty_grid_are_even_and_few_cells_stand_out() {
    for rules in ["10 classic", "10", "8x12 classic", "6"] {
        let odds = Odds::of(&Observation::new(Sea::open(rules.parse().unwrap())));
        let last = odds.size().last_cell();
        let at = |row, column| odds.chance(Cell::new(row, column).unwrap()).unwrap();
        for (cell, chance) in odds.iter() {
            let (row, column) = (cell.row(), cell.column());
            assert!((at(last.row() - row, column) - chance).abs() < 1e-9, "{rules}");
            assert!((at(row, last.column() - column) - chance).abs() < 1e-9, "{rules}");
        }
        assert!((4..=12).contains(&standouts(&odds).len()), "{rules}");
    }
    // One miss leaves no symmetry, so the miss's neighbours stay less likely than their mirror images.
    let odds = Odds::of(&crate::odds::position("10 classic", "a1h5 c1h4 e1h3 g1h3 i1h2", "d8"));
    let at = |row, column| odds.chance(Cell::new(row, column).unwrap()).unwrap();
    assert!(at(3, 6) + 0.02 < at(3, 3).min(at(6, 6)));
}
