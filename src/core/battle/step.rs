//! A turn, and the steps that it is shown in.

use crate::core::{Attack, Cell, Order, Report, Seat, Shot, Weapon};

/// An order that has been answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub order: Order,
    pub report: Report,
}

/// A weapon is a step of its own, before the shots that it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Attack(MadeAttack),
    Shot(FiredShot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeAttack {
    pub seat: Seat,
    /// Counts both seats' turns, from zero.
    pub turn: usize,
    pub attack: Attack,
    /// A sonar's answer.
    pub contact: bool,
    /// The first cell that it hit.
    pub struck: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FiredShot {
    pub seat: Seat,
    /// Counts both seats' turns, from zero.
    pub turn: usize,
    /// `None` for a plain shot.
    pub weapon: Option<Weapon>,
    pub shot: Shot,
}

impl Turn {
    pub fn steps(&self, turn: usize) -> impl Iterator<Item = Step> {
        let (seat, attack, report) = (self.seat, self.order.attack(), &self.report);
        let made = attack.map(|attack| {
            let struck = report.shots.iter().find(|shot| shot.is_hit()).map(|shot| shot.cell);
            Step::Attack(MadeAttack { seat, turn, attack, contact: report.contact, struck })
        });
        let weapon = attack.map(Attack::weapon);
        let fired = move |&shot| Step::Shot(FiredShot { seat, turn, weapon, shot });
        made.into_iter().chain(report.shots.iter().map(fired))
    }
}

impl Step {
    pub const fn seat(self) -> Seat {
        match self {
            Self::Attack(MadeAttack { seat, .. }) | Self::Shot(FiredShot { seat, .. }) => seat,
        }
    }

    pub const fn turn(self) -> usize {
        match self {
            Self::Attack(MadeAttack { turn, .. }) | Self::Shot(FiredShot { turn, .. }) => turn,
        }
    }

    pub const fn shot(self) -> Option<FiredShot> {
        match self {
            Self::Attack(_) => None,
            Self::Shot(fired) => Some(fired),
        }
    }
}
