//! Two opponents fight whole battles, each with its own fleet, and open in turn.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::arena::bot::Bot;
use crate::arena::player::Player;
use crate::arena::score::Score;
use crate::arena::{ArenaError, Options};
use crate::core::ai::{Habits, Search};
use crate::core::{
    Battle, BySeat, Choice as _, Event, Layout, Need, Order, OwnFleet, Prices, RevealedFleet, Sea,
    Seat, Seed,
};

pub struct Duel<'a> {
    options: &'a Options,
    players: BySeat<Player>,
    seed: u64,
}

struct Fought {
    battle: Battle,
    layouts: BySeat<Layout>,
    slowest_move: Duration,
}

impl<'a> Duel<'a> {
    pub fn new(options: &'a Options, seed: u64) -> Result<Self, ArenaError> {
        match options.players()[..] {
            [one, two] if [one, two] != [Player::Bot; 2] => {
                Ok(Self { options, players: BySeat { one, two }, seed })
            }
            _ => Err(ArenaError::NotTwoPlayers),
        }
    }

    pub fn play(&self, mut bot: Option<&mut Bot>) -> Result<Score, ArenaError> {
        let (games, progress) = (self.options.games, ProgressBar::new(self.options.games.into()));
        let blank = || Score::new(self.options.rules, self.seed, self.players);
        let score = |fought: &Fought| {
            progress.inc(1);
            blank().with(&fought.battle, fought.slowest_move)
        };
        if !self.options.learn && bot.is_none() {
            let scores =
                (0..games).into_par_iter().map(|game| Ok(score(&self.fight(game, &[], None)?)));
            return scores.try_reduce(blank, |sum, other| Ok(sum + other));
        }
        // A bot plays one battle at a time, and learning needs the earlier battles.
        let (mut sum, mut past) = (blank(), Vec::new());
        for game in 0..games {
            let fought = self.fight(game, &past, bot.as_deref_mut())?;
            sum = sum + score(&fought);
            past.insert(0, fought);
            past.truncate(if self.options.learn { Habits::MEMORY } else { 0 });
        }
        Ok(sum)
    }

    /// What the player in `seat` has learnt of the other from `past`, which is newest first.
    fn habits(&self, seat: Seat, sea: Sea, past: &[Fought]) -> Habits {
        if self.players[seat] != Player::ADMIRAL || past.is_empty() {
            return Habits::default();
        }
        let layouts: Vec<_> =
            past.iter().map(|it| (it.battle.sea(), it.layouts[seat.other()].clone())).collect();
        let search = Search::learn(sea, past.iter().map(|it| it.battle.seen_by(seat.other())));
        Habits::learn(sea, &layouts).with_search(search)
    }

    fn fight(
        &self,
        game: u32,
        past: &[Fought],
        mut bot: Option<&mut Bot>,
    ) -> Result<Fought, ArenaError> {
        let seed = Seed::from_number(self.seed).child("duel", game.into());
        let sea = Sea::generate(self.options.rules, &mut seed.stream("map", 0));
        let mut rngs = BySeat::from_fn(|seat| seed.stream(seat.word(), 0));
        let habits = BySeat::from_fn(|seat| self.habits(seat, sea, past));
        let layouts = BySeat::try_from_fn(|seat| match self.players[seat] {
            Player::Computer(opponent) => opponent.deploy(sea, &habits[seat], &mut rngs[seat]),
            Player::Bot => Layout::random(sea, &mut rngs[seat]),
        })?;
        bot.iter_mut().for_each(|bot| bot.begin_game(sea));
        let fleets = BySeat::from_fn(|seat| OwnFleet::new(layouts[seat].clone()));
        let mut battle = Battle::new(sea, Seat::BOTH[game as usize % 2], Prices::CURRENT);
        let mut slowest_move = Duration::ZERO;
        loop {
            let event = match battle.awaiting() {
                Need::Seal(seat) => Event::Sealed(
                    seat,
                    RevealedFleet::salted(layouts[seat].clone(), &mut rngs[seat]).digest(),
                ),
                Need::Order(seat) => {
                    let (rng, start) = (&mut rngs[seat], Instant::now());
                    let (seen, shots) = (battle.seen_by(seat), battle.volley_size(seat));
                    let order = match self.players[seat] {
                        Player::Bot => Order::Volley(
                            bot.as_mut().ok_or(ArenaError::NoBotCommand)?.volley(seen, shots)?,
                        ),
                        Player::Computer(opponent) if self.options.unarmed && seat == Seat::Two => {
                            Order::Volley(opponent.volley(seen, shots, &habits[seat], rng))
                        }
                        Player::Computer(opponent) => {
                            opponent.order(&battle, seat, &habits[seat], rng)
                        }
                    };
                    slowest_move = slowest_move.max(start.elapsed());
                    Event::Ordered(seat, order)
                }
                Need::Answer(seat) if let Some(order) = battle.unanswered() => {
                    Event::Answered(fleets[seat].answer(battle.seen_by(seat.other()), order))
                }
                _ => break,
            };
            battle.apply(event)?;
        }
        let bots_seat = if self.players.one == Player::Bot { Seat::One } else { Seat::Two };
        bot.into_iter().for_each(|bot| bot.end_game(battle.seen_by(bots_seat)));
        Ok(Fought { battle, layouts, slowest_move })
    }
}
