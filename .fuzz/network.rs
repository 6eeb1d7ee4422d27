//! A peer's bytes, in our protocol or KDE's, between the player's commands: no panic, no stray line,
//! and all that is stored opens again.

#![no_main]

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use battleship::core::Seed;
use battleship::net::{Address, Call, Hex, Invitation, Network, Output, Plan, Signal, Wire};
use battleship::platform::SystemClock;
use battleship::session::Session;
use battleship::store::{Memory, Storage as _, read_ended_game, read_live};
use battleship::words::narrate;

/// These would read and write real files.
const SKIPPED: [&str; 4] = ["export", "import", "backup", "restore"];

#[derive(Clone, Default)]
struct Peer(Arc<Mutex<VecDeque<Signal>>>);

impl Network for Peer {
    fn open(&mut self, _: Plan) -> Box<dyn Wire> {
        self.0.lock().unwrap().push_back(Signal::Connected(Call(0), None));
        Box::new(self.clone())
    }
}

impl Wire for Peer {
    fn poll(&mut self) -> Option<Signal> {
        self.0.lock().unwrap().pop_front()
    }

    fn send(&mut self, _: Output) {}
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (storage, peer) = (Arc::new(Memory::default()), Peer::default());
    let clock = Box::new(SystemClock::default());
    let (mut session, _) = Session::open(storage.clone(), Seed::from_number(1), clock, narrate);
    session.use_network(Box::new(peer.clone()));
    let address = Address { key: Hex([0; 32]), relay: None, direct: Vec::new() };
    let own = Invitation { address, secret: Hex([0; 16]) }.to_string();
    session.submit(if bytes.starts_with(b"<") { "kbattleship://host" } else { &own });

    for line in bytes.split_inclusive(|&byte| byte == b'\n').take(60) {
        let reply = match line.strip_prefix(b">").map(String::from_utf8_lossy) {
            Some(typed)
                if !typed.is_ascii()
                    || SKIPPED.iter().any(|it| typed.to_lowercase().contains(it)) =>
            {
                continue;
            }
            Some(typed) => session.submit(&typed),
            None => {
                peer.0.lock().unwrap().push_back(Signal::Data(Call(0), line.to_vec()));
                session.hear()
            }
        };
        assert!(reply.lines.iter().all(|line| !line.text.contains(char::is_control)));
    }
    let stored = |folder| {
        storage.list(folder).unwrap().into_iter().map(|it| storage.read(&it).unwrap().unwrap())
    };
    stored("games/").for_each(|bytes| drop(read_ended_game(&bytes).unwrap()));
    stored("live/").for_each(|bytes| drop(read_live(&bytes).unwrap()));
});
