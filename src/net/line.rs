//! What holds for one connection to the other side, once greetings have passed.

use crate::net::mailbox::{Letter, MOST_KEPT};
use crate::net::signer::Signer;
use crate::net::{Address, Call, Frame, Hex, Holding, SavedConnection};

pub struct Line {
    pub call: Call,
    /// Whether the other side's greeting showed that it knows how to catch up.
    pub can_catch_up: bool,
    /// The other side's messages up to this number were written earlier, so they may come at once.
    pub backlog: u64,
    /// While this side waits for its lost messages.
    pub recall: Option<Recall>,
    /// Set when the other side has asked for its messages after so many.
    pub to_return: Option<u64>,
    pub has_returned: bool,
    /// Once the two sides are out of step, no message may follow.
    pub is_silent: bool,
    /// What the other side knows so far.
    pub told: Told,
}

pub struct Told {
    pub messages: u64,
    pub have: u64,
    pub wants_rematch: bool,
    pub address: Option<Address>,
}

/// The other side holds `count` of our messages, with this digest, and this save differs.
pub struct Recall {
    pub count: u64,
    pub digest: Hex<32>,
    pub returned: Vec<Letter>,
    /// All else that has come meanwhile.
    pub held_back: Vec<Frame>,
}

impl Line {
    pub fn new(call: Call, theirs: &Holding, connection: &SavedConnection) -> Self {
        let have = connection.mailbox.received;
        Self {
            call,
            can_catch_up: theirs.sent.is_some(),
            backlog: theirs.sent.unwrap_or(0).min(have.saturating_add(2 * MOST_KEPT as u64)),
            recall: None,
            to_return: None,
            has_returned: false,
            is_silent: false,
            told: Told {
                messages: theirs.have,
                have,
                wants_rematch: false,
                address: connection.address.clone(),
            },
        }
    }

    /// All that the other side has yet to be told.
    pub fn take_frames(&mut self, connection: &SavedConnection) -> Vec<Frame> {
        let (mailbox, told, mut frames) = (&connection.mailbox, &mut self.told, Vec::new());
        let sent = std::mem::replace(&mut told.messages, mailbox.posted());
        frames.extend(mailbox.frames_after(sent, Signer(connection.own_key)));
        // After the messages, which the other side needs in order to play its own again.
        frames
            .extend(self.to_return.take().into_iter().flat_map(|it| mailbox.frames_to_return(it)));
        // After the messages too, as a side that is leaving goes once it has this.
        let have = mailbox.received;
        if std::mem::replace(&mut told.have, have) != have {
            frames.push(Frame::Saved { have });
        }
        let wanted = connection.wants_rematch[0];
        if !std::mem::replace(&mut told.wants_rematch, wanted) && wanted {
            frames.push(Frame::Rematch { wanted });
        }
        if connection.is_host && self.can_catch_up && told.address != connection.address {
            told.address.clone_from(&connection.address);
            frames.extend(connection.address.clone().map(|address| Frame::Address { address }));
        }
        frames
    }
}
