//! The command line, and the log that opens on request.

use battleship::session::LogPane;
use egui::vec2;

use super::{Window, small};

#[test]
fn a_player_who_clicks_has_one_line_with_the_last_reply() {
    let mut window = Window::after("set speed instant; quickStart");
    window.click(window.cell("Enemy C3").center());
    let last = window.log().lines().last().unwrap().to_owned();
    assert!(window.paints(&last) && !window.paints("› shoot c3"));
    assert!(window.rect("Command").top() > 780.0 && window.rect("Command").height() < 36.0);
}

#[test]
fn the_log_opens_below_the_screen_under_a_button_that_stays_put_and_is_remembered() {
    let mut window = Window::after("quickStart");
    let button = window.rect("Show the log");
    window.press("Show the log");
    assert_eq!(
        (window.rect("Hide the log"), window.session().settings().log),
        (button, LogPane::Open)
    );
    let line = window.rect("› quickStart");
    assert!(["Enemy grid", "More"].iter().all(|it| window.rect(it).bottom() < line.top()));
    window.press("Hide the log");
    assert!(!window.paints("› quickStart"));
    assert_eq!(window.session().preferences().recall("log"), Some("closed"));
}

#[test]
fn typing_opens_the_log_unless_it_was_closed_on_purpose() {
    let mut window = Window::after("quickStart");
    window.enter("a1");
    assert!(window.paints("› a1"));
    window.press("Hide the log");
    window.keys(&[egui::Key::F6, egui::Key::F6]);
    window.enter("b2");
    assert!(window.shots().len() == 2 && !window.paints("› b2"));
    window.enter("board");
    assert!(window.paints("   Your fleet"), "a long answer is still shown whole");
}

#[test]
fn the_command_box_is_on_every_screen_and_a_refusal_covers_no_button() {
    for size in [vec2(450.0, 480.0), small::PHONE, vec2(1200.0, 820.0)] {
        for screen in
            ["home", "campaign", "calendar", "puzzles", "voyage", "stats all", "quickStart"]
        {
            let mut window = small::at(size, "set log closed");
            window.enter(screen);
            window.enter("init 99");
            window.wait(0.5);
            let refusal = window.rect(window.log().lines().last().unwrap());
            assert!(refusal.top() >= window.rect("Command").top() - 6.0, "{size} {screen}");
        }
    }
}

#[test]
fn a_refused_line_goes_when_the_player_does_something_else() {
    let mut window = Window::after("quickStart");
    window.enter("shoot z9");
    assert_eq!(window.typed(), "shoot z9");
    window.click(window.cell("Enemy C3").center());
    assert_eq!((window.typed().as_str(), window.shots().len()), ("", 1));
}
