//! One game in play: its record, its undo steps, its log and its clock.

use std::time::Duration;

use crate::core::ai::{Habits, Opponent};
use crate::core::{
    Battle, BySeat, Deployment, Layout, Phase, Record, Refusal, Sea, Seat, SeatView, Status,
};
use crate::session::{Checked, CommandError};
use crate::store::LiveGame;

const MOST_UNDOS: usize = 100;

pub struct Match {
    pub game: LiveGame,
    pub is_practice: bool,
    /// At one screen: whether the person who is to deploy has yet to say that they are alone.
    pub is_curtained: bool,
    /// Whether its file is worth writing again for the sake of the clock and the log alone.
    pub is_kept: bool,
    pub has_changed: bool,
    /// The player's accuracy in the game before, once this one is over.
    pub previous_accuracy: Option<f64>,
    /// Worked out from `game.studied` when it is first needed.
    habits: Option<Habits>,
    /// The clock's reading when time was last added to the record, if it is running.
    running_since: Option<Duration>,
}

impl Match {
    pub fn new(game: impl Into<LiveGame>) -> Self {
        Self {
            game: game.into(),
            is_practice: false,
            is_curtained: false,
            is_kept: false,
            has_changed: false,
            previous_accuracy: None,
            habits: None,
            running_since: None,
        }
    }

    pub fn resumed(game: LiveGame) -> Self {
        let mut resumed = Self { is_kept: !game.is_old, ..Self::new(game) };
        resumed.is_curtained = resumed.is_deploying_in_secret();
        resumed
    }

    pub const fn record(&self) -> &Record {
        &self.game.record
    }

    pub const fn phase(&self) -> Phase {
        self.record().phase()
    }

    pub fn is_at_one_screen(&self) -> bool {
        self.record().setup.is_at_one_screen()
    }

    pub fn is_deploying_in_secret(&self) -> bool {
        self.is_at_one_screen() && self.phase() == Phase::Deployment
    }

    /// Whether the fleet that is being deployed is still the one that the other person has seen.
    pub fn has_seen_layout(&self) -> bool {
        self.record().setup.earlier_wins != BySeat::default() && self.game.undo.is_empty()
    }

    /// The seat that commands are given for.
    pub fn seat(&self) -> Seat {
        match self.record().battle.status() {
            Status::Deploying(seat) | Status::ToFire(seat) if self.is_at_one_screen() => seat,
            _ => Seat::One,
        }
    }

    /// This is the one place that decides which fleet a screen may show.
    pub fn view(&self) -> SeatView {
        let is_alone =
            !self.is_at_one_screen() || (self.phase() == Phase::Deployment && !self.is_curtained);
        if is_alone {
            self.record().view(self.seat())
        } else {
            self.record().public_view(self.seat())
        }
    }

    /// The fleet of the seat that commands are given for, unless the other could see it too.
    pub fn own_fleet(&self) -> Checked<&Deployment> {
        if self.is_at_one_screen() && self.phase() == Phase::Battle {
            return Err(CommandError::FleetsHidden);
        }
        Ok(&self.record().secrets.fleets[self.seat()])
    }

    /// The fleet that is being deployed.
    pub fn deploying(&self) -> Checked<&Deployment> {
        match self.phase() {
            _ if self.is_practice => Err(CommandError::Practising),
            Phase::Deployment => self.own_fleet(),
            Phase::Battle => Err(CommandError::NotDeploying),
            Phase::Over => Err(Refusal::Over.into()),
        }
    }

    /// The battle, if it is under way.
    pub fn fighting(&self) -> Checked<&Battle> {
        match self.phase() {
            Phase::Deployment => Err(CommandError::NotBegun),
            Phase::Battle => Ok(&self.record().battle),
            Phase::Over if self.is_practice => Err(CommandError::Practising),
            Phase::Over => Err(Refusal::Over.into()),
        }
    }

    /// Puts `fleet` in place of the one that is being deployed, as a step that can be undone.
    pub fn redeploy(&mut self, fleet: Deployment) {
        let (seat, game) = (self.seat(), &mut self.game);
        if fleet != game.record.secrets.fleets[seat] {
            game.undo.push(std::mem::replace(&mut game.record.secrets.fleets[seat], fleet));
            game.undo.drain(..game.undo.len().saturating_sub(MOST_UNDOS));
        }
    }

    pub fn undo(&mut self) {
        let seat = self.seat();
        if let Some(fleet) = self.game.undo.pop() {
            self.game.record.secrets.fleets[seat] = fleet;
        }
    }

    /// Whether the computer in this game would make use of the player's earlier layouts.
    pub fn can_learn(&self) -> bool {
        // In practice, the layout under fire is one of those.
        self.record().setup.controllers.two.computer() == Some(Opponent::Admiral)
            && !self.is_practice
    }

    /// What the Admiral makes of the layouts that `past` gives. They are fixed at the first call
    /// and saved, so that the battle goes on alike whatever becomes of the history.
    pub fn habits(&mut self, past: impl FnOnce() -> Vec<(Sea, Layout)>) -> Habits {
        let (sea, studied) = (self.record().sea(), self.game.studied.get_or_insert_with(past));
        self.habits.get_or_insert_with(|| Habits::learn(sea, studied)).clone()
    }

    /// Makes a person's `step`, and all that follows from it, on a copy: a refusal leaves no trace.
    pub fn play(
        &mut self,
        habits: &Habits,
        step: impl FnOnce(&mut Record) -> Result<(), Refusal>,
    ) -> Checked {
        let mut record = self.record().clone();
        step(&mut record)?;
        record.advance(habits)?;
        self.game.record = record;
        self.game.undo.clear();
        self.game.marks.clear();
        Ok(())
    }

    pub fn played(&self, now: Duration) -> Duration {
        let unrecorded = self.running_since.map(|since| now.saturating_sub(since));
        self.game.record.played.saturating_add(unrecorded.unwrap_or_default())
    }

    /// Brings the record's time up to date, then lets it run or stops it.
    pub fn run_clock(&mut self, now: Duration, running: bool) {
        self.game.record.played = self.played(now);
        self.running_since = (running && self.phase() == Phase::Battle).then_some(now);
    }
}
