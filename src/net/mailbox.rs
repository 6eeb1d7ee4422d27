//! Numbered messages. A first call, a dropped link and a restart are then all one case.
//!
//! The latest messages of both sides are kept, for a side that has gone back to an earlier save.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::net::signer::Signer;
use crate::net::{Frame, Hex, Holding, Message, Proof};

/// Of each side's messages: three long games, or less with much chat.
pub const MOST_KEPT: usize = 600;
const MOST_KEPT_BYTES: usize = 100 << 10;

/// Measuring the kept messages is too slow to do for each new one.
const TRIM_EVERY: u64 = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// How many of the other side's messages the sender had taken when it wrote this one.
    #[serde(default)]
    pub after: u64,
    #[serde(flatten)]
    pub message: Message,
}

impl Letter {
    fn to_bytes(&self) -> Vec<u8> {
        // Strings and numbers always serialise.
        serde_json::to_vec(self).unwrap_or_default()
    }
}

/// The digest of a side's messages, once `letters` have followed those of `digest`.
fn chain<'a>(digest: Hex<32>, letters: impl IntoIterator<Item = &'a Letter>) -> Hex<32> {
    let link = |digest: Hex<32>, letter: &Letter| {
        Hex::digest_of([&digest.0[..], &letter.to_bytes()].concat())
    };
    letters.into_iter().fold(digest, link)
}

/// How many of the oldest `letters` are too many to keep.
fn surplus(letters: &VecDeque<Letter>) -> usize {
    let mut bytes = 0;
    let kept = letters.iter().rev().take(MOST_KEPT).take_while(|letter| {
        bytes += letter.to_bytes().len();
        bytes <= MOST_KEPT_BYTES
    });
    letters.len() - kept.count()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mailbox {
    pub received: u64,
    /// The latest of the messages received, and the proof that came with the last.
    theirs: VecDeque<Letter>,
    their_proof: Option<Proof>,

    /// How many of our messages the other side has saved.
    delivered: u64,
    /// The latest of the delivered messages, with the digests before and after them.
    kept: VecDeque<Letter>,
    digest_before_kept: Hex<32>,
    digest: Hex<32>,
    /// Our messages after the delivered ones.
    pub waiting: VecDeque<Letter>,
    /// How many of the last waiting messages no connection can have carried yet.
    pub unsent: usize,

    /// Our messages that the other side has handed back, and that are yet to be played again.
    #[serde(skip)]
    pub recalled: VecDeque<Letter>,
}

impl Mailbox {
    /// While catching up, the message is the next recalled one over again. If it is not, that one
    /// stays behind, and the catching up fails.
    pub fn post(&mut self, message: Message) {
        if self.recalled.is_empty() {
            self.waiting.push_back(Letter { after: self.received, message });
            self.unsent += 1;
        } else {
            self.waiting.extend(self.recalled.pop_front_if(|next| next.message == message));
        }
    }

    pub fn receive(&mut self, letter: Letter, proof: Option<Proof>) {
        self.received += 1;
        self.theirs.push_back(letter);
        // Without a proof, their sender could not trust them if they came back.
        if proof.is_none() {
            self.theirs.clear();
        } else if self.received.is_multiple_of(TRIM_EVERY) {
            self.theirs.drain(..surplus(&self.theirs));
        }
        self.their_proof = proof;
    }

    pub const fn delivered(&self) -> u64 {
        self.delivered
    }

    pub fn posted(&self) -> u64 {
        self.delivered.saturating_add(self.waiting.len() as u64)
    }

    /// The most of our messages that the other side can have, unless this save is behind.
    pub fn sent(&self) -> u64 {
        self.posted().saturating_sub(self.unsent as u64)
    }

    pub fn holding(&self) -> Holding {
        Holding { have: self.received, proof: self.their_proof, sent: Some(self.posted()) }
    }

    /// Our latest messages, the newest first.
    pub fn own_latest(&self) -> impl Iterator<Item = &Message> {
        self.kept.iter().chain(&self.waiting).rev().map(|letter| &letter.message)
    }

    /// Of our first `count` messages. `None` if they are not all written, or no longer kept.
    pub fn digest_at(&self, count: u64) -> Option<Hex<32>> {
        if let Some(ahead) = count.checked_sub(self.delivered) {
            return (count <= self.posted())
                .then(|| chain(self.digest, self.waiting.range(..ahead as usize)));
        }
        let left = self.kept.len().checked_sub((self.delivered - count).try_into().ok()?)?;
        Some(chain(self.digest_before_kept, self.kept.range(..left)))
    }

    /// Notes that the other side has `have` of our messages, be that more or less than before.
    /// Returns false if so many were never written, or those after them are no longer kept.
    pub fn confirm(&mut self, have: u64) -> bool {
        let Some(digest) = self.digest_at(have) else { return false };
        for _ in have..self.delivered {
            self.kept.pop_back().into_iter().for_each(|letter| self.waiting.push_front(letter));
        }
        self.kept.extend(self.waiting.drain(..have.saturating_sub(self.delivered) as usize));
        if have / TRIM_EVERY > self.delivered / TRIM_EVERY {
            let dropped: Vec<Letter> = self.kept.drain(..surplus(&self.kept)).collect();
            self.digest_before_kept = chain(self.digest_before_kept, &dropped);
        }
        (self.delivered, self.digest) = (have, digest);
        true
    }

    /// Our messages after the first `sent`.
    pub fn frames_after(&self, sent: u64, signer: Signer) -> Vec<Frame> {
        let (mut digest, mut frames) = (self.digest, Vec::new());
        for (number, letter) in (self.delivered..=u64::MAX).skip(1).zip(&self.waiting) {
            digest = chain(digest, [letter]);
            if number > sent {
                let Letter { after, message } = letter.clone();
                frames.push(Frame::Message {
                    number,
                    after,
                    message,
                    proof: signer.prove(number, digest),
                });
            }
        }
        frames
    }

    /// The other side's messages after its first `count`, as far as they are kept.
    pub fn frames_to_return(&self, count: u64) -> Vec<Frame> {
        let numbers = (count..self.received).rev().map(|before| before + 1);
        let numbered = numbers.zip(self.theirs.iter().rev());
        let frame = |(number, letter): (u64, &Letter)| {
            let Letter { after, message } = letter.clone();
            Frame::Returned { number, after, message }
        };
        let mut frames: Vec<Frame> = numbered.map(frame).collect();
        frames.reverse();
        frames
    }

    /// Takes back `returned`, the last of our first `count` messages, if they lead to `digest`.
    /// Returns the waiting messages that differ from them, which the other side never had.
    pub fn take_back(
        &mut self,
        returned: Vec<Letter>,
        count: u64,
        digest: Hex<32>,
    ) -> Option<Vec<Letter>> {
        let before = count.checked_sub(returned.len() as u64)?;
        if chain(self.digest_at(before)?, &returned) != digest || !self.confirm(before) {
            return None;
        }
        let mut own = std::mem::take(&mut self.waiting);
        self.recalled = returned.into();
        while let Some(letter) = own
            .pop_front_if(|it| self.recalled.front().is_some_and(|next| next.message == it.message))
        {
            self.post(letter.message);
        }
        self.unsent = 0;
        Some(own.into())
    }
}
