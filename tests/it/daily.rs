//! The daily hunt.

use battleship::core::campaign::{FIRST_HUNT, deal_hunt, hunt_on};
use battleship::core::notation::{short_ship, spaced};
use battleship::core::{Person, Phase, Seat};
use tempfile::tempdir;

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
    let year: String = FIRST_HUNT.series(jiff::Span::new().days(1)).take(365).map(line).collect();
    assert_file_is(&project_path("tests/fixtures/v3/hunts.txt"), &year);
}

#[test]
fn par_is_the_admirals_mean() {
    for date in FIRST_HUNT.series(jiff::Span::new().days(1)).take(7) {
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
    for earlier in ["2026-12-02", "2026-06-01", "2020-01-01"] {
        player.clock.set_today(earlier);
        assert_has(&player.run("calendar"), "3-day streak");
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
    assert_eq!(['○', '●', '◆'].map(|mark| marks.matches(mark).count()), [1, 12, 5]);
    assert_eq!(marks.chars().count(), 18);
}
