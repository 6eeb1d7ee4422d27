//! Numbered messages. A first call, a dropped link and a restart are then all one case.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::net::{Frame, Message};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mailbox {
    pub received: u64,
    /// How many of ours the other side has saved.
    delivered: u64,
    /// Those that come after them.
    pub waiting: VecDeque<Message>,
}

impl Mailbox {
    pub fn post(&mut self, message: Message) {
        self.waiting.push_back(message);
    }

    pub fn posted(&self) -> u64 {
        self.delivered.saturating_add(self.waiting.len() as u64)
    }

    /// Forgets what the other side has. Returns false if it claims more than was ever sent, or
    /// less than it did before.
    pub fn confirm(&mut self, have: u64) -> bool {
        let is_possible = (self.delivered..=self.posted()).contains(&have);
        if is_possible {
            self.waiting.drain(..(have - self.delivered) as usize);
            self.delivered = have;
        }
        is_possible
    }

    pub fn frames_after(&self, sent: u64) -> impl Iterator<Item = Frame> {
        let numbered = (self.delivered..=u64::MAX).skip(1).zip(&self.waiting);
        let unsent = numbered.filter(move |&(number, _)| number > sent);
        unsent.map(|(number, message)| Frame::Message { number, message: message.clone() })
    }
}
