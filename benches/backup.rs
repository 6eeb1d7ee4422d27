//! The time and the peak memory of the real program, as it backs up and restores a long history.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/network/program.rs"]
mod program;
mod support;

use std::path::Path;
use std::time::Instant;

use program::Program;

fn main() {
    println!("| Games | File | Back up | Restore |\n|---|---|---|---|");
    for games in [5_000, 25_000] {
        let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let [full, empty, file] = ["full", "empty", "all.json"].map(|it| scratch.path().join(it));
        support::fill(&full, games).unwrap();
        let backup =
            measure(&full, "backup", &file, &format!("Backed up everything, with {games} "));
        let restore = measure(&empty, "restore", &file, &format!("Restored {games} "));
        println!(
            "| {games} | {} MiB | {backup} | {restore} |",
            file.metadata().unwrap().len() >> 20
        );
    }
}

fn measure(folder: &Path, command: &str, file: &Path, answer: &str) -> String {
    let (start, mut program) = (Instant::now(), Program::start(folder));
    program.enter(&format!("{command} {}", file.display()));
    program.line(answer);
    let seconds = start.elapsed().as_secs_f64();
    // The history is read after a restore, and that counts too.
    program.enter("stats all");
    program.line("Games: ");
    let status = std::fs::read_to_string(format!("/proc/{}/status", program.child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kib: u64 = peak.trim().trim_end_matches(" kB").parse().unwrap();
    format!("{seconds:.1} s, {} MiB", kib >> 10)
}
