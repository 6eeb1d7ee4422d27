//! Starting the programs, and what the player is told when the window fails.

use std::process::{Command, Output};

const CONSOLE: &str = env!("CARGO_BIN_EXE_battleship-console");

fn errors(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn the_console_program_plays_with_or_without_the_text_flag() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script");
    std::fs::write(&script, "quickStart\nshoot a1\n").unwrap();
    for flags in [&[][..], &["--text"]] {
        let input = std::fs::File::open(&script).unwrap();
        let output = Command::new(CONSOLE).args(flags).stdin(input).output().unwrap();
        assert!(output.status.success(), "{}", errors(&output));
        assert!(String::from_utf8_lossy(&output.stdout).contains("You fire at a1: "));
    }
}

#[test]
fn the_console_program_refuses_a_game_file() {
    let output = Command::new(CONSOLE).arg("game.json").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(errors(&output).starts_with("error: only the window takes a game file"));
}

/// Elsewhere a failure opens a real dialog, which would wait for a click.
#[cfg(target_os = "linux")]
mod failures {
    use std::os::unix::fs::symlink;
    use std::path::Path;
    use std::{env, fs, io, thread};

    use battleship::launch::supervise;

    use super::*;

    /// A folder with no display, where `dialog` is the only program and notes its arguments.
    struct Desktop(tempfile::TempDir);

    impl Desktop {
        fn with(dialog: &str) -> io::Result<Self> {
            let folder = tempfile::tempdir()?;
            let fake = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/fake-dialog");
            symlink(fake, folder.path().join(dialog))?;
            Ok(Self(folder))
        }

        fn run(&self, command: &mut Command) -> io::Result<Output> {
            command.env_clear().env("PATH", self.0.path()).current_dir(self.0.path()).output()
        }

        fn start_game(&self) -> io::Result<Output> {
            self.run(Command::new(env!("CARGO_BIN_EXE_battleship")).args(["--data-dir", "data"]))
        }

        /// A panic hook is for the whole process, so `test` runs again in one of its own.
        fn rerun(&self, test: &str) -> io::Result<Output> {
            fs::write(self.0.path().join(RERUN), "")?;
            self.run(Command::new(env::current_exe()?).arg(test))
        }

        fn read(&self, name: &str) -> String {
            fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
        }
    }

    const RERUN: &str = "is-rerun";
    const LOG: &str = "data/failures.log";

    #[test]
    fn with_no_display_it_points_to_the_text_mode() {
        let desktop = Desktop::with("no-dialog").unwrap();
        let output = desktop.start_game().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(
            errors(&output),
            "error: Battleship has no display for its window.\n\
             To play in a terminal, run \"battleship --text\".\n\
             The details are in data/failures.log\n"
        );
        assert!(desktop.read(LOG).contains("DISPLAY"));
    }

    #[test]
    fn a_failure_is_shown_in_a_dialog() {
        let desktop = Desktop::with("zenity").unwrap();
        desktop.start_game().unwrap();
        assert!(desktop.read("shown").contains("has no display"));
    }

    #[test]
    fn without_a_log_the_message_holds_the_cause() {
        let desktop = Desktop::with("zenity").unwrap();
        fs::write(desktop.0.path().join("data"), "not a folder").unwrap();
        desktop.start_game().unwrap();
        assert!(desktop.read("shown").contains("DISPLAY"));
    }

    #[test]
    fn a_panic_is_logged_and_shown() {
        if Path::new(RERUN).exists() {
            supervise(Some("data".into()), || panic!("a leak in the hull"));
            return;
        }
        let desktop = Desktop::with("zenity").unwrap();
        desktop.rerun("a_panic_is_logged_and_shown").unwrap();
        let (log, shown) = (desktop.read(LOG), desktop.read("shown"));
        assert!(log.contains("a leak in the hull") && log.contains("launch.rs"), "{log}");
        assert!(shown.contains("Battleship stopped") && shown.contains(LOG), "{shown}");
    }

    #[test]
    fn background_panics_are_all_logged_but_shown_once() {
        if Path::new(RERUN).exists() {
            supervise(Some("data".into()), || {
                for _ in 0..2 {
                    thread::spawn(|| panic!("a leak in the hull")).join().unwrap_err();
                }
                Ok(())
            });
            return;
        }
        let desktop = Desktop::with("zenity").unwrap();
        desktop.rerun("background_panics_are_all_logged_but_shown_once").unwrap();
        assert_eq!(desktop.read(LOG).matches("a leak in the hull").count(), 2);
        assert_eq!(desktop.read("shown").matches("A part of Battleship stopped").count(), 1);
    }
}
