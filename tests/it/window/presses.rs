//! No press does what the player did not mean.

use battleship::core::Phase;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::Window;
use crate::faults::Failing;
use crate::support::Player;

impl Window {
    pub(super) fn double_click(&mut self, at: Pos2) {
        self.wait(0.6);
        for pressed in [true, false, true, false] {
            self.button(at, PointerButton::Primary, pressed);
        }
        self.wait(0.3);
    }

    pub(super) fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let (device_id, id) = (TouchDeviceId(0), TouchId(id));
        self.harness.event(Event::Touch { device_id, id, phase, pos, force: None });
        self.harness.step();
    }

    fn key_event(&mut self, key: Key, physical_key: Key, modifiers: Modifiers) {
        let physical_key = Some(physical_key);
        for pressed in [true, false] {
            self.harness.event(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
        self.breathe();
    }
}

#[test]
fn a_double_click_lands_on_nothing_that_the_first_click_uncovered() {
    let mut window = Window::after("quickStart");
    window.press("Surrender");
    window.double_click(window.rect("Cancel").center());
    assert!(!window.shows("Cancel") && window.shots().is_empty());

    let mut window = Window::after("quickStart");
    window.enter("surrender");
    window.wait(2.0);
    window.double_click(window.rect("Rematch").center());
    assert_eq!(window.view().phase(), Phase::Deployment);

    let mut window = Window::after("random; pattern save mine");
    window.press("Patterns");
    window.double_click(window.rect("Delete").center());
    assert_eq!(window.harness.state().session().patterns().len(), 1);
}

#[test]
fn a_double_click_just_beside_what_it_uncovers_does_not_press_that() {
    let mut deploying = Window::after("set log closed; mission 1");
    let beside = deploying.rect("Quick start").center_bottom() + vec2(0.0, 2.0);
    deploying.click(beside);
    assert_eq!(deploying.view().phase(), Phase::Battle, "a press just beside a button is on it");

    let mut window = Window::after("set log closed");
    window.enter("campaign");
    assert!(window.rect("Set sail").contains(beside));
    window.double_click(beside);
    assert!(
        window.view().setup.mode.mission().is_some() && window.view().phase() == Phase::Deployment
    );
}

#[test]
fn a_pinch_fires_nothing_and_a_tap_does() {
    let mut window = Window::after("quickStart");
    let at = window.cell("Enemy C3").center();
    for (is_pinch, shots) in [(true, 0), (false, 1)] {
        window.wait(0.6);
        window.finger(1, TouchPhase::Start, at);
        window.button(at, PointerButton::Primary, true);
        if is_pinch {
            window.finger(2, TouchPhase::Start, at + vec2(90.0, 0.0));
            window.finger(2, TouchPhase::End, at + vec2(150.0, 0.0));
        }
        window.release(at);
        window.finger(1, TouchPhase::End, at);
        assert_eq!(window.shots().len(), shots);
    }
}

#[test]
fn a_cancelled_touch_puts_a_held_ship_back() {
    let mut window = Window::after("put carrier a1 h");
    let (from, to) = (window.cell("Your A1").center(), window.cell("Your E1").center());
    window.finger(1, TouchPhase::Start, from);
    window.hold(from, to);
    window.finger(1, TouchPhase::Cancel, to);
    window.release(to);
    assert_eq!(window.fleet(), "a1h5");
}

#[test]
fn a_battle_behind_a_review_or_the_career_takes_no_input() {
    for screen in ["review 1", "stats all"] {
        let mut window = Window::after("quickStart; surrender; new; quickStart");
        window.enter(screen);
        window.keys(&[Key::F4, Key::F2]);
        window.enter("c3");
        assert!(window.log().contains("not on the screen"), "{}", window.log());
        assert!(window.shots().is_empty() && !window.view().assisted);
    }
}

#[test]
fn modifiers_match_exactly() {
    let mut window = Window::after("random");
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert!(!window.fleet().is_empty());
    window.enter("begin");
    window.key_with(Modifiers::ALT, Key::F2);
    window.key_with(Modifiers::SHIFT, Key::F4);
    assert!(!window.view().assisted);
}

#[test]
fn rotate_turns_the_ship_that_is_held() {
    let mut window = Window::after("");
    window.enter("put carrier a1 h");
    window.click(window.docked("destroyer"));
    window.press("Rotate");
    window.wait(0.6);
    window.click(window.cell("Your E5").center());
    assert_eq!(window.fleet(), "a1h5 e5v3");
}

#[test]
fn a_ship_turns_about_the_cell_under_the_pointer_and_back() {
    let mut window = Window::after("put carrier e3 h");
    let middle = window.cell("Your E5").center();
    for fleet in ["c5v5", "e3h5"] {
        window.right_click(middle);
        assert_eq!(window.fleet(), fleet);
    }
}

#[test]
fn the_r_key_turns_a_held_ship_on_a_russian_keyboard() {
    let mut window = Window::after("");
    let to = window.cell("Your C3").center();
    window.hold(window.docked("destroyer"), to);
    // With no Latin letter to report, egui takes the key from its place.
    window.harness.input_mut().events.push(Event::Text("к".to_owned()));
    window.key_event(Key::R, Key::R, Modifiers::NONE);
    window.release(to);
    assert_eq!((window.fleet().as_str(), window.typed().as_str()), ("c3v3", ""));
}

#[test]
fn a_button_acts_after_a_drift_or_a_long_hold() {
    let mut window = Window::after("");
    let at = window.rect("Random").center();
    window.hold(at, at + vec2(12.0, 0.0));
    window.wait(1.5);
    window.release(at + vec2(12.0, 0.0));
    assert!(!window.fleet().is_empty());
}

#[test]
fn a_refused_line_that_ends_in_a_space_is_not_joined_to_the_next() {
    let mut window = Window::after("quickStart");
    window.enter("b44 ");
    window.enter("a3");
    assert_eq!(window.shots(), ["a3"]);
}

#[test]
fn opening_the_settings_changes_none() {
    let mut window = Window::after("set volume 33; set zoom 112");
    window.enter("set");
    window.wait(0.5);
    let settings = window.harness.state().session().settings();
    assert!(window.shows("Volume"));
    assert_eq!((settings.volume.get(), settings.zoom.get()), (33, 112));
}

#[test]
fn choosing_another_opponent_keeps_the_fleet() {
    let mut window = Window::after("random");
    let fleet = window.fleet();
    window.key_with(Modifiers::COMMAND, Key::N);
    window.press("Admiral");
    window.press("Start");
    assert!(window.shows("Admiral") && !window.shows("Cancel"));
    assert_eq!(window.fleet(), fleet);
}

#[test]
fn a_refusal_is_seen_in_a_low_window_and_spoken_each_time() {
    for size in [vec2(844.0, 390.0), vec2(1280.0, 560.0)] {
        let mut player = Player::new(1);
        player.run("set speed instant; quickStart; c3");
        let mut window = Window::of(player, size, 1.0);
        let mut refuse = || {
            window.wait(0.6);
            window.click(window.cell("Enemy C3").center());
            assert!(window.paints("already"));
            window.announcement()
        };
        let (first, second) = (refuse(), refuse());
        assert!(first.contains("already") && second.contains("already") && first != second);
    }
}

#[test]
fn ending_a_practice_game_returns_to_its_review() {
    let mut window = Window::after("init 6 alternate; quickStart; a1; a2; a3; surrender; retry 2");
    window.press("End practice");
    window.finish_work();
    assert!(
        window.shows("Retry from here") && window.shows("Your shot 2: a2"),
        "{:?}",
        window.tree()
    );
}

#[test]
fn leaving_with_something_unsaved_asks_first() {
    let mut player = Player::with(Failing::after(0), 1);
    player.run("quickStart; a1");
    let mut window = Window::of(player, vec2(1200.0, 820.0), 1.0);
    let viewports = &mut window.harness.input_mut().viewports;
    viewports.values_mut().for_each(|it| it.events.push(egui::ViewportEvent::Close));
    window.harness.step();
    let mut commands = window.harness.output().viewport_output.values().flat_map(|it| &it.commands);
    assert!(commands.any(|it| *it == egui::ViewportCommand::CancelClose));
    window.breathe();
    assert!(window.shows("Cancel"));
}

/// Frames that each take `seconds`, with a double click of 150 ms that begins just before one.
fn slow_double_click(window: &mut Window, pos: Pos2, seconds: f64) {
    window.hover(pos);
    window.wait(0.6);
    let start = window.harness.ctx.input(|input| input.time);
    let mut clicks = vec![(0.0, true), (0.04, false), (0.15, true), (0.19, false)];
    for frame in 0..14_u8 {
        let time = 0.05 + f64::from(frame) * seconds;
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let events = clicks.extract_if(.., |click| click.0 <= time);
        let input = window.harness.input_mut();
        input.time = Some(start + time);
        input.events.extend(events.map(|(_, pressed)| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        }));
        window.harness.step();
    }
    window.harness.input_mut().time = None;
}

#[test]
fn a_double_click_spends_no_shot_however_slow_the_frames() {
    for seconds in [0.02, 0.2, 0.7] {
        let mut player = Player::new(1);
        player.run("daily 2026-03-09; note a1");
        let mut window = Window::as_it_opens(player, vec2(1200.0, 820.0), 1.0);
        let grid = window.rect("Enemy grid");
        window.press("First screen");
        window.wait(0.6);
        let tile =
            window.rect("Resume game 1, Hunt of 2026-03-09, practice").intersect(grid).center();
        slow_double_click(&mut window, tile, seconds);
        assert!(window.shows("Enemy grid") && window.shots().is_empty());
        window.wait(0.6);
        window.click(tile);
        assert_eq!(window.shots().len(), 1, "the grid is under the tile");

        let mut window = Window::armed();
        window.key_with(Modifiers::COMMAND, Key::Num5);
        let (shots, cell) = (window.shots(), window.cell("Enemy G7").center());
        slow_double_click(&mut window, cell, seconds);
        assert_eq!((window.weapons_used(), window.shots()), (vec!["sonar g7".to_owned()], shots));
    }
}

#[test]
fn quick_shots_across_the_grid_do_not_press_the_result_that_takes_its_place() {
    let mut window = Window::after("set speed instant; set log closed; init 6; quickStart");
    let mut cells = crate::support::unhit_enemy_cells(&window.game());
    let last = cells.pop().unwrap();
    let grid: Vec<_> =
        window.view().rules().size().cells().into_iter().map(|it| window.enemy(it)).collect();
    let (grid, last) = (egui::Rect::from_points(&grid), window.enemy(last));
    cells.iter().for_each(|&cell| window.click(window.enemy(cell)));
    let click = |window: &mut Window, at| {
        [true, false].into_iter().for_each(|it| window.button(at, PointerButton::Primary, it));
        window.harness.run_steps(4);
    };
    click(&mut window, last);
    let rematch = window.rect("Rematch").intersect(grid.expand(20.0));
    assert!(rematch.is_positive() && rematch.center().distance(last) > 20.0);
    click(&mut window, rematch.center());
    assert_eq!(window.view().phase(), Phase::Over);
    window.wait(0.6);
    click(&mut window, rematch.center());
    assert_eq!(window.view().phase(), Phase::Deployment);
}
