//! Gives each new game its id and its chance.

use crate::core::{Battle, Record, Rng, Rules, Seat, Seed, Setup};
use crate::platform::Clock;

pub struct GameMaker {
    pub clock: Box<dyn Clock>,
    seed: Seed,
    games_made: u64,
    practices: u64,
    puzzles: u64,
    voyages: u64,
}

impl GameMaker {
    pub fn new(clock: Box<dyn Clock>, seed: Seed) -> Self {
        Self { clock, seed, games_made: 0, practices: 0, puzzles: 0, voyages: 0 }
    }

    /// `previous` may come from an earlier run with the same `--seed`, and is not repeated.
    pub fn make(
        &mut self,
        rules: Rules,
        setup: Setup,
        opener: Option<Seat>,
        previous: Option<&Record>,
    ) -> Record {
        let seed = self.next_seed(previous);
        Record::new(self.new_id(), seed, rules, setup, opener)
    }

    pub fn next_seed(&mut self, previous: Option<&Record>) -> Seed {
        let seed_of = |made| self.seed.child("game", made);
        self.games_made +=
            u64::from(previous.is_some_and(|it| it.secrets.seed == seed_of(self.games_made)));
        self.games_made += 1;
        seed_of(self.games_made - 1)
    }

    /// A network game's seed is private. One from `--seed` would let the other side work out a random fleet.
    pub fn make_remote(&self, id: Option<String>, setup: Setup, battle: Battle) -> Record {
        Record::of(
            id.unwrap_or_else(|| self.new_id()),
            Seed::from_bytes(rand::random()),
            setup,
            battle,
        )
    }

    /// The chance for one more practice game.
    pub fn practice_stream(&mut self) -> Rng {
        self.practices += 1;
        self.seed.stream("practice", self.practices)
    }

    /// The chance for one more puzzle. Its `number` keeps a later run with the same `--seed` from
    /// making one that the player has had.
    pub fn puzzle_stream(&mut self, number: usize) -> Rng {
        self.puzzles += 1;
        self.seed.child("puzzle", number as u64).stream("puzzle", self.puzzles)
    }

    /// As [`Self::puzzle_stream`], for a voyage.
    pub fn voyage_stream(&mut self, number: usize) -> Rng {
        self.voyages += 1;
        self.seed.child("voyage", number as u64).stream("voyage", self.voyages)
    }

    /// The time, and then chance that no `--seed` repeats.
    pub fn new_id(&self) -> String {
        format!("{}-{:08x}", self.clock.now().strftime("%Y%m%d-%H%M%S-%6f"), rand::random::<u32>())
    }
}
