//! All that a network game needs to go on after a restart, and what each message does to it.

use serde::{Deserialize, Serialize};

use crate::core::notation::{read_cells, read_event, spaced};
use crate::core::{Battle, CellSet, Digest, Event, Phase, Seat};
use crate::net::draw::Draw;
use crate::net::mailbox::Mailbox;
use crate::net::moves::check_move;
use crate::net::{
    Address, Breach, Deal, Heard, Hex, Key, MAX_CHAT, Message, News, Parting, Secret,
};

/// It lasts through a run of rematches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// Names its file.
    pub id: Hex<16>,
    pub(super) is_host: bool,
    pub(super) own_key: Key,
    /// A guest from the local list has none.
    pub(super) secret: Option<Secret>,
    /// The host's, once it is known.
    pub address: Option<Address>,
    /// The host's. An invitation goes on working only if it stays the same.
    pub port: u16,
    /// The seat is kept for the first guest.
    pub(super) guest_key: Option<Key>,
    pub(super) their_name: Option<String>,
    pub(super) mailbox: Mailbox,
    pub(super) draw: Option<Draw>,
    /// What the salts of the game in play start with: ours, and theirs.
    pub(super) bindings: Option<[String; 2]>,
    pub(super) allows_coaching: [bool; 2],
    /// The host may act on an offer that has since lapsed here.
    pub(super) has_offered_rematch: bool,
}

impl Seating {
    pub fn for_host() -> Self {
        Self { is_host: true, ..Self::for_guest(None, Some(Hex::random())) }
    }

    pub fn for_guest(address: Option<Address>, secret: Option<Secret>) -> Self {
        Self {
            id: Hex::random(),
            is_host: false,
            own_key: Hex::random(),
            secret,
            address,
            port: 0,
            guest_key: None,
            their_name: None,
            mailbox: Mailbox::default(),
            draw: None,
            bindings: None,
            allows_coaching: [false; 2],
            has_offered_rematch: false,
        }
    }

    pub fn own_binding(&self) -> &str {
        self.bindings.as_ref().map_or("", |[own, _]| own)
    }

    /// Whether neither side is owed anything for `battle`.
    pub fn is_settled(&self, battle: &Battle) -> bool {
        battle.opening(Seat::Two).is_some()
            && self.mailbox.waiting.is_empty()
            && self.draw.is_none()
    }

    /// Whether it is a guest's, at the table of this host.
    pub fn is_guest_of(&self, host: &Address) -> bool {
        !self.is_host && self.address.as_ref().is_some_and(|own| own.key == host.key)
    }

    /// For the host.
    pub(super) fn offer_game(&mut self, battle: &Battle) {
        let terms = self.draw.insert(Draw::offer(battle)).terms.clone();
        self.mailbox.post(Message::Terms(terms));
    }

    pub(super) fn post_move(&mut self, event: &Event) {
        let text = event.to_string();
        self.mailbox.post(Message::Move { text: text.trim_start_matches("1 ").to_owned() });
    }

    pub(super) fn take(
        &mut self,
        message: Message,
        battle: &Battle,
    ) -> Result<Option<Heard>, Parting> {
        let has_game = self.bindings.is_some();
        let awaits_terms =
            !self.is_host && self.draw.is_none() && (!has_game || self.has_offered_rematch);
        Ok(Some(match message {
            Message::Terms(terms) if awaits_terms => {
                if has_game && terms.rules.parse() != Ok(battle.sea().rules) {
                    return Err(Breach::Rules.into());
                }
                let bytes = self.draw.insert(Draw::accept(terms)?).own_bytes;
                self.mailbox.post(Message::Draw { bytes });
                return Ok(None);
            }
            Message::Draw { bytes }
                if self.is_host
                    && let Some(draw) = self.draw.take() =>
            {
                let deal = self.deal(&draw, bytes, battle)?;
                self.mailbox
                    .post(Message::Open { bytes: draw.own_bytes, land: spaced(deal.sea.land) });
                Heard::Game(deal)
            }
            Message::Open { bytes, land }
                if !self.is_host
                    && let Some(draw) = self.draw.take() =>
            {
                let deal = self.deal(&draw, bytes, battle)?;
                if read_cells(&land).map(CellSet::from_iter) != Some(deal.sea.land) {
                    return Err(Breach::Draw.into());
                }
                Heard::Game(deal)
            }
            Message::Coach { allowed } if has_game && battle.seal(Seat::Two).is_none() => {
                self.allows_coaching[1] = allowed;
                Heard::News(News::Coaching(allowed))
            }
            Message::Move { text } if has_game => return self.take_move(&text, battle),
            Message::Chat { text } if text.chars().count() > MAX_CHAT => {
                return Err(Breach::TooLong.into());
            }
            Message::Chat { text } => Heard::News(News::Chat(text)),
            Message::Leave { fault } => {
                return Err(if fault { Parting::Accused } else { Parting::Left });
            }
            _ => return Err(Breach::OutOfTurn.into()),
        }))
    }

    fn deal(&mut self, draw: &Draw, their_bytes: Hex<32>, last: &Battle) -> Result<Deal, Breach> {
        let (mut deal, bindings) =
            draw.settle(if self.is_host { Seat::One } else { Seat::Two }, their_bytes)?;
        if self.bindings.replace([bindings.one, bindings.two]).is_some() {
            deal.opener = last.opener().other();
        }
        self.has_offered_rematch = false;
        Ok(deal)
    }

    fn take_move(&self, text: &str, battle: &Battle) -> Result<Option<Heard>, Parting> {
        let seat = if text.starts_with("report ") { "" } else { "2 " };
        let event = read_event(&format!("{seat}{text}"), battle);
        let binding = self.bindings.as_ref().map_or("", |[_, theirs]| theirs);
        let is_over = battle.phase() == Phase::Over;
        match event {
            Some(Event::Revealed(_, opening))
                if is_over && !opening.salt().starts_with(binding) =>
            {
                Ok(Some(Heard::FalseReveal))
            }
            None if is_over && text.starts_with("reveals ") => Ok(Some(Heard::FalseReveal)),
            None => Err(Breach::Malformed.into()),
            Some(Event::Sealed(_, digest)) if digest == Digest::none() => {
                Err(Breach::Malformed.into())
            }
            // It has crossed with the move that ended the battle here.
            Some(Event::Ordered(..) | Event::Answered(_) | Event::Resigned(_)) if is_over => {
                Ok(None)
            }
            Some(event) => check_move(battle, &event).map(|()| Some(Heard::Move(event))),
        }
    }
}
