//! What 10,000 stored games cost, against an empty folder.
//!
//! With `HISTORY_DIR` set, the games are written there and left for `scripts/benchmark`.

mod support;

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use battleship::platform::run_on_all_cores;
use support::{fill, next_shot, open, percentile, resident_mib};

const GAMES: usize = 10_000;

fn main() -> Result<(), Box<dyn Error>> {
    let (empty, scratch) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let full = std::env::var_os("HISTORY_DIR").map_or(scratch.path().to_owned(), PathBuf::from);
    fill(&full, GAMES)?;
    let folders = [empty.path(), &full];

    // The two folders take turns, so that a busy disk slows both alike.
    let mut opening = [Vec::new(), Vec::new()];
    for place in [0, 1].repeat(200) {
        opening[place].push(timed(|| drop(open(folders[place]))));
    }
    let (mut shots, mut sessions) = ([Vec::new(), Vec::new()], folders.map(open));
    for place in [0, 1].repeat(400) {
        let session = &mut sessions[place];
        match next_shot(session) {
            Some(shot) => shots[place].push(timed(|| drop(session.run(&shot)))),
            None => drop([session.submit("new"), session.submit("quickStart")]),
        }
    }
    println!("| Median, ms | Empty folder | {GAMES} games |\n|---|---|---|");
    for (name, times) in
        [("Opening the store", &mut opening), ("A shot, with its reply and save", &mut shots)]
    {
        println!(
            "| {name} | {:.3} | {:.3} |",
            percentile(&mut times[0], 50),
            percentile(&mut times[1], 50)
        );
    }

    let before = resident_mib();
    let (mut whole, mut in_frames) = (Vec::new(), Vec::new());
    let mut session = open(&full);
    for _ in 0..7 {
        // A session reads each game once, so each try needs a new one.
        session = open(&full);
        let asking = timed(|| drop(session.submit("stats all")));
        let reading = timed(|| run_on_all_cores(session.queue()));
        let answering = timed(|| drop(session.poll()));
        whole.push(asking + reading + answering);
        in_frames.push(asking.max(answering));
    }
    let counted = session.career().map_or(0, |career| career.games.len());
    println!("\nstats all, {counted} games: {:.0} ms", percentile(&mut whole, 50));
    println!("Of that, in any one frame: {:.1} ms", percentile(&mut in_frames, 50));
    println!("Memory: {:+.1} MiB", resident_mib() - before);
    Ok(())
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
