//! The real binary, with `--text`.

use std::io::{BufRead as _, BufReader, Write as _};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::tempdir;

use crate::support::{Player, assert_has};

fn start(home: &Path, flags: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
    command
        .arg("--text")
        .args(flags)
        .env("HOME", home)
        .env("XDG_DATA_HOME", home)
        .env_remove("DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, the output and the errors.
fn run(flags: &[&str], input: &[u8]) -> (i32, String, String) {
    let home = tempdir().unwrap();
    let mut child = start(home.path(), flags);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0, "a script must store nothing");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_script_gets_no_prompt_or_echo_and_goes_on_after_a_refusal() {
    let (code, out, errors) = run(&[], b"# a comment\n\nbegin\nlistTags\nexit\nnonsense\n");
    assert_eq!((code, out.as_str()), (1, "No tag is in use.\n"));
    assert!(
        errors.starts_with("error: the fleet is not complete") && errors.lines().count() == 1,
        "{errors}"
    );
}

#[test]
fn a_seed_repeats_a_game_in_any_encoding_and_without_one_each_run_differs() {
    let script = "init 7\nquickStart\nb2\nlist";
    let plain = run(&["--seed", "5"], script.as_bytes());
    assert_eq!((plain.0, plain.2.as_str()), (0, ""));
    let windows = format!("\u{feff}{}\r\n", script.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["--seed", "5"], windows.as_bytes()), plain);
    assert_eq!(run(&["--seed", "5"], &utf16), plain);
    assert_ne!(run(&["--seed", "6"], script.as_bytes()), plain);
    assert_ne!(run(&[], script.as_bytes()), run(&[], script.as_bytes()));
}

#[test]
fn a_huge_line_and_stray_bytes_get_one_error_each() {
    let input = [&[b'x'; 3_000_000][..], b"\n\xff\xfe\x00\nlistTags\n"].concat();
    let (code, out, errors) = run(&[], &input);
    assert_eq!((code, out.as_str(), errors.lines().count()), (1, "No tag is in use.\n", 2));
}

#[test]
fn a_closed_output_ends_it_quietly() {
    let home = tempdir().unwrap();
    let mut child = start(home.path(), &[]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("help\n".repeat(100).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn each_reply_is_flushed_and_survives_a_kill() {
    let (home, data) = (tempdir().unwrap(), tempdir().unwrap());
    let mut child = start(home.path(), &["--data-dir", data.path().to_str().unwrap()]);
    child.stdin.as_mut().unwrap().write_all(b"quickStart\nc5\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.starts_with("You fire at c5")).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_has(&Player::at(data.path()).run("stats"), "Shots: 1\n");
}
