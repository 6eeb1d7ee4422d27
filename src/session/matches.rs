//! One game in play: its record, its undo steps, its log and its clock.

use std::time::Duration;

use jiff::Timestamp;

use crate::core::ai::{Habits, Opponent};
use crate::core::campaign::{Honours, Mission};
use crate::core::{
    Battle, BySeat, Deployment, Mode, Need, Phase, Record, Refusal, Seat, SeatView, Status,
    layouts_in, search_in,
};
use crate::net::{ProtocolState, Request, Standing, own_moves};
use crate::session::link::{Link, LinkView};
use crate::session::{Checked, CommandError};
use crate::store::{LiveGame, LiveGames, mission};

const MOST_UNDOS: usize = 100;

pub struct Match {
    pub game: LiveGame,
    pub link: Option<Link>,
    pub is_practice: bool,
    /// At one screen: whether the person who is to deploy has yet to say that they are alone.
    pub is_curtained: bool,
    /// Whether its file is worth writing again for the sake of the clock and the log alone.
    pub is_kept: bool,
    pub has_changed: bool,
    /// Once it is over.
    pub honours: Honours,
    /// Worked out from `game.studied` when it is first needed.
    habits: Option<Habits>,
    /// The clock's reading when time was last added to the record, if it is running.
    running_since: Option<Duration>,
}

impl Match {
    pub fn new(game: impl Into<LiveGame>) -> Self {
        Self {
            game: game.into(),
            link: None,
            is_practice: false,
            is_curtained: false,
            is_kept: false,
            has_changed: false,
            honours: Honours::default(),
            habits: None,
            running_since: None,
        }
    }

    pub fn resumed(game: LiveGame) -> Self {
        let mut resumed = Self { is_kept: !game.is_old, ..Self::new(game) };
        resumed.is_curtained = resumed.is_deploying_in_secret();
        let name = resumed
            .record()
            .setup
            .controllers
            .one
            .person()
            .map(|it| it.name.clone())
            .unwrap_or_default();
        resumed.link = resumed
            .game
            .connection
            .clone()
            .map(|connection| Link::new(ProtocolState::new(connection, name)));
        let view = resumed.view();
        let verdict = view.battle.revealed_fleet(Seat::Two).map(|_| view.verdict());
        resumed.link.iter_mut().for_each(|link| link.verdict_told = verdict);
        resumed
    }

    pub const fn record(&self) -> &Record {
        &self.game.record
    }

    pub const fn phase(&self) -> Phase {
        self.record().phase()
    }

    pub const fn mode(&self) -> Mode {
        self.record().setup.mode
    }

    pub fn mission(&self) -> Option<&'static Mission> {
        mission(self.mode().mission()?.number)
    }

    /// Whether it is a mission or a hunt in which the player has yet to fire or to be helped, so
    /// that nothing is lost with it.
    pub fn is_untouched(&self) -> bool {
        self.mode() != Mode::Battle
            && self.record().battle.turns_by(Seat::One) == 0
            && !self.record().assisted
            && self.game.notes == BySeat::default()
    }

    /// Not a first try at a hunt, as that would show its fleet and lose the day.
    pub fn can_be_abandoned(&self) -> bool {
        self.link.is_none()
            && self.phase() == Phase::Battle
            && !self.is_untouched()
            && !self.mode().hunt().is_some_and(|hunt| hunt.counts)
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
            _ if self.is_in_lobby() => Err(CommandError::NobodyYet),
            Phase::Deployment if self.record().battle.seal(self.seat()).is_some() => {
                Err(CommandError::FleetSealed)
            }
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

    /// The battle, if it is the turn of the seat that commands are given for.
    pub fn on_turn(&self) -> Checked<&Battle> {
        let battle = self.fighting()?;
        if battle.awaiting() == Need::Order(self.seat()) {
            Ok(battle)
        } else {
            Err(CommandError::TheirMove)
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
            && self.mode() == Mode::Battle
    }

    /// What the Admiral makes of the games that `past` gives. Their layouts are fixed at the first
    /// call and saved, so that the battle goes on alike whatever becomes of the history. The
    /// searches serve only to deploy, which follows that call at once.
    pub fn habits(&mut self, past: impl FnOnce() -> Vec<Record>) -> Habits {
        let (sea, games) =
            (self.record().sea(), self.game.studied.is_none().then(past).unwrap_or_default());
        let studied = self.game.studied.get_or_insert_with(|| layouts_in(&games));
        let learn = || Habits::learn(sea, studied).with_search(search_in(&games, sea));
        self.habits.get_or_insert_with(learn).clone()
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
        record.grade_from(self.record().battle.turns().len());
        let before = std::mem::replace(&mut self.game.record, record).battle;
        if let Some(link) = &mut self.link {
            link.protocol.tell(own_moves(&before, &self.game.record.battle), &self.game.record);
        }
        Ok(())
    }

    /// Hands it to the store, if it has changed and is unfinished.
    pub fn save(&mut self, store: &mut LiveGames, now: Timestamp) {
        self.link.iter_mut().for_each(|link| link.protocol.prepare_save());
        let connection = self.link.as_ref().and_then(|link| link.protocol.connection());
        if connection != self.game.connection.as_ref() {
            (self.game.connection, self.has_changed) = (connection.cloned(), true);
        }
        let is_unfinished = match self.record().setup.is_remote() {
            true if self.game.connection.is_some() => true,
            // A battle with KDE is saved so that a crash leaves it in the history.
            true => {
                self.link.is_some()
                    && self.phase() == Phase::Battle
                    && self.record().ended.is_none()
            }
            false => self.record().ended.is_none(),
        };
        if std::mem::take(&mut self.has_changed) && is_unfinished {
            self.is_kept = true;
            store.save(&self.game, now);
        }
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

/// For a game over a network.
impl Match {
    pub fn link_view(&self) -> Option<LinkView> {
        self.link.as_ref().map(|link| link.view(&self.record().battle))
    }

    pub fn linked(&self) -> Checked<Standing> {
        self.link.as_ref().map(|link| link.protocol.standing()).ok_or(CommandError::NotConnected)
    }

    /// Whether its first game has yet to be dealt.
    pub fn is_in_lobby(&self) -> bool {
        self.linked().is_ok_and(|standing| !standing.has_game)
    }

    /// Whether it is over, and neither side is owed anything.
    pub fn is_settled(&self) -> bool {
        let connection = self.link.as_ref().and_then(|link| link.protocol.connection());
        connection.is_some_and(|connection| connection.is_settled(&self.record().battle))
    }

    /// Only a side that is owed something must be told, however long it is away.
    pub fn parting_request(&self) -> Request {
        if self.is_settled() { Request::SayGoodbye } else { Request::Leave }
    }

    /// Leaves the game here to be looked at, and returns a copy that has its connection and its file.
    pub fn take_link(&mut self) -> Option<Self> {
        let link = Some(self.link.take()?);
        let game = self.game.clone();
        self.game.connection = None;
        Some(Self { link, ..Self::new(game) })
    }

    pub fn request(&mut self, request: Request) {
        self.link.as_mut().into_iter().for_each(|link| link.protocol.grant(request.clone()));
    }

    /// Whether it has ended here, and so is to be closed.
    pub fn is_gone(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_gone)
    }

    pub fn is_replaced(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_replaced)
    }

    /// Goes back to `earlier`, from which the battle takes the course that the other side knows.
    pub fn rewind(&mut self, earlier: Battle) {
        let record = &mut self.game.record;
        if record.battle != earlier {
            record.secrets.sealed.one.take_if(|_| earlier.seal(Seat::One).is_none());
            record.ended.take_if(|_| earlier.phase() != Phase::Over);
            record.battle = earlier;
            self.link
                .iter_mut()
                .for_each(|link| (link.verdict_told, link.over_since) = (None, None));
        }
    }

    /// Hints and odds are on only if both sides allow them.
    pub fn settle_coaching(&mut self) {
        self.game.record.setup.coaching =
            self.linked().is_ok_and(|it| it.allows_coaching == [true; 2].into());
    }

    /// With the next game on the same link. The log goes on, for the sake of its chat.
    pub fn play_on_with(&mut self, record: Record) {
        (self.game.record, self.game.undo, self.game.marks) = (record, Vec::new(), Vec::new());
        self.game.notes = BySeat::default();
        self.game.log.hold_nothing_back();
        self.link.iter_mut().for_each(|link| (link.verdict_told, link.over_since) = (None, None));
        self.running_since = None;
        self.settle_coaching();
    }
}
