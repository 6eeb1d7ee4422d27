//! Sums up the battles of a duel.

use std::fmt;
use std::ops::Add;
use std::time::Duration;

use crate::arena::player::Player;
use crate::arena::results::count;
use crate::core::{Battle, BySeat, Choice as _, Rules, Seat, Weapon};

pub struct Score {
    rules: Rules,
    seed: u64,
    players: BySeat<Player>,
    wins: BySeat<usize>,
    openers_wins: usize,
    turns: usize,
    /// What was spent on each weapon.
    spent: [usize; Weapon::ALL.len()],
    slowest_move: Duration,
}

impl Score {
    pub fn new(rules: Rules, seed: u64, players: BySeat<Player>) -> Self {
        let (wins, spent, slowest_move) = Default::default();
        Self { rules, seed, players, wins, openers_wins: 0, turns: 0, spent, slowest_move }
    }

    pub fn with(mut self, battle: &Battle, slowest_move: Duration) -> Self {
        if let Some(winner) = battle.winner() {
            self.wins[winner] += 1;
            self.openers_wins += usize::from(winner == battle.opener());
        }
        // Under `streak`, a run of hits is one turn.
        self.turns += battle.turns().chunk_by(|one, next| one.seat == next.seat).count();
        for weapon in battle.turns().iter().filter_map(|turn| Some(turn.order.attack()?.weapon())) {
            self.spent[weapon as usize] += usize::from(battle.position().prices[weapon]);
        }
        Self { slowest_move: self.slowest_move.max(slowest_move), ..self }
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: BySeat::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            openers_wins: self.openers_wins + other.openers_wins,
            turns: self.turns + other.turns,
            spent: std::array::from_fn(|weapon| self.spent[weapon] + other.spent[weapon]),
            slowest_move: self.slowest_move.max(other.slowest_move),
            ..self
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, spent) = (self.wins.one + self.wins.two, self.spent.iter().sum());
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        writeln!(f, "Rules {}, {}, seed {}", self.rules, count(games, "duel"), self.seed)?;
        for seat in Seat::BOTH {
            writeln!(f, "Wins {}: {}", self.players[seat].word(), self.wins[seat])?;
        }
        writeln!(f, "Turns: {:.1}", share(self.turns, games))?;
        writeln!(f, "The opener wins: {:.1}%", 100.0 * share(self.openers_wins, games))?;
        for &weapon in Weapon::ALL.iter().filter(|_| self.rules.has_arsenal()) {
            let percent = 100.0 * share(self.spent[weapon as usize], spent);
            writeln!(f, "Spent on {weapon}: {percent:.1}%")?;
        }
        writeln!(f, "Slowest move: {:.2} ms", self.slowest_move.as_secs_f64() * 1e3)
    }
}
