//! What goes over the wire: one JSON object a line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::net::{Hex, Secret};

pub const VERSION: u8 = 1;

/// The most bytes in a frame.
pub const MAX_FRAME: usize = 4096;

/// The most characters in a line of chat.
pub const MAX_CHAT: usize = 300;

/// All but a `Message` hold for one connection only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Frame {
    /// `have` is how many messages its sender has received and saved.
    Hello {
        version: u8,
        secret: Option<Secret>,
        name: String,
        have: u64,
    },
    Welcome {
        version: u8,
        name: String,
        have: u64,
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
    /// Numbered from 1.
    Message {
        number: u64,
        message: Message,
    },
}

/// Why a host turns a caller away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rebuff {
    Version,
    Secret,
    Taken,
    Declined,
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
