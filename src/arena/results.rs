//! Sums up the runs, a row for each opponent.

use std::fmt;
use std::time::Duration;

use crate::arena::player::Player;
use crate::arena::run::Run;
use crate::core::{Cell, Rules, Turns};

/// "1 game" or "2 games". The arena speaks English alone.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub struct Results {
    rules: Rules,
    seed: u64,
    games: usize,
    rows: Vec<Row>,
}

struct Row {
    opponent: Player,
    /// How many games took each number of shots.
    games_by_shots: [u64; Cell::SLOTS],
    volleys: u64,
    thinking: Duration,
    slowest: Duration,
}

impl Results {
    pub fn new(rules: Rules, seed: u64, opponents: &[Player]) -> Self {
        Self { rules, seed, games: 0, rows: opponents.iter().copied().map(Row::new).collect() }
    }

    /// One game: a run for each opponent.
    pub fn add(&mut self, runs: &[Run]) {
        self.games += 1;
        for (row, run) in self.rows.iter_mut().zip(runs) {
            row.games_by_shots[run.cells.len()] += 1;
            row.volleys += run.volleys;
            row.thinking += run.thinking;
            row.slowest = row.slowest.max(run.slowest);
        }
    }

    fn columns(&self, row: &Row) -> Vec<(&'static str, String)> {
        let games = self.games as f64;
        let shots = row.sum(|shots| shots);
        let mean = shots / games;
        let variance = row.sum(|shots| (shots - mean) * (shots - mean)) / (games - 1.0);
        let error =
            if self.games > 1 { format!("{:.2}", (variance / games).sqrt()) } else { "-".into() };
        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        let mut columns = vec![
            ("mean shots", format!("{mean:.2}")),
            ("std error", error),
            ("median", row.percentile(50).to_string()),
            ("95th pct", row.percentile(95).to_string()),
        ];
        if self.rules.turns == Turns::Salvo {
            columns.push(("volleys", format!("{:.2}", row.volleys as f64 / games)));
        }
        columns.push(("ms a shot", format!("{:.4}", milliseconds(row.thinking) / shots)));
        columns.push(("slowest ms", format!("{:.2}", milliseconds(row.slowest))));
        columns
    }
}

impl Row {
    const fn new(opponent: Player) -> Self {
        Self {
            opponent,
            games_by_shots: [0; Cell::SLOTS],
            volleys: 0,
            thinking: Duration::ZERO,
            slowest: Duration::ZERO,
        }
    }

    /// The sum over all games of a function of their shots.
    fn sum(&self, of: impl Fn(f64) -> f64) -> f64 {
        (0..).zip(self.games_by_shots).map(|(shots, games)| of(shots.into()) * games as f64).sum()
    }

    /// The fewest shots within which `percent` of the games ended.
    fn percentile(&self, percent: u64) -> usize {
        let wanted = (self.games_by_shots.iter().sum::<u64>() * percent).div_ceil(100);
        let mut ended = 0;
        let too_few = |&&games: &&u64| {
            ended += games;
            ended < wanted
        };
        self.games_by_shots.iter().take_while(too_few).count()
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Rules {}, {}, seed {}", self.rules, count(self.games, "game"), self.seed)?;
        for (place, row) in self.rows.iter().enumerate() {
            let columns = self.columns(row);
            if place == 0 {
                write!(f, "{:10}", "opponent")?;
                columns.iter().try_for_each(|(title, _)| write!(f, "  {title}"))?;
                writeln!(f)?;
            }
            write!(f, "{:10}", row.opponent.word())?;
            columns.iter().try_for_each(|(title, text)| write!(f, "  {text:>0$}", title.len()))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
