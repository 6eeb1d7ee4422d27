//! Two opponents fight whole battles, each with its own fleet, and open in turn.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::arena::score::Score;
use crate::arena::{ArenaError, Options};
use crate::core::ai::{Habits, Opponent};
use crate::core::{
    Battle, BySeat, Choice as _, Event, Layout, Need, Opening, Order, OwnFleet, Prices, Refusal,
    Sea, Seat, Seed,
};

pub struct Duel<'a> {
    options: &'a Options,
    players: BySeat<Opponent>,
    seed: u64,
}

struct Fought {
    battle: Battle,
    layouts: BySeat<Layout>,
    slowest_move: Duration,
}

impl<'a> Duel<'a> {
    pub fn new(options: &'a Options, seed: u64) -> Result<Self, ArenaError> {
        let [one, two] = options.opponents[..] else { return Err(ArenaError::NotTwoPlayers) };
        Ok(Self { options, players: BySeat { one, two }, seed })
    }

    pub fn play(&self) -> Result<Score, Refusal> {
        let (games, progress) = (self.options.games, ProgressBar::new(self.options.games.into()));
        let blank = || Score::new(self.options.rules, self.seed, self.players);
        let score = |fought: &Fought| {
            progress.inc(1);
            blank().with(&fought.battle, fought.slowest_move)
        };
        if !self.options.learn {
            let scores = (0..games).into_par_iter().map(|game| Ok(score(&self.fight(game, None)?)));
            return scores.try_reduce(blank, |sum, other| Ok(sum + other));
        }
        // Each battle needs those before it, so they take their turns.
        let (mut sum, mut past) = (blank(), BySeat::<VecDeque<(Sea, Layout)>>::default());
        for game in 0..games {
            let fought = self.fight(game, Some(&past))?;
            sum = sum + score(&fought);
            for seat in Seat::BOTH {
                past[seat].push_front((fought.battle.sea(), fought.layouts[seat].clone()));
                past[seat].truncate(Habits::MEMORY);
            }
        }
        Ok(sum)
    }

    /// `past` is each seat's earlier layouts, newest first.
    fn fight(
        &self,
        game: u32,
        past: Option<&BySeat<VecDeque<(Sea, Layout)>>>,
    ) -> Result<Fought, Refusal> {
        let seed = Seed::from_number(self.seed).child("duel", game.into());
        let sea = Sea::generate(self.options.rules, &mut seed.stream("map", 0));
        let mut rngs = BySeat::from_fn(|seat| seed.stream(seat.word(), 0));
        let layouts = BySeat::try_from_fn(|seat| self.players[seat].deploy(sea, &mut rngs[seat]))?;
        let habits = BySeat::from_fn(|seat| match past {
            Some(past) if self.players[seat] == Opponent::Admiral => {
                Habits::learn(sea, &Vec::from(past[seat.other()].clone()))
            }
            _ => Habits::default(),
        });
        let fleets = BySeat::from_fn(|seat| OwnFleet::new(layouts[seat].clone()));
        let mut battle = Battle::new(sea, Seat::BOTH[game as usize % 2], Prices::CURRENT);
        let mut slowest_move = Duration::ZERO;
        loop {
            let event = match battle.awaiting() {
                Need::Seal(seat) => Event::Sealed(
                    seat,
                    Opening::salted(layouts[seat].clone(), &mut rngs[seat]).digest(),
                ),
                Need::Order(seat) => {
                    let (player, rng, start) =
                        (self.players[seat], &mut rngs[seat], Instant::now());
                    let order = if self.options.unarmed && seat == Seat::Two {
                        let shots = battle.volley_size(seat);
                        Order::Volley(player.volley(
                            battle.seen_by(seat),
                            shots,
                            &habits[seat],
                            rng,
                        ))
                    } else {
                        player.order(&battle, seat, &habits[seat], rng)
                    };
                    slowest_move = slowest_move.max(start.elapsed());
                    Event::Ordered(seat, order)
                }
                Need::Answer(seat) if let Some(order) = battle.unanswered() => {
                    Event::Answered(fleets[seat].answer(battle.seen_by(seat.other()), order))
                }
                _ => return Ok(Fought { battle, layouts, slowest_move }),
            };
            battle.apply(event)?;
        }
    }
}
