//! Dialogs, the career and the review.

use std::sync::Arc;

use battleship::core::{Choice as _, Phase, Seat};
use battleship::session::Theme;
use egui::Key;
use egui_kittest::kittest::Queryable as _;

use super::Window;
use crate::support::assert_has;

#[test]
fn a_new_game_keeps_the_battle_and_cancel_changes_nothing() {
    let mut window = Window::after("quickStart; a1");
    let before = window.view();
    ["New game", "Ships apart rules", "Admiral", "Cancel"]
        .iter()
        .for_each(|label| window.press(label));
    assert_eq!(window.view(), before);
    for label in [
        "New game",
        "Lieutenant",
        "House rules",
        "7 × 7",
        "Fleet: classic",
        "Turns: alternate",
        "Map: islands",
        "Start",
    ] {
        window.press(label);
    }
    assert_eq!(window.view().rules().to_string(), "8 classic alternate islands");
    assert_eq!(window.view().rival().computer().unwrap().word(), "lieutenant");
    window.enter("resume 1");
    assert_eq!(window.view(), before);
}

#[test]
fn settings_and_patterns_are_commands_too() {
    let mut window = Window::after("random");
    let fleet = window.fleet();
    window.enter("set");
    window.press("Theme: light");
    assert_eq!(window.harness.state().session().settings().theme, Theme::Light);
    assert!(!window.harness.ctx.global_style().visuals.dark_mode);
    window.keys(&[Key::Escape]);

    window.press("Patterns");

    window.enter("corners");
    window.press("Close");
    window.press("Clear");
    window.press("Patterns");
    window.press("Load");
    assert_eq!(window.fleet(), fleet);
    assert_has(&window.log(), "pattern load corners\n");
}

#[test]
fn the_hint_and_the_heat_map_follow_the_battle() {
    let mut window = Window::after("set speed instant; init 6; quickStart");
    window.press("Hint");
    window.press("Odds");
    window.finish_work();
    let hinted = window.harness.state().session().coach().hint().unwrap().cells[0];
    window.click(window.enemy(hinted));
    window.finish_work();
    let next = window.game().seen_by(Seat::One).targets().first().unwrap();
    let chance = window.harness.state().session().coach().odds().unwrap().chance(next).unwrap();
    window.hover(window.enemy(next));
    assert!(window.paints(&format!("{:.1}%", 100.0 * chance)) && window.shows("Assisted"));
}

#[test]
fn a_game_in_the_history_is_reviewed_stepped_through_and_retried() {
    let mut window =
        Window::after("init 6 alternate; quickStart; a1; f6; a6; surrender; new; quickStart");
    let live = window.view();
    window.enter("history");
    window.finish_work();
    window.harness.get_by_label_contains("Review game #1").click();
    window.breathe();
    window.finish_work();
    assert!(window.shows("Your shot 1: a1") && window.shows("The Admiral would have needed"));
    window.keys(&[Key::ArrowRight]);
    assert!(window.shows("The enemy's shot 1"));
    window.press("Play");
    window.wait(6.0);
    assert!(window.shows("The end: surrendered"));

    window.keys(&[Key::Home, Key::ArrowRight, Key::ArrowRight]);
    window.press("Retry from here");
    assert_eq!((window.shots(), window.view().phase()), (vec!["a1".to_owned()], Phase::Battle));
    window.press("End practice");
    assert!(window.shows("Your shot 2: f6"), "back in the review, at that shot");
    window.press("Back");
    assert_eq!(window.view(), live);
}

#[test]
fn the_history_is_cleared_only_after_a_confirmation() {
    let mut window = Window::after("quickStart; surrender");
    window.enter("home");
    window.press("Career");
    window.finish_work();
    assert!(window.shows("Against Captain: 0 won, 1 lost"));
    for (answer, games) in [("Cancel", 1), ("Forget them all", 0)] {
        ["Games", "Clear history", answer].into_iter().for_each(|label| window.press(label));
        assert_eq!(window.harness.state().session().career().unwrap().games.len(), games);
    }
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_game_dropped_on_the_window_opens_to_be_looked_at() {
    let mut window = Window::after("quickStart");
    let live = window.view();
    let file = Dropped(crate::support::project_path("tests/fixtures/v1/export.json"));
    window.harness.input_mut().dropped_files.push(Arc::new(file));
    window.breathe();
    assert!(window.shows("The imported game") && window.shows("The end"));
    window.press("Back");
    assert!(window.shows("Your turn") && window.view() == live);
}

#[test]
fn a_pattern_keeps_the_letters_that_come_in_the_same_frame_as_enter() {
    let mut window = Window::after("random");
    window.press("Patterns");
    window.write("M");
    let enter = egui::Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    window.harness.input_mut().events.extend([egui::Event::Text("y one".to_owned()), enter]);
    window.breathe();
    assert_has(&window.log(), "pattern save My one\n");
}
