//! Positions that are worth a drill: from the player's games, or made up by the coach.

use rand::RngExt as _;
use rand::seq::SliceRandom as _;

use crate::core::ai::{Habits, Opponent};
use crate::core::coach::{Grade, GradedShot, GradedTurn, Mistake};
use crate::core::{
    Battle, BySeat, Conditions, Controller, Event, Person, Prices, Record, Rng, Sea, Seat, Seed,
    Setup, Side,
};

/// A grid with no hit, ring or contact has something to read only after so many shots.
const FEWEST_SHOTS: usize = 6;
/// A position teaches nothing if more than one cell in so many is a good answer.
const CELLS_FOR_AN_ANSWER: usize = 3;
/// How often a made-up game's shot is the Cadet's, and otherwise the Lieutenant's.
const CARELESSNESS: f64 = 0.2;

/// The mistake made on the turn of this number, if there was one and the position has a lesson.
pub fn exercise_at(battle: &Battle, index: usize) -> Option<GradedShot> {
    let seat = battle.turns().get(index).filter(|_| index >= battle.conditions().joined_at)?.seat;
    let seen = &battle.position_before(index).seen[seat];
    let has_clue = !(seen.open_hits() | seen.contacts()).is_empty() || seen.rings().count() > 1;
    if !has_clue && seen.shots().len() < FEWEST_SHOTS {
        return None;
    }
    let turn = GradedTurn::of_doubtful(battle, index)?;
    let shot = turn.worst_mistake()?;
    let is_good =
        |&(_, chance): &(_, f64)| Grade::of(chance, shot.best_chance, shot.par) <= Grade::Good;
    let answers = turn.odds.iter().filter(is_good).count();
    (CELLS_FOR_AN_ANSWER * answers <= seen.targets().len()).then(|| shot.clone())
}

/// A game of two people at one screen, with the one at `seat` in the first seat and the computer in
/// the other's place. In a drill the screen then stays with the player.
pub fn played_alone(record: &Record, seat: Seat) -> Option<Record> {
    let moved = |it: Seat| if seat == Seat::One { it } else { it.other() };
    let (old, secrets) = (&record.battle, &record.secrets);
    let sides = BySeat::from_fn(|it| old.conditions().sides[moved(it)]);
    let conditions = Conditions { sides, ..*old.conditions() };
    let mut battle =
        Battle::under(conditions, old.sea(), moved(old.opener()), old.position().prices);
    for event in old.events() {
        let event = match event {
            Event::Sealed(it, digest) => Event::Sealed(moved(it), digest),
            Event::Ordered(it, order) => Event::Ordered(moved(it), order),
            Event::Answered(_) => event,
            _ => break,
        };
        battle.apply(event).ok()?;
    }
    let player = record.setup.controllers[seat].clone();
    let setup = Setup::new(player, Controller::Computer(Opponent::USUAL));
    let mut alone = Record::of(record.id.clone(), secrets.seed, setup, battle);
    alone.secrets.fleets = BySeat::from_fn(|it| secrets.fleets[moved(it)].clone());
    alone.secrets.sealed = BySeat::from_fn(|it| secrets.sealed[moved(it)].clone());
    Some(alone)
}

/// A hunt that a careless shooter has played out, on rules that allow the `wanted` mistake. With it,
/// a mistake in it that `is_wanted`.
pub fn made_up_exercise(
    player: &Person,
    wanted: Option<Mistake>,
    is_wanted: impl Fn(Mistake) -> bool,
    rng: &mut Rng,
) -> Option<(Record, GradedShot)> {
    let rules = match wanted {
        Some(Mistake::LeftRing | Mistake::MissedCrossing | Mistake::WrongPartOfRing) => {
            "8 classic range"
        }
        Some(Mistake::ChasedWreck) => "8 classic hidden",
        _ => "8 classic",
    };
    let conditions = Conditions::against(Side { fires: false, ..Side::default() });
    let battle =
        Battle::under(conditions, Sea::open(rules.parse().ok()?), Seat::One, Prices::CURRENT);
    let setup =
        Setup::new(Controller::Person(player.clone()), Controller::Computer(Opponent::USUAL));
    let mut record = Record::of(String::new(), Seed::from_number(rng.random()), setup, battle);
    record.deploy_at_random(Seat::Two).ok()?;
    let habits = Habits::default();
    while record.battle.winner().is_none() {
        let shooter =
            if rng.random_bool(CARELESSNESS) { Opponent::Cadet } else { Opponent::Lieutenant };
        let order = shooter.order(&record.battle, Seat::One, &habits, rng);
        record.battle.apply(Event::Ordered(Seat::One, order)).ok()?;
        record.advance(&habits).ok()?;
    }
    let mut turns: Vec<usize> = (0..record.battle.turns().len()).collect();
    turns.shuffle(rng);
    let mut shots = turns.into_iter().filter_map(|index| exercise_at(&record.battle, index));
    let shot = shots.find(|shot| shot.mistake.is_some_and(&is_wanted))?;
    Some((record, shot))
}
