//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use battleship::core::ai::{Habits, Opponent};
use battleship::core::{Controller, Person, Phase, Seat, Seed};
use battleship::platform::{Folder, SystemClock};
use battleship::session::Session;
use battleship::session::commands::Shoot;
use battleship::store::{Memory, Storage as _, read_ended_game, write_game};
use battleship::words::narrate;

pub fn open(folder: &Path) -> Session {
    Session::open(
        Arc::new(Folder::new(folder)),
        Seed::from_number(1),
        Box::new(SystemClock::default()),
        narrate,
    )
    .0
}

/// A sensible shot or volley, while the battle lasts.
pub fn next_shot(session: &Session) -> Option<Shoot> {
    let battle = Some(session.battle()?.battle).filter(|battle| battle.phase() == Phase::Battle)?;
    let mut rng = Seed::from_number(1).stream("benchmark", battle.shots().count() as u64);
    let (seen, shots) = (battle.seen_by(Seat::One), battle.volley_size(Seat::One));
    Some(Shoot(Opponent::Commodore.volley(seen, shots, &Habits::default(), &mut rng)))
}

/// Linux only. Elsewhere it is not a number.
pub fn resident_mib() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let figure =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    figure.and_then(|kib| kib.parse::<f64>().ok()).map_or(f64::NAN, |kib| kib / 1024.0)
}

/// In milliseconds.
pub fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times
        .get((times.len().max(1) - 1) * percent / 100)
        .map_or(f64::NAN, |time| 1e3 * time.as_secs_f64())
}

/// Whole games on the default rules, each written under many ids.
pub fn fill(folder: &Path, games: usize) -> std::io::Result<()> {
    const DISTINCT_GAMES: usize = 100;
    fs::create_dir_all(folder.join("games"))?;
    let clock = Box::new(SystemClock::default());
    let storage = Arc::new(Memory::default());
    let mut session = Session::open(storage.clone(), Seed::from_number(2), clock, narrate).0;
    for game in 0..DISTINCT_GAMES {
        session.submit("new");
        session.submit("quickStart");
        while let Some(shot) = next_shot(&session) {
            session.run(&shot);
        }
        let stored = storage
            .read(&format!("games/{}.json", session.battle().map(|it| it.id).unwrap_or_default()))?
            .unwrap_or_default();
        let mut record = read_ended_game(&stored)
            .map_err(|cause| std::io::Error::other(format!("{cause:?}")))?;
        record.setup.controllers.one = Controller::Person(Person::first());
        for copy in 0..games / DISTINCT_GAMES {
            record.id = format!("20200101-000000-{copy:03}{game:03}-00000000");
            fs::write(folder.join(format!("games/{}.json", record.id)), write_game(&record))?;
        }
    }
    Ok(())
}
