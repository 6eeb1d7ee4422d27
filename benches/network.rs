//! Two real programs on loopback: how soon a shot is answered, and what waiting costs.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[path = "../tests/it/network/program.rs"]
mod program;

use std::time::{Duration, Instant};

use battleship::core::Size;
use program::Program;

const IDLE: Duration = Duration::from_secs(20);

fn main() {
    let folders = [0, 1].map(|_| tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let mut sides = [0, 1].map(|side| Program::start(folders[side].path()));
    sides[0].enter("init 10 classic alternate; host");
    let invitation = sides[0].line("Invitation: ");
    sides[1].enter(&format!("join {invitation}"));
    // Along the bottom, so that a battle in reading order is long.
    let deploy = "wait; put carrier j1 h; put battleship j6 h; put destroyer i1 h; put submarine i4 h; put cruiser i7 h; begin";
    sides.iter_mut().for_each(|side| side.enter(deploy));
    sides.iter_mut().for_each(|side| drop(side.line("The battle with")));

    let mut times = Vec::new();
    for cell in Size::LARGEST.cells().iter().take(95) {
        for side in [0, 1] {
            let start = Instant::now();
            sides[side].enter(&cell.to_string());
            sides[side].line("You fire at ");
            times.push(start.elapsed().as_secs_f64() * 1e3);
            sides[1 - side].line("It is your turn");
        }
    }
    times.sort_by(f64::total_cmp);
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!(
        "A shot is answered in {:.1} ms; {:.1} at the 99th percentile, and {:.1} at worst.",
        at(0.5),
        at(0.99),
        at(1.0)
    );

    let before = sides.each_ref().map(processor_time);
    std::thread::sleep(IDLE);
    for ((side, before), name) in sides.iter_mut().zip(before).zip(["host", "guest"]) {
        let share = (processor_time(side) - before).div_duration_f64(IDLE);
        println!("Waiting costs the {name} {:.2}% of a core.", 100.0 * share);
        side.finish("");
    }
}

/// Of all its threads, as Linux counts it.
fn processor_time(program: &Program) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{}/task", program.child.id())).unwrap();
    let time = |thread: std::fs::DirEntry| {
        let figures = std::fs::read_to_string(thread.path().join("schedstat")).unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    };
    threads.map(|thread| time(thread.unwrap())).sum()
}
