//! The command box.

use battleship::core::{Cell, Choice as _};
use egui::Key::{ArrowDown, ArrowUp, Backspace, Enter, Escape, Tab};
use egui_kittest::kittest::Queryable as _;

use super::Window;
use crate::support::unhit_enemy_cells;

#[test]
fn a_whole_game_by_typing_with_the_keyboard_kept_throughout() {
    let mut window = Window::after("stats");
    for line in ["init 6", "put carrier a1 h", "help", "random", "begin", "stats"] {
        window.enter(line);
    }
    window.click(window.enemy(Cell::A1));
    for cell in unhit_enemy_cells(&window.game()) {
        window.enter(&cell.to_string());
    }
    window.wait(1.0);
    assert!(window.shows("You win") && !window.has_logged_an_error());
    assert!(window.shows("Hits: You 10"), "the chart is live");
}

#[test]
fn a_refused_line_stays_to_be_put_right() {
    let mut window = Window::after("new");
    window.enter("put carrier a1");
    window.enter(" x");
    assert_eq!(window.typed(), "put carrier a1 x");
    window.keys(&[Backspace]);
    window.enter("v");
    assert_eq!((window.fleet().as_str(), window.typed().as_str()), ("a1v5", ""));
}

#[test]
fn a_refused_line_can_be_typed_over() {
    let mut window = Window::after("quickStart; a1");
    for line in ["a1", "k1", "shoto c3", "b2"] {
        window.enter(line);
    }
    assert_eq!(window.shots(), ["a1", "b2"]);
}

#[test]
fn up_and_down_walk_the_history_and_keep_the_draft() {
    let mut window = Window::after("new");
    window.enter("random");
    window.enter("clear");
    window.write("dra");
    for (key, line) in [
        (ArrowUp, "clear"),
        (ArrowUp, "random"),
        (ArrowUp, "random"),
        (ArrowDown, "clear"),
        (ArrowDown, "dra"),
        (Escape, ""),
    ] {
        window.keys(&[key]);
        assert_eq!(window.typed(), line);
    }
}

#[test]
fn tab_completes_a_line_that_has_text_and_otherwise_moves_on() {
    let mut window = Window::after("new");
    window.write("op");
    assert!(window.paints("ponent [NAME]"));
    window.keys(&[Tab]);
    window.write("c");
    window.keys(&[Tab, Tab]);
    assert_eq!(window.typed(), "opponent captain");
    window.keys(&[Tab, Enter]);
    assert_eq!(window.view().rival().computer().unwrap().word(), "commodore");
    window.keys(&[Tab]);
    assert_ne!(window.focused(), "Command");
}

#[test]
fn the_log_follows_its_newest_line_through_commands_and_resizes() {
    let mut window = Window::after("set speed instant; quickStart; stats; stats");
    for (line, answer, width) in
        [("a1", "You fire at a1", 1200.0), ("listTags", "No tag is in use", 820.0)]
    {
        window.enter(line);
        window.harness.set_size(egui::vec2(width, 820.0));
        window.wait(1.0);
        let newest = window.log().lines().last().unwrap().to_owned();
        assert!(window.log().contains(answer), "{line}");
        let row = window.harness.get_by_role_and_label(egui::Role::Label, &newest).rect();
        assert!(row.bottom() < window.rect("Command").top(), "{line}");
    }
}

#[test]
fn a_long_answer_is_shown_whole() {
    let mut window = Window::after("quickStart");
    window.enter("board");
    assert!(window.paints("   Your fleet") && window.paints("^ land"));
    window.keys(&[Escape]);
    assert!(!window.paints("   Your fleet"));
}
