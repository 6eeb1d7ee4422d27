//! `battleship arena`: its table, its trace and its refusals.

use std::io::{self, Write};

use battleship::arena;
use battleship::arena::Options;
use battleship::core::Choice as _;
use battleship::core::ai::Opponent;
use clap::Parser;
use tempfile::NamedTempFile;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

/// The flags in `text`, and then those of `more`, which may hold spaces.
fn options(text: &str, more: &[&str]) -> Result<Options, String> {
    let words = ["arena"].into_iter().chain(text.split_whitespace()).chain(more.iter().copied());
    Flags::try_parse_from(words).map(|flags| flags.options).map_err(|error| error.to_string())
}

pub fn run_on(threads: usize, text: &str, more: &[&str]) -> Result<String, String> {
    let (pool, mut out) =
        (rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(), Vec::new());
    let options = options(text, more)?;
    pool.install(|| arena::run(&options, &mut out)).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

pub fn run(text: &str, more: &[&str]) -> Result<String, String> {
    run_on(2, text, more)
}

fn run_file(text: &str, layouts: &str) -> Result<String, String> {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(layouts.as_bytes()).unwrap();
    run(text, &["--layouts", file.path().to_str().unwrap()])
}

/// The figures in one column of a table, where the mean is 1.
fn column(table: &str, place: usize) -> Vec<f64> {
    let figure = |row: &str| row.split_whitespace().nth(place).unwrap().parse().unwrap();
    table.lines().skip(2).map(figure).collect()
}

#[test]
fn each_level_beats_the_one_below_and_is_as_strong_as_it_claims() {
    let table = run("--games 1000 --seed 1", &[]).unwrap();
    let (means, errors) = (column(&table, 1), column(&table, 2));
    for (place, opponent) in Opponent::ALL.iter().copied().enumerate() {
        assert!((means[place] - opponent.mean_shots()).abs() < 3.0 * errors[place], "{table}");
    }
    // The top two are far enough apart for a short run only where there are more ships.
    for rules in ["10", "10 classic salvo"] {
        let table = run("--games 500 --seed 1 --rules", &[rules]).unwrap();
        assert!(column(&table, 1).is_sorted_by(|a, b| *a > b + 0.5), "{table}");
    }
}

#[test]
fn the_number_of_threads_changes_nothing_but_the_seed_does() {
    let flags = "--games 1010 --learn --trace --opponent admiral --opponent captain --seed";
    let trace = |threads, seed| run_on(threads, flags, &[seed, "--rules", "6 salvo"]).unwrap();
    assert_eq!(trace(1, "1"), trace(5, "1"));
    let short = |flags| run(flags, &["--games", "1", "--trace", "--rules", "7 islands"]).unwrap();
    assert_eq!(short("--seed 1"), short("--seed 1"));
    assert_ne!(short("--seed 1"), short("--seed 2"));
    assert_ne!(short(""), short(""));
}

#[test]
fn the_table_sums_up_the_trace() {
    let flags = "--opponent Lieutenant --games 41 --seed 1 --rules";
    let trace = run(flags, &["7 salvo", "--trace"]).unwrap();
    let mut shots: Vec<usize> = trace.lines().map(|line| line.split(' ').count()).collect();
    shots.sort_unstable();
    let mean = |total: usize| (total as f64 / 41.0 * 100.0).round() / 100.0;
    let volleys = shots.iter().map(|shots| shots.div_ceil(4)).sum();
    let table = run(flags, &["7 salvo"]).unwrap();
    let figures = [1, 3, 4, 5].map(|place| column(&table, place)[0]);
    let expected = [mean(shots.iter().sum()), shots[20] as f64, shots[38] as f64, mean(volleys)];
    assert_eq!(figures, expected, "{table}");
}

#[test]
fn listed_layouts_are_played_once_each_in_order() {
    let layouts = "\u{feff}# two fleets\r\na1h5 c1h3 e1v2\r\n\r\n  F2H5  a6v3 a1h2";
    let trace = run_file("--rules 6 --opponent captain --seed 1 --trace", layouts).unwrap();
    let games: Vec<Vec<&str>> = trace.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!(games.len(), 2);
    for (game, tails) in games.iter().zip([["a5", "c3", "f1"], ["f6", "c6", "a2"]]) {
        assert!(tails.iter().all(|cell| game.contains(cell)), "{game:?}");
    }
}

#[test]
fn learning_draws_on_earlier_layouts_and_never_on_the_current_one() {
    let layouts = "a1h5 j7h4 c10v3 f1v3 e5h2\n".repeat(20);
    let trace = |flags| run_file(&format!("--opponent admiral --seed 1 --trace {flags}"), &layouts);
    let (unaware, learning) = (trace("").unwrap(), trace("--learn").unwrap());
    assert_eq!(unaware.lines().next(), learning.lines().next());
    assert!(learning.len() < unaware.len() / 2);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    const GOOD: &str = "a1h5 c1h3 e1v2\n";
    for (result, cause) in [
        (run_file("--rules 6", &format!("{GOOD}\na1h5 a1v3 e1v2")), "line 3: the destroyer at a1"),
        (run_file("--rules 7", GOOD), "line 1: the fleet is not complete"),
        (run_file("--rules 6", &"a".repeat(9_000)), "line 1: over 1000 characters"),
        (run_file("--rules 6", "# nothing\n"), "holds no layout"),
        (run_file("--rules 6 --games 5", GOOD), "cannot be used with"),
        (run("--layouts absent.txt", &[]), "cannot read absent.txt"),
        (run("--layouts absent.txt --rules", &["6 islands"]), "cannot go with islands"),
        (run("--rules", &["6 classic"]), "needs a grid of at least 8"),
        (run("--opponent pirate", &[]), "choose cadet, lieutenant"),
        (run("--games 0", &[]), "0 is not in 1.."),
    ] {
        let message = result.unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly_but_a_full_disk_does_not() {
    let endless = options("--opponent cadet --games 4000000000 --trace", &[]).unwrap();
    let (reader, mut closed) = io::pipe().unwrap();
    drop(reader);
    assert!(arena::run(&endless, &mut closed).is_ok());
    let error = arena::run(&endless, &mut [0; 8].as_mut_slice()).unwrap_err();
    assert!(error.to_string().contains("cannot write"), "{error}");
}
