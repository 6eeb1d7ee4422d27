//! Prints the tables of `docs/reference/coach-method.md`.
//!
//! `cargo bench --bench coach` prints all, and `cargo bench --bench coach -- odds skill` some.

// A bench that cannot set up its games has nothing better to do than stop.
#![allow(clippy::unwrap_used)]

mod tables;

use battleship::core::ai::{Habits, Opponent};
use battleship::core::coach::Review;
use battleship::core::deduction::{Constraints, dead_water};
use battleship::core::odds::{Census, Odds};
use battleship::core::{
    CellSet, Choice as _, Controller, Layout, Observation, Preset, Record, Rng, Rules, Sea, Seat,
    SeatView, Seed, Setup, Target, Turns,
};
use rand::RngExt as _;
use tables::{Figures, heading, timed};

fn main() {
    tables::print(&[
        ("count", count),
        ("odds", odds),
        ("calibration", calibration),
        ("review", review),
        ("skill", skill),
    ]);
}

fn count() {
    let seen = Observation::new(Sea::open("10 classic".parse().unwrap()));
    let (census, time) =
        timed(|| Census::take(&Constraints::of(&seen), Census::EXHAUSTIVE, &mut stream(0)));
    assert!(census.is_exact);
    assert_eq!(census.layouts, 30_093_975_536.0);
    let error = largest_error(&Odds::of(&seen), &census);
    println!("10 classic has {} layouts, counted in {:.0} s.", census.layouts, time / 1e3);
    println!("The estimate for the empty grid is off by {error:.2} points at most.");
}

/// In points, over all cells.
fn largest_error(odds: &Odds, truth: &Census) -> f64 {
    let errors = odds.iter().map(|(cell, chance)| chance - truth.covering[cell] / truth.layouts);
    100.0 * errors.map(f64::abs).fold(0.0, f64::max)
}

/// How the positions of the `odds` table come about.
#[derive(Clone, Copy, Debug)]
enum Fire {
    Admiral,
    Random,
    /// A huddled fleet is hit all over before any ship is sunk.
    HitsFirst,
    /// The empty water goes first, until the ships barely fit.
    MissesFirst,
}

fn odds() {
    const CHECK_EVERY: usize = 8;
    const REFERENCE_WIDTH: usize = 500_000;
    heading("Fire | Positions | Exact | Mean ms | Worst ms | Checked | Mean error | Worst error");
    let mut shading = Figures::default();
    for fire in [Fire::Admiral, Fire::Random, Fire::HitsFirst, Fire::MissesFirst] {
        let (mut times, mut errors, mut estimates) = (Figures::default(), Figures::default(), 0);
        // Turns do not change the odds.
        let seas = Rules::all().into_iter().filter(|rules| rules.turns == Turns::Streak);
        for (number, rules) in (0..).zip(seas) {
            let mut rng = stream(number);
            let (layout, end) = sink(rules, fire, &mut rng);
            for seen in (0..end.shots().len()).map(|shots| after(&layout, &end, shots)) {
                let (odds, time) = timed(|| Odds::of(&seen));
                times.add(time);
                shading.add(1e3 * timed(|| dead_water(&seen)).1);
                estimates += usize::from(!odds.is_exact());
                if !odds.is_exact() && estimates % CHECK_EVERY == 0 {
                    let truth = Census::take(&Constraints::of(&seen), REFERENCE_WIDTH, &mut rng);
                    errors.add(largest_error(&odds, &truth));
                }
            }
        }
        println!(
            "| {fire:?} | {} | {:.0}% | {:.1} | {:.0} | {} | {:.2} | {:.2} |",
            times.count(),
            100.0 * (1.0 - estimates as f64 / times.count()),
            times.mean(),
            times.most(),
            errors.count(),
            errors.mean(),
            errors.most(),
        );
    }
    println!("\nDead water takes {:.0} µs on average.", shading.mean());
}

fn calibration() {
    const GAMES: u64 = 10_800;
    let mut bands: [(Figures, Figures); 10] = Default::default();
    for (number, rules) in (0..GAMES).zip(Rules::all().into_iter().cycle()) {
        let fire = if number < GAMES / 2 { Fire::Admiral } else { Fire::Random };
        let mut rng = stream(number);
        let (layout, end) = sink(rules, fire, &mut rng);
        let ships = layout.cells();
        // A moment that depended on the game's length would leak the future.
        let seen = after(&layout, &end, rng.random_range(0..rules.size().cells().len() * 2 / 3));
        for (cell, chance) in Odds::of(&seen).iter().filter(|&(_, chance)| chance > 0.0) {
            let (given, held) = &mut bands[((10.0 * chance) as usize).min(9)];
            given.add(100.0 * chance);
            held.add(100.0 * f64::from(ships.contains(cell)));
        }
    }
    heading("Chance given | Cells | Mean chance | Held a ship, %");
    for (from, (given, held)) in (0..).step_by(10).zip(bands) {
        let (to, cells) = (from + 10, given.count());
        println!("| {from} to {to}% | {cells} | {:.1}% | {} |", given.mean(), held.with_error(1));
    }
}

fn review() {
    const GAMES: u64 = 3;
    heading("Rules | Most shots | Mean s | Worst s | Worst task ms");
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    let slow = ["10 russian", "10 apart islands", "9 apart islands"];
    for rules in presets.into_iter().chain(slow.map(|rules| rules.parse().unwrap())) {
        let [mut shots, mut wholes, mut tasks]: [Figures; 3] = Default::default();
        for opponent in [Opponent::Cadet, Opponent::Captain, Opponent::Admiral] {
            for game in (0..GAMES).map(|number| duel(rules, opponent, number)) {
                let ((_, to_do), mut whole) = timed(|| Review::start(&game));
                for time in to_do.into_iter().map(|task| timed(|| task.run()).1) {
                    tasks.add(time);
                    whole += time;
                }
                wholes.add(whole / 1e3);
                shots.add(game.battle.shots().count() as f64);
            }
        }
        let (shots, mean, worst, task) = (shots.most(), wholes.mean(), wholes.most(), tasks.most());
        println!("| `{rules}` | {shots} | {mean:.2} | {worst:.2} | {task:.0} |");
    }
}

fn skill() {
    heading("Rules | Opponent | Accuracy | Skill | Luck | Mistakes");
    let mut all_luck = Figures::default();
    let presets = [Preset::Original, Preset::Classic, Preset::Ranging, Preset::Salvo];
    let presets = presets.map(|preset| (preset.rules(), 100));
    for (rules, games) in [("6".parse().unwrap(), 2_000)].into_iter().chain(presets) {
        for &opponent in Opponent::ALL {
            let [mut hits, mut skill, mut luck, mut mistakes]: [Figures; 4] = Default::default();
            for game in (0..games).map(|number| duel(rules, opponent, number)) {
                let (mut review, tasks) = Review::start_for_skill(&game.battle, Seat::One);
                tasks.into_iter().for_each(|task| review.add(task.run()));
                skill.add(review.skill(Seat::One).unwrap());
                luck.add(review.luck(Seat::One).unwrap());
                for shot in review.shots(Seat::One) {
                    hits.add(100.0 * f64::from(shot.fired.shot.is_hit()));
                    mistakes.add(100.0 * f64::from(shot.grade.is_mistake()));
                }
            }
            println!(
                "| `{rules}` | {opponent:?} | {:.1}% | {} | {} | {:.0}% |",
                hits.mean(),
                skill.with_error(1),
                luck.with_error(2),
                mistakes.mean(),
            );
            all_luck.0.extend(luck.0);
        }
    }
    println!("\nLuck over all {} games: {} hits.", all_luck.count(), all_luck.with_error(3));
}

fn stream(number: u64) -> Rng {
    Seed::from_number(number).stream("coach bench", 0)
}

/// Sinks one fleet, and returns where it lay and what was seen.
fn sink(rules: Rules, fire: Fire, rng: &mut Rng) -> (Layout, Observation) {
    // One shot at a time, whatever the turns.
    let mut sea = Sea::generate(rules, rng);
    sea.rules.turns = Turns::Streak;
    let candidates = if matches!(fire, Fire::HitsFirst) { 300 } else { 1 };
    let layouts = (0..candidates).map(|_| Layout::random(sea, rng).unwrap());
    let layout = layouts.min_by_key(|layout| layout.cells().with_surround().len()).unwrap();
    let ships = layout.cells();
    let spared: CellSet = layout.ships().iter().flat_map(|ship| ship.cells().choose(rng)).collect();

    let mut target = Target::new(layout, sea);
    let next = |seen: &Observation, _| {
        let first_choice = match fire {
            Fire::Admiral => Opponent::Admiral.volley(seen, 1, &Habits::default(), rng).pop(),
            Fire::Random => None,
            Fire::HitsFirst => (seen.targets() & (ships - spared)).choose(rng),
            Fire::MissesFirst => (seen.targets() - ships).choose(rng),
        };
        vec![first_choice.or_else(|| seen.targets().choose(rng)).unwrap()]
    };
    target.sink(next).unwrap();
    (target.layout().clone(), target.seen().clone())
}

/// What was known after the first `shots` of a game that came to `end`.
fn after(layout: &Layout, end: &Observation, shots: usize) -> Observation {
    let cells: Vec<_> = end.shots().iter().take(shots).map(|shot| shot.cell).collect();
    let mut target = Target::new(layout.clone(), end.sea());
    target.receive(&cells).unwrap();
    target.seen().clone()
}

/// A whole game of `opponent` against itself, on even layouts.
fn duel(rules: Rules, opponent: Opponent, number: u64) -> SeatView {
    let seed = Seed::from_number(number).child(&format!("{rules} {opponent:?}"), 0);
    let setup = Setup::new(Controller::Computer(opponent), Controller::Computer(opponent));
    let mut game = Record::new(String::new(), seed, rules, setup, None);
    for seat in Seat::BOTH {
        let mut rng = game.fleet_stream(seat, 0);
        game.secrets.fleets[seat].fill(&mut rng).unwrap();
        game.seal(seat).unwrap();
    }
    game.advance(&Habits::default()).unwrap();
    game.view(Seat::One)
}
