//! Prints the tables of `docs/reference/opponents.md` that the arena cannot: `habits`, `hiding`, `speed` and `limits`.

// A bench that cannot set up its games has nothing better to do than stop.
#![allow(clippy::unwrap_used)]

mod tables;

use std::iter::repeat_with;
use std::ops::Range;

use battleship::core::ai::{Habits, Opponent, Search};
use battleship::core::odds::Survey;
use battleship::core::{
    Cell, CellMap, CellSet, Controller, Layout, Observation, Placements, Record, Rng, Rules, Sea,
    Seat, Seed, Setup, Ship, Target,
};
use tables::{Figures, heading, timed};

fn main() {
    tables::print(&[("habits", habits), ("hiding", hiding), ("speed", speed), ("limits", limits)]);
}

/// A player's next layout, given their earlier ones.
type Player = fn(&[(Sea, Layout)], &mut Rng) -> Layout;

const PLAYERS: [(&str, Player); 11] = [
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
    ("Never lets ships touch", |_, rng| with_pairs(CellSet::with_surround, 0..1, rng)),
    ("Does so for ten games, then stops", |past, rng| {
        if past.len() < 10 { with_pairs(CellSet::with_surround, 0..1, rng) } else { even(rng) }
    }),
    ("Does so, but for every fifth game", |past, rng| {
        with_pairs(CellSet::with_surround, if past.len() % 5 == 4 { 1..11 } else { 0..1 }, rng)
    }),
    ("Lets ships touch only at a corner", |_, rng| with_pairs(CellSet::with_sides, 0..1, rng)),
    ("Huddles: four or more pairs touch", |_, rng| with_pairs(CellSet::with_surround, 4..11, rng)),
    ("Deploys as the Admiral does", |_, rng| {
        Opponent::Admiral.deploy(classic(), &Habits::default(), rng).unwrap()
    }),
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

/// The cells that a player likes to search, given the Admiral's earlier fleets, and by how much.
type Searcher = (&'static str, fn(&[Layout]) -> CellSet, f64);

const SEARCHERS: [Searcher; 6] = [
    ("Goes on counting placements", |_| CellSet::EMPTY, 1.0),
    ("Leans to the rim", |_| rim(), 2.0),
    ("Searches the rim first", |_| rim(), 100.0),
    ("Leans to where it hid last time", |hid| hid[0].cells(), 1.5),
    ("Searches there first", |hid| hid[0].cells(), 100.0),
    (
        "Leans to where it hid in the last five",
        |hid| hid[..5].iter().map(Layout::cells).collect(),
        3.0,
    ),
];

/// Under `alternate` neither side's shots affect the other's, so a battle is a race.
fn hiding() {
    heading("From game 11, the player | Unaware | Learning");
    for (name, favoured, boost) in SEARCHERS {
        let wins = [false, true].map(|learns| {
            let mut means = Figures::default();
            for mut rng in (0..200).map(stream) {
                let (mut layouts, mut hid, mut searches, mut wins) =
                    (Vec::new(), Vec::new(), Vec::new(), 0.0);
                for game in 1..=30 {
                    let habits = match learns {
                        true => Habits::learn(classic(), &layouts)
                            .with_search(Search::learn(classic(), &searches)),
                        false => Habits::default(),
                    };
                    let (own, fleet) = (
                        even(&mut rng),
                        Opponent::Admiral.deploy(classic(), &habits, &mut rng).unwrap(),
                    );
                    let favoured = if game > 10 { favoured(&hid) } else { CellSet::EMPTY };
                    let mut target = Target::new(fleet.clone(), classic());
                    let shots = target
                        .sink(|seen, _| count_placements(seen, favoured, boost, &mut rng))
                        .unwrap();
                    if game > 10 {
                        let needed = time_each_volley(
                            Target::new(own.clone(), classic()),
                            &habits,
                            &mut rng,
                        )
                        .count();
                        wins += f64::from(needed < shots as f64);
                    }
                    layouts.insert(0, (classic(), own));
                    hid.insert(0, fleet);
                    searches.insert(0, target.seen().clone());
                }
                means.add(100.0 * wins / 20.0);
            }
            means.with_error(1)
        });
        println!("| {name} | {} | {} |", wins[0], wins[1]);
    }
}

/// As the Commodore, but while it hunts, the `favoured` cells count `boost` times.
fn count_placements(seen: &Observation, favoured: CellSet, boost: f64, rng: &mut Rng) -> Vec<Cell> {
    if favoured.is_empty() || !seen.open_hits().is_empty() {
        return Opponent::Commodore.volley(seen, 1, &Habits::default(), rng);
    }
    let mut counts = CellMap::filled(0.0);
    for kind in seen.afloat() {
        Placements::within(kind.length(), seen.targets())
            .iter()
            .for_each(|it| it.add_to(&mut counts, 1.0));
    }
    favoured.iter().for_each(|cell| counts[cell] *= boost);
    let top = seen.targets().iter().map(|cell| counts[cell]).fold(0.0, f64::max);
    let best: CellSet = seen.targets().iter().filter(|&cell| counts[cell] >= top).collect();
    best.choose(rng).into_iter().collect()
}

fn speed() {
    let [mut usual, mut packed, mut learning, mut deploying]: [Figures; 4] = Default::default();
    let unaware = Habits::default();
    for (number, rules) in (0..).zip(Rules::all().repeat(20)) {
        let rng = &mut stream(number);
        let ((sea, [layout, _]), time) = timed(|| {
            let sea = Sea::generate(rules, rng);
            (
                sea,
                [Opponent::Cadet, Opponent::Admiral]
                    .map(|side| side.deploy(sea, &Habits::default(), rng).unwrap()),
            )
        });
        deploying.add(time);
        let mut sunk = Target::new(layout.clone(), sea);
        sunk.sink(|seen, shots| Opponent::Captain.volley(seen, shots, &unaware, rng)).unwrap();
        // No two in a row on one sea, which would share some of the work.
        let other = Sea::generate(rules, rng);
        let two = [(sea, layout.clone()), (other, Layout::random(other, rng).unwrap())];
        let past: Vec<_> = two.into_iter().cycle().take(Habits::MEMORY).collect();
        let learn_and_hide = || {
            let search = Search::learn(sea, [sunk.seen(); Habits::MEMORY]);
            Opponent::Admiral.deploy(sea, &Habits::learn(sea, &past).with_search(search), rng)
        };
        learning.add(timed(learn_and_hide).1);
        usual.0.extend(time_each_volley(Target::new(layout.clone(), sea), &unaware, rng).0);
        packed.0.extend(time_each_volley(packed_and_hit(&layout, sea, rng), &unaware, rng).0);
    }
    heading("What | Mean ms | Worst ms");
    for (name, times) in [
        ("The Admiral's shot or volley", usual),
        ("The same, against a packed fleet that is hit all over", packed),
        ("Learning from 40 games, and hiding its fleet", learning),
        ("Drawing a map and both fleets", deploying),
    ] {
        println!("| {name} | {:.2} | {:.1} |", times.mean(), times.most());
    }
}

/// The rules that are hardest for each kind of work.
const HARD_RULES: [&str; 10] = [
    "10 classic range",
    "10 classic hidden near",
    "10 fleet/5-4-4-3-3-3-2-2-2-2 apart",
    "9 fleet/4-4-4-3-3-3-3-3 apart islands",
    "15 fleet/5-4-4-3-3-3-2-2-2-2-1-1-1-1 salvo/3 apart",
    "15 classic salvo/9 range",
    "15 fleet/5-5-5-5-4-4-4-4-3-3-3-3-3-3-2-2-2-2-2-2 salvo hidden near",
    "15 fleet/5-5-5-5-4-4-4-4-3-3-3-3-3-3-2-2-2-2-2-2 alternate islands arsenal named range",
    "10 fleet/5-5-4-4-4-4-3-3-3-3-3-3-2-2-2-2-2-2-1-1 hidden",
    "10 fleet/5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5 salvo",
];

/// The worst times in whole battles between the Cadet and the Admiral, on either's grid.
fn limits() {
    const GAMES: u64 = 4;
    heading("Rules | A turn | A fleet | The Admiral's fleet | The odds | One step of them");
    for rules in HARD_RULES.map(|words| words.parse::<Rules>().unwrap()) {
        let [mut turns, mut fleets, mut hiding, mut odds, mut steps]: [Figures; 5] =
            Default::default();
        for number in 0..GAMES {
            let setup = Setup::new(
                Controller::Computer(Opponent::Cadet),
                Controller::Computer(Opponent::Admiral),
            );
            let mut game =
                Record::new(String::new(), Seed::from_number(number), rules, setup, None);
            game.advance(&Habits::default()).unwrap();
            let (sea, rng) = (game.sea(), &mut stream(number));
            let (layout, time) = timed(|| Layout::random(sea, rng).unwrap());
            fleets.add(time);
            let (past, searches) =
                (vec![(sea, layout); Habits::MEMORY], [game.battle.seen_by(Seat::One); 20]);
            let habits = || Habits::learn(sea, &past).with_search(Search::learn(sea, searches));
            hiding.add(timed(|| Opponent::Admiral.deploy(sea, &habits(), rng)).1);
            for (index, turn) in game.battle.turns().iter().enumerate() {
                let battle = game.battle.rewound(index);
                for opponent in [Opponent::Commodore, Opponent::Admiral] {
                    turns.add(
                        timed(|| opponent.order(&battle, turn.seat, &Habits::default(), rng)).1,
                    );
                }
                let (mut survey, first) =
                    (Survey::new(battle.seen_by(turn.seat).clone()), steps.0.len());
                loop {
                    let (answer, time) = timed(|| survey.step());
                    steps.add(time);
                    if answer.is_some() {
                        break;
                    }
                }
                odds.add(steps.0[first..].iter().sum());
            }
        }
        let worst =
            [turns, fleets, hiding, odds, steps].map(|times| format!("{:.0}", times.most()));
        println!("| `{rules}` | {} |", worst.join(" | "));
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

/// An even layout, among those in which so many `pairs` of ships are within `reach` of each other.
fn with_pairs(reach: fn(CellSet) -> CellSet, pairs: Range<usize>, rng: &mut Rng) -> Layout {
    let fits = |layout: &Layout| {
        let ships: Vec<CellSet> = layout.ships().iter().map(|ship| ship.cells()).collect();
        let near = |place: usize| {
            ships[..place].iter().filter(|it| it.intersects(reach(ships[place]))).count()
        };
        pairs.contains(&(0..ships.len()).map(near).sum())
    };
    repeat_with(|| even(rng)).find(fits).unwrap()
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
