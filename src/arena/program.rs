//! An outside program that answers in lines. However it behaves, it is gone when this is dropped.

use std::io::{self, BufRead as _, BufReader, Read as _, Write as _};
use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::store::lock;

pub const PATIENCE: Duration = Duration::from_secs(1);

/// In bytes. The longest volley needs under 50.
pub const LONGEST_ANSWER: usize = 1_000;

#[derive(Debug)]
pub enum Silence {
    Late,
    TooLong,
    /// Without a status if it has only closed its input or its output.
    Gone(Option<ExitStatus>),
}

type Child = Option<Box<dyn ChildWrapper>>;

pub struct Program {
    child: Arc<Mutex<Child>>,
    questions: Option<Sender<(String, bool)>>,
    answers: Receiver<io::Result<Vec<u8>>>,
}

impl Program {
    pub fn start(name: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(name, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        // So that all which it starts is stopped with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = Arc::new(Mutex::new(None));
        let doomed = Arc::downgrade(&child);
        // A group of its own gets no Ctrl+C from the terminal.
        let _ = ctrlc::set_handler(move || {
            // The lock is held to the end, so that nobody blames the program for its death.
            let child = doomed.upgrade();
            let mut held = child.as_deref().map(lock);
            held.iter_mut().for_each(|child| kill(child));
            std::process::exit(130);
        });
        let mut slot = lock(&child);
        let started = slot.insert(command.spawn()?);
        let pipes = started.stdin().take().zip(started.stdout().take());
        drop(slot);

        let ((questions, asked), (answered, answers)) = (channel(), channel());
        // On a thread, as a program that hangs can hold up a write as well as a read.
        std::thread::spawn(move || {
            pipes.map(|(input, output)| converse(input, output, &asked, &answered))
        });
        Ok(Self { child, questions: Some(questions), answers })
    }

    /// Sends `lines`, and returns the line that comes back.
    pub fn ask(&mut self, lines: String) -> Result<String, Silence> {
        self.questions.iter().for_each(|questions| drop(questions.send((lines.clone(), true))));
        match self.answers.recv_timeout(PATIENCE) {
            Ok(Ok(line)) if line.len() > LONGEST_ANSWER => Err(Silence::TooLong),
            Ok(Ok(line)) if !line.is_empty() => Ok(String::from_utf8_lossy(&line).into_owned()),
            Ok(_) => Err(Silence::Gone(self.await_exit())),
            Err(_) => Err(Silence::Late),
        }
    }

    /// Sends the last `lines`, ends its input, and gives it a moment to leave by itself.
    pub fn dismiss(&mut self, lines: String) {
        drop(self.questions.take().map(|questions| questions.send((lines, false))));
        self.await_exit();
    }

    fn await_exit(&self) -> Option<ExitStatus> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            if let Some(status) = lock(&self.child).as_mut()?.try_wait().ok()? {
                return Some(status);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        None
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        kill(&mut lock(&self.child));
    }
}

fn kill(child: &mut Child) {
    // It fails only if they have all gone already.
    let _ = child.as_mut().map(|child| child.kill());
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    asked: &Receiver<(String, bool)>,
    answered: &Sender<io::Result<Vec<u8>>>,
) {
    let mut output = BufReader::new(output);
    for (lines, wants_answer) in asked {
        let mut answer = Vec::new();
        let mut outcome = input.write_all(lines.as_bytes());
        if wants_answer && outcome.is_ok() {
            outcome = output
                .by_ref()
                .take(LONGEST_ANSWER as u64 + 1)
                .read_until(b'\n', &mut answer)
                .map(drop);
        }
        drop(answered.send(outcome.map(|()| answer)));
    }
}
