//! What the session needs of a protocol, ours or KDE's.

use std::time::Duration;

use crate::core::{Avatar, BySeat, Event, Record};
use crate::net::{Allowance, Heard, Output, Plan, Relay, SavedConnection, Signal, Stage};

pub trait Protocol: Send {
    /// What is to carry it.
    fn plan(&self, relay: Relay) -> Plan;

    /// Call it only once [`Self::next`] has nothing more.
    fn signal(&mut self, signal: Signal, now: Duration);

    /// One thing at a time, so that each is judged on the battle that the one before has left.
    fn next(&mut self, stage: Stage<'_>) -> Option<Heard>;

    /// Passes on the player's `moves`, which have led to `record`.
    fn tell(&mut self, moves: Vec<Event>, record: &Record);

    fn grant(&mut self, request: Request);

    /// Call it before each save.
    fn prepare_save(&mut self) {}

    /// Call it only after a save has succeeded, so that nothing is sent that a kill could lose.
    fn take_output(&mut self) -> Vec<Output>;

    fn standing(&self) -> Standing;

    /// Whether the game has ended, and nothing more need reach the other side.
    fn is_done(&self) -> bool {
        self.standing().presence == Presence::Gone
    }

    /// What is to be saved, if it can be resumed.
    fn connection(&self) -> Option<&SavedConnection> {
        None
    }
}

/// For all that does not move the game on. It is several times what an honest peer sends.
pub(super) const IDLE_TALK: Allowance = Allowance::new(100, Duration::from_millis(200));

/// What the player asks for, apart from moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Chat(String),
    Coaching(bool),
    Rematch(bool),
    /// The answer to a knock.
    Admit(bool),
    /// The other side is told, however long it is away.
    Leave,
    /// Leaves a game in which nothing is owed, and does not wait for the other side to hear of it.
    SayGoodbye,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// Has not come yet.
    #[default]
    Expected,
    Here,
    Away,
    Gone,
}

/// How things stand between the two sides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub is_host: bool,
    pub is_kde: bool,
    /// The other side's. Empty until it comes.
    pub name: String,
    pub avatar: Option<Avatar>,
    pub presence: Presence,
    /// A game that has ended may still be connected, to tell the other side so.
    pub is_connected: bool,
    /// Whether this side's save is behind, and what it lacks is on its way.
    pub is_catching_up: bool,
    pub has_no_relay: bool,
    /// Whether a game has been dealt.
    pub has_game: bool,
    /// Once the host can be reached.
    pub invitation: Option<String>,
    pub knock: Option<String>,
    pub allows_coaching: BySeat<bool>,
    pub wants_rematch: BySeat<bool>,
    /// Messages that the other side has yet to confirm.
    pub undelivered: usize,
}

impl Standing {
    /// Whether it is a host's, whose invitation is still to come.
    pub fn is_opening(&self) -> bool {
        self.is_host && self.presence == Presence::Expected && self.invitation.is_none()
    }
}
