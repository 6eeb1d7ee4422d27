//! On loopback: how soon a shot is answered, and what waiting costs. With `absent` as its argument,
//! only what it costs to wait for many friends who are away.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[path = "../tests/it/network/program.rs"]
mod program;

use std::net::UdpSocket;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use battleship::core::Size;
use battleship::net::{Address, Hex, Network as _, Plan, Relay, Signal};
use battleship::platform::{Internet, Reach};
use program::Program;

const IDLE: Duration = Duration::from_secs(20);

const MINUTE: Duration = Duration::from_secs(60);

fn main() {
    if !std::env::args().any(|argument| argument == "absent") {
        play();
    }
    wait_for_absent_friends();
}

/// Two real programs.
fn play() {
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
    for cell in Size::USUAL.cells().iter().take(95) {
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

    let before = sides.each_ref().map(|side| processor_time(side.child.id()));
    sleep(IDLE);
    for ((side, before), name) in sides.iter_mut().zip(before).zip(["host", "guest"]) {
        let share = (processor_time(side.child.id()) - before).div_duration_f64(IDLE);
        println!("Waiting costs the {name} {:.2}% of a core.", 100.0 * share);
        side.finish("");
    }
}

/// Ten hosts whom nobody calls, and ten guests whose host is gone.
fn wait_for_absent_friends() {
    static WAKES: AtomicUsize = AtomicUsize::new(0);
    let wake = || _ = WAKES.fetch_add(1, Ordering::Relaxed);
    let mut network = Internet::new(Reach::ThisComputer, Arc::new(wake));
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let key = Hex(*iroh::SecretKey::from_bytes(&[0; 32]).public().as_bytes());
    let gone = Address { key, relay: None, direct: vec![silent.local_addr().unwrap()] };
    let plans = (1..=10).flat_map(|game| {
        [
            Plan::Host { own_key: Hex([game; 32]), relay: Relay::Off, last_relay: None, port: 0 },
            Plan::Join { own_key: Hex([!game; 32]), relay: Relay::Off, hosts: vec![gone.clone()] },
        ]
    });
    let start = Instant::now();
    let mut wires: Vec<_> = plans.map(|plan| network.open(plan)).collect();
    println!("Opening {} wires takes {:.1?}.", wires.len(), start.elapsed());
    for minute in 1..=3 {
        let before = processor_time(std::process::id());
        sleep(MINUTE);
        let share = (processor_time(std::process::id()) - before).div_duration_f64(MINUTE);
        let (percent, wakes) = (100.0 * share, WAKES.swap(0, Ordering::Relaxed));
        println!(
            "Minute {minute} costs {percent:.2}% of a core, and wakes the game {wakes} times."
        );
    }

    let (port, start) = (silent.local_addr().unwrap().port(), Instant::now());
    drop(silent);
    let own_key = Hex([0; 32]);
    let _back = network.open(Plan::Host { own_key, relay: Relay::Off, last_relay: None, port });
    for guest in wires.iter_mut().skip(1).step_by(2) {
        while !matches!(guest.poll(), Some(Signal::Connected(..))) {
            assert!(start.elapsed() < MINUTE, "a guest has stopped calling");
            sleep(Duration::from_millis(10));
        }
    }
    println!("The host comes back, and is called by every guest within {:.0?}.", start.elapsed());
}

/// The time of all the threads of a process, as Linux counts it.
fn processor_time(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let time = |thread: std::fs::DirEntry| {
        let figures = std::fs::read_to_string(thread.path().join("schedstat")).unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    };
    threads.map(|thread| time(thread.unwrap())).sum()
}
