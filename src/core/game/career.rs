//! Figures over many games.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::core::ai::Opponent;
use crate::core::{
    Choice as _, Controller, End, Ending, Handicap, Mode, Person, Record, Rules, Tally,
};

/// What the career needs of a game: small enough to hold many thousands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: String,
    /// The game's place in the history. The newest is 1.
    pub number: usize,
    pub ended: End,
    pub rules: Rules,
    pub mode: Mode,
    pub rival: Controller,
    /// The player's, and the rival's.
    pub handicaps: [Handicap; 2],
    pub ending: Ending,
    pub tally: Tally,
    pub played: Duration,
    pub assisted: bool,
}

impl Summary {
    /// For `player`, and not yet numbered. `None` for a game that has not ended.
    pub fn of(record: &Record, player: &Person) -> Option<Self> {
        let seat = record.setup.seat_of(player);
        let ending = match Ending::of(&record.battle, seat) {
            // A loss to a cheat is none.
            Ending::Lost | Ending::Surrendered
                if record.setup.is_remote() && record.view(seat).verdict().is_cheating() =>
            {
                Ending::Abandoned
            }
            ending => ending,
        };
        Some(Self {
            id: record.id.clone(),
            number: 0,
            ended: record.ended?,
            rules: record.rules(),
            mode: record.setup.mode,
            rival: record.setup.controllers[seat.other()].clone(),
            handicaps: [seat, seat.other()].map(|it| record.battle.handicaps()[it]),
            ending,
            tally: record.battle.tally(seat),
            played: record.played,
            assisted: record.assisted,
        })
    }

    /// Whether it was won or lost.
    pub fn is_finished(&self) -> bool {
        self.ending != Ending::Abandoned
    }

    /// Whether it was won with no hint and no odds.
    pub fn is_clean_win(&self) -> bool {
        self.ending == Ending::Won && !self.assisted
    }

    /// Whether the coach can learn from it, as it can from every mode.
    pub fn can_teach(&self) -> bool {
        self.is_finished() && self.tally.shots > 0
    }

    /// Whether it counts in the career's figures, and teaches the Admiral.
    pub fn is_rated(&self) -> bool {
        self.is_finished() && self.mode.policy().is_rated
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

crate::core::choice! {
    /// What makes one win better than another.
    pub enum Measure {
        Time = "time",
        Accuracy = "accuracy",
        Shots = "shots",
    }
}

impl Measure {
    fn prefers(self, a: &Summary, b: &Summary) -> bool {
        match self {
            Self::Time => a.played < b.played,
            Self::Accuracy => a.tally.accuracy() > b.tally.accuracy(),
            Self::Shots => a.tally.shots < b.tally.shots,
        }
    }
}

/// `score` and the figures that go with it are of the rated games. Each other mode has a score of its
/// own, and an abandoned game is only listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Career {
    /// Newest first.
    pub games: Vec<Summary>,
    pub score: Score,
    pub missions: Score,
    /// A hunt that was given up is a loss.
    pub hunts: Score,
    pub one_screen: Score,
    pub network: Score,
    pub by_opponent: BTreeMap<Opponent, Score>,
    /// By each other person's key, with the name that they last played under.
    pub head_to_head: BTreeMap<String, (Person, Score)>,
    pub tally: Tally,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub best_streak: usize,
    /// Unassisted wins only. Of two that tie, the earlier stands.
    pub best_wins: BTreeMap<(Rules, Opponent, Measure), Summary>,
}

impl Career {
    /// `games` is newest first.
    pub fn of(games: Vec<Summary>) -> Self {
        let mut career = Self::default();
        for game in games.iter().rev().filter(|game| game.is_finished()) {
            let won = game.ending == Ending::Won;
            match game.mode {
                Mode::Mission(_) => career.missions.add(won),
                Mode::Hunt(_) => career.hunts.add(won),
                Mode::OneScreen => career.one_screen.add(won),
                Mode::Network => career.network.add(won),
                Mode::Computer | Mode::Practice => {}
            }
            match &game.rival {
                Controller::Computer(_) if !game.is_rated() => {}
                Controller::Computer(opponent) => career.count(game, *opponent, won),
                Controller::Person(person) => career.count_against(person, won),
                Controller::Remote(name) => {
                    let person = Person { key: game.rival.key(), name: name.clone() };
                    career.count_against(&person, won);
                }
            }
        }
        Self { games, ..career }
    }

    fn count_against(&mut self, person: &Person, won: bool) {
        let mut score = self.head_to_head.get(&person.key).map(|it| it.1).unwrap_or_default();
        score.add(won);
        self.head_to_head.insert(person.key.clone(), (person.clone(), score));
    }

    fn count(&mut self, game: &Summary, opponent: Opponent, won: bool) {
        self.score.add(won);
        self.by_opponent.entry(opponent).or_default().add(won);
        self.tally.shots += game.tally.shots;
        self.tally.hits += game.tally.hits;
        self.tally.sunk += game.tally.sunk;
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if game.is_clean_win() {
            for &measure in Measure::ALL {
                let key = (game.rules, opponent, measure);
                if self.best_wins.get(&key).is_none_or(|best| measure.prefers(game, best)) {
                    self.best_wins.insert(key, game.clone());
                }
            }
        }
    }

    /// The measures by which `game`, which is not among its games, beats the best win so far.
    pub fn records_broken_by(&self, game: &Summary) -> Vec<Measure> {
        let opponent = game.rival.computer().filter(|_| game.is_rated() && game.is_clean_win());
        let best = |measure| self.best_wins.get(&(game.rules, opponent?, measure));
        Measure::ALL
            .iter()
            .copied()
            .filter(|&measure| best(measure).is_some_and(|best| measure.prefers(game, best)))
            .collect()
    }

    pub fn abandoned(&self) -> usize {
        self.games.iter().filter(|game| !game.is_finished()).count()
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;

    fn game(number: usize, ending: Ending, shots: usize, seconds: u64) -> Summary {
        Summary {
            id: number.to_string(),
            number,
            ended: End { at: Timestamp::UNIX_EPOCH, order: Timestamp::UNIX_EPOCH },
            rules: Rules::default(),
            mode: Mode::Computer,
            rival: Controller::Computer(Opponent::Captain),
            handicaps: Default::default(),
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
        let best = |&by| career.best_wins[&(Rules::default(), Opponent::Captain, by)].number;
        assert_eq!(Measure::ALL.iter().map(best).collect::<Vec<_>>(), [4, 3, 3]);
    }
}
