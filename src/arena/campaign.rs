//! Opponents play the missions in the player's place.

use std::io::Write;

use rayon::prelude::*;

use crate::arena::player::Player;
use crate::arena::results::count;
use crate::arena::{ArenaError, Options};
use crate::core::ai::{Habits, Opponent};
use crate::core::campaign::Mission;
use crate::core::{Choice as _, Event, Person, Record, Refusal, Seat, Seed, Stars};
use crate::store::missions;
use crate::words::mission_title;

/// A line for each mission: how often each opponent earns each star, per cent.
pub fn play(options: &Options, seed: u64, out: &mut dyn Write) -> Result<(), ArenaError> {
    let computer = |player| match player {
        Player::Computer(opponent) => Some(opponent),
        Player::Bot => None,
    };
    let opponents: Vec<Opponent> = options.players().into_iter().filter_map(computer).collect();
    let games = options.games as usize;
    let each = count(games, "game");
    writeln!(
        out,
        "{each} each, seed {seed}. Per cent that earn the first, second and third star:"
    )?;
    let names: String = opponents.iter().map(|it| format!("{:>14}", it.word())).collect();
    writeln!(out, "{:26}{names}", "")?;
    for mission in missions() {
        write!(out, "{:>2} {:<23}", mission.number, mission_title(mission))?;
        for &opponent in &opponents {
            let attempt = |game| {
                stars_of(mission, opponent, Seed::from_number(seed).child("mission", game as u64))
            };
            let stars: Vec<Stars> =
                (0..games).into_par_iter().map(attempt).collect::<Result<_, _>>()?;
            let [first, second, third] = [0, 1, 2].map(|star| {
                100.0 * stars.iter().filter(|it| it[star]).count() as f64 / games as f64
            });
            write!(out, "{first:>6.0}{second:>4.0}{third:>4.0}")?;
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

fn stars_of(mission: &Mission, player: Opponent, seed: Seed) -> Result<Stars, Refusal> {
    let mut record = play_mission(mission, player, seed)?;
    // Grading takes most of the time, and a lost mission has no star to earn.
    if record.battle.winner() == Some(Seat::One) {
        record.grade_from(mission.conditions.joined_at);
    }
    Ok(record.setup.mode.mission().map(|it| it.stars(&record.battle, false)).unwrap_or_default())
}

/// Plays a mission to its end, from a fleet placed at random.
pub fn play_mission(mission: &Mission, player: Opponent, seed: Seed) -> Result<Record, Refusal> {
    let (habits, rng) = (Habits::default(), &mut seed.stream("player", 0));
    let mut record = mission.deal(String::new(), seed, Person::first())?;
    if mission.has_deployment() {
        record.deploy_at_random(Seat::One)?;
    }
    record.advance(&habits)?;
    while record.battle.winner().is_none() {
        let order = player.order(&record.battle, Seat::One, &habits, rng);
        record.battle.apply(Event::Ordered(Seat::One, order))?;
        record.advance(&habits)?;
    }
    Ok(record)
}
