//! The real program, which reaches only this computer.

use std::io::{BufRead as _, BufReader, Write as _};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Program {
    pub child: Child,
    pub out: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-console"));
        command.arg("--loopback").arg("--data-dir").arg(folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn enter(&mut self, script: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{}", script.replace(';', "\n")).unwrap();
    }

    /// Enters the last of its script, so that it ends and nothing can wait on it for ever.
    pub fn finish(&mut self, script: &str) {
        self.enter(script);
        self.child.stdin = None;
    }

    #[track_caller]
    pub fn line(&mut self, start: &str) -> String {
        let mut lines = (&mut self.out).lines().map(Result::unwrap);
        lines.find_map(|line| line.strip_prefix(start).map(String::from)).expect(start)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
