//! Prints the tables of `docs/opponents.md` that the arena cannot: `habits` and `speed`.

// A bench that cannot set up its games has nothing better to do than stop.
#![allow(clippy::unwrap_used)]

mod tables;

use std::iter::repeat_with;

use battleship::core::ai::{Habits, Opponent};
use battleship::core::{Cell, CellSet, Layout, Observation, Rng, Rules, Sea, Seed, Ship, Target};
use tables::{Figures, heading, timed};

fn main() {
    tables::print(&[("habits", habits), ("speed", speed)]);
}

/// A player's next layout, given their earlier ones.
type Player = fn(&[(Sea, Layout)], &mut Rng) -> Layout;

const PLAYERS: [(&str, Player); 6] = [
    ("Has no habit", |_, rng| even(rng)),
    ("Lets every ship touch an edge", |_, rng| touching_edges(rng)),
    ("Does so for ten games, then stops", |past, rng| {
        if past.len() < 10 { touching_edges(rng) } else { even(rng) }
    }),
    ("Lays every ship along the rim", |_, rng| {
        let inside = classic().water() - rim();
        Layout::random(Sea { land: inside, ..classic() }, rng).unwrap()
    }),
    ("Uses one layout every time", |past, rng| {
        past.first().map_or_else(|| even(rng), |(_, layout)| layout.clone())
    }),
    ("Deploys as the Admiral does", |_, rng| Opponent::Admiral.deploy(classic(), rng).unwrap()),
];

fn habits() {
    heading("The player | Unaware | Learning");
    for (name, player) in PLAYERS {
        let mut means: [Figures; 2] = Default::default();
        for mut rng in (0..200).map(stream) {
            let (mut past, mut shots) = (Vec::new(), <[Figures; 2]>::default());
            for game in 1..=30 {
                let layout = player(&past, &mut rng);
                if game > 10 {
                    let knowledge = [Habits::default(), Habits::learn(classic(), &past)];
                    for (shots, habits) in shots.iter_mut().zip(knowledge) {
                        let target = Target::new(layout.clone(), classic());
                        shots.add(time_each_volley(target, &habits, &mut rng).count());
                    }
                }
                past.insert(0, (classic(), layout));
            }
            means.iter_mut().zip(shots).for_each(|(means, shots)| means.add(shots.mean()));
        }
        println!("| {name} | {} | {} |", means[0].with_error(1), means[1].with_error(1));
    }
}

fn speed() {
    let [mut usual, mut packed, mut learning, mut deploying]: [Figures; 4] = Default::default();
    let unaware = Habits::default();
    for (number, rules) in (0..).zip(Rules::all().repeat(20)) {
        let rng = &mut stream(number);
        let ((sea, [layout, _]), time) = timed(|| {
            let sea = Sea::generate(rules, rng);
            (sea, [Opponent::Cadet, Opponent::Admiral].map(|side| side.deploy(sea, rng).unwrap()))
        });
        deploying.add(time);
        let past = vec![(sea, layout.clone()); Habits::MEMORY];
        learning.add(timed(|| Habits::learn(sea, &past)).1);
        usual.0.extend(time_each_volley(Target::new(layout.clone(), sea), &unaware, rng).0);
        packed.0.extend(time_each_volley(packed_and_hit(&layout, sea, rng), &unaware, rng).0);
    }
    heading("What | Mean ms | Worst ms");
    for (name, times) in [
        ("The Admiral's shot or volley", usual),
        ("The same, against a packed fleet that is hit all over", packed),
        ("Learning from 40 games", learning),
        ("Drawing a map and both fleets", deploying),
    ] {
        println!("| {name} | {:.2} | {:.1} |", times.mean(), times.most());
    }
}

fn stream(number: u64) -> Rng {
    Seed::from_number(number).stream("opponents bench", 0)
}

fn classic() -> Sea {
    Sea::open("10 classic".parse().unwrap())
}

fn rim() -> CellSet {
    let is_on_rim = |cell: &Cell| cell.row() % 9 == 0 || cell.column() % 9 == 0;
    classic().water().iter().filter(is_on_rim).collect()
}

fn even(rng: &mut Rng) -> Layout {
    Layout::random(classic(), rng).unwrap()
}

fn touching_edges(rng: &mut Rng) -> Layout {
    let rim = rim();
    let touches = |layout: &Layout| layout.ships().iter().all(|ship| ship.cells().intersects(rim));
    repeat_with(|| even(rng)).find(touches).unwrap()
}

/// Moves each ship as close to the others as the rules allow, and hits all of it but one cell.
fn packed_and_hit(layout: &Layout, sea: Sea, rng: &mut Rng) -> Target {
    let mut ships = layout.ships().to_vec();
    for _ in 0..2 * ships.len() {
        let kind = ships.remove(0).kind;
        let others: CellSet = ships.iter().map(|ship| ship.cells()).collect();
        let places = Ship::placements(kind, sea.water());
        let places = places.filter(|&ship| sea.admit(ship, &ships).is_ok());
        let snug = places.min_by_key(|ship| (others | ship.cells()).with_surround().len());
        ships.extend(snug);
    }
    let spared: CellSet = ships.iter().flat_map(|ship| ship.cells().choose(rng)).collect();
    let layout = Layout::new(ships, sea).unwrap();
    let hits: Vec<Cell> = (layout.cells() - spared).iter().collect();
    let mut target = Target::new(layout, sea);
    target.receive(&hits).unwrap();
    target
}

/// The Admiral sinks what is left of `target`.
fn time_each_volley(mut target: Target, habits: &Habits, rng: &mut Rng) -> Figures {
    let mut times = Figures::default();
    let timed_volley = |seen: &Observation, shots| {
        let (volley, time) = timed(|| Opponent::Admiral.volley(seen, shots, habits, rng));
        times.add(time);
        volley
    };
    target.sink(timed_volley).unwrap();
    times
}
