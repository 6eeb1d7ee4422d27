//! Figures over many games.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;

use super::ai::Opponent;
use super::{Ending, Record, Rules, Side, Tally};

/// What the career needs of a game: small enough to hold many thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Its place in the history. The newest is 1.
    pub number: usize,
    pub ended: Timestamp,
    pub rules: Rules,
    pub opponent: Opponent,
    pub ending: Ending,
    pub tally: Tally,
    pub played: Duration,
    pub assisted: bool,
}

impl Summary {
    /// `None` for a game that has not ended.
    pub fn of(record: &Record, number: usize) -> Option<Self> {
        Some(Self {
            number,
            ended: record.ended?,
            rules: record.rules(),
            opponent: record.opponent,
            ending: record.ending(),
            tally: record.game()?.seen_by(Side::Player).tally(),
            played: record.played,
            assisted: record.assisted,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: usize,
    pub losses: usize,
}

impl Score {
    pub const fn games(self) -> usize {
        self.wins + self.losses
    }

    fn add(&mut self, won: bool) {
        *(if won { &mut self.wins } else { &mut self.losses }) += 1;
    }
}

/// What makes one win better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Time,
    Accuracy,
    Shots,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Accuracy, Self::Shots];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Accuracy => "accuracy",
            Self::Shots => "shots",
        }
    }

    fn prefers(self, a: &Summary, b: &Summary) -> bool {
        match self {
            Self::Time => a.played < b.played,
            Self::Accuracy => a.tally.accuracy() > b.tally.accuracy(),
            Self::Shots => a.tally.shots < b.tally.shots,
        }
    }
}

/// An abandoned game is listed, and counts in no other figure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Career {
    /// Newest first.
    pub games: Vec<Summary>,
    pub score: Score,
    pub by_opponent: BTreeMap<Opponent, Score>,
    pub tally: Tally,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub best_streak: usize,
    /// Unassisted wins only. Of two that tie, the earlier stands.
    pub best_wins: BTreeMap<(Rules, Measure), Summary>,
}

impl Career {
    pub fn of(mut games: Vec<Summary>) -> Self {
        games.sort_by_key(|game| game.number);
        let mut career = Self::default();
        for game in games.iter().rev().filter(|game| game.ending != Ending::Abandoned) {
            career.count(game);
        }
        Self { games, ..career }
    }

    fn count(&mut self, game: &Summary) {
        let won = game.ending == Ending::Won;
        self.score.add(won);
        self.by_opponent.entry(game.opponent).or_default().add(won);
        self.tally.shots += game.tally.shots;
        self.tally.hits += game.tally.hits;
        self.tally.sunk += game.tally.sunk;
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if won && !game.assisted {
            for measure in Measure::ALL {
                let best = self.best_wins.entry((game.rules, measure)).or_insert(*game);
                if measure.prefers(game, best) {
                    *best = *game;
                }
            }
        }
    }

    pub fn abandoned(&self) -> usize {
        self.games.len() - self.score.games()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(number: usize, ending: Ending, shots: usize, seconds: u64) -> Summary {
        Summary {
            number,
            ended: Timestamp::UNIX_EPOCH,
            rules: Rules::default(),
            opponent: Opponent::Captain,
            ending,
            tally: Tally { shots, hits: 21, sunk: 8 },
            played: Duration::from_secs(seconds),
            assisted: false,
        }
    }

    #[test]
    fn losses_end_a_streak_and_abandoned_games_do_not() {
        use Ending::{Abandoned, Surrendered, Won};
        let endings = (1..).zip([Won, Surrendered, Won, Abandoned, Won]);
        let career = Career::of(endings.map(|(n, ending)| game(n, ending, 50, 9)).collect());
        assert_eq!(career.score, Score { wins: 3, losses: 1 });
        assert_eq!((career.streak, career.best_streak, career.abandoned()), (1, 2, 1));
    }

    #[test]
    fn only_unassisted_wins_are_high_scores() {
        let career = Career::of(vec![
            Summary { assisted: true, ..game(1, Ending::Won, 21, 1) },
            game(2, Ending::Lost, 22, 2),
            game(3, Ending::Won, 40, 300),
            game(4, Ending::Won, 60, 100),
        ]);
        let best = Measure::ALL.map(|by| career.best_wins[&(Rules::default(), by)].number);
        assert_eq!(best, [4, 3, 3]);
    }
}
