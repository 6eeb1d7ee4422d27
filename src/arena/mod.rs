//! `battleship arena`: opponents sink the same fleets, with no other side, to be measured.

mod bout;
mod layouts;
mod table;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::ProgressBar;

use crate::core::ai::{Habits, Opponent};
use crate::core::wording::{join, quoted, spaced};
use crate::core::{Layout, LayoutError, Map, Refusal, Rules, Sea, Seed};
use crate::lines::MAX_LINE;
use bout::Bout;
use layouts::MOST_LAYOUTS;
use table::Table;

/// Games are played this many at a time, so that a long run takes no more memory than a short.
const BATCH: usize = 1_000;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// A size from 6 to 10, and any words that "init" takes
    #[arg(long, default_value = "10 classic")]
    rules: Rules,
    /// cadet, lieutenant, captain, commodore or admiral; repeat it for several [default: all]
    #[arg(long = "opponent", value_name = "NAME", value_parser = parse_opponent)]
    opponents: Vec<Opponent>,
    /// How many fleets to draw, evenly from all legal layouts
    #[arg(long, value_name = "N", default_value = "1000", conflicts_with = "layouts")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same games [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play each layout of this file once, in order: one a line, as in "a1h5 c1h3 e1v2"
    #[arg(long, value_name = "FILE")]
    layouts: Option<PathBuf>,
    /// Let the Admiral learn from the earlier layouts, as it would from a player's history
    #[arg(long)]
    learn: bool,
    /// Instead of the table, print a line for each game and opponent: the cells fired at
    #[arg(long)]
    trace: bool,
}

fn parse_opponent(name: &str) -> Result<Opponent, String> {
    Opponent::from_name(name.trim()).ok_or_else(|| {
        let names = join(Opponent::ALL.map(Opponent::name), "or");
        format!("{} is not an opponent: choose {names}", quoted(name))
    })
}

#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("--layouts cannot go with islands, which are new each game: leave one out")]
    LayoutsOnIslands,
    #[error("cannot read {}: {cause}", .path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} holds no layout: write one a line, as in a1h5 c1h3 e1v2", .0.display())]
    NoLayouts(PathBuf),
    #[error("{} holds more than {MOST_LAYOUTS} layouts: split it", .0.display())]
    TooManyLayouts(PathBuf),
    #[error("{}, line {line}: over {MAX_LINE} characters: write one layout a line", .path.display())]
    LongLine { path: PathBuf, line: usize },
    #[error("{}, line {line}: {cause}", .path.display())]
    BadLayout { path: PathBuf, line: usize, cause: LayoutError },
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
}

/// Plays on all cores. Ends quietly if `out` is closed.
pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), ArenaError> {
    run_on(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), options, out)
}

/// Apart from timings, the output is the same for any number of `threads`.
pub fn run_on(
    threads: NonZeroUsize,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), ArenaError> {
    match Arena::new(options, threads)?.play(out) {
        Err(ArenaError::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

struct Arena<'a> {
    options: &'a Options,
    threads: NonZeroUsize,
    opponents: &'a [Opponent],
    seed: u64,
    /// Those of `--layouts`.
    listed: Option<Vec<Layout>>,
}

impl<'a> Arena<'a> {
    fn new(options: &'a Options, threads: NonZeroUsize) -> Result<Self, ArenaError> {
        let listed = match &options.layouts {
            Some(_) if options.rules.map == Map::Islands => {
                return Err(ArenaError::LayoutsOnIslands);
            }
            Some(path) => Some(layouts::read(path, Sea::open(options.rules))?),
            None => None,
        };
        let opponents = match options.opponents.as_slice() {
            [] => &Opponent::ALL,
            named => named,
        };
        // A short seed is easy to copy from the table.
        let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
        Ok(Self { options, threads, opponents, seed, listed })
    }

    fn play(&self, out: &mut dyn Write) -> Result<(), ArenaError> {
        let games = self.listed.as_ref().map_or(self.options.games as usize, Vec::len);
        let mut table = Table::new(self.options.rules, self.seed, self.opponents);
        // It draws on standard error if that is a terminal, and clears itself when dropped.
        let progress = ProgressBar::new(games as u64);
        for first in (0..games).step_by(BATCH) {
            let batch = self.play_batch(first, BATCH.min(games - first), &progress)?;
            if self.options.trace {
                let line = |bout: &Bout| spaced(&bout.cells) + "\n";
                let lines: String = batch.iter().flatten().map(line).collect();
                progress.suspend(|| out.write_all(lines.as_bytes()))?;
            } else {
                batch.iter().for_each(|bouts| table.add(bouts));
            }
        }
        progress.finish_and_clear();
        if !self.options.trace {
            write!(out, "{table}")?;
        }
        Ok(out.flush()?)
    }

    /// For each of `games` games from number `first` on, each opponent's bout.
    fn play_batch(
        &self,
        first: usize,
        games: usize,
        progress: &ProgressBar,
    ) -> Result<Vec<Vec<Bout>>, Refusal> {
        let learns = self.options.learn && self.opponents.contains(&Opponent::Admiral);
        let remembered = if learns { first.min(Habits::MEMORY) } else { 0 };
        // Newest first, so that each fleet is followed by its history.
        let last = first + games - 1;
        let fleets = self.in_parallel(games + remembered, |back| self.fleet(last - back))?;
        self.in_parallel(games, |place| {
            let ((sea, layout), past) = (&fleets[games - 1 - place], &fleets[games - place..]);
            let habits = if learns { Habits::learn(*sea, past) } else { Habits::default() };
            let bout = |&opponent: &Opponent| {
                let mut rng = self.game_seed(first + place).stream(opponent.name(), 0);
                Bout::play(opponent, *sea, layout, &habits, &mut rng)
            };
            let bouts = self.opponents.iter().map(bout).collect();
            progress.inc(1);
            bouts
        })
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

    /// The results of `job` for `0..count`, in that order.
    fn in_parallel<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T, Refusal> + Sync,
    ) -> Result<Vec<T>, Refusal> {
        let next = AtomicUsize::new(0);
        let work = || -> Vec<_> {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            taken.take_while(|&place| place < count).map(|place| (place, job(place))).collect()
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads.get()).map(|_| scope.spawn(work)).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined
                .flat_map(|done| done.unwrap_or_else(|bug| std::panic::resume_unwind(bug)))
                .collect()
        });
        results.sort_by_key(|&(place, _)| place);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
