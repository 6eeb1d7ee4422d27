//! Two real programs, on loopback.

use std::io::{BufRead as _, BufReader, Write as _};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::tempdir;

use super::DEPLOY;

struct Program {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Program {
    fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-console"));
        command.arg("--loopback").arg("--data-dir").arg(folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn enter(&mut self, script: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{}", script.replace(';', "\n")).unwrap();
    }

    /// Enters the last of its script, so that it ends and nothing can wait on it for ever.
    fn finish(&mut self, script: &str) {
        self.enter(script);
        self.child.stdin = None;
    }

    #[track_caller]
    fn line(&mut self, start: &str) -> String {
        let mut lines = (&mut self.out).lines().map(Result::unwrap);
        lines.find_map(|line| line.strip_prefix(start).map(String::from)).expect(start)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

fn shots(cells: &str) -> String {
    cells.split(' ').map(|cell| format!("wait; {cell};")).collect()
}

#[test]
fn a_game_goes_on_after_its_host_is_killed() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut host, mut guest] = [0, 1].map(|side| Program::start(folders[side].path()));
    host.finish(&format!(
        "rename Ann; init 6 alternate; host; wait; {DEPLOY}; {} wait; wait",
        shots("a1 a2")
    ));
    let invitation = host.line("Invitation: ");
    guest.enter(&format!("join '{invitation}'; wait; say hello; {DEPLOY}; {}", shots("b1")));
    assert_eq!(host.line("Chat from "), "Player 1: hello");
    assert_eq!([host.line("You fire at "), host.line("You fire at ")], ["a1: hit.", "a2: hit."]);
    drop(host);

    guest.finish(&format!("{} wait", shots("b2 b3 b4 b5 b6 d1 d2 d3")));
    let mut host = Program::start(folders[0].path());
    host.finish(&format!("{} wait", shots("a3 a4 a5 c1 c2 c3 e1 f1")));
    host.line("You win");
    for mut program in [host, guest] {
        assert_eq!(program.line("Verdict: "), "verified");
        assert!(program.child.wait().unwrap().success());
    }
}

#[test]
fn two_copies_meet_over_kdes_tcp() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut host, mut guest] = [0, 1].map(|side| Program::start(folders[side].path()));
    host.finish("init 10 russian alternate; host kde 0; wait; quickStart; wait; a1; wait");
    guest.finish(&format!("join {}; wait; quickStart; wait; j10; wait", host.line("Invitation: ")));
    assert_eq!(host.line("You fire at "), guest.line("Enemy fires at "));
    assert_eq!(guest.line("You fire at "), host.line("Enemy fires at "));
}
