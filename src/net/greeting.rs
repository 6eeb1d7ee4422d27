//! The start of a call: who is let in, and whether the two sides hold the same messages.

use crate::core::check_new_name;
use crate::net::inbox::Inbox;
use crate::net::line::{Line, Recall};
use crate::net::signer::Signer;
use crate::net::{
    Breach, Call, Farewell, Frame, Holding, Key, MAX_FRAME, News, Parting, ProtocolState, Rebuff,
    VERSION,
};

/// One more pushes the oldest stranger out, so that strangers cannot keep the guest from calling.
const MOST_CALLS: usize = 8;

impl ProtocolState {
    pub(super) fn connected(&mut self, call: Call, key: Option<Key>) {
        self.calls.insert(call, (key, Inbox::new(b"\n", MAX_FRAME)));
        let oldest = self.calls.keys().copied().find(|&call| !self.is_line(call));
        if let Some(oldest) = oldest.filter(|_| self.calls.len() > MOST_CALLS) {
            self.hang_up(oldest);
        }
        if !self.connection.is_host {
            let hello = Frame::Hello {
                version: VERSION,
                secret: self.connection.secret_for(key),
                name: self.own_name.clone(),
                avatar: self.connection.own_avatar.clone(),
                holding: self.connection.mailbox.holding(),
            };
            self.send(call, &hello);
        }
    }

    fn key_of(&self, call: Call) -> Option<Key> {
        self.calls.get(&call)?.0
    }

    pub(super) fn turn_away(&mut self, call: Call, why: Rebuff) {
        self.send(call, &Frame::Refuse { why });
        self.hang_up(call);
    }

    /// The first frame of a call to the host. Nothing that a stranger sends can end the game.
    pub(super) fn take_hello(&mut self, call: Call, line: &[u8]) -> Result<(), Parting> {
        let is_free = self.connection.guest_key.is_none();
        let is_guest = !is_free && self.connection.guest_key == self.key_of(call);
        match Frame::read(line) {
            _ if !is_free && !is_guest => self.turn_away(call, Rebuff::Taken),
            _ if Frame::is_other_version(line) => {
                self.turn_away(call, Rebuff::Version);
                if self.strangers.spend(self.now) {
                    self.say(News::OtherVersion);
                }
            }
            Some(Frame::Hello { secret, name, avatar, holding, .. })
                if check_new_name(&name).is_ok() =>
            {
                // Only the guest was ever sent a proof, though this save may be from before it came.
                let signer = Signer(self.connection.own_key);
                let has_proof =
                    || holding.proof.is_some_and(|it| signer.has_signed(holding.have, &it));
                match secret {
                    _ if is_guest || secret == self.connection.secret || has_proof() => {
                        self.connection.their_avatar = avatar;
                        return self.seat(call, name, holding);
                    }
                    _ if holding.have > 0 || holding.proof.is_some() => {
                        self.turn_away(call, Rebuff::Secret)
                    }
                    Some(_) => self.turn_away(call, Rebuff::Secret),
                    None if self.knock.is_none() && self.strangers.spend(self.now) => {
                        self.connection.their_avatar = avatar;
                        self.knock = Some((call, name.clone(), holding));
                        self.say(News::Knock(name));
                    }
                    None => self.turn_away(call, Rebuff::Declined),
                }
            }
            _ => self.hang_up(call),
        }
        Ok(())
    }

    /// The first frame that a host sends.
    pub(super) fn take_welcome(&mut self, call: Call, line: &[u8]) -> Result<(), Parting> {
        let host = self.key_of(call);
        let why = match Frame::read(line) {
            _ if Frame::is_other_version(line) => Rebuff::Version,
            Some(Frame::Refuse { why }) => why,
            Some(Frame::Welcome { name, avatar, holding, address, .. }) => {
                self.connection.their_avatar = avatar;
                self.connection.settle_on(host);
                address.into_iter().for_each(|address| self.connection.update_address(address));
                return self.seat(call, name, holding);
            }
            _ => return Err(Breach::Malformed.into()),
        };
        if !self.connection.pass_over(host) {
            return Err(Parting::Refused(why));
        }
        self.hang_up(call);
        Ok(())
    }

    pub(super) fn seat(
        &mut self,
        call: Call,
        name: String,
        theirs: Holding,
    ) -> Result<(), Parting> {
        check_new_name(&name).map_err(|_| Breach::Malformed)?;
        if self.connection.is_host {
            self.connection.guest_key = self.key_of(call);
            let welcome = Frame::Welcome {
                version: VERSION,
                name: self.own_name.clone(),
                avatar: self.connection.own_avatar.clone(),
                holding: self.connection.mailbox.holding(),
                address: self.connection.address.clone(),
            };
            self.send(call, &welcome);
        }
        if let Some((other, ..)) = self.knock.take().filter(|knock| knock.0 != call) {
            self.turn_away(other, Rebuff::Taken);
        }
        // The other side was restarted before its old connection was missed, or has a second copy.
        match self.line.replace(Line::new(call, &theirs, &self.connection)) {
            Some(old) if old.can_catch_up => self.turn_away(old.call, Rebuff::Replaced),
            Some(old) => self.hang_up(old.call),
            None => {}
        }
        // An offer that still stands is made again.
        self.connection.wants_rematch[1] = false;
        let is_new = self.connection.their_name.replace(name).is_none();
        self.say(if is_new { News::Joined } else { News::Back });
        self.compare(theirs)
    }

    fn compare(&mut self, Holding { have, proof, sent }: Holding) -> Result<(), Parting> {
        let (signer, mailbox) = (Signer(self.connection.own_key), &mut self.connection.mailbox);
        let is_ours = match proof {
            _ if self.connection.farewell == Some(Farewell::OutOfStep) => false,
            // A side that cannot catch up may have written other messages since its save.
            None => have <= mailbox.sent() && (sent.is_some() || have >= mailbox.delivered()),
            Some(proof) if mailbox.digest_at(have) == Some(proof.digest) => true,
            Some(proof) if !signer.has_signed(have, &proof) => return Err(Breach::Forged.into()),
            Some(proof)
                if have > mailbox.delivered()
                    && let Some(line) = &mut self.line =>
            {
                let (call, after) = (line.call, mailbox.delivered());
                let (returned, held_back) = Default::default();
                line.recall =
                    Some(Recall { count: have, digest: proof.digest, returned, held_back });
                self.send(call, &Frame::Recall { after });
                return Ok(());
            }
            Some(_) => false,
        };
        if is_ours && mailbox.confirm(have) { Ok(()) } else { Err(Parting::OutOfStep) }
    }
}
