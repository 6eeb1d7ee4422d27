//! No mission is a wall, and a mission's idea is worth using. `docs/campaign.md` has the figures.

use battleship::core::ai::Habits;
use battleship::core::ai::Opponent::{self, Admiral, Commodore, Lieutenant};
use battleship::core::notation::read_ship;
use battleship::core::{Deployment, Event, Misses, Order, Person, Seat, Seed, Target};
use battleship::store::missions;

use Manner::*;

/// How an officer plays in the player's place.
#[derive(Clone, Copy, Debug)]
enum Manner {
    /// As in the arena.
    Usual,
    GunsOnly,
    /// With guns, and knowing nothing of a doctrine or a flagship.
    Unbriefed,
    /// In a hunt where misses tell nothing.
    NoRanges,
    /// From this layout, and not a random one.
    Deployed(&'static str),
}

const SCREEN: Manner = Deployed(
    "cruiser at a1 horizontal, aircraft carrier at c1 horizontal, battleship at a6 vertical, \
     destroyer at f3 vertical, destroyer at f6 horizontal",
);
const EDGES: Manner = Deployed(
    "cruiser at a1 horizontal, cruiser at i8 horizontal, cruiser at h1 vertical, \
     destroyer at a9 vertical, battleship at i3 horizontal",
);

/// A mission, and a way to play with its idea and without.
const IDEAS: [(usize, [(Opponent, Manner); 2]); 11] = [
    (5, [(Lieutenant, Usual), (Lieutenant, NoRanges)]),
    (6, [(Commodore, Usual), (Commodore, GunsOnly)]),
    (7, [(Lieutenant, SCREEN), (Lieutenant, Usual)]),
    (8, [(Commodore, Usual), (Commodore, Unbriefed)]),
    (9, [(Commodore, Usual), (Lieutenant, Usual)]),
    (10, [(Commodore, Usual), (Commodore, GunsOnly)]),
    (12, [(Commodore, Usual), (Commodore, GunsOnly)]),
    (13, [(Lieutenant, EDGES), (Lieutenant, Usual)]),
    (14, [(Admiral, Usual), (Admiral, Unbriefed)]),
    (15, [(Commodore, Usual), (Commodore, GunsOnly)]),
    (15, [(Commodore, GunsOnly), (Commodore, Unbriefed)]),
];

fn is_won(number: usize, officer: Opponent, manner: Manner, seed: Seed) -> bool {
    let mut mission = missions()[number - 1].clone();
    if let NoRanges = manner {
        mission.sea.rules.misses = Misses::Blind;
    }
    let (habits, rng) = (Habits::default(), &mut seed.stream("player", 0));
    let mut record = mission.deal(String::new(), seed, Person::first()).unwrap();
    if let Deployed(ships) = manner {
        let ships = ships.split(", ").map(|ship| read_ship(ship).unwrap());
        record.secrets.fleets.one = Deployment::of(mission.sea, ships).unwrap();
    }
    if mission.has_deployment() {
        record.deploy_at_random(Seat::One).unwrap();
    }
    record.advance(&habits).unwrap();
    let fleet = &record.secrets.fleets.two;
    let mut unbriefed = Target::new(fleet.layout().unwrap(), fleet.sea());
    while record.battle.winner().is_none() {
        let (battle, shots) = (&record.battle, record.battle.volley_size(Seat::One));
        let order = match manner {
            GunsOnly => {
                Order::Volley(officer.volley(battle.seen_by(Seat::One), shots, &habits, rng))
            }
            Unbriefed => {
                let volley = officer.volley(unbriefed.seen(), shots, &habits, rng);
                unbriefed.receive(&volley).unwrap();
                Order::Volley(volley)
            }
            Usual | NoRanges | Deployed(_) => officer.order(battle, Seat::One, &habits, rng),
        };
        record.battle.apply(Event::Ordered(Seat::One, order)).unwrap();
        record.advance(&habits).unwrap();
    }
    record.battle.winner() == Some(Seat::One)
}

/// Per cent, of the games that the arena plays with seed 2026.
fn wins(number: usize, (officer, manner): (Opponent, Manner), games: u32) -> f64 {
    let seeds = (0..games).map(|game| Seed::from_number(2026).child("mission", game.into()));
    let won = seeds.filter(|&seed| is_won(number, officer, manner, seed)).count();
    100.0 * won as f64 / f64::from(games)
}

#[test]
fn the_lieutenant_wins_each_mission_but_the_last_at_least_half_the_time() {
    for number in 1..missions().len() {
        let wins = wins(number, (Lieutenant, Usual), 400);
        assert!(wins >= 50.0, "mission {number}: {wins}%");
    }
}

/// `GAMES=1000` gives the table in the docs.
#[test]
fn an_idea_wins_ten_points_more() {
    let games = std::env::var("GAMES").map_or(150, |games| games.parse().unwrap());
    for (number, ways) in IDEAS {
        let [with, without] = ways.map(|way| wins(number, way, games));
        println!("mission {number}: {with:.1}% with, {without:.1}% without");
        assert!(with >= without + 10.0, "mission {number}: {with}% and {without}%");
    }
}
