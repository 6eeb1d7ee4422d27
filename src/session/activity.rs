//! One thing that the player has open, with its log, its file and any connection.

use std::time::Duration;

use jiff::Timestamp;

use crate::core::voyage::Awaited;
use crate::core::{Cell, Controller, Mark, Person, Phase, Record, Rules, Seat, SeatView};
use crate::net::{Heard, Presence, ProtocolState, Request, Stage, Standing};
use crate::session::link::{Link, LinkView};
use crate::session::matches::Match;
use crate::session::{Checked, CommandError, PuzzleError, Sailing, Solving, VoyageError};
use crate::store::{GameInfo, INVITATION_LIFE, LiveGame, LiveGames, Lobby, Log, SavedState};

/// How long a game that has ended goes on trying to tell the other side.
const FAREWELL_PATIENCE: Duration = Duration::from_hours(30 * 24);

/// Each kind of thing that there is to do.
pub enum Content {
    Lobby(Lobby),
    Battle(Box<Match>),
    Puzzle(Box<Solving>),
    Voyage(Box<Sailing>),
}

impl From<Solving> for Content {
    fn from(puzzle: Solving) -> Self {
        Self::Puzzle(Box::new(puzzle))
    }
}

impl From<Sailing> for Content {
    fn from(voyage: Sailing) -> Self {
        Self::Voyage(Box::new(voyage))
    }
}

impl From<Match> for Content {
    fn from(battle: Match) -> Self {
        Self::Battle(Box::new(battle))
    }
}

impl Content {
    fn restored(state: SavedState) -> Self {
        match state {
            SavedState::Lobby(lobby) => Self::Lobby(lobby),
            SavedState::Battle(battle) => Match::resumed(*battle).into(),
            SavedState::Puzzle(puzzle) => Solving::new(*puzzle).into(),
            SavedState::Voyage(voyage) => Sailing::new(*voyage).into(),
        }
    }

    fn saved(&self) -> SavedState {
        match self {
            Self::Lobby(lobby) => SavedState::Lobby(lobby.clone()),
            Self::Battle(battle) => SavedState::Battle(Box::new(battle.saved().clone())),
            Self::Puzzle(puzzle) => SavedState::Puzzle(Box::new(puzzle.saved().clone())),
            Self::Voyage(voyage) => SavedState::Voyage(Box::new(voyage.saved().clone())),
        }
    }

    /// `None` for what is never played over a network.
    fn stage(&self) -> Option<Stage<'_>> {
        match self {
            Self::Lobby(lobby) => Some(Stage::Lobby(lobby.fleet.sea().rules)),
            Self::Battle(battle) => Some(Stage::Battle(&battle.record().battle)),
            _ => None,
        }
    }
}

pub struct Activity {
    content: Content,
    info: GameInfo,
    link: Option<Link>,
    /// Whether the activity has a file, which is worth writing again for the clock and the log alone.
    is_kept: bool,
    has_changed: bool,
}

impl Activity {
    pub fn new(content: impl Into<Content>, now: Timestamp) -> Self {
        let info = GameInfo { begun: now, saved: now, ..GameInfo::default() };
        Self { content: content.into(), info, link: None, is_kept: false, has_changed: false }
    }

    pub fn lobby(lobby: Lobby, link: Link, now: Timestamp) -> Self {
        let mut activity = Self { link: Some(link), ..Self::new(Content::Lobby(lobby), now) };
        activity.info.lapses = now.checked_add(INVITATION_LIFE).ok();
        activity
    }

    pub fn resumed(game: LiveGame) -> Self {
        let name = game.people().first().map(|it| it.name.clone()).unwrap_or_default();
        let view = game.record().map(|record| record.view(Seat::One));
        let revealed = view.filter(|view| view.battle.revealed_fleet(Seat::Two).is_some());
        let link = game.info.connection.clone().map(|connection| {
            Link::new(ProtocolState::new(connection, name)).judged(revealed.map(|it| it.verdict()))
        });
        let (content, info) =
            (Content::restored(game.state), GameInfo { stays_off: false, ..game.info });
        Self { content, is_kept: !info.is_old, info, link, has_changed: false }
    }

    pub const fn content(&self) -> &Content {
        &self.content
    }

    pub fn battle(&self) -> Checked<&Match> {
        match &self.content {
            Content::Lobby(_) => Err(CommandError::NobodyYet),
            Content::Battle(battle) => Ok(battle),
            Content::Puzzle(_) => Err(PuzzleError::OnView.into()),
            Content::Voyage(_) => Err(VoyageError::OnView.into()),
        }
    }

    /// The activity is written with the next save.
    pub fn battle_mut(&mut self) -> Checked<&mut Match> {
        self.has_changed = true;
        match &mut self.content {
            Content::Lobby(_) => Err(CommandError::NobodyYet),
            Content::Battle(battle) => Ok(battle),
            Content::Puzzle(_) => Err(PuzzleError::OnView.into()),
            Content::Voyage(_) => Err(VoyageError::OnView.into()),
        }
    }

    pub fn puzzle(&self) -> Checked<&Solving> {
        if let Content::Puzzle(puzzle) = &self.content {
            Ok(puzzle)
        } else {
            Err(PuzzleError::NoneOnView.into())
        }
    }

    /// The activity is written with the next save.
    pub fn puzzle_mut(&mut self) -> Checked<&mut Solving> {
        let Content::Puzzle(puzzle) = &mut self.content else {
            return Err(PuzzleError::NoneOnView.into());
        };
        self.has_changed = true;
        Ok(puzzle)
    }

    pub fn sailing(&self) -> Checked<&Sailing> {
        let Content::Voyage(voyage) = &self.content else {
            return Err(VoyageError::NoneOnView.into());
        };
        Ok(voyage)
    }

    /// The activity is written with the next save.
    pub fn sailing_mut(&mut self) -> Checked<&mut Sailing> {
        let Content::Voyage(voyage) = &mut self.content else {
            return Err(VoyageError::NoneOnView.into());
        };
        self.has_changed = true;
        Ok(voyage)
    }

    /// Pencils on the waters that the player fires at.
    pub fn note(&mut self, cell: Cell, note: Option<Mark>) -> Checked {
        match self.sailing_mut() {
            Ok(voyage) => voyage.note(cell, note),
            Err(_) => self.battle_mut()?.note(cell, note),
        }
        Ok(())
    }

    pub fn record(&self) -> Option<&Record> {
        self.battle().ok().map(Match::record)
    }

    pub fn view(&self) -> Option<SeatView> {
        self.battle().ok().map(Match::view)
    }

    /// `None` where there is no battle.
    pub fn phase(&self) -> Option<Phase> {
        self.record().map(Record::phase)
    }

    /// `None` for what is no battle, and leads to none.
    pub fn rules(&self) -> Option<Rules> {
        match &self.content {
            Content::Lobby(lobby) => Some(lobby.fleet.sea().rules),
            _ => self.record().map(Record::rules),
        }
    }

    pub fn id(&self) -> &str {
        match &self.content {
            Content::Lobby(lobby) => &lobby.id,
            Content::Battle(battle) => &battle.record().id,
            Content::Puzzle(puzzle) => &puzzle.saved().id,
            Content::Voyage(voyage) => &voyage.saved().id,
        }
    }

    pub fn file(&self) -> String {
        self.info.file(self.id())
    }

    pub const fn info(&self) -> &GameInfo {
        &self.info
    }

    pub const fn log_mut(&mut self) -> &mut Log {
        &mut self.info.log
    }

    pub fn is_practice(&self) -> bool {
        self.battle().is_ok_and(|battle| battle.practice().is_some())
    }

    /// Whether the activity is one of the player's unfinished games.
    pub fn is_unfinished(&self) -> bool {
        match (&self.link, &self.content) {
            (Some(link), _) => !link.is_gone() && !self.is_spent(),
            (None, Content::Lobby(_)) => false,
            (None, Content::Battle(battle)) => {
                battle.policy().is_stored
                    && battle.phase() != Phase::Over
                    && battle.saved().is_begun()
            }
            (None, Content::Puzzle(puzzle)) => {
                puzzle.attempt().is_begun() && !puzzle.attempt().is_solved()
            }
            (None, Content::Voyage(sailing)) => sailing.voyage().awaited() != Awaited::Over,
        }
    }

    /// Gives the first seat to the same player under another name or key.
    pub fn take_name(&mut self, player: Person) {
        match &mut self.content {
            Content::Lobby(lobby) => lobby.player = player,
            Content::Battle(battle) => {
                battle.record_mut().setup.controllers.one = Controller::Person(player)
            }
            Content::Puzzle(puzzle) => puzzle.take_name(player),
            Content::Voyage(voyage) => voyage.take_name(player),
        }
    }

    pub fn run_clock(&mut self, now: Duration, running: bool) {
        match &mut self.content {
            Content::Lobby(_) | Content::Voyage(_) => {}
            Content::Battle(battle) => battle.run_clock(now, running),
            Content::Puzzle(puzzle) => puzzle.run_clock(now, running),
        }
    }

    /// The activity is written with the next save.
    pub const fn mark_changed(&mut self) {
        self.has_changed = true;
    }

    /// Has the clock and the log saved, if the activity has a file already.
    pub const fn checkpoint(&mut self) {
        self.has_changed |= self.is_kept;
    }

    pub const fn is_kept(&self) -> bool {
        self.is_kept
    }

    fn is_worth_saving(&self) -> bool {
        match &self.content {
            _ if self.info.connection.is_some() => true,
            Content::Lobby(_) => false,
            Content::Battle(battle) => {
                let record = battle.record();
                // A battle with KDE is saved only so that a crash leaves it in the history.
                let is_idle = record.setup.is_remote()
                    && (self.link.is_none() || record.phase() != Phase::Battle);
                record.setup.policy().is_stored && record.ended.is_none() && !is_idle
            }
            Content::Puzzle(puzzle) => !puzzle.attempt().is_solved(),
            Content::Voyage(_) => self.is_unfinished(),
        }
    }

    /// Hands the activity to the store, if it has changed and can be gone on with.
    pub fn save(&mut self, store: &mut LiveGames, now: Timestamp) {
        self.link.iter_mut().for_each(|link| link.protocol.prepare_save());
        let connection = self.link.as_ref().and_then(|link| link.protocol.connection());
        if connection != self.info.connection.as_ref() {
            (self.info.connection, self.has_changed) = (connection.cloned(), true);
        }
        if std::mem::take(&mut self.has_changed) && self.is_worth_saving() {
            (self.is_kept, self.info.saved) = (true, now);
            store.save(LiveGame { state: self.content.saved(), info: self.info.clone() });
        }
    }
}

/// For a game over a network.
impl Activity {
    pub const fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    pub const fn link_mut(&mut self) -> Option<&mut Link> {
        self.link.as_mut()
    }

    pub fn link_view(&self) -> Option<LinkView> {
        self.link.as_ref().map(|link| link.view(self.record().map(|record| &record.battle)))
    }

    pub fn standing(&self) -> Checked<Standing> {
        self.link.as_ref().map(|link| link.protocol.standing()).ok_or(CommandError::NotConnected)
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self.content, Content::Lobby(_))
    }

    /// The next thing that has come, within so many more `signals`.
    pub fn next_heard(&mut self, now: Duration, signals: &mut usize) -> Option<Heard> {
        let heard = self.link.as_mut()?.next(self.content.stage()?, now, signals)?;
        self.has_changed = true;
        Some(heard)
    }

    pub fn request(&mut self, request: Request) {
        if let Some(link) = &mut self.link {
            link.protocol.grant(request);
        }
    }

    /// Drops the connection that there is, and makes `link` in its place.
    pub fn reconnect(&mut self, link: Link) {
        self.link = Some(link);
    }

    pub const fn mute(&mut self, is_muted: bool) {
        (self.info.is_muted, self.has_changed) = (is_muted, true);
    }

    /// The game connects again only when the player resumes it.
    pub const fn stay_off(&mut self) {
        (self.info.stays_off, self.has_changed) = (true, true);
    }

    /// Whether the battle is over, and neither side is owed anything.
    pub fn is_settled(&self) -> bool {
        let connection = self.link.as_ref().and_then(|link| link.protocol.connection());
        connection.zip(self.record()).is_some_and(|(it, record)| it.is_settled(&record.battle))
    }

    /// Whether the battle is over, and leaving it would keep nobody waiting.
    pub fn is_spent(&self) -> bool {
        let is_idle =
            |it: Standing| it.presence == Presence::Here && it.wants_rematch == [false; 2].into();
        self.is_settled()
            || (self.phase() == Some(Phase::Over) && self.standing().is_ok_and(is_idle))
    }

    /// Whether the game has ended here. It may yet have to tell the other side.
    pub fn is_gone(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_gone)
    }

    /// Whether another copy of this side has taken the seat.
    pub fn is_replaced(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_replaced)
    }

    /// Ends the game here. Only a side that is owed something must be told, however long it is away.
    pub fn say_farewell(&mut self, now: Timestamp) {
        if !self.is_gone() {
            self.request(if self.is_settled() { Request::SayGoodbye } else { Request::Leave });
        }
        (self.info.lapses, self.has_changed) = (now.checked_add(FAREWELL_PATIENCE).ok(), true);
    }

    /// Leaves the game here to be looked at, and returns a copy that has its connection and its file.
    pub fn take_link(&mut self) -> Option<Self> {
        let (link, info) = (Some(self.link.take()?), self.info.clone());
        self.info.connection = None;
        let content = Content::restored(self.content.saved());
        Some(Self { content, info, link, is_kept: true, has_changed: false })
    }

    /// Hints and odds are on only if both sides allow them.
    pub fn settle_coaching(&mut self) {
        let is_agreed = self.standing().is_ok_and(|it| it.allows_coaching == [true; 2].into());
        self.battle_mut().into_iter().for_each(|battle| battle.allow_coaching(is_agreed));
    }

    /// Goes on to the next battle on the same link. The log stays, for the sake of its chat.
    pub fn play_on_with(&mut self, battle: Match) {
        self.content = battle.into();
        self.info.log.hold_nothing_back();
        self.link.iter_mut().for_each(Link::forget_verdict);
        self.settle_coaching();
    }
}
