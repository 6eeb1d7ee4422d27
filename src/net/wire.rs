//! What a protocol needs of whatever carries its bytes.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use url::Url;

use crate::net::Key;

/// The most signals that wait in a wire.
pub const MOST_SIGNALS: usize = 64;

/// Opens no socket until it is asked to.
pub trait Network: Send {
    fn open(&mut self, plan: Plan) -> Box<dyn Wire>;
    /// Whether a game that is hosted under this setting has a relay to call.
    fn has_relay(&self, setting: &Relay) -> bool;
}

/// Works in the background. Dropping it sends what is waiting, and then hangs up.
pub trait Wire: Send {
    /// Never waits.
    fn poll(&mut self) -> Option<Signal>;
    fn send(&mut self, output: Output);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// On any port if this one is 0, or is taken. The guest knows `last_relay`, so the setting's
    /// is used only when that one does not answer.
    Host {
        own_key: Key,
        relay: Relay,
        last_relay: Option<Url>,
        port: u16,
    },
    /// Calls each of `hosts` in turn, and again whenever the connection is lost.
    Join {
        own_key: Key,
        relay: Relay,
        hosts: Vec<Address>,
    },
    /// For one caller.
    HostKde {
        port: u16,
    },
    JoinKde {
        host: String,
        port: u16,
    },
    /// Shows a game to the local network.
    List {
        name: String,
        host: Key,
        port: u16,
    },
    /// Finds those.
    Browse,
}

impl Plan {
    /// Whether a wire that was opened for this plan will do for `wanted` too.
    pub fn serves(&self, wanted: &Self) -> bool {
        match (self, wanted) {
            // A host learns the rest of its plan from the wire itself.
            (Self::Host { relay, .. }, Self::Host { relay: wanted, .. }) => relay == wanted,
            _ => self == wanted,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Relay {
    /// The public ones that iroh's makers run.
    #[default]
    Default,
    Off,
    At(Url),
}

impl Relay {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "default" | "on" => Some(Self::Default),
            "off" => Some(Self::Off),
            _ => relay_url(text).map(Self::At),
        }
    }
}

impl std::fmt::Display for Relay {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Default => f.write_str("default"),
            Self::Off => f.write_str("off"),
            Self::At(url) => url.fmt(f),
        }
    }
}

/// Short enough to travel in an invitation.
pub(super) fn relay_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    (matches!(url.scheme(), "http" | "https") && url.as_str().len() <= 200).then_some(url)
}

/// A computer with many interfaces would otherwise fill a screen with its invitation.
pub(super) const MOST_ADDRESSES: usize = 6;

/// Who a host is, and the ways to reach it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub key: Key,
    pub relay: Option<Url>,
    pub direct: Vec<SocketAddr>,
}

/// A game on the local network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearby {
    pub name: String,
    pub address: Address,
}

/// One connection of a wire. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Again whenever the address changes.
    Listening {
        address: Address,
        port: u16,
    },
    /// With `HOST:PORT`.
    ListeningForKde(String),
    /// Whether a relay is in reach, each time that this changes.
    HasRelay(bool),
    /// The host has not answered so far.
    Unanswered,
    /// The wire can do no more, for this reason of the system's.
    Failed(String),
    /// With the other side's key, which the transport has proved. KDE has none.
    Connected(Call, Option<Key>),
    Data(Call, Vec<u8>),
    Closed(Call),
    /// A new wire takes over, and every call of the old one is gone.
    Reopened,
    /// All that there are now.
    Nearby(Vec<Nearby>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(Call, Vec<u8>),
    HangUp(Call),
}
