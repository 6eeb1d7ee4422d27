//! Opponents sink the same fleets, on all cores.

use std::io::{self, Write};

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::arena::bot::Bot;
use crate::arena::duel::Duel;
use crate::arena::player::Player;
use crate::arena::results::Results;
use crate::arena::run::Run;
use crate::arena::{ArenaError, Options, campaign, layouts, voyage};
use crate::core::ai::Habits;
use crate::core::notation::spaced;
use crate::core::{Choice as _, Layout, Map, Refusal, Sea, Seed};

/// Games are played this many at a time, so that a long run takes no more memory than a short.
const BATCH: usize = 1_000;

/// Ends quietly if `out` is closed. Apart from timings, the output is the same on any number of cores.
pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), ArenaError> {
    // A short seed is easy to copy from the table.
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    if options.bot.is_some() && options.rules.has_arsenal() {
        return Err(ArenaError::ArmedBot);
    }
    let has_bot = options.players().contains(&Player::Bot);
    let command = options.bot.as_deref().unwrap_or_default();
    let mut bot = has_bot.then(|| Bot::start(command, options.bot_seconds)).transpose()?;
    let outcome = if options.campaign {
        campaign::play(options, seed, out)
    } else if options.voyage {
        voyage::play(options, seed, out)
    } else if options.duel {
        let score = Duel::new(options, seed)?.play(bot.as_mut())?;
        write!(out, "{score}").and_then(|()| out.flush()).map_err(ArenaError::Output)
    } else {
        Arena::new(options, seed)?.play(bot.as_mut(), out)
    };
    bot.iter_mut().filter(|_| outcome.is_ok()).for_each(Bot::dismiss);
    match outcome {
        Err(ArenaError::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

struct Arena<'a> {
    options: &'a Options,
    players: Vec<Player>,
    seed: u64,
    /// The layouts that `--layouts` gave.
    listed: Option<Vec<Layout>>,
}

impl<'a> Arena<'a> {
    fn new(options: &'a Options, seed: u64) -> Result<Self, ArenaError> {
        if options.rules.has_arsenal() {
            return Err(ArenaError::ArsenalWithoutDuel);
        }
        let listed = match &options.layouts {
            Some(_) if options.rules.map == Map::Islands => {
                return Err(ArenaError::LayoutsOnIslands);
            }
            Some(path) => Some(layouts::read(path, Sea::open(options.rules))?),
            None => None,
        };
        Ok(Self { options, players: options.players(), seed, listed })
    }

    fn play(&self, mut bot: Option<&mut Bot>, out: &mut dyn Write) -> Result<(), ArenaError> {
        let games = self.listed.as_ref().map_or(self.options.games as usize, Vec::len);
        let mut results = Results::new(self.options.rules, self.seed, &self.players);
        // The bar draws on standard error if that is a terminal, and clears itself when dropped.
        let progress = ProgressBar::new(games as u64);
        for first in (0..games).step_by(BATCH) {
            let batch =
                self.play_batch(first, BATCH.min(games - first), bot.as_deref_mut(), &progress)?;
            if self.options.trace {
                let line = |run: &Run| spaced(&run.cells) + "\n";
                let lines: String = batch.iter().flatten().map(line).collect();
                progress.suspend(|| out.write_all(lines.as_bytes()))?;
            } else {
                batch.iter().for_each(|runs| results.add(runs));
            }
        }
        progress.finish_and_clear();
        if !self.options.trace {
            write!(out, "{results}")?;
        }
        Ok(out.flush()?)
    }

    /// For each of `games` games from number `first` on, each opponent's run.
    fn play_batch(
        &self,
        first: usize,
        games: usize,
        bot: Option<&mut Bot>,
        progress: &ProgressBar,
    ) -> Result<Vec<Vec<Run>>, ArenaError> {
        let learns = self.options.learn && self.players.contains(&Player::ADMIRAL);
        let remembered = if learns { first.min(Habits::MEMORY) } else { 0 };
        // Newest first, so that each fleet is followed by its history.
        let last = first + games - 1;
        let fleets = (0..games + remembered).into_par_iter().map(|back| self.fleet(last - back));
        let fleets = fleets.collect::<Result<Vec<_>, _>>()?;
        let play = |place: usize, mut bot: Option<&mut Bot>| {
            let ((sea, layout), past) = (&fleets[games - 1 - place], &fleets[games - place..]);
            let habits = if learns { Habits::learn(*sea, past) } else { Habits::default() };
            let run = |&player: &Player| match (player, bot.as_deref_mut()) {
                (Player::Computer(opponent), _) => {
                    let rng = &mut self.game_seed(first + place).stream(opponent.word(), 0);
                    let aim = |seen: &_, shots| Ok(opponent.volley(seen, shots, &habits, rng));
                    Ok(Run::play(*sea, layout, aim)?.0)
                }
                (Player::Bot, bot) => {
                    let bot = bot.ok_or(ArenaError::NoBotCommand)?;
                    bot.begin_game(*sea);
                    let (run, target) =
                        Run::play(*sea, layout, |seen, shots| bot.volley(seen, shots))?;
                    bot.end_game(target.seen());
                    Ok(run)
                }
            };
            let runs = self.players.iter().map(run).collect();
            progress.inc(1);
            runs
        };
        match bot {
            // A bot plays one game at a time.
            Some(bot) => (0..games).map(|place| play(place, Some(bot))).collect(),
            None => (0..games).into_par_iter().map(|place| play(place, None)).collect(),
        }
    }

    fn game_seed(&self, game: usize) -> Seed {
        Seed::from_number(self.seed).child("arena game", game as u64)
    }

    fn fleet(&self, game: usize) -> Result<(Sea, Layout), Refusal> {
        let mut rng = self.game_seed(game).stream("fleet", 0);
        let sea = Sea::generate(self.options.rules, &mut rng);
        match &self.listed {
            Some(layouts) => Ok((sea, layouts[game].clone())),
            None => Ok((sea, Layout::random(sea, &mut rng)?)),
        }
    }
}
