//! Opponents sink the same fleets, on all cores.

use std::io::{self, Write};

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::arena::duel::Duel;
use crate::arena::results::Results;
use crate::arena::run::Run;
use crate::arena::{ArenaError, Options, layouts};
use crate::core::ai::{Habits, Opponent};
use crate::core::notation::spaced;
use crate::core::{Choice as _, Layout, Map, Refusal, Sea, Seed};

/// Games are played this many at a time, so that a long run takes no more memory than a short.
const BATCH: usize = 1_000;

/// Ends quietly if `out` is closed. Apart from timings, the output is the same on any number of cores.
pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), ArenaError> {
    // A short seed is easy to copy from the table.
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let outcome = if options.duel {
        let score = Duel::new(options, seed)?.play()?;
        write!(out, "{score}").and_then(|()| out.flush()).map_err(ArenaError::Output)
    } else {
        Arena::new(options, seed)?.play(out)
    };
    match outcome {
        Err(ArenaError::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

struct Arena<'a> {
    options: &'a Options,
    opponents: &'a [Opponent],
    seed: u64,
    /// Those of `--layouts`.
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
        let opponents = match options.opponents.as_slice() {
            [] => Opponent::ALL,
            named => named,
        };
        Ok(Self { options, opponents, seed, listed })
    }

    fn play(&self, out: &mut dyn Write) -> Result<(), ArenaError> {
        let games = self.listed.as_ref().map_or(self.options.games as usize, Vec::len);
        let mut results = Results::new(self.options.rules, self.seed, self.opponents);
        // It draws on standard error if that is a terminal, and clears itself when dropped.
        let progress = ProgressBar::new(games as u64);
        for first in (0..games).step_by(BATCH) {
            let batch = self.play_batch(first, BATCH.min(games - first), &progress)?;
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
        progress: &ProgressBar,
    ) -> Result<Vec<Vec<Run>>, Refusal> {
        let learns = self.options.learn && self.opponents.contains(&Opponent::Admiral);
        let remembered = if learns { first.min(Habits::MEMORY) } else { 0 };
        // Newest first, so that each fleet is followed by its history.
        let last = first + games - 1;
        let fleets = (0..games + remembered).into_par_iter().map(|back| self.fleet(last - back));
        let fleets = fleets.collect::<Result<Vec<_>, _>>()?;
        let play = |place: usize| {
            let ((sea, layout), past) = (&fleets[games - 1 - place], &fleets[games - place..]);
            let habits = if learns { Habits::learn(*sea, past) } else { Habits::default() };
            let run = |&opponent: &Opponent| {
                let mut rng = self.game_seed(first + place).stream(opponent.word(), 0);
                Run::play(opponent, *sea, layout, &habits, &mut rng)
            };
            let runs = self.opponents.iter().map(run).collect();
            progress.inc(1);
            runs
        };
        (0..games).into_par_iter().map(play).collect()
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
