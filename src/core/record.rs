//! All that there is to know about one game. Saving, history, export and review read this.

use std::time::Duration;

use jiff::Timestamp;

use super::ai::Opponent;
use super::{Deployment, Game, Rules, Sea, Seal, Seed, Side, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Owes nothing to the seed or the moves, so that two games played alike both count.
    /// Later games have later ids.
    pub id: String,
    pub seed: Seed,
    pub opponent: Opponent,
    /// The player's fleet.
    pub deployment: Deployment,
    pub battle: Option<Battle>,
    /// Time spent in the battle.
    pub played: Duration,
    /// Whether the player asked for a hint or the odds.
    pub assisted: bool,
    /// When it was won, lost or abandoned.
    pub ended: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub game: Game,
    pub seal: Seal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Deployment,
    Battle,
    Over,
}

/// How a game in the history ended, for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    Surrendered,
    Abandoned,
}

impl Record {
    pub fn new(id: String, seed: Seed, rules: Rules, opponent: Opponent) -> Self {
        Self {
            id,
            seed,
            opponent,
            deployment: Deployment::empty(Sea::generate(rules, &mut seed.stream("map", 0))),
            battle: None,
            played: Duration::ZERO,
            assisted: false,
            ended: None,
        }
    }

    pub const fn sea(&self) -> Sea {
        self.deployment.sea()
    }

    pub const fn rules(&self) -> Rules {
        self.sea().rules
    }

    pub fn game(&self) -> Option<&Game> {
        self.battle.as_ref().map(|battle| &battle.game)
    }

    pub fn phase(&self) -> Phase {
        match self.game().map(Game::status) {
            None => Phase::Deployment,
            Some(Status::ToFire(_)) => Phase::Battle,
            Some(Status::Won { .. }) => Phase::Over,
        }
    }

    /// How it stands if it goes no further.
    pub fn ending(&self) -> Ending {
        match self.game().map(Game::status) {
            Some(Status::Won { winner: Side::Player, .. }) => Ending::Won,
            Some(Status::Won { by_surrender: true, .. }) => Ending::Surrendered,
            Some(Status::Won { .. }) => Ending::Lost,
            Some(Status::ToFire(_)) | None => Ending::Abandoned,
        }
    }
}

impl Ending {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Surrendered => "surrendered",
            Self::Abandoned => "abandoned",
        }
    }
}
