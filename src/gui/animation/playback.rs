//! A cursor that trails behind shots that are already fired and saved.
//!
//! Grids, rosters, log, banner and sounds all follow it, so none gives a result away early.

// Seconds, at normal speed.

use crate::core::{
    Battle, BySeat, Controller, Deployment, FiredShot, Observation, Outcome, Phase, Seat, SeatView,
    Ship, Status,
};
use crate::session::Speed;

const FLIGHT_OF_A_PERSONS_SHELL: f64 = 0.26;
const FLIGHT_OF_A_COMPUTERS_SHELL: f64 = 0.42;
const PAUSE: f64 = 0.42;
const PAUSE_IN_VOLLEY: f64 = 0.04;
const PAUSE_AFTER_SINKING: f64 = 1.0;

/// A moment that can be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Launch { fired: FiredShot, seconds: f64 },
    Land(FiredShot),
    End { winner: Seat },
}

#[derive(Debug, Default)]
pub struct Playback {
    pub landed: usize,
    is_in_flight: bool,
    /// When the next beat may come.
    due: f64,
    has_ended: bool,
}

impl Playback {
    /// With nothing left to play.
    pub fn caught_up(battle: &Battle) -> Self {
        Self {
            landed: battle.shots().count(),
            has_ended: battle.phase() == Phase::Over,
            ..Self::default()
        }
    }

    /// Lets the next beat come at once.
    pub const fn hurry(&mut self) {
        self.due = 0.0;
    }

    /// When [`Self::next_beat`] will next have something, if ever.
    pub fn due(&self, battle: &Battle) -> Option<f64> {
        let has_more =
            self.landed < battle.shots().count() || battle.winner().is_some() && !self.has_ended;
        has_more.then_some(self.due)
    }

    pub fn next_beat(&mut self, view: &SeatView, now: f64, speed: Speed) -> Option<Beat> {
        self.due(&view.battle).filter(|&due| due <= now)?;
        let mut to_come = view.battle.shots().skip(self.landed);
        let Some(fired) = to_come.next() else {
            self.has_ended = true;
            return view.battle.winner().map(|winner| Beat::End { winner });
        };
        let stretch = stretch(speed);
        if !self.is_in_flight && speed != Speed::Instant {
            let seconds = stretch
                * match view.setup.controllers[fired.seat] {
                    Controller::Person(_) => FLIGHT_OF_A_PERSONS_SHELL,
                    Controller::Computer(_) => FLIGHT_OF_A_COMPUTERS_SHELL,
                };
            (self.is_in_flight, self.due) = (true, now + seconds);
            return Some(Beat::Launch { fired, seconds });
        }
        let pause = match fired.shot.outcome {
            Outcome::Sunk(_) => PAUSE_AFTER_SINKING,
            _ if to_come.next().is_some_and(|next| next.turn == fired.turn) => PAUSE_IN_VOLLEY,
            _ => PAUSE,
        };
        self.landed += 1;
        (self.is_in_flight, self.due) = (false, now + stretch * pause);
        Some(Beat::Land(fired))
    }
}

pub const fn stretch(speed: Speed) -> f64 {
    match speed {
        Speed::Relaxed => 1.6,
        Speed::Normal => 1.0,
        Speed::Fast => 0.45,
        Speed::Instant => 0.0,
    }
}

/// A battle as far as the player has been shown it.
pub struct ShownBattle {
    pub landed: usize,
    /// By who fires.
    pub seen: BySeat<Observation>,
    /// `None` for a fleet that is hidden. Those revealed at the end wait for the last shot.
    pub ships: BySeat<Option<Vec<Ship>>>,
    pub status: Status,
    /// Whether there are shots still to show.
    pub is_behind: bool,
    /// Each seat's latest volley.
    pub latest: BySeat<Vec<FiredShot>>,
}

impl ShownBattle {
    pub fn after(view: &SeatView, landed: usize) -> Self {
        let all: Vec<FiredShot> = view.battle.shots().collect();
        let (shown, to_come) = all.split_at(landed.min(all.len()));
        let by = |seat| shown.iter().filter(move |fired| fired.seat == seat);
        let is_own = |seat| seat == view.seat && view.own_fleet.is_some();
        Self {
            landed,
            seen: BySeat::from_fn(|seat| view.battle.seen_by(seat).after(by(seat).count())),
            ships: BySeat::from_fn(|seat| {
                view.fleet(seat)
                    .filter(|_| is_own(seat) || to_come.is_empty())
                    .map(Deployment::ships)
            }),
            status: to_come.first().map_or(view.battle.status(), |next| Status::ToFire(next.seat)),
            is_behind: !to_come.is_empty(),
            latest: BySeat::from_fn(|seat| {
                let last = by(seat).next_back().map(|fired| fired.turn);
                by(seat).filter(|fired| Some(fired.turn) == last).copied().collect()
            }),
        }
    }

    pub const fn phase(&self) -> Phase {
        self.status.phase()
    }

    /// The shot that landed last.
    pub fn last_shot(&self) -> Option<FiredShot> {
        let lasts = Seat::BOTH.into_iter().filter_map(|seat| self.latest[seat].last());
        lasts.max_by_key(|fired| fired.turn).copied()
    }
}
