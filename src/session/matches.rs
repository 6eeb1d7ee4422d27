//! One battle in play: its record, its undo steps, its curtain and its clock.

use std::time::Duration;

use crate::core::ai::{Habits, Opponent};
use crate::core::campaign::{Honours, Mission};
use crate::core::coach::GradedTurn;
use crate::core::{
    Battle, BySeat, Cell, Controller, Deployment, Mark, Marks, Need, Phase, Policy, Record,
    Refusal, Seat, SeatView, Status, layouts_in, search_in,
};
use crate::session::stopwatch::Stopwatch;
use crate::session::{Checked, CommandError, Drill, Subject};
use crate::store::{SavedBattle, mission};

const MOST_UNDOS: usize = 100;

pub struct Match {
    saved: SavedBattle,
    practice: Option<Practice>,
    /// At one screen: whether the person who is to deploy has yet to say that they are alone.
    is_curtained: bool,
    /// The ships of the game that was set aside for this one, which `init … keep` takes over.
    inherited: Option<Deployment>,
    honours: Honours,
    /// Worked out from `saved.studied` when it is first needed.
    habits: Option<Habits>,
    stopwatch: Stopwatch,
}

/// Where a practice game was taken from.
#[derive(Clone)]
pub struct Practice {
    pub source: (Record, Subject),
    pub turn: usize,
    pub drill: Option<Drill>,
}

impl Match {
    pub fn new(saved: impl Into<SavedBattle>) -> Self {
        let (practice, inherited, honours, habits, stopwatch) = Default::default();
        let saved = saved.into();
        Self { saved, practice, is_curtained: false, inherited, honours, habits, stopwatch }
    }

    pub fn resumed(saved: SavedBattle) -> Self {
        let resumed = Self::new(saved);
        Self { is_curtained: resumed.is_deploying_in_secret(), ..resumed }
    }

    pub fn for_practice(record: Record, practice: Practice) -> Self {
        Self { practice: Some(practice), ..Self::new(record) }
    }

    pub fn inheriting(self, inherited: Option<Deployment>) -> Self {
        Self { inherited, ..self }
    }

    pub const fn saved(&self) -> &SavedBattle {
        &self.saved
    }

    pub const fn record(&self) -> &Record {
        &self.saved.record
    }

    /// The record, for the session's bookkeeping. Moves go through [`Self::play`].
    pub const fn record_mut(&mut self) -> &mut Record {
        &mut self.saved.record
    }

    pub const fn phase(&self) -> Phase {
        self.record().phase()
    }

    pub const fn policy(&self) -> Policy {
        self.record().setup.policy()
    }

    pub const fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    pub fn mission(&self) -> Option<&'static Mission> {
        mission(self.record().setup.mode.mission()?.number)
    }

    /// What the game earned, once it is over.
    pub const fn honours(&self) -> &Honours {
        &self.honours
    }

    pub fn award(&mut self, honours: Honours) {
        self.honours = honours;
    }

    /// Whether ending the game now would leave a battle in the history. A mission or a hunt needs a move.
    pub fn is_fought(&self) -> bool {
        self.phase() == Phase::Battle && (self.policy().has_own_rules || self.saved.has_moves())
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

    pub fn played(&self, now: Duration) -> Duration {
        self.stopwatch.read(self.record().played, now)
    }

    pub fn run_clock(&mut self, now: Duration, running: bool) {
        let running = running && self.phase() == Phase::Battle;
        self.stopwatch.run(&mut self.saved.record.played, now, running);
    }
}

/// Deploying.
impl Match {
    fn is_at_one_screen(&self) -> bool {
        self.record().setup.is_at_one_screen()
    }

    pub fn is_deploying_in_secret(&self) -> bool {
        self.is_at_one_screen() && self.phase() == Phase::Deployment
    }

    pub const fn is_curtained(&self) -> bool {
        self.is_curtained
    }

    pub const fn set_curtain(&mut self, is_down: bool) {
        self.is_curtained = is_down;
    }

    /// Whether a fleet is on the screen that the other person must not see.
    pub fn shows_a_secret(&self) -> bool {
        self.is_deploying_in_secret() && !self.is_curtained && !self.fleet().placed().is_empty()
    }

    fn fleet(&self) -> &Deployment {
        &self.record().secrets.fleets[self.seat()]
    }

    /// The fleet of the seat that commands are given for, unless the other could see it too.
    pub fn own_fleet(&self) -> Checked<&Deployment> {
        if self.is_at_one_screen() && self.phase() == Phase::Battle {
            return Err(CommandError::FleetsHidden);
        }
        Ok(self.fleet())
    }

    /// The fleet that is being deployed.
    pub fn deploying(&self) -> Checked<&Deployment> {
        match self.phase() {
            _ if self.practice.is_some() => Err(CommandError::Practising),
            Phase::Deployment if self.record().battle.is_ready(self.seat()) => {
                Err(CommandError::FleetSealed)
            }
            Phase::Deployment => self.own_fleet(),
            Phase::Battle => Err(CommandError::NotDeploying),
            Phase::Over => Err(Refusal::Over.into()),
        }
    }

    /// The ships that may go on into another game. Between two people they may be the other's.
    pub fn ships_to_carry(&self) -> Option<Deployment> {
        let placed = self.deploying().ok().filter(|it| !it.placed().is_empty());
        placed.or(self.inherited.as_ref()).filter(|_| !self.is_at_one_screen()).cloned()
    }

    /// Whether the fleet that is being deployed is still as a rematch placed it.
    pub fn has_last_layout(&self) -> bool {
        self.saved.undo.is_empty() && self.fleet().left_to_place().is_empty()
    }

    /// Whether the fleet that is being deployed is still the one that the other person has seen.
    pub fn has_seen_layout(&self) -> bool {
        self.record().setup.earlier_wins != BySeat::default()
            && self.saved.undo.is_empty()
            && !self.fleet().placed().is_empty()
    }

    /// Puts `fleet` in place of the one that is being deployed, as a step that can be undone.
    pub fn redeploy(&mut self, fleet: Deployment) {
        let (seat, saved) = (self.seat(), &mut self.saved);
        if fleet != saved.record.secrets.fleets[seat] {
            saved.undo.push(std::mem::replace(&mut saved.record.secrets.fleets[seat], fleet));
            saved.undo.drain(..saved.undo.len().saturating_sub(MOST_UNDOS));
            self.inherited = None;
        }
    }

    /// Places the ships that are left, or all anew. Returns how many were placed.
    pub fn deploy_at_random(&mut self) -> Checked<usize> {
        let mut fleet = self.deploying()?.clone();
        let rng = &mut self.record().fleet_stream(self.seat(), self.saved.draws);
        // A ship that has run aground must not leave the rest where the other person saw them.
        let is_anew = fleet.left_to_place().is_empty() || self.has_seen_layout();
        let ships = if is_anew { fleet.reshuffle(rng) } else { fleet.fill(rng) }?;
        self.saved.draws = self.saved.draws.wrapping_add(1);
        self.redeploy(fleet);
        Ok(ships.len())
    }

    /// Lets `undo` bring back the ships of the game before.
    pub fn offer_by_undo(&mut self, fleet: Deployment) {
        self.saved.undo.push(fleet);
    }

    pub fn can_undo(&self) -> bool {
        !self.saved.undo.is_empty()
    }

    pub fn undo(&mut self) {
        let seat = self.seat();
        if let Some(fleet) = self.saved.undo.pop() {
            self.saved.record.secrets.fleets[seat] = fleet;
        }
    }

    pub fn allow_coaching(&mut self, is_allowed: bool) {
        self.saved.record.setup.coaching = is_allowed;
    }

    /// Returns whether the game could take another opponent.
    pub fn change_opponent(&mut self, opponent: Opponent) -> bool {
        let is_open = self.phase() == Phase::Deployment && self.policy().is_rated;
        if is_open {
            self.saved.record.setup.controllers.two = Controller::Computer(opponent);
        }
        is_open
    }
}

/// Fighting.
impl Match {
    /// The battle, if it is under way.
    pub fn fighting(&self) -> Checked<&Battle> {
        match self.phase() {
            Phase::Deployment => Err(CommandError::NotBegun),
            Phase::Battle => Ok(&self.record().battle),
            Phase::Over if self.practice.is_some() => Err(CommandError::Practising),
            Phase::Over => Err(Refusal::Over.into()),
        }
    }

    /// The battle, if it is the turn of the seat that commands are given for.
    pub fn on_turn(&self) -> Checked<&Battle> {
        let battle = self.fighting()?;
        let is_on_turn = battle.awaiting() == Need::Order(self.seat());
        if is_on_turn { Ok(battle) } else { Err(CommandError::TheirMove) }
    }

    /// What the person whose move it is has pencilled, on cells that can still be fired at.
    pub fn notes(&self) -> Marks {
        self.saved.notes[self.seat()].within(self.record().battle.seen_by(self.seat()).targets())
    }

    pub fn note(&mut self, cell: Cell, note: Option<Mark>) {
        let seat = self.seat();
        self.saved.notes[seat] = self.saved.notes[seat].changed(cell.into(), note);
    }

    pub fn mark(&mut self, cells: Vec<Cell>) {
        self.saved.marks = cells;
    }

    /// After a move, the fleet's undo steps and a salvo's marks are of no more use.
    pub fn forget_preparations(&mut self) {
        (self.saved.undo, self.saved.marks) = Default::default();
    }

    pub const fn mark_assisted(&mut self) {
        self.saved.record.assisted = true;
    }

    /// What the Admiral makes of the games that `past` gives, if it learns in this game. Their
    /// layouts are fixed at the first call and saved, so that the battle goes on alike whatever
    /// becomes of the history. The searches serve only to deploy, which follows that call at once.
    pub fn habits(&mut self, past: impl FnOnce() -> Vec<Record>) -> Option<Habits> {
        let opponent = self.record().setup.controllers.two.computer();
        opponent.filter(|&it| it == Opponent::Admiral && self.policy().is_rated)?;
        let (sea, games) =
            (self.record().sea(), self.saved.studied.is_none().then(past).unwrap_or_default());
        let studied = self.saved.studied.get_or_insert_with(|| layouts_in(&games));
        let learn = || Habits::learn(sea, studied).with_search(search_in(&games, sea));
        Some(self.habits.get_or_insert_with(learn).clone())
    }

    /// Makes a person's `step`, and all that follows from it, on a copy: a refusal leaves no trace.
    /// Returns the battle as it was.
    pub fn play(
        &mut self,
        habits: &Habits,
        step: impl FnOnce(&mut Record) -> Result<(), Refusal>,
    ) -> Checked<Battle> {
        let mut record = self.record().clone();
        step(&mut record)?;
        record.advance(habits)?;
        record.grade_from(self.record().battle.turns().len());
        Ok(std::mem::replace(&mut self.saved.record, record).battle)
    }

    /// Grades the first move of a drill, once.
    pub fn grade_drill(&mut self) -> Option<Drill> {
        let practice = self.practice.as_mut()?;
        let drill = practice.drill.as_mut().filter(|drill| drill.answer.is_none())?;
        drill.answer = GradedTurn::of(&self.saved.record.battle, practice.turn);
        drill.was_helped = self.saved.record.assisted;
        Some(drill.clone())
    }

    /// Goes back to `earlier`, from which the battle takes the course that the other side knows.
    /// Returns whether anything was undone.
    pub fn rewind(&mut self, earlier: Battle) -> bool {
        let record = &mut self.saved.record;
        record.secrets.sealed.one.take_if(|_| !earlier.is_ready(Seat::One));
        record.ended.take_if(|_| earlier.phase() != Phase::Over);
        std::mem::replace(&mut record.battle, earlier) != record.battle
    }
}
