//! Our own protocol: who is let in, and what is sent again on each connection.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::core::{Battle, BySeat, Event, Phase, Record, check_new_name};
use crate::net::inbox::Inbox;
use crate::net::protocol::IDLE_TALK;
use crate::net::{
    Allowance, Breach, Call, Frame, Heard, Invitation, Key, MAX_FRAME, Message, News, Output,
    Parting, Plan, Presence, Protocol, Rebuff, Relay, Seating, Signal, Standing, VERSION, Wish,
};

/// One more pushes the oldest stranger out, so that strangers cannot keep the guest from calling.
const MOST_CALLS: usize = 8;

/// How often strangers may bring a line to the host's screen.
const STRANGERS: Allowance = Allowance::new(10, Duration::from_secs(10));

pub struct Table {
    seating: Seating,
    own_name: String,
    calls: BTreeMap<Call, (Option<Key>, Inbox)>,
    /// The call of the other side, once greetings have passed.
    line: Option<Line>,
    /// With its greeting's name.
    knock: Option<(Call, String)>,
    is_listening: bool,
    is_closed: bool,
    heard: VecDeque<Heard>,
    output: Vec<Output>,
    idle_talk: Allowance,
    strangers: Allowance,
    now: Duration,
}

/// What holds for one connection.
struct Line {
    call: Call,
    sent: u64,
    /// What the other side has been told that we have.
    confirmed: u64,
    wants_rematch: BySeat<bool>,
}

impl Table {
    pub fn new(seating: Seating, own_name: String) -> Self {
        Self {
            seating,
            own_name,
            calls: BTreeMap::new(),
            line: None,
            knock: None,
            is_listening: false,
            is_closed: false,
            heard: VecDeque::new(),
            output: Vec::new(),
            idle_talk: IDLE_TALK,
            strangers: STRANGERS,
            now: Duration::ZERO,
        }
    }

    fn say(&mut self, news: News) {
        self.heard.push_back(Heard::News(news));
    }

    fn send(&mut self, call: Call, frame: &Frame) {
        self.output.push(Output::Send(call, frame.to_line()));
    }

    fn is_line(&self, call: Call) -> bool {
        self.line.as_ref().is_some_and(|line| line.call == call)
    }

    fn hang_up(&mut self, call: Call) {
        self.output.push(Output::HangUp(call));
        self.calls.remove(&call);
        if self.knock.take_if(|knock| knock.0 == call).is_some() {
            self.say(News::KnockGone);
        }
        if self.line.take_if(|line| line.call == call).is_some() {
            self.say(News::Lost);
        }
    }

    fn turn_away(&mut self, call: Call, why: Rebuff) {
        self.send(call, &Frame::Refuse { why });
        self.hang_up(call);
    }

    fn part(&mut self, parting: Parting) {
        if matches!(parting, Parting::Breach(_) | Parting::Cheated(_) | Parting::OutOfStep) {
            self.seating.mailbox.post(Message::Leave { fault: true });
        }
        self.is_closed = true;
        self.heard.push_back(Heard::Parted(parting));
    }

    fn connected(&mut self, call: Call, key: Option<Key>) {
        self.calls.insert(call, (key, Inbox::new(b"\n", MAX_FRAME)));
        let oldest = self.calls.keys().copied().find(|&call| !self.is_line(call));
        oldest
            .filter(|_| self.calls.len() > MOST_CALLS)
            .into_iter()
            .for_each(|it| self.hang_up(it));
        if !self.seating.is_host {
            let (secret, have) = (self.seating.secret, self.seating.mailbox.received);
            self.send(
                call,
                &Frame::Hello { version: VERSION, secret, name: self.own_name.clone(), have },
            );
        }
    }

    /// The first frame of a call to the host. Nothing that a stranger sends can end the game.
    fn greet(&mut self, call: Call, key: Option<Key>, line: &[u8]) -> Result<(), Parting> {
        let is_free = self.seating.guest_key.is_none();
        let is_guest = !is_free && self.seating.guest_key == key;
        match Frame::read(line) {
            _ if !is_free && !is_guest => self.turn_away(call, Rebuff::Taken),
            _ if Frame::is_other_version(line) => {
                self.turn_away(call, Rebuff::Version);
                if self.strangers.spend(self.now) {
                    self.say(News::OtherVersion);
                }
            }
            Some(Frame::Hello { secret, name, have, .. }) if check_new_name(&name).is_ok() => {
                match secret {
                    _ if is_guest => return self.seat(call, name, have),
                    _ if have > 0 => self.turn_away(call, Rebuff::Secret),
                    _ if secret == self.seating.secret => return self.seat(call, name, have),
                    Some(_) => self.turn_away(call, Rebuff::Secret),
                    None if self.knock.is_none() && self.strangers.spend(self.now) => {
                        self.knock = Some((call, name.clone()));
                        self.say(News::Knock(name));
                    }
                    None => self.turn_away(call, Rebuff::Declined),
                }
            }
            _ => self.hang_up(call),
        }
        Ok(())
    }

    fn seat(&mut self, call: Call, name: String, have: u64) -> Result<(), Parting> {
        check_new_name(&name).map_err(|_| Breach::Malformed)?;
        let confirmed = self.seating.mailbox.received;
        if self.seating.is_host {
            self.seating.guest_key = self.calls.get(&call).and_then(|caller| caller.0);
            self.send(
                call,
                &Frame::Welcome { version: VERSION, name: self.own_name.clone(), have: confirmed },
            );
        }
        if let Some((other, _)) = self.knock.take().filter(|knock| knock.0 != call) {
            self.turn_away(other, Rebuff::Taken);
        }
        let line = Line { call, sent: have, confirmed, wants_rematch: BySeat::default() };
        // The other side has been restarted, before its old connection was missed.
        self.line.replace(line).into_iter().for_each(|old| self.hang_up(old.call));
        let is_new = self.seating.their_name.replace(name).is_none();
        self.say(if is_new { News::Joined } else { News::Back });
        self.seating.mailbox.confirm(have).then_some(()).ok_or(Parting::OutOfStep)
    }

    fn take(
        &mut self,
        call: Call,
        line: Result<Vec<u8>, Breach>,
        battle: &Battle,
    ) -> Result<(), Parting> {
        if self.is_line(call) {
            let moves_on =
                self.take_frame(Frame::read(&line?).ok_or(Breach::Malformed)?, battle)?;
            return (moves_on || self.idle_talk.spend(self.now))
                .then_some(())
                .ok_or(Breach::Flood.into());
        }
        if self.seating.is_host {
            let key = self.calls.get(&call).and_then(|caller| caller.0);
            return self.greet(call, key, &line.unwrap_or_default());
        }
        match (Frame::is_other_version(line.as_ref().map_err(Clone::clone)?), Frame::read(&line?)) {
            (true, _) => Err(Parting::Refused(Rebuff::Version)),
            (_, Some(Frame::Welcome { name, have, .. })) => self.seat(call, name, have),
            (_, Some(Frame::Refuse { why })) => Err(Parting::Refused(why)),
            _ => Err(Breach::Malformed.into()),
        }
    }

    /// Returns whether it moved things on. The rules limit how often that can be.
    fn take_frame(&mut self, frame: Frame, battle: &Battle) -> Result<bool, Parting> {
        let mailbox = &mut self.seating.mailbox;
        match frame {
            Frame::Saved { have } => {
                let waiting = mailbox.waiting.len();
                if !mailbox.confirm(have) {
                    return Err(Parting::OutOfStep);
                }
                Ok(mailbox.waiting.len() < waiting)
            }
            Frame::Message { number, message }
                if mailbox.received.checked_add(1) == Some(number) =>
            {
                mailbox.received = number;
                let heard = self.seating.take(message, battle)?;
                let moves_on = matches!(heard, Some(Heard::Move(_) | Heard::Game(_)));
                if let (Some(Heard::Game(_)), Some(line)) = (&heard, &mut self.line) {
                    line.wants_rematch = BySeat::default();
                }
                self.heard.extend(heard);
                Ok(moves_on)
            }
            Frame::Rematch { wanted } => {
                let is_open = battle.phase() == Phase::Over && self.seating.draw.is_none();
                if let Some(line) = self.line.as_mut().filter(|_| is_open) {
                    line.wants_rematch =
                        BySeat { one: line.wants_rematch.one && wanted, two: wanted };
                    // A yes to our own offer needs no word: the game follows.
                    if !line.wants_rematch.one {
                        self.say(News::Rematch(wanted));
                    }
                }
                Ok(false)
            }
            _ => Err(Breach::OutOfTurn.into()),
        }
    }

    /// The host alone decides that there is a game, so that offers that cross or lapse do no harm.
    fn offer_game_if_due(&mut self, battle: &Battle) {
        let is_agreed =
            |line: &Line| self.seating.bindings.is_none() || line.wants_rematch == [true; 2].into();
        if self.seating.is_host
            && self.seating.draw.is_none()
            && self.line.as_ref().is_some_and(is_agreed)
        {
            self.seating.offer_game(battle);
        }
    }

    fn invitation(&self) -> Option<String> {
        let (address, secret) = self.seating.address.clone().zip(self.seating.secret)?;
        self.is_listening.then(|| Invitation { address, secret }.to_string())
    }
}

impl Protocol for Table {
    fn plan(&self, relay: Relay) -> Plan {
        let Seating { own_key, port, ref address, .. } = self.seating;
        // The relay that the invitation names is the only one at which the two can meet.
        let relay = match (address, relay) {
            (None, relay) | (_, relay @ Relay::Off) => relay,
            (Some(address), _) => address.relay.clone().map_or(Relay::Off, Relay::At),
        };
        match address.clone().filter(|_| !self.seating.is_host) {
            Some(host) => Plan::Join { own_key, relay, host },
            None => Plan::Host { own_key, relay, port },
        }
    }

    fn signal(&mut self, signal: Signal, now: Duration) {
        self.now = now;
        let is_expecting = self.seating.their_name.is_none();
        match signal {
            Signal::Listening { address, port } => {
                (self.seating.address, self.seating.port, self.is_listening) =
                    (Some(address), port, true);
                let invitation = self.invitation().filter(|_| is_expecting);
                invitation.into_iter().for_each(|word| self.say(News::Invitation(word)));
            }
            Signal::NoRelay => self.say(News::NoRelay),
            Signal::Unanswered if is_expecting => self.say(News::Unanswered),
            // A game that has begun may yet go on after a restart.
            Signal::Failed(cause) if is_expecting => self.part(Parting::Failed(cause)),
            Signal::Connected(call, key) => self.connected(call, key),
            Signal::Data(call, bytes) => {
                self.calls.get_mut(&call).into_iter().for_each(|it| it.1.add(&bytes))
            }
            Signal::Closed(call) => self.hang_up(call),
            _ => {}
        }
    }

    fn next(&mut self, battle: &Battle) -> Option<Heard> {
        while self.heard.is_empty() && !self.is_closed {
            self.offer_game_if_due(battle);
            let (call, line) =
                self.calls.iter_mut().find_map(|(&call, it)| Some((call, it.1.take()?)))?;
            if let Err(parting) = self.take(call, line, battle) {
                self.part(parting);
            }
        }
        self.heard.pop_front()
    }

    fn tell(&mut self, moves: Vec<Event>, _: &Record) {
        moves.iter().filter(|_| !self.is_closed).for_each(|event| self.seating.post_move(event));
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Chat(text) => self.seating.mailbox.post(Message::Chat { text }),
            Wish::Coaching(allowed) => {
                self.seating.allows_coaching[0] = allowed;
                self.seating.mailbox.post(Message::Coach { allowed });
            }
            Wish::Rematch(wanted) => {
                let Some(line) = &mut self.line else { return };
                line.wants_rematch = BySeat { one: wanted, two: line.wants_rematch.two && wanted };
                self.seating.has_offered_rematch |= wanted;
                let call = line.call;
                self.send(call, &Frame::Rematch { wanted });
            }
            Wish::Admit(is_welcome) => match self.knock.take() {
                Some((call, name)) if is_welcome => {
                    self.seat(call, name, 0).unwrap_or_else(|it| self.part(it))
                }
                Some((call, _)) => self.turn_away(call, Rebuff::Declined),
                None => {}
            },
            Wish::Leave => {
                self.seating.mailbox.post(Message::Leave { fault: false });
                self.is_closed = true;
            }
        }
    }

    fn take_output(&mut self) -> Vec<Output> {
        let mailbox = &self.seating.mailbox;
        if let Some(line) = &mut self.line {
            let have = mailbox.received;
            let saved = (std::mem::replace(&mut line.confirmed, have) != have)
                .then_some(Frame::Saved { have });
            let frames = mailbox.frames_after(std::mem::replace(&mut line.sent, mailbox.posted()));
            let bytes: Vec<u8> =
                saved.into_iter().chain(frames).flat_map(|it| it.to_line()).collect();
            self.output.extend((!bytes.is_empty()).then_some(Output::Send(line.call, bytes)));
        }
        std::mem::take(&mut self.output)
    }

    fn seating(&self) -> Option<&Seating> {
        Some(&self.seating)
    }

    fn standing(&self) -> Standing {
        let seating = &self.seating;
        Standing {
            is_host: seating.is_host,
            is_kde: false,
            name: seating.their_name.clone().unwrap_or_default(),
            presence: match (&self.line, &seating.their_name) {
                _ if self.is_closed => Presence::Gone,
                (Some(_), _) => Presence::Here,
                (None, Some(_)) => Presence::Away,
                (None, None) => Presence::Expected,
            },
            has_game: seating.bindings.is_some(),
            invitation: self.invitation(),
            knock: self.knock.as_ref().map(|knock| knock.1.clone()),
            allows_coaching: seating.allows_coaching.into(),
            wants_rematch: match &self.line {
                _ if seating.draw.is_some() => [true; 2].into(),
                line => line.as_ref().map(|line| line.wants_rematch).unwrap_or_default(),
            },
            undelivered: seating.mailbox.waiting.len(),
        }
    }
}
