//! An outside program that answers in lines. However it behaves, it is gone when this is dropped.

use std::io::{self, BufRead as _, BufReader, Read as _, Write as _};
use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::store::lock;

/// How long a program has to leave by itself.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);
/// How often the watchdog looks at the clock.
const WATCH: Duration = Duration::from_millis(50);

/// In bytes. The longest volley needs under 50.
pub const LONGEST_ANSWER: usize = 1_000;

#[derive(Debug)]
pub enum Silence {
    /// With the time that the program had.
    Late(Duration),
    TooLong,
    /// Without a status if the program has only closed its input or its output.
    Gone(Option<ExitStatus>),
}

/// What the watchdog and the handler of Ctrl+C share with the arena.
#[derive(Default)]
struct Leash {
    child: Option<Box<dyn ChildWrapper>>,
    /// When the answer that is awaited is late.
    due: Option<Instant>,
}

impl Leash {
    fn is_late(&self) -> bool {
        self.due.is_some_and(|due| due < Instant::now())
    }

    /// Returns whether the answer came too late.
    fn stop_clock(&mut self) -> bool {
        let is_late = self.is_late();
        self.due = None;
        is_late
    }

    fn kill(&mut self) {
        // Killing fails only if all the processes have gone already.
        let _ = self.child.take().map(|mut child| child.kill());
    }
}

pub struct Program {
    leash: Arc<Mutex<Leash>>,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// The time for each answer.
    patience: Duration,
}

impl Program {
    pub fn start(name: &str, arguments: &[String], patience: Duration) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(name, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        // The group, or the job, lets what the program starts be stopped with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let leash = Arc::new(Mutex::new(Leash::default()));
        let (watched, interrupted) = (Arc::downgrade(&leash), Arc::downgrade(&leash));
        std::thread::spawn(move || watch(&watched));
        // A group of its own gets no Ctrl+C from the terminal.
        let _ = ctrlc::set_handler(move || interrupt(&interrupted));

        let mut held = lock(&leash);
        let child = held.child.insert(command.spawn()?);
        let (input, output) = (child.stdin().take(), child.stdout().take());
        drop(held);
        let output = BufReader::new(output.ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { leash, input, output, patience })
    }

    /// Sends `lines`, and returns the line that comes back.
    pub fn ask(&mut self, lines: &str) -> Result<String, Silence> {
        let mut answer = Vec::new();
        if self.send(lines) {
            let mut limited = self.output.by_ref().take(LONGEST_ANSWER as u64 + 1);
            // A read that fails leaves no answer, which is told below.
            let _ = limited.read_until(b'\n', &mut answer);
        }
        if lock(&self.leash).stop_clock() {
            return Err(Silence::Late(self.patience));
        }
        match answer.len() {
            0 => Err(Silence::Gone(self.await_exit())),
            1..=LONGEST_ANSWER => Ok(String::from_utf8_lossy(&answer).into_owned()),
            _ => Err(Silence::TooLong),
        }
    }

    /// Sends the last `lines`, ends the input, and gives the program a moment to leave by itself.
    pub fn dismiss(&mut self, lines: &str) {
        self.send(lines);
        self.input = None;
        self.await_exit();
    }

    /// Starts the clock too, as a program that hangs can hold up a write as well as a read.
    fn send(&mut self, lines: &str) -> bool {
        lock(&self.leash).due = Some(Instant::now() + self.patience);
        self.input.as_mut().is_some_and(|input| input.write_all(lines.as_bytes()).is_ok())
    }

    fn await_exit(&self) -> Option<ExitStatus> {
        let start = Instant::now();
        while start.elapsed() < TIME_TO_EXIT {
            if let Some(status) = lock(&self.leash).child.as_mut()?.try_wait().ok()? {
                return Some(status);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        None
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        lock(&self.leash).kill();
    }
}

/// Kills a program that is late, which closes its pipes and so ends the wait for it.
fn watch(leash: &Weak<Mutex<Leash>>) {
    while let Some(leash) = leash.upgrade() {
        if let mut held = lock(&leash)
            && held.is_late()
        {
            held.kill();
        }
        std::thread::sleep(WATCH);
    }
}

fn interrupt(leash: &Weak<Mutex<Leash>>) {
    let leash = leash.upgrade();
    // The leash is held to the end, so that nobody blames the program for its death.
    let mut held = leash.as_deref().map(lock);
    held.iter_mut().for_each(|leash| leash.kill());
    std::process::exit(130);
}
