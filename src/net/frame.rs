//! What goes over the wire: one JSON object a line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::net::{Address, Hex, Secret};

pub const VERSION: u8 = 1;

/// The most bytes in a frame.
pub const MAX_FRAME: usize = 4096;

/// The most characters in a line of chat.
pub const MAX_CHAT: usize = 300;

/// More messages than anyone sends. As a `have`, it says that the two sides' saves do not fit.
pub const OUT_OF_STEP: u64 = 999_999_999_999;

/// All but a `Message` hold for one connection only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Frame {
    Hello {
        version: u8,
        secret: Option<Secret>,
        name: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        avatar: Option<String>,
        #[serde(flatten)]
        holding: Holding,
    },
    Welcome {
        version: u8,
        name: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        avatar: Option<String>,
        #[serde(flatten)]
        holding: Holding,
        address: Option<Address>,
    },
    Refuse {
        why: Rebuff,
    },
    Saved {
        have: u64,
    },
    Rematch {
        wanted: bool,
    },
    /// Numbered from 1, and written once its sender had taken `after` of the other side's.
    Message {
        number: u64,
        #[serde(default)]
        after: u64,
        proof: Option<Proof>,
        message: Message,
    },
    /// Asks for the sender's own messages back.
    Recall {
        after: u64,
    },
    Returned {
        number: u64,
        after: u64,
        message: Message,
    },
    /// The host's has changed.
    Address {
        address: Address,
    },
}

/// What the sender of a greeting has saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    /// How many messages it has received, and the proof that came with the last.
    pub have: u64,
    pub proof: Option<Proof>,
    /// How many it has written. Only a side that can catch up says so.
    pub sent: Option<u64>,
}

/// The digest of all a side's messages so far, signed by that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub digest: Hex<32>,
    pub signature: Hex<64>,
}

/// Why a host turns a caller away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rebuff {
    Version,
    Secret,
    Taken,
    Declined,
    /// Another copy of the same guest has called since.
    Replaced,
}

/// Saved before it is sent, and sent again until the other side has saved it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Message {
    Terms(Terms),
    Draw {
        bytes: Hex<32>,
    },
    Open {
        bytes: Hex<32>,
        land: String,
    },
    Coach {
        allowed: bool,
    },
    /// An event in its notation, without the seat.
    Move {
        text: String,
        /// With a seal: the fleet, encrypted so that only its owner can read it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        locked: Option<String>,
    },
    Chat {
        text: String,
    },
    /// With `fault`, because the other side has broken the protocol.
    Leave {
        fault: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: String,
    pub prices: BTreeMap<String, u8>,
    /// The SHA-256 of the host's bytes for the draw.
    pub commitment: Hex<32>,
}

impl Frame {
    pub fn to_line(&self) -> Vec<u8> {
        // Strings and numbers always serialise.
        let mut line = serde_json::to_vec(self).unwrap_or_default();
        line.push(b'\n');
        line
    }

    pub fn read(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok()
    }

    /// Whether it greets in another version, of which nothing else can be known.
    pub fn is_other_version(line: &[u8]) -> bool {
        #[derive(Deserialize)]
        struct Greeting {
            version: u64,
        }
        serde_json::from_slice(line).is_ok_and(|it: Greeting| it.version != u64::from(VERSION))
    }
}
