//! The ways to play a battle, and the policy of each.

use jiff::civil::Date;

use crate::core::Attempt;

/// A record keeps its mode's figures, so that they outlive changes to the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Computer,
    OneScreen,
    Network,
    Mission(Attempt),
    Hunt(Hunt),
    Practice,
}

/// A try at one day's hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hunt {
    pub date: Date,
    pub par: usize,
    /// Whether this is the first try, begun on its own day.
    pub counts: bool,
}

/// How the session treats the games of one mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// The game is saved, and goes into the history.
    pub is_stored: bool,
    /// The game counts in the career's figures, and the Admiral learns from it and in it.
    pub is_rated: bool,
    /// The game's end can earn stars, a streak or a rank.
    pub earns_honours: bool,
    /// The computer says a few words in the battle.
    pub has_remarks: bool,
    /// The player chose the rules, so `new` goes on with them and par is the Admiral's mean.
    pub has_own_rules: bool,
    /// The wins of the two sides are counted from game to game.
    pub keeps_score: bool,
    /// Hints and odds are off until the two sides agree on them.
    pub coaching_is_agreed: bool,
    /// Starting another game may end the battle. Otherwise only a surrender cuts it short.
    pub can_abandon: bool,
    pub rematch: Again,
}

/// What `rematch` plays after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Again {
    SameSides,
    /// The same sides, if the other computer agrees.
    OnRequest,
    Mission(usize),
    Hunt(Date),
}

impl Mode {
    pub const fn policy(self) -> Policy {
        let usual = Policy {
            is_stored: true,
            is_rated: false,
            earns_honours: false,
            has_remarks: false,
            has_own_rules: true,
            keeps_score: false,
            coaching_is_agreed: false,
            can_abandon: true,
            rematch: Again::SameSides,
        };
        let between_people = Policy { keeps_score: true, coaching_is_agreed: true, ..usual };
        let against_officer = Policy { earns_honours: true, has_remarks: true, ..usual };
        let set_piece = Policy { has_own_rules: false, ..against_officer };
        match self {
            Self::Computer => Policy { is_rated: true, ..against_officer },
            Self::OneScreen => between_people,
            Self::Network => {
                Policy { can_abandon: false, rematch: Again::OnRequest, ..between_people }
            }
            Self::Mission(attempt) => {
                Policy { rematch: Again::Mission(attempt.number), ..set_piece }
            }
            // Abandoning a first try would show its fleet, and leave the day without a result.
            Self::Hunt(hunt) => {
                Policy { can_abandon: !hunt.counts, rematch: Again::Hunt(hunt.date), ..set_piece }
            }
            Self::Practice => Policy { is_stored: false, ..usual },
        }
    }

    pub const fn mission(self) -> Option<Attempt> {
        match self {
            Self::Mission(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub const fn hunt(self) -> Option<Hunt> {
        match self {
            Self::Hunt(hunt) => Some(hunt),
            _ => None,
        }
    }
}
