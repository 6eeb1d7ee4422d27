//! When a computer has something to say. It goes by public facts alone, so it can give nothing away.

use crate::core::{Battle, FiredShot, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Greeting,
    /// The computer has lost its first ship.
    Setback,
    /// The computer has sunk its first ship.
    Boast,
    Winning,
    Losing,
}

impl Remark {
    /// Each that the second seat has made, with the number of steps that came before it.
    pub fn all(battle: &Battle) -> Vec<(usize, Self)> {
        if battle.is_one_sided() || !battle.is_ready(Seat::Two) {
            return Vec::new();
        }
        let first_sinking = |seat| {
            let sinks =
                |fired: FiredShot| fired.seat == seat && fired.shot.outcome.sunk().is_some();
            battle.steps().position(|step| step.shot().is_some_and(sinks)).map(|before| before + 1)
        };
        let (steps, end) = (battle.steps().count(), battle.winner());
        let sinkings = [(Seat::One, Self::Setback), (Seat::Two, Self::Boast)]
            .into_iter()
            .filter_map(|(seat, remark)| Some((first_sinking(seat)?, remark)));
        let mut all: Vec<_> = sinkings.filter(|&(at, _)| end.is_none() || at < steps).collect();
        all.sort_by_key(|&(at, _)| at);
        all.insert(0, (0, Self::Greeting));
        all.extend(
            end.map(|winner| {
                (steps, if winner == Seat::Two { Self::Winning } else { Self::Losing })
            }),
        );
        all
    }
}
