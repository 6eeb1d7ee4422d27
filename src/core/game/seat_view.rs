//! All that a screen, a log or a screen reader may know of a game.

use std::time::Duration;

use jiff::Timestamp;

use crate::core::{
    Battle, BySeat, Controller, Deployment, Phase, Rules, Sea, Seat, Setup, Status, Verdict, audit,
};

/// A view has no field for a hidden ship, so code that is given only this cannot show one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub id: String,
    /// Whose view it is. At one screen, that is the person whose move it is.
    pub seat: Seat,
    pub setup: Setup,
    pub battle: Battle,
    /// `None` while the other seat can see the screen.
    pub own_fleet: Option<Deployment>,
    /// Both fleets, once the game has ended.
    pub revealed: Option<BySeat<Deployment>>,
    pub played: Duration,
    pub assisted: bool,
    pub ended: Option<Timestamp>,
    pub caught: Option<Verdict>,
}

crate::core::choice! {
    /// How a game ended, for one seat.
    pub enum Ending {
        Won = "won",
        Lost = "lost",
        Surrendered = "surrendered",
        Abandoned = "abandoned",
    }
}

impl Ending {
    /// How `battle` stands for `seat`, if it goes no further.
    pub fn of(battle: &Battle, seat: Seat) -> Self {
        match battle.status() {
            Status::Won { winner, .. } if winner == seat => Self::Won,
            Status::Won { by_surrender: true, .. } => Self::Surrendered,
            Status::Won { .. } => Self::Lost,
            Status::Deploying(_) | Status::ToFire(_) => Self::Abandoned,
        }
    }
}

impl SeatView {
    pub const fn sea(&self) -> Sea {
        self.battle.sea()
    }

    pub const fn rules(&self) -> Rules {
        self.sea().rules
    }

    pub const fn phase(&self) -> Phase {
        self.battle.phase()
    }

    pub fn ending(&self) -> Ending {
        Ending::of(&self.battle, self.seat)
    }

    /// Who has the other seat.
    pub fn rival(&self) -> &Controller {
        &self.setup.controllers[self.seat.other()]
    }

    /// A seat's fleet, if it may be shown.
    pub fn fleet(&self, seat: Seat) -> Option<&Deployment> {
        let own = self.own_fleet.as_ref().filter(|_| seat == self.seat);
        // A remote seat may never have shown its own.
        let revealed = self.revealed.as_ref().map(|fleets| &fleets[seat]);
        own.or(revealed.filter(|fleet| !fleet.placed().is_empty()))
    }

    /// On the other seat's fleet and answers, as far as they are known.
    pub fn verdict(&self) -> Verdict {
        let rival = self.seat.other();
        match (self.caught, self.battle.revealed_fleet(rival)) {
            (Some(verdict), _) => verdict,
            (None, Some(revealed)) => audit(&self.battle, rival, revealed),
            (None, None) if !self.battle.conditions().sides[rival].seals => Verdict::Unsealed,
            (None, None) => Verdict::NotRevealed,
        }
    }

    /// The score between two people, with this game if it is decided.
    pub fn wins(&self) -> BySeat<u32> {
        let has_won = |seat| u32::from(self.battle.winner() == Some(seat));
        BySeat::from_fn(|seat| self.setup.earlier_wins[seat].saturating_add(has_won(seat)))
    }
}
