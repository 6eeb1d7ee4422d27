//! All that a network game needs to go on after a restart, and what each message does to it.

use serde::{Deserialize, Serialize};

use crate::core::notation::{read_cells, spaced};
use crate::core::{Avatar, Battle, CellSet, Choice as _, Digest, Event, Record, Seat};
use crate::net::draw::Draw;
use crate::net::mailbox::Mailbox;
use crate::net::moves::{check_move, move_text, read_move};
use crate::net::signer::Signer;
use crate::net::wire::{MOST_ADDRESSES, relay_url};
use crate::net::{
    Address, Breach, Deal, Heard, Hex, Invitation, Key, MAX_CHAT, Message, News, Parting, Secret,
    Stage,
};

/// What the other side has yet to be told of a game that has ended here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// The messages that wait, of which the last says so.
    Leaving,
    OutOfStep,
    Done,
}

/// One connection lasts through a run of rematches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedConnection {
    /// Names the game's file.
    pub id: Hex<16>,
    pub(super) is_host: bool,
    pub(super) own_key: Key,
    /// A guest from the local list has none.
    pub(super) secret: Option<Secret>,
    /// The host's address, once it is known.
    pub address: Option<Address>,
    /// The host's port. An invitation goes on working only if it stays the same.
    pub port: u16,
    /// The seat is kept for the first guest.
    pub(super) guest_key: Option<Key>,
    pub(super) their_name: Option<String>,
    /// Each side's word for its avatar, where it has chosen one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) own_avatar: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) their_avatar: Option<String>,
    pub(super) mailbox: Mailbox,
    pub(super) draw: Option<Draw>,
    /// What the salts of the game in play start with: ours, and theirs.
    pub(super) bindings: Option<[String; 2]>,
    pub(super) allows_coaching: [bool; 2],
    #[serde(default)]
    pub(super) wants_rematch: [bool; 2],
    /// Our last order, until it is answered.
    #[serde(default)]
    pub(super) unanswered: Option<String>,
    /// More that were pasted with the guest's invitation, until a host has answered.
    #[serde(default)]
    other_invitations: Vec<Invitation>,
    #[serde(default)]
    pub farewell: Option<Farewell>,
}

impl SavedConnection {
    pub fn for_host() -> Self {
        Self { is_host: true, ..Self::for_guest(None, Some(Hex::random()), Vec::new()) }
    }

    pub fn for_guest(
        address: Option<Address>,
        secret: Option<Secret>,
        other_invitations: Vec<Invitation>,
    ) -> Self {
        Self {
            id: Hex::random(),
            is_host: false,
            own_key: Hex::random(),
            secret,
            address,
            port: 0,
            guest_key: None,
            their_name: None,
            own_avatar: None,
            their_avatar: None,
            mailbox: Mailbox::default(),
            draw: None,
            bindings: None,
            allows_coaching: [false; 2],
            wants_rematch: [false; 2],
            unanswered: None,
            other_invitations,
            farewell: None,
        }
    }

    #[must_use]
    pub fn playing_as(self, avatar: Option<Avatar>) -> Self {
        Self { own_avatar: avatar.map(|it| it.word().to_owned()), ..self }
    }

    /// Whether a game has been dealt.
    pub const fn has_game(&self) -> bool {
        self.bindings.is_some()
    }

    /// Whether greetings have ever passed.
    pub const fn has_met(&self) -> bool {
        self.their_name.is_some()
    }

    pub fn own_binding(&self) -> &str {
        self.bindings.as_ref().map_or("", |[own, _]| own)
    }

    /// An id for the game in play, which is the same when it is caught up with on another computer.
    pub fn game_id(&self) -> Option<String> {
        let parts = [0..8, 8..14, 14..20, 20..28].map(|part| self.own_binding().get(part));
        Some(parts.into_iter().collect::<Option<Vec<_>>>()?.join("-"))
    }

    /// Whether neither side is owed anything for `battle`.
    pub fn is_settled(&self, battle: &Battle) -> bool {
        battle.revealed_fleet(Seat::Two).is_some()
            && self.mailbox.waiting.is_empty()
            && self.draw.is_none()
            && self.wants_rematch == [false; 2]
    }

    /// For a guest, the key of the host that it calls.
    pub fn host_key(&self) -> Option<Key> {
        self.address.as_ref().filter(|_| !self.is_host).map(|host| host.key)
    }

    pub fn is_host_at(&self, address: &Address) -> bool {
        self.is_host && self.address.as_ref().is_some_and(|own| own.key == address.key)
    }

    /// The addresses that a guest calls.
    pub(super) fn hosts(&self) -> impl Iterator<Item = &Address> {
        self.address.iter().chain(self.other_invitations.iter().map(|it| &it.address))
    }

    fn other_invitation(&self, host: Option<Key>) -> Option<usize> {
        self.other_invitations.iter().position(|it| Some(it.address.key) == host)
    }

    pub(super) fn secret_for(&self, host: Option<Key>) -> Option<Secret> {
        self.other_invitation(host)
            .map(|place| self.other_invitations[place].secret)
            .or(self.secret)
    }

    /// Forgets every host but the one that has answered.
    pub(super) fn settle_on(&mut self, host: Option<Key>) {
        if let Some(place) = self.other_invitation(host) {
            self.use_invitation(place);
        }
        self.other_invitations.clear();
    }

    /// Forgets a host that has refused. Returns whether there is another to call.
    pub(super) fn pass_over(&mut self, host: Option<Key>) -> bool {
        match self.other_invitation(host) {
            Some(place) => drop(self.other_invitations.remove(place)),
            None if self.other_invitations.is_empty() => return false,
            None => self.use_invitation(0),
        }
        true
    }

    fn use_invitation(&mut self, place: usize) {
        let Invitation { address, secret } = self.other_invitations.remove(place);
        (self.address, self.secret) = (Some(address), Some(secret));
    }

    /// A relay that is off or out of reach today is not forgotten.
    pub fn update_address(&mut self, Address { key, relay, mut direct }: Address) {
        let known = self.address.take();
        let relay = relay.and_then(|url| relay_url(url.as_str()));
        direct.truncate(MOST_ADDRESSES);
        self.address = Some(match known {
            Some(known) => Address { key: known.key, relay: relay.or(known.relay), direct },
            None => Address { key, relay, direct },
        });
    }

    /// This side's bytes for the next game's draw.
    pub(super) fn draw_bytes(&self) -> Hex<32> {
        Signer(self.own_key).secret_for(&format!("draw after {}", self.own_binding()))
    }

    /// Posts the host's terms for the next game.
    pub(super) fn offer_game(&mut self, stage: Stage<'_>) {
        let draw = Draw::offer(stage.terms(), self.draw_bytes());
        self.mailbox.post(Message::Terms(self.draw.insert(draw).terms.clone()));
    }

    pub(super) fn post_move(&mut self, event: &Event, record: &Record) {
        let (text, mut locked) = (move_text(event), None);
        match (event, &record.secrets.sealed.one) {
            (Event::Sealed(_, seal), Some(revealed)) => {
                locked = Signer(self.own_key).lock_fleet(seal, &revealed.text());
            }
            (Event::Ordered(..), _) => self.unanswered = Some(text.clone()),
            _ => {}
        }
        self.mailbox.post(Message::Move { text, locked });
    }

    pub(super) fn take(
        &mut self,
        message: Message,
        stage: Stage<'_>,
    ) -> Result<Option<Heard>, Parting> {
        let (has_game, is_over) = (self.has_game(), stage.is_over());
        // An offer of a rematch is no message, so a save may be from before the one that was made.
        let awaits_terms = !self.is_host && self.draw.is_none() && (!has_game || is_over);
        Ok(Some(match message {
            Message::Leave { fault } => {
                return Err(if fault { Parting::Accused } else { Parting::Left });
            }
            Message::Move { text, .. } if is_over => return self.take_move(&text, stage),
            // After leaving, only the other side's fleet is still of use.
            _ if self.farewell.is_some() => return Ok(None),
            Message::Terms(terms) if awaits_terms => {
                if has_game && terms.rules.parse() != Ok(stage.terms().0) {
                    return Err(Breach::Rules.into());
                }
                let bytes = self.draw.insert(Draw::accept(terms, self.draw_bytes())?).own_bytes;
                self.mailbox.post(Message::Draw { bytes });
                return Ok(None);
            }
            Message::Draw { bytes }
                if self.is_host
                    && let Some(draw) = self.draw.take() =>
            {
                let deal = self.deal(&draw, bytes, stage)?;
                self.mailbox
                    .post(Message::Open { bytes: draw.own_bytes, land: spaced(deal.sea.land) });
                Heard::Game(deal)
            }
            Message::Open { bytes, land }
                if !self.is_host
                    && let Some(draw) = self.draw.take() =>
            {
                let deal = self.deal(&draw, bytes, stage)?;
                if read_cells(&land).map(CellSet::from_iter) != Some(deal.sea.land) {
                    return Err(Breach::Draw.into());
                }
                Heard::Game(deal)
            }
            Message::Coach { allowed }
                if has_game && stage.battle().is_some_and(|it| !it.is_ready(Seat::Two)) =>
            {
                self.allows_coaching[1] = allowed;
                Heard::News(News::Coaching(allowed))
            }
            Message::Move { text, .. } if has_game => return self.take_move(&text, stage),
            Message::Chat { text } if text.chars().count() > MAX_CHAT => {
                return Err(Breach::TooLong.into());
            }
            Message::Chat { text } => Heard::News(News::Chat(text)),
            _ => return Err(Breach::OutOfTurn.into()),
        }))
    }

    fn deal(&mut self, draw: &Draw, their_bytes: Hex<32>, last: Stage<'_>) -> Result<Deal, Breach> {
        let (mut deal, bindings) =
            draw.settle(if self.is_host { Seat::One } else { Seat::Two }, their_bytes)?;
        self.bindings = Some([bindings.one, bindings.two]);
        if let Some(last) = last.battle() {
            deal.opener = last.opener().other();
        }
        (self.wants_rematch, self.unanswered) = ([false; 2], None);
        Ok(deal)
    }

    fn take_move(&mut self, text: &str, stage: Stage<'_>) -> Result<Option<Heard>, Parting> {
        let battle = stage.battle().ok_or(Breach::OutOfTurn)?;
        let event = read_move(text, Seat::Two, battle);
        let binding = self.bindings.as_ref().map_or("", |[_, theirs]| theirs);
        let is_over = stage.is_over();
        match event {
            Some(Event::Revealed(_, revealed))
                if is_over && !revealed.salt().starts_with(binding) =>
            {
                Ok(Some(Heard::FalseReveal))
            }
            None if is_over && text.starts_with("reveals ") => Ok(Some(Heard::FalseReveal)),
            None => Err(Breach::Malformed.into()),
            Some(Event::Sealed(_, digest)) if digest.to_string() == Digest::BLANK => {
                Err(Breach::Malformed.into())
            }
            // This move has crossed with the one that ended the battle here.
            Some(Event::Ordered(..) | Event::Answered(_) | Event::Resigned(_)) if is_over => {
                Ok(None)
            }
            Some(event) => {
                check_move(battle, &event)?;
                self.unanswered.take_if(|_| matches!(event, Event::Answered(_)));
                Ok(Some(Heard::Move(event)))
            }
        }
    }
}
