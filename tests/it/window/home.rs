//! The first screen, the campaign's chart, the calendar and the result card.

use battleship::core::{Phase, Seat};
use egui::{Key, Modifiers, OutputCommand, PointerButton, vec2};

use super::Window;
use crate::support::{Player, assert_has, unhit_enemy_cells};

const SIZES: [(f32, f32); 4] = [(1200.0, 820.0), (450.0, 480.0), (390.0, 844.0), (844.0, 390.0)];

fn opened(player: Player) -> Window {
    Window::as_it_opens(player, vec2(1200.0, 820.0), 1.0)
}

impl Window {
    fn win_by_clicks(&mut self) {
        for cell in unhit_enemy_cells(&self.game()) {
            self.click(self.enemy(cell));
        }
        self.wait(4.0);
        self.finish_work();
    }
}

#[test]
fn one_press_leads_to_deployment_on_the_last_rules() {
    let mut player = Player::new(1);
    player.run("init 7 apart; opponent cadet; quickStart; surrender; new");
    let mut window = opened(player);
    assert!(window.paints("vs Cadet · 7 × 7"));
    window.press("Quick battle");
    assert!(window.shows("Dock, destroyer") && window.shows("Your G7") && !window.shows("Your H8"));
}

#[test]
fn a_game_under_way_opens_at_once_and_waits_behind_the_first_screen() {
    let mut player = Player::new(1);
    player.run("quickStart; a1");
    let mut window = opened(player);
    assert!(window.shows("Enemy grid"));
    window.enter("home");
    assert!(!window.shows("Enemy grid"));
    window.press("Resume game 1, vs Captain");
    assert!(window.shows("Enemy grid") && window.shots() == ["a1"]);
}

#[test]
fn commands_and_shortcuts_need_no_extra_step() {
    for (line, then_shown) in [
        ("put carrier a1 h", "Your A2, aircraft carrier"),
        ("quickStart", "Enemy grid"),
        ("init 6", "Your F6"),
        ("random", "Begin battle"),
    ] {
        let mut window = opened(Player::new(1));
        window.enter(line);
        assert!(window.shows(then_shown), "{line}");
    }
    let mut window = opened(Player::new(1));
    window.keys(&[Key::F9]);
    assert!(window.shows("Enemy grid"));
    let mut window = opened(Player::new(1));
    window.key_with(Modifiers::COMMAND, Key::D);
    window.key_with(Modifiers::COMMAND, Key::Enter);
    assert_eq!(window.view().phase(), Phase::Battle);
}

#[test]
fn from_the_first_screen_through_a_mission_to_the_next_at_any_size() {
    for (width, height) in SIZES {
        let mut window = Window::as_it_opens(Player::new(1), vec2(width, height), 1.0);
        window.press("Campaign");
        window.press("Mission 1, First Watch, 0 stars");
        window.press("Set sail");
        window.press("Random");
        window.press("Begin battle");
        window.win_by_clicks();
        assert!(window.shows("Victory"), "{width}");
        window.press("Next mission");

        window.press("Set sail");
        assert!(
            window.shows("Enemy grid") && window.view().setup.mode.mission().unwrap().number == 2
        );
    }
}

#[test]
fn the_hunt_is_played_copied_and_found_in_the_calendar_at_any_size() {
    for (width, height) in SIZES {
        let player = Player::new(1);
        player.clock.set_today("2026-12-01");
        let mut window = Window::as_it_opens(player, vec2(width, height), 1.0);
        window.press("Today's hunt");
        assert!(!window.shows("Your grid"));
        window.win_by_clicks();
        assert!(window.shows("17. Shots: 27 under par") && window.shows("1-day streak"));

        let button = window.rect("Copy result").center();
        let copied = [true, false].into_iter().find_map(|pressed| {
            window.button(button, PointerButton::Primary, pressed);
            window.harness.output().platform_output.commands.iter().find_map(
                |command| match command {
                    OutputCommand::CopyText(text) => Some(text.clone()),
                    _ => None,
                },
            )
        });
        assert_has(&copied.unwrap(), "Battleship hunt 2026-12-01\nPar 44: 17 shots");
        window.keys(&[Key::Escape]);
        window.press("Calendar");
        assert!(window.shows("1 December, today: 17 shots, 27 under par"), "{width}");
    }
}

#[test]
fn the_campaign_is_reached_and_started_by_keys_alone() {
    let mut window = opened(Player::new(1));
    for stop in ["Campaign", "Set sail"] {
        window.tab_to(stop);
        window.keys(&[Key::Enter]);
    }
    assert_eq!(window.view().setup.mode.mission().unwrap().number, 1);
}

#[test]
fn the_result_card_has_the_outcome_the_figures_and_both_fleets_but_no_digest() {
    let mut window = Window::after("init 6; opponent admiral; quickStart");
    let (layout, seal) =
        (window.fleet(), window.view().battle.seal(Seat::Two).unwrap().to_string());
    window.win_by_clicks();
    for words in [
        "Victory",
        "over the Admiral",
        "First win",
        "10 shots",
        "Par ",
        "Skill, out of 100",
        ". Lucky",
        "Enemy grid",
        "Your grid",
    ] {
        assert!(window.shows(words), "{words}");
    }
    assert!(!window.paints(&seal[..8]));
    window.press("Rematch");
    assert_eq!((window.view().phase(), window.fleet()), (Phase::Deployment, layout.clone()));
    window.press("Random");
    assert_ne!(window.fleet(), layout);
}

#[test]
fn unfinished_games_are_shown_on_the_first_screen_and_on_the_chart() {
    let mut player = Player::new(1);
    player.run("mission 1; quickStart; a1; daily; b2");
    let mut window = opened(player);
    window.key_with(Modifiers::COMMAND, Key::N);
    window.press("Start");
    assert!(!window.shows("Abandon"), "a first try at a hunt is kept");
    window.enter("home");
    assert!(window.shows("Resume game 2, Hunt") && window.paints("Begun"));
    window.press("Campaign");
    window.press("Resume");
    assert!(window.view().setup.mode.mission().is_some() && window.shots() == ["a1"]);
}
