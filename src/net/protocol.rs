//! What the session needs of a protocol, ours or KDE's.

use std::time::Duration;

use crate::core::{Battle, BySeat, Event, Record};
use crate::net::{Allowance, Heard, Output, Plan, Relay, Seating, Signal};

pub trait Protocol {
    /// What is to carry it.
    fn plan(&self, relay: Relay) -> Plan;

    /// Call it only once [`Self::next`] has nothing more.
    fn signal(&mut self, signal: Signal, now: Duration);

    /// One thing at a time, so that each is judged on the battle that the one before has left.
    fn next(&mut self, battle: &Battle) -> Option<Heard>;

    /// Passes on the player's `moves`, which have led to `record`.
    fn tell(&mut self, moves: Vec<Event>, record: &Record);

    fn grant(&mut self, wish: Wish);

    /// Call it only after a save, so that nothing is sent that a kill could lose.
    fn take_output(&mut self) -> Vec<Output>;

    fn standing(&self) -> Standing;

    /// What is to be saved, if it can be resumed.
    fn seating(&self) -> Option<&Seating> {
        None
    }
}

/// For all that does not move the game on. It is several times what an honest peer sends.
pub(super) const IDLE_TALK: Allowance = Allowance::new(100, Duration::from_millis(200));

/// What the player asks for, apart from moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    Chat(String),
    Coaching(bool),
    Rematch(bool),
    /// The answer to a knock.
    Admit(bool),
    Leave,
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
    pub presence: Presence,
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
