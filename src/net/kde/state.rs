//! A connection with KDE Naval Battle, and the allowances that its habits need.

use std::collections::VecDeque;
use std::time::Duration;

use crate::core::{
    Battle, BySeat, Conditions, Event, MAX_NAME, Order, Phase, Prices, Record, Report, Rules, Sea,
    Seat, Side, Status, check_new_name, is_unsafe_to_print,
};
use crate::net::inbox::Inbox;
use crate::net::kde::{END, KdeMessage, SCHEME};
use crate::net::moves::check_move;
use crate::net::protocol::IDLE_TALK;
use crate::net::{
    Allowance, Breach, Call, Deal, Heard, MAX_CHAT, News, Output, Parting, Plan, Presence,
    Protocol, Relay, Request, Signal, Stage, Standing,
};

/// KDE sets no limit on a line of chat.
const MOST_BYTES: usize = 16 << 10;

pub struct KdeState {
    plan: Plan,
    own_name: String,
    standing: Standing,
    call: Option<Call>,
    inbox: Inbox,
    /// The host's rules.
    rules: Option<Rules>,
    /// Whether the other side is this game, and not KDE's.
    is_twin: bool,
    /// Who KDE thinks has the turn. It opens the next game, however this one ends.
    turn: Seat,
    /// KDE forgets a Begin when its player restarts, so each of its own is answered with one.
    owes_begin: bool,
    /// Once our fleet is placed for the game in play.
    is_ready: bool,
    heard: VecDeque<Heard>,
    output: Vec<Output>,
    idle_talk: Allowance,
    now: Duration,
}

impl KdeState {
    pub fn host(port: u16, rules: Rules, own_name: String) -> Self {
        let mut table = Self::new(Plan::HostKde { port }, own_name);
        (table.rules, table.turn, table.standing.is_host) = (Some(rules), Seat::One, true);
        table
    }

    pub fn join(host: String, port: u16, own_name: String) -> Self {
        Self::new(Plan::JoinKde { host, port }, own_name)
    }

    fn new(plan: Plan, own_name: String) -> Self {
        Self {
            plan,
            own_name,
            standing: Standing { is_kde: true, ..Standing::default() },
            call: None,
            inbox: Inbox::new(END, MOST_BYTES),
            rules: None,
            is_twin: false,
            turn: Seat::Two,
            owes_begin: false,
            is_ready: false,
            heard: VecDeque::new(),
            output: Vec::new(),
            idle_talk: IDLE_TALK,
            now: Duration::ZERO,
        }
    }

    fn send(&mut self, message: &KdeMessage) {
        self.output.extend(self.call.map(|call| Output::Send(call, message.to_bytes())));
    }

    fn chat(&mut self, text: &str) {
        self.send(&KdeMessage::Chat { name: self.own_name.clone(), text: text.to_owned() });
    }

    fn introduce(&mut self) {
        self.send(&KdeMessage::Header { is_twin: true });
        self.send(&KdeMessage::Options(self.rules));
        self.send(&KdeMessage::Nick(self.own_name.clone()));
    }

    fn part(&mut self, parting: Parting) {
        self.standing.presence = Presence::Gone;
        self.heard.push_back(Heard::Parted(parting));
    }

    fn welcome(&mut self, name: &str) -> Result<(), Breach> {
        let name: String =
            name.chars().filter(|&it| !is_unsafe_to_print(it)).take(MAX_NAME).collect();
        self.standing.name =
            if check_new_name(&name).is_ok() { name } else { "KDE player".to_owned() };
        self.rules.ok_or(Breach::Rules)?;
        if !self.standing.is_host {
            self.introduce();
        }
        self.standing.presence = Presence::Here;
        self.heard.push_back(Heard::News(News::Joined));
        self.deal();
        Ok(())
    }

    fn deal(&mut self) {
        let conditions = Conditions::against(Side { seals: false, ..Side::default() });
        let deal = |rules| Deal {
            conditions,
            sea: Sea::open(rules),
            opener: self.turn,
            prices: Prices::CURRENT,
        };
        self.heard.extend(self.rules.map(deal).map(Heard::Game));
        (self.is_ready, self.standing.has_game, self.standing.wants_rematch) =
            (false, true, BySeat::default());
        self.heard.extend(self.owes_begin.then_some(Heard::Move(Event::Ready(Seat::Two))));
    }

    fn take_begin(&mut self, battle: &Battle) {
        self.owes_begin = true;
        match battle.phase() {
            Phase::Deployment if battle.is_ready(Seat::Two) => {}
            Phase::Deployment => {
                if self.is_ready && !self.is_twin {
                    self.send(&KdeMessage::Begin);
                }
                self.owes_begin = !self.is_ready;
                self.heard.push_back(Heard::Move(Event::Ready(Seat::Two)));
            }
            // KDE's player has restarted, which KDE does without asking.
            Phase::Battle => self.deal(),
            Phase::Over => self.take_offer(),
        }
    }

    fn take_offer(&mut self) {
        if self.standing.wants_rematch.one {
            self.deal();
        } else {
            self.standing.wants_rematch.two = true;
            self.heard.push_back(Heard::News(News::Rematch(true)));
        }
    }

    /// Returns whether it moved the battle on.
    fn take(&mut self, message: KdeMessage, stage: Stage<'_>) -> Result<bool, Parting> {
        match (message, stage.battle()) {
            (message, Some(battle)) => return self.take_in_battle(message, battle),
            (KdeMessage::Header { is_twin }, _) => self.is_twin = is_twin,
            (KdeMessage::Options(rules), _) if !self.standing.is_host => self.rules = rules,
            (KdeMessage::Nick(name), _) => self.welcome(&name)?,
            (KdeMessage::Options(_) | KdeMessage::Other, _) => {}
            _ => return Err(Breach::OutOfTurn.into()),
        }
        Ok(false)
    }

    fn take_in_battle(&mut self, message: KdeMessage, battle: &Battle) -> Result<bool, Parting> {
        let is_over = battle.phase() == Phase::Over;
        match message {
            KdeMessage::Header { .. }
            | KdeMessage::Options(_)
            | KdeMessage::Nick(_)
            | KdeMessage::Other => {}
            KdeMessage::Chat { text, .. } => {
                self.heard
                    .push_back(Heard::News(News::Chat(text.chars().take(MAX_CHAT).collect())));
            }
            KdeMessage::Begin => self.take_begin(battle),
            KdeMessage::Restart => self.take_offer(),
            KdeMessage::GameOver(ships) if is_over => {
                self.turn = battle.winner().unwrap_or(self.turn);
                self.heard.push_back(Heard::Survivors(ships));
            }
            // KDE knows no surrender, and plays on.
            KdeMessage::Notification(_) if is_over => self.turn = Seat::Two,
            KdeMessage::Move(_) if is_over => {}
            KdeMessage::GameOver(_) => {}
            KdeMessage::Move(cell) => {
                return self
                    .take_move(Event::Ordered(Seat::Two, Order::Volley(vec![cell])), battle);
            }
            KdeMessage::Notification(shot) => {
                self.turn = Seat::Two;
                return self.take_move(
                    Event::Answered(Report { shots: vec![shot], contact: false }),
                    battle,
                );
            }
        }
        Ok(false)
    }

    fn take_move(&mut self, event: Event, battle: &Battle) -> Result<bool, Parting> {
        check_move(battle, &event)?;
        self.heard.push_back(Heard::Move(event));
        Ok(true)
    }

    fn tell_ending(&mut self, record: &Record) {
        let Status::Won { winner, by_surrender } = record.battle.status() else { return };
        if by_surrender {
            return self.chat("I surrender: you win.");
        }
        let mut afloat = record.secrets.fleets.one.ships();
        afloat.retain(|ship| !record.battle.seen_by(Seat::Two).shown_wrecks().contains(ship));
        self.send(&KdeMessage::GameOver(afloat));
        if winner == Seat::One {
            self.turn = Seat::One;
        } else if !self.is_twin {
            // KDE does not notice its first win on a connection.
            self.chat("You win: my whole fleet is sunk.");
        }
    }
}

impl Protocol for KdeState {
    fn plan(&self, _: Relay) -> Plan {
        self.plan.clone()
    }

    fn signal(&mut self, signal: Signal, now: Duration) {
        self.now = now;
        match signal {
            Signal::ListeningForKde(place) => {
                let invitation = self.standing.invitation.insert(format!("{SCHEME}{place}"));
                self.heard.push_back(Heard::News(News::Invitation(invitation.clone())));
            }
            Signal::Connected(call, _) => {
                self.call = Some(call);
                // A guest has no options to send until it has the host's.
                if self.standing.is_host {
                    self.introduce();
                }
            }
            Signal::Data(_, bytes) => self.inbox.add(&bytes),
            Signal::Closed(_) => self.part(Parting::Disconnected),
            Signal::Failed(cause) => self.part(Parting::Failed(cause)),
            _ => {}
        }
    }

    fn next(&mut self, stage: Stage<'_>) -> Option<Heard> {
        while self.heard.is_empty() && self.standing.presence != Presence::Gone {
            let message = self
                .inbox
                .take()?
                .and_then(|bytes| KdeMessage::read(&bytes).ok_or(Breach::Malformed));
            match message.map_err(Parting::from).and_then(|message| self.take(message, stage)) {
                Ok(moves_on) if moves_on || self.idle_talk.spend(self.now) => {}
                Ok(_) => self.part(Breach::Flood.into()),
                Err(parting) => self.part(parting),
            }
        }
        self.heard.pop_front()
    }

    fn tell(&mut self, moves: Vec<Event>, record: &Record) {
        for event in moves {
            match event {
                _ if self.standing.presence == Presence::Gone => {}
                Event::Sealed(..) => {
                    self.is_ready = true;
                    if std::mem::take(&mut self.owes_begin) || self.is_twin {
                        self.send(&KdeMessage::Begin);
                    }
                }
                Event::Ordered(_, Order::Volley(cells)) => {
                    cells.into_iter().for_each(|cell| self.send(&KdeMessage::Move(cell)))
                }
                Event::Answered(report) => {
                    report
                        .shots
                        .into_iter()
                        .for_each(|shot| self.send(&KdeMessage::Notification(shot)));
                    self.turn = Seat::One;
                }
                Event::Revealed(..) => self.tell_ending(record),
                Event::Ready(_) | Event::Ordered(..) | Event::Resigned(_) => {}
            }
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Chat(text) => self.chat(&text),
            Request::Rematch(true) if self.standing.wants_rematch.two => {
                // KDE's only yes is its next Begin. A copy of this game need not wait so long.
                if self.is_twin {
                    self.send(&KdeMessage::Restart);
                }
                self.deal();
            }
            Request::Rematch(true) => {
                self.standing.wants_rematch.one = true;
                self.send(&KdeMessage::Restart);
            }
            Request::Rematch(false) => {
                self.standing.wants_rematch = BySeat::default();
                self.chat("No rematch, thank you.");
            }
            Request::Leave | Request::SayGoodbye => self.standing.presence = Presence::Gone,
            Request::Coaching(_) | Request::Admit(_) => {}
        }
    }

    fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    fn standing(&self) -> Standing {
        self.standing.clone()
    }
}
