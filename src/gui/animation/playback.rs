//! A cursor that trails behind shots that are already fired and saved.
//!
//! Grids, rosters, log, banner and sounds all follow it, so none gives a result away early.

use std::borrow::Cow;

use crate::core::{
    Battle, BySeat, Controller, Deployment, FiredShot, MadeAttack, Outcome, Phase, Position, Seat,
    SeatView, Ship, Status, Step, Weapon,
};
use crate::session::Speed;

// Seconds, at normal speed.
const FLIGHT_OF_A_PERSONS_SHELL: f64 = 0.26;
const FLIGHT_OF_A_COMPUTERS_SHELL: f64 = 0.42;
const PAUSE: f64 = 0.42;
const PAUSE_IN_VOLLEY: f64 = 0.04;
const PAUSE_AFTER_SINKING: f64 = 1.0;
const PAUSE_BEFORE_RESULT: f64 = 1.9;
const PAUSE_IN_ATTACK: f64 = 0.11;

/// A moment that can be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Launch {
        fired: FiredShot,
        seconds: f64,
    },
    Land(FiredShot),
    /// Its first shot lands after `seconds`, and each other one a `gap` later.
    Attack {
        made: MadeAttack,
        seconds: f64,
        gap: f64,
    },
    /// The weapon has got there.
    Arrive(MadeAttack),
    End {
        winner: Seat,
    },
}

#[derive(Debug, Default)]
pub struct Playback {
    /// How many steps have been shown.
    pub landed: usize,
    is_in_flight: bool,
    /// When the next beat may come.
    due: f64,
    pub has_ended: bool,
}

impl Playback {
    /// With nothing left to play.
    pub fn caught_up(view: Option<&SeatView>) -> Self {
        let Some(SeatView { battle, .. }) = view else { return Self::default() };
        Self {
            landed: battle.steps().count(),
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
            self.landed < battle.steps().count() || battle.winner().is_some() && !self.has_ended;
        has_more.then_some(self.due)
    }

    pub fn next_beat(&mut self, view: &SeatView, now: f64, speed: Speed) -> Option<Beat> {
        self.due(&view.battle).filter(|&due| due <= now)?;
        let mut to_come = view.battle.steps().skip(self.landed);
        let Some(step) = to_come.next() else {
            self.has_ended = true;
            return view.battle.winner().map(|winner| Beat::End { winner });
        };
        let stretch = stretch(speed);
        if !self.is_in_flight
            && speed != Speed::Instant
            && let Some((beat, seconds)) = take_off(step, view, stretch)
        {
            (self.is_in_flight, self.due) = (true, now + seconds);
            return Some(beat);
        }
        let next = to_come.next();
        let goes_on = next.is_some_and(|next| next.turn() == step.turn());
        let (beat, pause) = match step {
            Step::Attack(made) => {
                (Beat::Arrive(made), if goes_on { 0.0 } else { PAUSE_AFTER_SINKING })
            }
            Step::Shot(fired) => (
                Beat::Land(fired),
                match fired.shot.outcome {
                    _ if next.is_none() && view.battle.winner().is_some() => PAUSE_BEFORE_RESULT,
                    _ if goes_on && fired.weapon.is_some() => PAUSE_IN_ATTACK,
                    Outcome::Sunk(_) | Outcome::SunkUnseen(_) => PAUSE_AFTER_SINKING,
                    _ if goes_on => PAUSE_IN_VOLLEY,
                    _ => PAUSE,
                },
            ),
        };
        self.landed += 1;
        (self.is_in_flight, self.due) = (false, now + stretch * pause);
        Some(beat)
    }
}

/// The beat that comes before `step` lands, and by how many seconds. A weapon's shots have none.
fn take_off(step: Step, view: &SeatView, stretch: f64) -> Option<(Beat, f64)> {
    match step {
        Step::Shot(FiredShot { weapon: Some(_), .. }) => None,
        Step::Shot(fired) => {
            let seconds = stretch
                * match view.setup.controllers[fired.seat] {
                    Controller::Person(_) => FLIGHT_OF_A_PERSONS_SHELL,
                    Controller::Computer(_) | Controller::Remote(_) => FLIGHT_OF_A_COMPUTERS_SHELL,
                };
            Some((Beat::Launch { fired, seconds }, seconds))
        }
        Step::Attack(made) => {
            let seconds = stretch
                * match made.attack.weapon() {
                    Weapon::Broadside => 0.45,
                    Weapon::Barrage => 0.7,
                    Weapon::Strike => 0.85,
                    Weapon::Torpedo | Weapon::Sonar => 1.2,
                };
            Some((Beat::Attack { made, seconds, gap: stretch * PAUSE_IN_ATTACK }, seconds))
        }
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
    pub position: Position,
    /// `None` for a fleet that is hidden. Those revealed at the end wait for the last shot.
    pub ships: BySeat<Option<Vec<Ship>>>,
    pub status: Status,
    /// Whether there are shots still to show.
    pub is_behind: bool,
    /// Whether the last ship has gone down, and the result has taken the panel's place.
    pub has_result: bool,
    /// Each seat's latest turn.
    pub latest: BySeat<Vec<Step>>,
}

impl ShownBattle {
    pub fn after(view: &SeatView, landed: usize) -> Self {
        let all: Vec<Step> = view.battle.steps().collect();
        let (shown, to_come) = all.split_at(landed.min(all.len()));
        let by = |seat| shown.iter().filter(move |step| step.seat() == seat);
        let is_own = |seat| seat == view.seat && view.own_fleet.is_some();
        Self {
            landed,
            position: view.battle.position_after(landed),
            ships: BySeat::from_fn(|seat| {
                view.fleet(seat)
                    .filter(|_| is_own(seat) || to_come.is_empty())
                    .map(Deployment::ships)
            }),
            status: to_come
                .first()
                .map_or(view.battle.status(), |next| Status::ToFire(next.seat())),
            is_behind: !to_come.is_empty(),
            has_result: false,
            latest: BySeat::from_fn(|seat| {
                let last = by(seat).next_back().map(|step| step.turn());
                by(seat).filter(|step| Some(step.turn()) == last).copied().collect()
            }),
        }
    }

    /// The battle as of the last whole turn that has been shown.
    pub fn battle<'a>(&self, view: &'a SeatView) -> Cow<'a, Battle> {
        match view.battle.steps().nth(self.landed) {
            Some(next) => Cow::Owned(view.battle.rewound(next.turn())),
            None => Cow::Borrowed(&view.battle),
        }
    }

    pub const fn phase(&self) -> Phase {
        self.status.phase()
    }

    /// The steps of the turn that was shown last.
    pub fn last_turn(&self) -> &[Step] {
        let turn_of = |seat: Seat| self.latest[seat].last().map(|step| step.turn());
        &self.latest[std::cmp::max_by_key(Seat::One, Seat::Two, |&seat| turn_of(seat))]
    }
}
