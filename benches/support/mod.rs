//! What the benchmarks share.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use battleship::core::ai::{Habits, Opponent};
use battleship::core::{Phase, Seat, Seed};
use battleship::platform::{Folder, SystemClock};
use battleship::session::Session;
use battleship::session::commands::Shoot;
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
    let battle = Some(session.view().battle).filter(|battle| battle.phase() == Phase::Battle)?;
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
