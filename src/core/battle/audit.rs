//! Checks a seat's answers against the fleet that it sealed.

use crate::core::{Battle, CellSet, Opening, OwnFleet, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Verified,
    /// This is not the fleet that was sealed.
    SealBroken,
    /// The fleet gives another answer to the other seat's shot of this number, counted from 1.
    Lied {
        shot: usize,
    },
}

pub fn audit(battle: &Battle, seat: Seat, opening: &Opening) -> Verdict {
    if battle.seal(seat) != Some(&opening.digest()) {
        return Verdict::SealBroken;
    }
    let fleet = OwnFleet::new(opening.layout().clone());
    let mut hits = CellSet::EMPTY;
    for (number, shot) in (1..).zip(battle.seen_by(seat.other()).shots()) {
        if fleet.outcome_at(shot.cell, hits) != shot.outcome {
            return Verdict::Lied { shot: number };
        }
        if shot.is_hit() {
            hits.insert(shot.cell);
        }
    }
    Verdict::Verified
}
