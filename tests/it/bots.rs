//! `arena --bot`, with the example bot and with bots that misbehave.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::arena::run;
use crate::support::assert_has;

const GAME: &str = env!("CARGO_BIN_EXE_battleship-console");

/// `cargo test` builds the examples too.
fn example() -> String {
    format!("'{}'", Path::new(GAME).with_file_name("examples/bot").display())
}

fn shell(script: &str) -> String {
    shlex::try_join(["sh", "-c", script]).unwrap()
}

#[test]
fn the_example_plays_every_kind_of_rules_and_beats_the_cadet() {
    for rules in [
        "10 classic",
        "7 salvo islands",
        "9 classic salvo apart",
        "6 fleet/3-1 apart islands",
        "8x12 salvo/3 range",
        "9 near named",
        "11 hidden apart",
    ] {
        let flags = ["--rules", rules, "--bot", &example()];
        let table = run("--seed 1 --games 30 --opponent cadet", &flags).unwrap();
        let mean = |name| -> f64 {
            let row = table.lines().find_map(|line| line.strip_prefix(name)).unwrap();
            row.split_whitespace().next().unwrap().parse().unwrap()
        };
        assert!(mean("bot") < mean("cadet"), "{table}");
        let duel = run("--seed 1 --games 30 --duel --learn --opponent admiral", &flags).unwrap();
        assert_has(&duel, "\nWins bot: ");
    }
    let others = |bot: &[&str]| run("--seed 1 --games 1 --trace", bot).unwrap();
    let with_bot = others(&["--bot", &example()]);
    assert!(with_bot.starts_with(&others(&[])) && with_bot.lines().count() == 6);
}

#[test]
fn the_bot_is_told_the_game_each_result_and_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let (heard, layouts) = (folder.path().join("heard"), folder.path().join("layouts"));
    std::fs::write(&layouts, "a1h2\n").unwrap();
    // It answers as a program on Windows might, and before it is asked.
    let bot = shell(&format!(
        "printf '\\357\\273\\277B 1\\r\\na1\\r\\n A2 \\r\\n'; cat >'{}'",
        heard.display()
    ));
    let more = ["6 fleet/2", "--bot", &bot, "--layouts", layouts.to_str().unwrap()];
    assert_eq!(run("--trace --opponent bot --rules", &more).unwrap(), "b1 a1 a2\n");
    assert_eq!(
        std::fs::read_to_string(heard).unwrap(),
        "game 6 2 touch\nfire 1\nresult b1 miss\nfire 1\nresult a1 hit\nfire 1\nresult a2 sunk a1h2\nend\n"
    );
}

#[test]
fn the_bot_is_told_names_and_ranges_where_the_rules_have_them() {
    let folder = tempfile::tempdir().unwrap();
    let (heard, layouts) = (folder.path().join("heard"), folder.path().join("layouts"));
    std::fs::write(&layouts, "a1h2\n").unwrap();
    let bot = shell(&format!("printf 'b1\\na1\\na2\\n'; cat >'{}'", heard.display()));
    for (rules, game, results) in [
        (
            "6x7 named range",
            "6x7 2 touch named range",
            ["miss range 1", "hit 2 cruiser", "sunk a1h2"],
        ),
        ("6 hidden near", "6 2 touch hidden near", ["miss near", "hit", "sunk 2 cruiser"]),
    ] {
        let more =
            [&format!("{rules} fleet/2"), "--bot", &bot, "--layouts", layouts.to_str().unwrap()];
        run("--trace --opponent bot --rules", &more).unwrap();
        let [b1, a1, a2] = results;
        assert_eq!(
            std::fs::read_to_string(&heard).unwrap(),
            format!(
                "game {game}\nfire 1\nresult b1 {b1}\nfire 1\nresult a1 {a1}\nfire 1\nresult a2 {a2}\nend\n"
            )
        );
    }
}

/// A process that is gone, or that only waits for its parent to notice.
fn is_gone(id: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap().stdout;
    state.trim_ascii().first().is_none_or(|&letter| letter == b'Z')
}

fn wait_until(is_so: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    assert!((0..3_000).any(|_| is_so() || {
        pause();
        false
    }));
}

/// A bot that starts a helper, writes the helper's id to the file, and runs `script`.
fn with_helper(folder: &Path, script: &str) -> (String, PathBuf) {
    let file = folder.join("helper");
    (shell(&format!("sleep 600 >/dev/null & echo $! >'{}'; {script}", file.display())), file)
}

#[test]
fn a_bot_that_misbehaves_gets_the_cause_and_leaves_nothing_running() {
    for (script, cause) in [
        ("sleep 600", "gave no answer within 1 s: --bot-seconds gives it longer"),
        ("yes | tr -d '\\n'", "answered with a line of over 1000 bytes"),
        ("yes a1", "answered \"a1\", which is illegal"),
        ("echo a1 a2; cat", "answered \"a1 a2\", which is illegal"),
        ("echo p16; cat", "answered \"p16\", and not cells on the grid"),
        ("printf 'hello\\033[2J\\n'; cat", "answered \"hello"),
        ("read -r line; exit 3", "ended without an answer (exit status: 3)"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (bot, helper) = with_helper(folder.path(), script);
        let error = run("--games 3 --opponent bot --bot", &[&bot]).unwrap_err();
        assert_has(&error, &format!("game 1: the bot {cause}"));
        assert!(!error.contains('\u{1b}'));
        wait_until(|| is_gone(&std::fs::read_to_string(&helper).unwrap()));
    }
}

#[test]
fn nothing_is_left_running_after_a_good_run_or_an_interrupted_one() {
    for games in ["1", "100000000"] {
        let folder = tempfile::tempdir().unwrap();
        let (bot, helper) = with_helper(folder.path(), &format!("{}; sleep 600", example()));
        let flags = ["arena", "--opponent", "bot", "--games", games, "--bot", &bot];
        let mut arena = Command::new(GAME).args(flags).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| std::fs::read_to_string(&helper).is_ok_and(|id| id.ends_with('\n')));
        if games != "1" {
            Command::new("sh").args(["-c", &format!("kill {}", arena.id())]).status().unwrap();
        }
        assert_eq!(arena.wait().unwrap().success(), games == "1");
        wait_until(|| is_gone(&std::fs::read_to_string(&helper).unwrap()));
    }
}

#[test]
fn a_bot_has_the_time_that_it_is_given() {
    let slow = shell(&format!("sleep 1.2; exec {}", example()));
    let play = |seconds| run("--games 1 --opponent bot --bot", &[&slow, "--bot-seconds", seconds]);
    assert_has(&play("600").unwrap(), "\nbot ");
    assert_has(&play("0.25").unwrap_err(), "no answer within 0.25 s: --bot-seconds");
    for flags in ["--bot cat --bot-seconds 0", "--bot cat --bot-seconds nan", "--bot-seconds 2"] {
        let refused = Command::new(GAME).arg("arena").args(flags.split(' ')).output().unwrap();
        assert!(!refused.status.success());
        assert_has(&String::from_utf8_lossy(&refused.stderr), "--bot-seconds");
    }
}

#[test]
fn the_input_of_a_bot_ends_when_the_arena_is_killed_outright() {
    let folder = tempfile::tempdir().unwrap();
    let (bot, helper) = with_helper(folder.path(), "cat >/dev/null; kill $!");
    let flags = ["arena", "--opponent", "bot", "--bot-seconds", "600", "--bot", &bot];
    let mut arena = Command::new(GAME).args(flags).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| std::fs::read_to_string(&helper).is_ok_and(|id| id.ends_with('\n')));
    arena.kill().unwrap();
    arena.wait().unwrap();
    wait_until(|| is_gone(&std::fs::read_to_string(&helper).unwrap()));
}

#[test]
fn a_bot_that_cannot_play_is_refused_with_the_reason() {
    for (flags, more, cause) in [
        (
            "--bot",
            &["no-such-program-anywhere"][..],
            "cannot start the bot \"no-such-program-anywhere\"",
        ),
        ("--bot", &["sh 'open"], "any quotes in it closed"),
        ("--opponent bot", &[], "--bot needs a command"),
        ("--duel --opponent cadet --bot cat --rules", &["10 arsenal"], "guns only"),
        ("--duel --bot cat", &[], "takes two players"),
    ] {
        assert_has(&run(flags, more).unwrap_err(), cause);
    }
}
