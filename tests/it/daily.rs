//! The daily hunt.

use std::sync::Arc;

use battleship::core::campaign::{FIRST_HUNT, HuntResult, Progress, Trace, deal_hunt, hunt_on};
use battleship::core::notation::{short_ship, spaced};
use battleship::core::{Ending, Hunt, Misses, Person, Phase, Seat};
use battleship::store::{Memory, Outbox, ProgressStore, Storage as _};
use tempfile::tempdir;

use crate::faults::Failing;
use crate::support::Viewed as _;
use crate::support::{Player, assert_file_is, assert_has, project_path};

fn on(date: &str, player: Player) -> Player {
    player.clock.set_today(date);
    player
}

/// Returns what was said of it.
fn hunt(player: &mut Player, date: &str) -> String {
    player.clock.set_today(date);
    player.run("daily") + &player.win()
}

/// Players compare results across releases, so a line of that file may never change.
#[test]
fn a_year_of_hunts_is_pinned() {
    let line = |date| {
        let record = deal_hunt(String::new(), date, true, Person::first()).unwrap();
        let (rules, par) = hunt_on(date);
        let ships = spaced(record.secrets.fleets.two.ships().into_iter().map(short_ship));
        format!("{date} | {rules} | par {par} | {ships} | {}", spaced(record.sea().land.iter()))
            .trim_end()
            .to_owned()
            + "\n"
    };
    let days = || FIRST_HUNT.series(jiff::Span::new().days(1)).map(line);
    assert_file_is(
        &project_path("tests/fixtures/v3/hunts.txt"),
        &String::from_iter(days().take(365)),
    );
    let next_year = String::from_iter(days().skip(365).take(365));
    assert_file_is(&project_path("tests/fixtures/hunts-2027.txt"), &next_year);
}

#[test]
fn misses_tell_something_from_the_third_of_january_2027() {
    let days = jiff::civil::date(2026, 12, 20).series(jiff::Span::new().days(1)).take(28);
    for date in days {
        assert_eq!(
            hunt_on(date).0.misses != Misses::Blind,
            date.to_string().as_str() >= "2027-01-03"
        );
    }
}

#[test]
fn par_is_the_admirals_mean() {
    for date in FIRST_HUNT.series(jiff::Span::new().days(53)).take(14) {
        let (rules, par) = hunt_on(date);
        let table = crate::arena::run(
            "--seed 1 --games 60 --opponent admiral --rules",
            &[&rules.to_string()],
        )
        .unwrap();
        let row = table.lines().find(|line| line.starts_with("admiral")).unwrap();
        let mean: f64 = row.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!((mean - par as f64).abs() < 3.0, "{rules}: {mean}");
    }
}

#[test]
fn everyone_hunts_the_same_fleet_and_nobody_fires_back() {
    let [mut ann, mut bob] = [1, 2].map(|seed| on("2026-12-01", Player::new(seed)));
    assert_has(&ann.run("daily"), "This try counts.");
    bob.run("init 6; opponent cadet; daily");
    assert_eq!(ann.game().layout(Seat::Two), bob.game().layout(Seat::Two));
    let said = ann.miss() + &ann.win();
    assert_has(&said, "\nDaily 2026-12-01: 18 shots, par 44\n");
    assert_has(&said, "\nEnemy fleet: ");
    assert!(!said.contains("Enemy fires"), "{said}");
}

#[test]
fn only_the_first_try_on_the_day_counts() {
    let mut player = on("2026-12-01", Player::new(1));
    player.is_refused("daily 2026-12-02", "2026-12-01");
    player.is_refused("daily 2025-12-31", "2026-01-01");
    player.is_refused("daily 2026-02-30", "2026-02-30");
    player.is_refused("share", "hunt");
    assert_has(&(player.run("daily 2026-11-30") + &player.win()), "It was practice.");
    player.run("daily");
    player.miss();
    assert_has(&player.win(), "1-day streak");
    assert_has(&(player.run("daily") + &player.win()), "It was practice.");
    let hunts = &player.session.progress().hunts;
    assert_eq!(hunts.values().map(|it| it.shots.len()).collect::<Vec<_>>(), [18]);
}

#[test]
fn a_first_try_cannot_be_wiped_by_starting_something_else_or_giving_up() {
    let mut player = on("2026-12-01", Player::new(1));
    player.run("daily");
    player.miss();
    let begun = player.game();
    for other in ["new", "init 6; quickStart", "mission 1", "daily 2026-11-01", "home"] {
        player.run(&format!("{other}; daily"));
        assert_eq!(player.game(), begun, "{other}");
    }
    player.run("surrender");
    assert_has(&player.run("daily"), "This try is practice.");
    assert_has(&player.run("calendar"), "given up after 1 shot");
}

#[test]
fn midnight_a_journey_and_a_clock_set_back_lose_nothing() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    hunt(&mut player, "2026-12-01");
    player.clock.set_today("2026-12-02");
    player.run("daily");
    player.miss();
    drop(player);

    let mut player = on("2026-12-03", Player::at(folder.path()));
    assert_eq!(player.session.view().phase(), Phase::Battle);
    assert_has(&player.win(), "Daily 2026-12-02: ");
    assert_has(&hunt(&mut player, "2026-12-03"), "3-day streak");
    for (earlier, streak) in [("2026-12-02", "3-day streak"), ("2026-06-01", "No streak")] {
        player.clock.set_today(earlier);
        assert_has(&player.run("calendar"), streak);
    }
    assert_has(&hunt(&mut player, "2026-12-02"), "It was practice.");
    assert_has(&hunt(&mut player, "2026-12-04"), "4-day streak");
    player.clock.set_today("2026-12-06");
    assert_has(&player.run("calendar"), "No streak");
    assert_has(&hunt(&mut player, "2026-12-06"), "1-day streak");
}

#[test]
fn a_second_copy_cannot_start_a_second_first_try() {
    let folder = tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| on("2026-12-01", Player::at(folder.path())));
    one.run("daily");
    one.miss();
    two.run("home");
    two.is_refused("daily", "another");
    one.win();
    assert_has(&two.run("daily"), "This try is practice.");
}

#[test]
fn what_is_shared_names_no_cell_and_tells_of_a_hint() {
    let mut player = on("2026-12-01", Player::new(1));
    player.run("daily; hint");
    player.miss();
    player.win();
    player.run("new");
    let shared = player.run("share");
    let lines: Vec<&str> = shared.lines().collect();
    assert_eq!(
        lines[..2],
        ["Battleship hunt 2026-12-01", "Par 44: 18 shots, 26 under par, assisted"]
    );
    let marks = lines[2..].concat();
    assert_eq!(['🟦', '🟨', '🟥'].map(|mark| marks.matches(mark).count()), [1, 12, 5]);
    assert_eq!(marks.chars().count(), 18);
}

/// The one try that the history says counts is the one that the calendar has. Returns whether it was won.
#[track_caller]
fn the_one_result(player: &mut Player, date: &str) -> bool {
    player.run("calendar; history");
    let result = &player.session.progress().hunts[&date.parse().unwrap()];
    let games = player.session.career().unwrap().games.iter();
    let counted = games.filter(|game| game.mode.hunt() == Some(result.hunt));
    let counted: Vec<_> =
        counted.map(|game| (&game.id, game.ending == Ending::Won, game.tally.shots)).collect();
    assert_eq!(counted, [(&result.id, result.is_won, result.shots.len())]);
    result.is_won
}

#[test]
fn the_streak_is_true_after_giving_up_in_an_old_result_and_after_a_wrong_clock() {
    let mut player = Player::new(1);
    for date in ["2030-05-01", "2026-12-01", "2026-12-02", "2026-12-03"] {
        hunt(&mut player, date);
    }
    assert_has(&player.run("share 2026-12-02"), "\n2-day streak");
    player.clock.set_today("2026-12-04");
    assert_has(&player.run("calendar"), "3-day streak");
    assert_has(&player.run("daily; surrender; calendar"), "No streak");
    player.clock.set_today("2026-12-09");
    assert_has(&player.run("calendar"), "No streak");
}

#[test]
fn a_day_that_the_date_line_takes_breaks_no_streak_but_one_that_is_missed_does() {
    for (zone, streak) in [(11, "3-day streak"), (1, "1-day streak")] {
        let mut player = Player::new(1);
        player.clock.set_zone(-8);
        hunt(&mut player, "2026-12-01");
        hunt(&mut player, "2026-12-02");
        player.clock.set_zone(zone);
        assert_has(&hunt(&mut player, "2026-12-04"), streak);
        assert_has(&hunt(&mut player, "2026-12-06"), "1-day streak");
    }
}

#[test]
fn a_hint_before_the_first_shot_is_not_forgotten() {
    let mut player = on("2026-12-01", Player::new(1));
    player.run("daily; hint; mission 1; daily");
    assert_has(&player.win(), "assisted");
}

#[test]
fn a_win_outlasts_a_try_that_was_given_up_elsewhere_and_both_computers_agree() {
    for is_same_try in [false, true] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("all.json").display().to_string();
        let [mut one, mut two] = [1, 2].map(|seed| on("2026-12-01", Player::new(seed)));
        let copy = |from: &mut Player, to: &mut Player| {
            from.run(&format!("backup {file} overwrite"));
            to.run(&format!("new; restore {file}"));
        };
        two.run(if is_same_try { "rename Ann; daily; a1" } else { "rename Ann" });
        copy(&mut two, &mut one);
        two.run("daily; surrender");
        hunt(&mut one, "2026-12-01");
        copy(&mut two, &mut one);
        copy(&mut one, &mut two);
        for player in [&mut one, &mut two] {
            assert!(the_one_result(player, "2026-12-01"));
            assert_has(&player.run("calendar"), "1-day streak");
        }
    }
}

#[test]
fn of_two_first_tries_that_began_at_once_only_one_counts() {
    let storage = Arc::new(Memory::default());
    let mut one = on("2026-12-01", Player::with(storage.clone(), 1));
    one.run("daily; a1");
    // As if the first copy had yet to save.
    let live = storage.list("live/").unwrap();
    storage.remove(&live[0]).unwrap();
    let mut two = on("2026-12-01", Player::with(storage, 1));
    assert_has(&(two.run("daily") + &two.win()), "1-day streak");
    assert_has(&one.win(), "It was practice.");
    assert!(the_one_result(&mut one, "2026-12-01"));
}

#[test]
fn a_kill_between_the_saves_of_a_hunts_end_leaves_one_result() {
    let mut outcomes = Vec::new();
    for writes in 0..5 {
        let storage = Failing::after(usize::MAX);
        let mut victim = on("2026-12-01", Player::with(storage.clone(), 1));
        victim.run("daily");
        let mut cells = crate::support::unhit_enemy_cells(&victim.game());
        let last = cells.pop().unwrap();
        cells.iter().for_each(|cell| drop(victim.run(&cell.to_string())));
        storage.allow(writes);
        victim.run(&last.to_string());

        let mut heir = on("2026-12-01", Player::with(storage.disk.clone(), 1));
        if heir.session.view().phase() == Phase::Battle {
            heir.run("surrender");
        }
        outcomes.push(the_one_result(&mut heir, "2026-12-01"));
    }
    assert_eq!(outcomes, [false, true, true, true, true]);
}

#[test]
fn more_hunts_than_one_file_holds_are_kept_and_backed_up() {
    let (storage, folder) = (Arc::new(Memory::default()), tempdir().unwrap());
    let mut player = Player::with(storage.clone(), 1);
    let result = |date| {
        let (hunt, shots) = (Hunt { date, par: 44, counts: true }, vec![Trace::Miss; 60]);
        (date, HuntResult { id: "0".repeat(31), hunt, shots, is_won: true, assisted: false })
    };
    let hunts = FIRST_HUNT.series(jiff::Span::new().days(1)).take(6_000).map(result).collect();
    let outbox = Arc::new(Outbox::new(storage.clone()));
    player.run("rename Ann");
    ProgressStore::of(outbox.clone(), player.session.player())
        .add(&Progress { hunts, ..Progress::default() });
    outbox.flush().unwrap();
    hunt(&mut player, "2050-01-01");

    let (file, mut restored) = (folder.path().join("all.json"), Player::new(1));
    let mut later = Player::with(storage, 1);
    later.run(&format!("backup {}", file.display()));
    restored.run(&format!("restore {}", file.display()));
    assert_eq!([later, restored].map(|it| it.session.progress().hunts.len()), [6_001; 2]);
}
