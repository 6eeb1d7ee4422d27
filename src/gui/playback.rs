//! A cursor that trails behind shots that are already fired and saved.
//!
//! Grids, rosters, log, banner and sounds all follow it, so none gives a result away early.

use crate::core::{BySide, Event, Game, Observation, Outcome, Phase, Record, Side, Status};
use crate::settings::Speed;

// Seconds, at normal speed.
const FLIGHT: BySide<f64> = BySide { player: 0.26, enemy: 0.42 };
const PAUSE: f64 = 0.42;
const PAUSE_IN_VOLLEY: f64 = 0.04;
const PAUSE_AFTER_SINKING: f64 = 1.0;

/// A moment that can be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Launch { event: Event, seconds: f64 },
    Land(Event),
    End { winner: Side },
}

#[derive(Debug, Default)]
pub struct Playback {
    landed: usize,
    is_in_flight: bool,
    /// When the next beat may come.
    due: f64,
    has_ended: bool,
}

impl Playback {
    /// With nothing left to play.
    pub fn caught_up(record: &Record) -> Self {
        let landed = record.game().map_or(0, |game| game.events().len());
        Self { landed, has_ended: record.phase() == Phase::Over, ..Self::default() }
    }

    /// Lets the next beat come at once.
    pub const fn hurry(&mut self) {
        self.due = 0.0;
    }

    /// When [`Self::next_beat`] will next have something, if ever.
    pub fn due(&self, game: &Game) -> Option<f64> {
        let has_more =
            self.landed < game.events().len() || game.winner().is_some() && !self.has_ended;
        has_more.then_some(self.due)
    }

    pub fn next_beat(&mut self, game: &Game, now: f64, speed: Speed) -> Option<Beat> {
        self.due(game).filter(|&due| due <= now)?;
        let Some(&event) = game.events().get(self.landed) else {
            self.has_ended = true;
            return game.winner().map(|winner| Beat::End { winner });
        };
        let stretch = stretch(speed);
        if !self.is_in_flight && speed != Speed::Instant {
            let seconds = stretch * FLIGHT[event.side];
            (self.is_in_flight, self.due) = (true, now + seconds);
            return Some(Beat::Launch { event, seconds });
        }
        let next = game.events().get(self.landed + 1);
        let pause = match event.shot.outcome {
            Outcome::Sunk(_) => PAUSE_AFTER_SINKING,
            _ if next.is_some_and(|next| next.volley == event.volley) => PAUSE_IN_VOLLEY,
            _ => PAUSE,
        };
        self.landed += 1;
        (self.is_in_flight, self.due) = (false, now + stretch * pause);
        Some(Beat::Land(event))
    }

    pub fn shown(&self, record: &Record) -> Shown {
        Shown::after(record, self.landed)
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

/// A game as far as the player has been shown it.
pub struct Shown {
    pub landed: usize,
    /// By who fires.
    pub seen: BySide<Observation>,
    /// `None` during deployment.
    pub status: Option<Status>,
    /// Whether there are shots still to show.
    pub is_behind: bool,
    /// Each side's latest volley.
    pub latest: BySide<Vec<Event>>,
}

impl Shown {
    pub fn after(record: &Record, landed: usize) -> Self {
        let game = record.game();
        let all = game.map(Game::events).unwrap_or_default();
        let (events, to_come) = all.split_at(landed.min(all.len()));
        let by = |side| events.iter().filter(move |event| event.side == side);
        Self {
            landed,
            seen: BySide::from_fn(|side| match game {
                Some(game) => game.seen_by(side).after(by(side).count()),
                None => Observation::new(record.sea()),
            }),
            status: to_come
                .first()
                .map(|next| Status::ToFire(next.side))
                .or(game.map(Game::status)),
            is_behind: !to_come.is_empty(),
            latest: BySide::from_fn(|side| {
                let last = by(side).next_back().map(|event| event.volley);
                by(side).filter(|event| Some(event.volley) == last).copied().collect()
            }),
        }
    }

    pub const fn phase(&self) -> Phase {
        match self.status {
            None => Phase::Deployment,
            Some(Status::ToFire(_)) => Phase::Battle,
            Some(Status::Won { .. }) => Phase::Over,
        }
    }

    /// The shot that landed last.
    pub fn last_event(&self) -> Option<Event> {
        let lasts = Side::BOTH.into_iter().filter_map(|side| self.latest[side].last());
        lasts.max_by_key(|event| event.volley).copied()
    }
}
