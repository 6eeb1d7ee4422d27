//! What the window says of days, luck and shots is true.

use battleship::platform::time_zone_at;
use egui::{Key, ViewportId, vec2};

use super::Window;
use super::small::PHONE;
use crate::support::{Player, assert_has, unhit_enemy_cells};

const LARGE: egui::Vec2 = vec2(1200.0, 820.0);

#[test]
fn the_calendar_resumes_yesterdays_first_try_and_says_that_it_counts() {
    for (size, meanwhile) in [(LARGE, "stats"), (vec2(450.0, 480.0), "new"), (PHONE, "mission 1")] {
        let mut player = Player::new(1);
        player.clock.set_today("2026-03-09");
        player.run("daily");
        player.miss();
        player.run(meanwhile);
        player.clock.set_today("2026-03-10");
        let mut window = Window::of(player, size, 1.0);
        window.enter("calendar");
        window.press("9 March: your first try is under way, and still counts");
        assert!(window.paints("still counts") && !window.shows("Practise"), "{size}");
        window.press("Resume");
        assert!(window.view().setup.mode.hunt().unwrap().counts && window.shots().len() == 1);
    }
}

#[test]
fn home_and_the_calendar_sleep_until_midnight_and_then_show_the_new_day() {
    for (screen, new_day) in [("home", "New"), ("calendar", "10 March, today")] {
        let mut player = Player::new(1);
        let clock = player.clock.clone();
        clock.set_today("2026-03-09");
        player.run("daily");
        player.win();
        let mut window = Window::of(player, LARGE, 1.0);
        window.enter(screen);
        window.finish_work();
        let now = window.session().now();
        let midnight = now.to_zoned(time_zone_at(now)).tomorrow().unwrap().start_of_day().unwrap();
        let left = now.duration_until(midnight.timestamp()).as_secs().unsigned_abs();
        let mut pause_at = |ahead| {
            clock.set_ahead(ahead);
            window.wait(2.0);
            window.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay.as_secs()
        };
        assert!((1..=302).contains(&pause_at(left + 86_400 - 300)), "{screen}");
        assert!((590..=600).contains(&pause_at(left + 3_600)), "{screen}");
        assert!(screen != "home" || window.paints("−"), "the hunt was won under par");
        clock.set_today("2026-03-10");
        window.harness.step();
        assert!(window.paints(new_day) || window.shows(new_day));
        assert!(screen != "home" || !window.paints("−"));
    }
}

#[test]
fn a_broken_streak_is_no_streak() {
    let mut player = Player::new(1);
    player.clock.set_today("2026-03-09");
    player.run("daily");
    player.win();
    player.clock.set_today("2026-03-12");
    let mut window = Window::of(player, LARGE, 1.0);
    window.enter("calendar");
    assert!(window.paints("No streak") && !window.shows("a No streak"));
}

#[test]
fn a_fleet_hidden_on_purpose_has_no_luck_and_no_par() {
    for (opponent, is_by_chance) in [("admiral", false), ("cadet", true)] {
        let mut player = crate::learning::veteran();
        player.run(&format!("set speed instant; new; opponent {opponent}; quickStart"));
        let mut window = Window::of(player, LARGE, 1.0);
        for cell in unhit_enemy_cells(&window.game()) {
            window.enter(&cell.to_string());
        }
        window.wait(2.0);
        window.finish_work();
        assert!(window.paints("Skill, out of 100"), "{:?}", window.tree());
        assert_eq!(
            [window.paints("hits than the odds promised"), window.paints("Par is ")],
            [is_by_chance; 2]
        );
        window.keys(&[Key::Escape, Key::F10]);
        window.finish_work();
        let review = window.session().coach().reviewed().unwrap().review().unwrap();
        assert_eq!(review.luck(window.view().seat).is_some(), is_by_chance);
    }
}

#[test]
fn a_mission_that_is_joined_late_counts_only_the_players_own_shots() {
    let mut player = Player::new(1);
    player.win_missions([1]);
    player.run("mission 2");
    player.miss();
    assert_has(&player.run("stats"), "Shots: 1");
    let mut window = Window::of(player, LARGE, 1.0);
    window.keys(&[Key::F3]);
    assert!(window.shows("Shots: You 1,"), "{:?}", window.tree());
    window.keys(&[Key::F3]);
    for cell in unhit_enemy_cells(&window.game()) {
        window.enter(&cell.to_string());
    }
    window.wait(8.0);
    window.finish_work();
    assert!(
        window.log().contains("with 10 shots of your own") && window.paints("9 hits in 10 shots")
    );
}

#[test]
fn a_hunt_shows_the_days_rules_before_the_first_shot() {
    for size in [LARGE, vec2(450.0, 480.0), PHONE] {
        let mut player = Player::new(1);
        player.clock.set_today("2027-01-03");
        player.run("daily");
        let window = Window::of(player, size, 1.0);
        assert!(window.paints("A miss tells the steps") && window.paints("never touch"), "{size}");
    }
}
