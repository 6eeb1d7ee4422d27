//! A network with no socket, which delivers one frame at a time and can be cut between any two.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use battleship::net::{
    Address, Call, Frame, Hex, Key, Nearby, Network, Output, Plan, Relay, Signal, Wire,
};
use battleship::store::lock;
use ring::signature::{Ed25519KeyPair, KeyPair as _};

/// Is given whether a frame is the host's, and the frame. Returns what is to arrive.
type Tamper = Box<dyn FnMut(bool, String) -> String + Send>;

#[derive(Clone, Default)]
pub struct Ether(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    ends: Vec<End>,
    /// The host's end and the guest's, while it lasts.
    calls: Vec<Option<[usize; 2]>>,
    in_flight: VecDeque<(usize, Signal)>,
    is_down: bool,
    tamper: Option<Tamper>,
}

struct End {
    /// `None` once it is dropped.
    plan: Option<Plan>,
    signals: VecDeque<Signal>,
}

fn public(key: Key) -> Key {
    Hex(Ed25519KeyPair::from_seed_unchecked(&key.0)
        .unwrap()
        .public_key()
        .as_ref()
        .try_into()
        .unwrap())
}

fn address(key: Key) -> Address {
    Address { key, relay: None, direct: Vec::new() }
}

impl Ether {
    /// Loses all that is on its way. Guests call again at the next step.
    pub fn cut(&self) {
        let state = &mut *lock(&self.0);
        state.in_flight.retain(|(_, signal)| matches!(signal, Signal::Closed(_)));
        (0..state.calls.len()).for_each(|call| state.close(Call(call as u64)));
    }

    pub fn set_down(&self, is_down: bool) {
        lock(&self.0).is_down = is_down;
        self.cut();
    }

    pub fn tamper(&self, tamper: impl FnMut(bool, String) -> String + Send + 'static) {
        lock(&self.0).tamper = Some(Box::new(tamper));
    }

    /// Is given whether each frame is the host's.
    pub fn change_frames(&self, mut change: impl FnMut(bool, &mut Frame) + Send + 'static) {
        self.tamper(move |is_hosts, line| {
            let mut frame = Frame::read(line.as_bytes()).unwrap();
            change(is_hosts, &mut frame);
            String::from_utf8(frame.to_line()).unwrap()
        });
    }

    /// Lets through only what a client knows that cannot catch up, and fails on a frame that would stop it.
    pub fn speak_as_released(&self) {
        self.tamper(|_, line| {
            let mut frame: serde_json::Value = serde_json::from_str(&line).unwrap();
            let known = ["hello", "welcome", "message", "saved", "rematch"];
            assert!(known.contains(&frame["type"].as_str().unwrap()), "{line}");
            let fields = frame.as_object_mut().unwrap();
            fields
                .retain(|name, _| !["proof", "sent", "after", "address"].contains(&name.as_str()));
            fields.get_mut("message").map(|it| it.as_object_mut().unwrap().remove("locked"));
            format!("{frame}\n")
        });
    }

    pub fn tell_host(&self, signal: Signal) {
        let ends = &mut lock(&self.0).ends;
        let host = ends.iter_mut().find(|end| matches!(end.plan, Some(Plan::Host { .. }))).unwrap();
        host.signals.push_back(signal);
    }

    /// As if from the other end of the latest call.
    pub fn inject(&self, to: usize, bytes: &[u8]) {
        let state = &mut *lock(&self.0);
        if let Some(Some(ends)) = state.calls.last() {
            let call = Call(state.calls.len() as u64 - 1);
            state
                .in_flight
                .extend(bytes.chunks(2048).map(|it| (ends[to], Signal::Data(call, it.to_vec()))));
        }
    }

    pub fn open_plans(&self) -> Vec<Plan> {
        lock(&self.0).ends.iter().filter_map(|end| end.plan.clone()).collect()
    }

    pub fn step(&self) -> bool {
        let state = &mut *lock(&self.0);
        if state.in_flight.is_empty() && !state.is_down {
            state.connect();
        }
        let next = state.in_flight.pop_front();
        next.map(|(end, signal)| state.ends[end].signals.push_back(signal)).is_some()
    }
}

impl State {
    fn connect(&mut self) {
        let plans: Vec<(usize, Plan)> = self
            .ends
            .iter()
            .enumerate()
            .filter_map(|(at, end)| Some((at, end.plan.clone()?)))
            .collect();
        for ((host, hosting), (guest, joining)) in
            plans.iter().flat_map(|one| plans.iter().map(move |other| (one, other)))
        {
            let keys = match (hosting, joining) {
                _ if self.calls.iter().flatten().any(|ends| ends[1] == *guest) => continue,
                (&Plan::Host { own_key, .. }, Plan::Join { own_key: caller, hosts, .. })
                    if hosts.iter().any(|host| host.key == public(own_key)) =>
                {
                    [Some(public(*caller)), Some(public(own_key))]
                }
                (Plan::HostKde { .. }, Plan::JoinKde { .. }) => [None; 2],
                _ => continue,
            };
            let call = Call(self.calls.len() as u64);
            self.calls.push(Some([*host, *guest]));
            self.in_flight.extend(
                [*host, *guest].into_iter().zip(keys.map(|key| Signal::Connected(call, key))),
            );
        }
    }

    fn close(&mut self, call: Call) {
        let ends = self.calls[call.0 as usize].take().into_iter().flatten();
        self.in_flight.extend(ends.map(|end| (end, Signal::Closed(call))));
    }
}

impl Network for Ether {
    fn has_relay(&self, setting: &Relay) -> bool {
        *setting != Relay::Off
    }

    fn open(&mut self, plan: Plan) -> Box<dyn Wire> {
        let listed = self.open_plans().into_iter().filter_map(|plan| match plan {
            Plan::List { name, host, .. } => Some(Nearby { name, address: address(host) }),
            _ => None,
        });
        let first = match plan {
            Plan::Host { own_key, .. } => {
                Some(Signal::Listening { address: address(public(own_key)), port: 1 })
            }
            Plan::HostKde { port } => Some(Signal::ListeningForKde(format!("192.0.2.1:{port}"))),
            Plan::Browse => Some(Signal::Nearby(listed.collect())),
            _ => None,
        };
        let ends = &mut lock(&self.0).ends;
        ends.push(End { plan: Some(plan), signals: first.into_iter().collect() });
        Box::new(Strand { ether: self.clone(), end: ends.len() - 1 })
    }
}

struct Strand {
    ether: Ether,
    end: usize,
}

impl Wire for Strand {
    fn poll(&mut self) -> Option<Signal> {
        lock(&self.ether.0).ends[self.end].signals.pop_front()
    }

    fn send(&mut self, output: Output) {
        let state = &mut *lock(&self.ether.0);
        match output {
            Output::HangUp(call) => state.close(call),
            Output::Send(call, bytes) => {
                let Some([host, guest]) = state.calls[call.0 as usize] else { return };
                for line in
                    String::from_utf8(bytes).unwrap().split_inclusive('\n').map(String::from)
                {
                    let line = state
                        .tamper
                        .as_mut()
                        .map_or(line.clone(), |tamper| tamper(self.end == host, line));
                    state.in_flight.push_back((
                        host + guest - self.end,
                        Signal::Data(call, line.into_bytes()),
                    ));
                }
            }
        }
    }
}

impl Drop for Strand {
    fn drop(&mut self) {
        let state = &mut *lock(&self.ether.0);
        state.ends[self.end].plan = None;
        for call in 0..state.calls.len() {
            if state.calls[call].is_some_and(|ends| ends.contains(&self.end)) {
                state.close(Call(call as u64));
            }
        }
    }
}
