//! What a player has achieved. It only grows, and two accounts of it merge to the same in either
//! order, so that copies of the program and backups cannot undo each other.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use crate::core::ai::Opponent;
use crate::core::campaign::HuntResult;
use crate::core::puzzle::{Origin, Solves};
use crate::core::voyage::Logbook;
use crate::core::{Choice as _, Measure, Mode, Seat, SeatView, Stars, Summary, star_count};

/// The wins over an opponent, or stronger ones, that earn its rank.
pub const WINS_FOR_RANK: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By mission, for those that have been won. A star stays, whichever try earned it.
    pub stars: BTreeMap<usize, Stars>,
    /// The tries that count.
    pub hunts: BTreeMap<Date, HuntResult>,
    /// Days that a journey over the date line took away. They break no streak.
    pub skipped_days: BTreeSet<Date>,
    /// Unassisted wins, as many as a rank needs: each a game's id, or `mission N`.
    pub wins: BTreeMap<Opponent, BTreeSet<String>>,
    pub puzzles: Solves,
    pub voyages: Logbook,
}

/// What the game that has just ended did for its player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Honours {
    pub records: Vec<Measure>,
    /// Over that opponent.
    pub is_first_win: bool,
    pub promotion: Option<Opponent>,
    /// The player's accuracy in the game before on the same rules.
    pub previous_accuracy: Option<f64>,
}

impl Progress {
    pub fn merge(&mut self, other: Self) {
        other.stars.into_iter().for_each(|(number, stars)| self.add_stars(number, stars));
        other.hunts.into_values().for_each(|result| self.add_hunt(result));
        self.skipped_days.extend(other.skipped_days);
        self.puzzles.merge(other.puzzles);
        self.voyages.merge(other.voyages);
        for (opponent, wins) in other.wins {
            wins.into_iter().for_each(|win| self.add_win(opponent, win));
        }
    }

    /// Takes in a mission or a hunt that has ended.
    pub fn add_game(&mut self, game: &SeatView) {
        HuntResult::of(game)
            .filter(|result| result.hunt.counts)
            .into_iter()
            .for_each(|result| self.add_hunt(result));
        if let Mode::Mission(attempt) = game.setup.mode
            && game.battle.winner() == Some(Seat::One)
        {
            self.add_stars(attempt.number, attempt.stars(&game.battle, game.assisted));
            let is_fought = !game.assisted && !game.battle.is_one_sided();
            if let Some(opponent) = game.rival().computer().filter(|_| is_fought) {
                self.add_win(opponent, format!("mission {}", attempt.number));
            }
        }
    }

    /// Takes in the wins of a history.
    pub fn add_battles<'a>(&mut self, games: impl IntoIterator<Item = &'a Summary>) {
        for game in games.into_iter().filter(|game| game.is_rated() && game.is_clean_win()) {
            game.rival
                .computer()
                .into_iter()
                .for_each(|opponent| self.add_win(opponent, game.id.clone()));
        }
    }

    fn add_stars(&mut self, number: usize, stars: Stars) {
        let held = self.stars.entry(number).or_default();
        *held = std::array::from_fn(|star| held[star] || stars[star]);
    }

    fn add_hunt(&mut self, result: HuntResult) {
        let held = self.hunts.get(&result.hunt.date);
        if held.is_none_or(|held| result.precedence() < held.precedence()) {
            self.hunts.insert(result.hunt.date, result);
        }
    }

    /// Makes practice of a try at a hunt, if another try has given its day a result.
    pub fn demote(&self, mode: &mut Mode, id: &str) {
        if let Mode::Hunt(hunt) = mode {
            hunt.counts &= self.hunts.get(&hunt.date).is_none_or(|result| result.id == id);
        }
    }

    /// Whether the game with this id has left a mark.
    pub fn has_game(&self, id: &str) -> bool {
        self.wins.values().any(|wins| wins.contains(id))
            || self.hunts.values().any(|result| result.id == id)
            || self.has_seatless_game(id)
    }

    /// Whether the game with this id is a puzzle or a voyage that has ended.
    pub fn has_seatless_game(&self, id: &str) -> bool {
        self.puzzles.has_game(id) || self.voyages.has_game(id)
    }

    fn add_win(&mut self, opponent: Opponent, win: String) {
        let wins = self.wins.entry(opponent).or_default();
        wins.insert(win);
        if wins.len() > WINS_FOR_RANK {
            wins.pop_last();
        }
    }

    pub fn stars_of(&self, mission: usize) -> Stars {
        self.stars.get(&mission).copied().unwrap_or_default()
    }

    pub fn star_count(&self) -> usize {
        self.stars.values().copied().map(star_count).sum()
    }

    /// The number of the one after the furthest that has been won. It and all before it are open.
    pub fn next_mission(&self) -> usize {
        self.stars.last_key_value().map_or(1, |(number, _)| number.saturating_add(1))
    }

    /// Over `opponent` and stronger ones, up to what its rank needs.
    pub fn wins_toward(&self, opponent: Opponent) -> usize {
        self.wins.range(opponent..).map(|(_, wins)| wins.len()).sum::<usize>().min(WINS_FOR_RANK)
    }

    /// The strongest opponent that the player has beaten often enough.
    fn mastered(&self) -> Option<Opponent> {
        Opponent::ALL.iter().copied().rfind(|&opponent| self.wins_toward(opponent) == WINS_FOR_RANK)
    }

    pub fn rank(&self) -> Opponent {
        self.mastered().unwrap_or(Opponent::Cadet)
    }

    /// `None` for an Admiral.
    pub fn next_rank(&self) -> Option<Opponent> {
        Opponent::ALL.iter().copied().find(|&opponent| opponent > self.rank())
    }

    /// From 0 to 1, and 1 for an Admiral.
    pub fn share_of_next_rank(&self) -> f32 {
        self.next_rank().map_or(1.0, |next| self.wins_toward(next) as f32 / WINS_FOR_RANK as f32)
    }

    /// Who to offer after a win over `beaten`, if the player has outgrown it.
    pub fn next_opponent(&self, beaten: Opponent) -> Option<Opponent> {
        self.next_rank().filter(|_| self.mastered() >= Some(beaten))
    }

    /// Days in a row with a hunt won, up to `last`.
    pub fn streak_up_to(&self, last: Date) -> usize {
        self.days_won(last, |date| self.is_hunt_won(date))
    }

    pub fn streak(&self, today: Date) -> usize {
        self.streak_up_to(latest_day(today, |date| self.is_hunt_won(date)))
    }

    /// Days in a row whose puzzle was begun on its day and solved, up to `last`.
    pub fn puzzle_streak_up_to(&self, last: Date) -> usize {
        self.days_won(last, self.is_puzzle_won())
    }

    pub fn puzzle_streak(&self, today: Date) -> usize {
        let is_won = self.is_puzzle_won();
        self.days_won(latest_day(today, &is_won), is_won)
    }

    /// `None` for a day with no result.
    fn is_hunt_won(&self, date: Date) -> Option<bool> {
        self.hunts.get(&date).map(|result| result.is_won)
    }

    /// As [`Self::is_hunt_won`], for the daily puzzle.
    fn is_puzzle_won(&self) -> impl Fn(Date) -> Option<bool> {
        let days = self.puzzles.days();
        move |date| {
            days.get(&date)
                .is_some_and(|it| it.origin == Origin::Daily { date, counts: true })
                .then_some(true)
        }
    }

    fn days_won(&self, last: Date, is_won: impl Fn(Date) -> Option<bool>) -> usize {
        let days = std::iter::successors(Some(last), |date| date.yesterday().ok());
        let lived =
            days.filter(|date| is_won(*date).is_some() || !self.skipped_days.contains(date));
        lived.take_while(|&date| is_won(date) == Some(true)).count()
    }
}

/// The day that a streak runs up to. Today's game may be still to come. After a journey east,
/// tomorrow's may have been played.
fn latest_day(today: Date, is_won: impl Fn(Date) -> Option<bool>) -> Date {
    let played =
        [today.tomorrow().unwrap_or(today), today].into_iter().find(|&date| is_won(date).is_some());
    played.unwrap_or(today.yesterday().unwrap_or(today))
}
