//! How far the two sides have got, which decides what a message may be.

use crate::core::{Battle, Phase, Prices, Rules};

#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// No game has been dealt. A host offers these rules.
    Lobby(Rules),
    Battle(&'a Battle),
}

impl<'a> Stage<'a> {
    pub(super) const fn battle(self) -> Option<&'a Battle> {
        match self {
            Self::Lobby(_) => None,
            Self::Battle(battle) => Some(battle),
        }
    }

    pub(super) fn is_over(self) -> bool {
        self.battle().is_some_and(|battle| battle.phase() == Phase::Over)
    }

    /// The rules and prices of the next game.
    pub(super) const fn terms(self) -> (Rules, Prices) {
        match self {
            Self::Lobby(rules) => (rules, Prices::CURRENT),
            Self::Battle(battle) => (battle.sea().rules, battle.position().prices),
        }
    }
}
