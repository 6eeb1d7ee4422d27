//! When a computer has something to say. It goes by public facts alone, so it can give nothing away.

use crate::core::{Battle, FiredShot, Seat};

/// So many misses in a row are worth a word.
const DRY_SPELL: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Greeting,
    /// The computer has lost its first ship.
    Setback,
    /// The computer has sunk its first ship.
    Boast,
    /// The computer has missed for a long time.
    Adrift,
    /// The computer has one ship left, of three or more.
    LastShip,
    Winning,
    Losing,
}

impl Remark {
    /// Each that the second seat has made, with the number of steps that came before it.
    pub fn all(battle: &Battle) -> Vec<(usize, Self)> {
        if battle.is_one_sided() || !battle.is_ready(Seat::Two) {
            return Vec::new();
        }
        let shots_by = |seat| {
            let shots = (1..).zip(battle.steps()).filter_map(|(at, step)| Some((at, step.shot()?)));
            shots.filter(|(_, fired)| fired.seat == seat).collect::<Vec<(usize, FiredShot)>>()
        };
        let (suffered, fired) = (shots_by(Seat::One), shots_by(Seat::Two));
        let sinking = |shots: &[(usize, FiredShot)], earlier| {
            shots
                .iter()
                .filter(|(_, it)| it.shot.outcome.sunk().is_some())
                .nth(earlier)
                .map(|it| it.0)
        };
        let ships = battle.seen_by(Seat::One).rules().ships().len();
        let dry = fired.windows(DRY_SPELL).find(|run| run.iter().all(|it| !it.1.shot.is_hit()));
        let moments = [
            (Some(0), Self::Greeting),
            (sinking(&suffered, 0), Self::Setback),
            (sinking(&fired, 0), Self::Boast),
            (dry.and_then(<[_]>::last).map(|it| it.0), Self::Adrift),
            ((ships >= 3).then(|| sinking(&suffered, ships - 2)).flatten(), Self::LastShip),
        ];
        let (steps, end) = (battle.steps().count(), battle.winner());
        let mut all: Vec<_> = moments.into_iter().filter_map(|(at, it)| Some((at?, it))).collect();
        all.retain(|&(at, _)| end.is_none() || at < steps.max(1));
        all.sort_by_key(|&(at, _)| at);
        let ending = |winner| if winner == Seat::Two { Self::Winning } else { Self::Losing };
        all.extend(end.map(|winner| (steps, ending(winner))));
        all
    }
}
