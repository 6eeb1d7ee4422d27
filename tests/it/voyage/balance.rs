//! The arena's voyages. `docs/reference/voyage.md` has the figures of a longer run.

use crate::arena::run_on;

/// Careless, follower, thinker and drifter, of 200.
fn wins(danger: usize) -> Vec<usize> {
    let table =
        run_on(2, &format!("--voyage --danger {danger} --games 200 --seed 1"), &[]).unwrap();
    let wins = |name| {
        table.lines().find_map(|it| it.strip_prefix(&format!("Wins {name}: "))?.parse().ok())
    };
    ["careless", "follower", "thinker", "drifter"].map(|name| wins(name).unwrap()).to_vec()
}

#[test]
fn at_danger_1_thinking_wins_and_carelessness_loses() {
    let wins = wins(1);
    assert!(wins[0] <= 30 && (100..=140).contains(&wins[1]) && wins[2] >= 190, "{wins:?}");
}

#[test]
fn at_danger_5_the_route_and_the_rewards_matter_too() {
    let wins = wins(5);
    assert!(wins[1] <= 10 && (120..=170).contains(&wins[2]) && wins[2] >= wins[3] + 20, "{wins:?}");
}

#[test]
fn the_table_is_the_same_on_any_number_of_cores_and_bad_flags_are_refused() {
    let flags = "--voyage --games 6 --seed 2 --flagship Kestrel";
    assert_eq!(run_on(1, flags, &[]).unwrap(), run_on(3, flags, &[]).unwrap());
    for (flags, cause) in [
        ("--voyage --danger 6", "from 1 to 5"),
        ("--danger 2", "--voyage"),
        ("--voyage --flagship raft", "not a flagship"),
        ("--voyage --duel", "--duel"),
    ] {
        assert!(run_on(1, flags, &[]).unwrap_err().contains(cause), "{flags}");
    }
}
