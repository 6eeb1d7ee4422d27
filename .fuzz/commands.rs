//! Typed lines, played in a session: no panic, and a refusal is one line that changes nothing.

#![no_main]

use std::sync::Arc;

use battleship::core::{SeatView, Seed};
use battleship::platform::SystemClock;
use battleship::session::Session;
use battleship::session::commands::{Situation, parse};
use battleship::store::Memory;
use battleship::words::narrate;

/// These would read and write real files.
const SKIPPED: [&str; 4] = ["export", "import", "backup", "restore"];

libfuzzer_sys::fuzz_target!(|script: &str| {
    let (storage, clock) = (Arc::new(Memory::default()), Box::new(SystemClock::default()));
    let (mut session, _) = Session::open(storage, Seed::from_number(1), clock, narrate);
    for line in script.lines().take(30) {
        if let Ok(Some(command)) = parse(line, Situation::default())
            && SKIPPED.iter().any(|name| command.line().starts_with(name))
        {
            continue;
        }
        let timeless = |view| SeatView { played: Default::default(), ..view };
        let before = session.battle().map(timeless);
        let reply = session.submit(line);
        assert!(reply.lines.iter().all(|line| !line.text.contains(char::is_control)));
        // Enough of the slow work for most puzzles to start.
        (0..50)
            .take_while(|_| session.is_puzzle_coming() && session.queue().run_one())
            .for_each(drop);
        if reply.is_refusal() {
            assert_eq!(reply.lines.iter().filter(|line| line.is_printed()).count(), 1);
            // The clock runs on.
            assert_eq!(session.battle().map(timeless), before);
        }
        session.poll();
    }
});
