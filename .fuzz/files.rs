//! The same bytes as each kind of stored file: the game starts on them, and plays on.

#![no_main]

use std::sync::Arc;

use battleship::core::Seed;
use battleship::platform::SystemClock;
use battleship::session::Session;
use battleship::session::commands::{Import, Incoming, Restore};
use battleship::store::{Memory, Storage as _, read_ended_game, read_live, write_game};
use battleship::words::narrate;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = read_ended_game(bytes) {
        assert_eq!(read_ended_game(&write_game(&record)).ok(), Some(record));
    }
    let id = read_live(bytes).map(|game| game.id().to_owned()).unwrap_or_default();
    let storage = Arc::new(Memory::default());
    for name in ["settings", "games/a", "patterns/a", "players/first", &format!("live/{id}")] {
        storage.write(&format!("{name}.json"), bytes).unwrap();
    }
    let clock = Box::new(SystemClock::default());
    let (mut session, _) = Session::open(storage, Seed::from_number(1), clock, narrate);
    let file = || Incoming::Bytes { name: "file".to_owned(), bytes: bytes.to_vec() };
    session.run(&Restore(file()));
    session.run(&Import(file()));
    for line in ["back", "undo", "pattern list", "begin", "a2", "stats", "surrender", "rematch"] {
        session.submit(line);
    }
    session.submit("history");
    session.queue().run_all();
    session.poll();
});
