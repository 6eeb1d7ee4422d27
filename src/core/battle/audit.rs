//! Checks a seat's answers against the fleet that it sealed.

use crate::core::{Battle, OwnFleet, RevealedFleet, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Verified,
    /// The fleet that was shown is not the one that was sealed.
    SealBroken,
    /// The fleet gives another answer to the other seat's shot of this number, counted from 1.
    /// A lie to a sonar or a torpedo has the number that a shot in its place would have had.
    Lied {
        shot: usize,
    },
    /// No fleet could give the answers up to the turn that began with this shot.
    Impossible {
        shot: usize,
    },
    NotRevealed,
    /// The other side's game has no seals.
    Unsealed,
}

impl Verdict {
    pub const fn is_cheating(self) -> bool {
        matches!(self, Self::SealBroken | Self::Lied { .. } | Self::Impossible { .. })
    }
}

pub fn audit(battle: &Battle, seat: Seat, revealed: &RevealedFleet) -> Verdict {
    if battle.seal(seat) != Some(&revealed.digest()) {
        return Verdict::SealBroken;
    }
    let (fleet, mut position) =
        (OwnFleet::new(revealed.layout().clone()), battle.position_after(0));
    for (index, turn) in battle.turns().iter().enumerate() {
        let seen = &position.seen[turn.seat];
        let truth = (turn.seat != seat).then(|| fleet.answer(seen, &turn.order));
        if let Some(truth) = truth.filter(|truth| *truth != turn.report) {
            let pairs = truth.shots.iter().zip(&turn.report.shots);
            let agreed = pairs.take_while(|(truth, told)| truth == told).count();
            return Verdict::Lied { shot: seen.shots().len() + agreed + 1 };
        }
        turn.steps(index).for_each(|step| position.take(step));
    }
    Verdict::Verified
}
