//! Our own protocol, as the session sees it. `greeting.rs` and `exchange.rs` take its frames.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::core::{Avatar, Choice as _, Event, Record};
use crate::net::inbox::Inbox;
use crate::net::line::Line;
use crate::net::protocol::IDLE_TALK;
use crate::net::replay::Replay;
use crate::net::{
    Allowance, Breach, Call, Farewell, Frame, Heard, Holding, Invitation, Key, Message, News,
    OUT_OF_STEP, Output, Parting, Plan, Presence, Protocol, Rebuff, Relay, Request,
    SavedConnection, Signal, Stage, Standing,
};

/// How often strangers may bring a line to the host's screen.
const STRANGERS: Allowance = Allowance::new(10, Duration::from_secs(10));

pub struct ProtocolState {
    pub(super) connection: SavedConnection,
    pub(super) own_name: String,
    pub(super) calls: BTreeMap<Call, (Option<Key>, Inbox)>,
    pub(super) line: Option<Line>,
    /// A caller from the local network, with its greeting.
    pub(super) knock: Option<(Call, String, Holding)>,
    /// Runs to its end before any signal or command is taken.
    pub(super) replay: Option<Replay>,
    is_listening: bool,
    has_no_relay: bool,
    pub(super) heard: VecDeque<Heard>,
    output: Vec<Output>,
    pub(super) idle_talk: Allowance,
    pub(super) strangers: Allowance,
    pub(super) now: Duration,
}

impl ProtocolState {
    pub fn new(connection: SavedConnection, own_name: String) -> Self {
        Self {
            connection,
            own_name,
            calls: BTreeMap::new(),
            line: None,
            knock: None,
            replay: None,
            is_listening: false,
            has_no_relay: false,
            heard: VecDeque::new(),
            output: Vec::new(),
            idle_talk: IDLE_TALK,
            strangers: STRANGERS,
            now: Duration::ZERO,
        }
    }

    pub(super) fn say(&mut self, news: News) {
        self.heard.push_back(Heard::News(news));
    }

    pub(super) fn send(&mut self, call: Call, frame: &Frame) {
        self.output.push(Output::Send(call, frame.to_line()));
    }

    pub(super) fn is_line(&self, call: Call) -> bool {
        self.line.as_ref().is_some_and(|line| line.call == call)
    }

    pub(super) fn hang_up(&mut self, call: Call) {
        self.output.push(Output::HangUp(call));
        self.calls.remove(&call);
        if self.knock.take_if(|knock| knock.0 == call).is_some() {
            self.say(News::KnockGone);
        }
        if self.line.take_if(|line| line.call == call).is_some() {
            self.say(News::Lost);
        }
    }

    pub(super) fn part(&mut self, parting: Parting) {
        self.replay = None;
        self.connection.mailbox.recalled.clear();
        let farewell = match parting {
            Parting::OutOfStep => Farewell::OutOfStep,
            _ => Farewell::Done,
        };
        if matches!(parting, Parting::Breach(_) | Parting::Cheated(_)) {
            self.connection.mailbox.post(Message::Leave { fault: true });
        }
        if let Some(line) = self.line.as_mut().filter(|_| farewell == Farewell::OutOfStep) {
            // A numbered message would be taken for one out of turn.
            let call = line.call;
            line.is_silent = true;
            self.send(call, &Frame::Saved { have: OUT_OF_STEP });
        }
        if self.connection.farewell.replace(farewell).is_none() {
            self.heard.push_back(Heard::Parted(parting));
        }
    }

    /// The connection, unless this side's messages are not fit to be sent on it.
    fn line_in_step(&self) -> Option<&Line> {
        self.line
            .as_ref()
            .filter(|it| it.recall.is_none() && !it.is_silent && self.replay.is_none())
    }

    fn take(
        &mut self,
        call: Call,
        line: Result<Vec<u8>, Breach>,
        stage: Stage<'_>,
    ) -> Result<(), Parting> {
        if self.is_line(call) {
            self.take_frame(Frame::read(&line?).ok_or(Breach::Malformed)?, stage)
        } else if self.connection.is_host {
            self.take_hello(call, &line.unwrap_or_default())
        } else {
            self.take_welcome(call, &line?)
        }
    }

    /// The host alone decides that there is a game, so that offers that cross do no harm.
    fn offer_game_if_due(&mut self, stage: Stage<'_>) {
        let connection = &self.connection;
        if connection.is_host
            && connection.draw.is_none()
            && connection.farewell.is_none()
            && (connection.bindings.is_none() || connection.wants_rematch == [true; 2])
            && self.line_in_step().is_some()
        {
            self.connection.offer_game(stage);
        }
    }

    fn invitation(&self) -> Option<String> {
        let (address, secret) = self.connection.address.clone().zip(self.connection.secret)?;
        self.is_listening.then(|| Invitation { address, secret }.to_string())
    }
}

impl Protocol for ProtocolState {
    fn plan(&self, relay: Relay) -> Plan {
        let SavedConnection { own_key, port, ref address, .. } = self.connection;
        if self.connection.is_host {
            let last_relay = address.as_ref().and_then(|it| it.relay.clone());
            Plan::Host { own_key, relay, last_relay, port }
        } else {
            Plan::Join { own_key, relay, hosts: self.connection.hosts().cloned().collect() }
        }
    }

    fn signal(&mut self, signal: Signal, now: Duration) {
        self.now = self.now.max(now);
        let is_expecting = !self.connection.has_met();
        match signal {
            Signal::Listening { address, port } => {
                let before = self.invitation().and(self.connection.address.clone());
                self.connection.update_address(address);
                (self.connection.port, self.is_listening) = (port, true);
                // Addresses come and go, but an invitation is outdated only by another relay.
                let relay = self.connection.address.as_ref().map(|it| &it.relay);
                if is_expecting && before.as_ref().map(|it| &it.relay) != relay {
                    self.invitation().into_iter().for_each(|word| self.say(News::Invitation(word)));
                }
            }
            Signal::HasRelay(has_relay) => {
                let had_none = std::mem::replace(&mut self.has_no_relay, !has_relay);
                if !has_relay && !had_none {
                    self.say(News::NoRelay);
                }
            }
            Signal::Unanswered if is_expecting => self.say(News::Unanswered),
            // A game that has begun may yet go on after a restart.
            Signal::Failed(cause) if is_expecting => self.part(Parting::Failed(cause)),
            Signal::Connected(call, key) => self.connected(call, key),
            Signal::Data(call, bytes) => {
                self.calls.get_mut(&call).into_iter().for_each(|it| it.1.add(&bytes))
            }
            Signal::Closed(call) => self.hang_up(call),
            Signal::Reopened => {
                let calls: Vec<Call> = self.calls.keys().copied().collect();
                calls.into_iter().for_each(|call| self.hang_up(call));
                self.output.clear();
            }
            _ => {}
        }
    }

    fn next(&mut self, stage: Stage<'_>) -> Option<Heard> {
        while self.heard.is_empty() && !self.is_done() {
            self.offer_game_if_due(stage);
            let taken = if self.replay.is_some() {
                self.replay_one(stage)
            } else {
                let (call, line) =
                    self.calls.iter_mut().find_map(|(&call, it)| Some((call, it.1.take()?)))?;
                self.take(call, line, stage)
            };
            taken.unwrap_or_else(|parting| self.part(parting));
        }
        self.heard.pop_front()
    }

    fn tell(&mut self, moves: Vec<Event>, record: &Record) {
        if self.connection.farewell.is_none() {
            moves.iter().for_each(|event| self.connection.post_move(event, record));
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Chat(text) => self.connection.mailbox.post(Message::Chat { text }),
            Request::Coaching(allowed) => {
                self.connection.allows_coaching[0] = allowed;
                self.connection.mailbox.post(Message::Coach { allowed });
            }
            Request::Rematch(true) => self.connection.wants_rematch[0] = true,
            Request::Rematch(false) => {
                self.connection.wants_rematch = [false; 2];
                if let Some(call) = self.line.as_ref().map(|line| line.call) {
                    self.send(call, &Frame::Rematch { wanted: false });
                }
            }
            Request::Admit(is_welcome) => match self.knock.take() {
                Some((call, name, holding)) if is_welcome => {
                    self.seat(call, name, holding).unwrap_or_else(|it| self.part(it))
                }
                Some((call, ..)) => self.turn_away(call, Rebuff::Declined),
                None => {}
            },
            Request::Leave | Request::SayGoodbye => {
                let must_arrive = request == Request::Leave && self.connection.has_met();
                self.connection.mailbox.post(Message::Leave { fault: false });
                self.connection.farewell =
                    Some(if must_arrive { Farewell::Leaving } else { Farewell::Done });
            }
        }
    }

    fn prepare_save(&mut self) {
        if self.line_in_step().is_some() {
            self.connection.mailbox.unsent = 0;
        }
    }

    fn take_output(&mut self) -> Vec<Output> {
        if self.line_in_step().is_some()
            && let Some(line) = &mut self.line
        {
            let frames = line.take_frames(&self.connection);
            let bytes: Vec<u8> = frames.iter().flat_map(Frame::to_line).collect();
            self.output.extend((!bytes.is_empty()).then_some(Output::Send(line.call, bytes)));
        }
        std::mem::take(&mut self.output)
    }

    fn is_done(&self) -> bool {
        match self.connection.farewell {
            _ if self.replay.is_some() => false,
            Some(Farewell::Leaving) => self.connection.mailbox.waiting.is_empty(),
            farewell => farewell == Some(Farewell::Done),
        }
    }

    fn connection(&self) -> Option<&SavedConnection> {
        Some(&self.connection)
    }

    fn standing(&self) -> Standing {
        let connection = &self.connection;
        Standing {
            is_host: connection.is_host,
            is_kde: false,
            name: connection.their_name.clone().unwrap_or_default(),
            avatar: connection.their_avatar.as_deref().and_then(Avatar::from_word),
            presence: match (&self.line, &connection.their_name) {
                _ if connection.farewell.is_some() => Presence::Gone,
                (Some(_), _) => Presence::Here,
                (None, Some(_)) => Presence::Away,
                (None, None) => Presence::Expected,
            },
            is_connected: self.line.is_some(),
            is_catching_up: self.line.as_ref().is_some_and(|line| line.recall.is_some()),
            has_no_relay: self.has_no_relay,
            has_game: connection.has_game(),
            invitation: self.invitation(),
            knock: self.knock.as_ref().map(|knock| knock.1.clone()),
            allows_coaching: connection.allows_coaching.into(),
            wants_rematch: connection
                .wants_rematch
                .map(|it| it || connection.draw.is_some())
                .into(),
            undelivered: connection.mailbox.waiting.len(),
        }
    }
}
