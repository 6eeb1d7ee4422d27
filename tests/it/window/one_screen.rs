//! Two people at one window.

use battleship::core::Cell;
use egui::Key::{ArrowUp, Enter, F9};
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable as _;

use super::Window;
use crate::one_screen::{ANNS_FLEET, BOBS_FLEET, CLUES};
use crate::support::{empty_enemy_cells, unhit_enemy_cells};

#[test]
fn a_whole_game_and_a_rematch_by_mouse() {
    let mut window = Window::after("set speed instant; init 6");
    for label in ["New game", "A friend"] {
        window.press(label);
    }
    for (field, name) in [("Your name", "Ann"), ("Your friend's name", "Bob")] {
        window.press(field);
        window.key_with(Modifiers::COMMAND, Key::A);
        window.write(name);
    }
    window.press("Start");
    assert!(window.shows("Ann deploys"));
    window.press("Quick start");
    assert!(window.shows("Bob, your turn to deploy"));
    for label in ["Lift the curtain", "Random", "Fleet ready"] {
        window.press(label);
    }
    assert!(window.shows("Ann's turn") && !window.shows("Hint"));

    let click = |window: &mut Window, owner: &str, cell: Cell| {
        window
            .click(window.cell(&format!("{owner}'s {}", cell.to_string().to_uppercase())).center());
    };
    click(&mut window, "Ann", Cell::A1);
    assert_eq!(window.game().shots().count(), 0, "her own waters take no shot");
    let water = empty_enemy_cells(&window.game())[0];
    click(&mut window, "Bob", water);
    assert!(window.shows("Bob's turn"));
    unhit_enemy_cells(&window.game()).into_iter().for_each(|cell| click(&mut window, "Ann", cell));
    assert!(window.shows("Bob wins") && window.shows("Bob leads 1–0."));
    assert_eq!(
        window
            .tree()
            .iter()
            .filter(|name| name.starts_with("Bob's ") && name.ends_with(", aircraft carrier"))
            .count(),
        5
    );

    window.press("Review");
    window.finish_work();
    assert!(window.shows("ANN'S SHIPS") && window.shows("BOB'S COSTLIEST"));
    for label in
        ["Back", "Rematch", "Lift the curtain", "Fleet ready", "Lift the curtain", "Fleet ready"]
    {
        window.press(label);
    }
    assert!(window.shows("Bob's turn"));
}

#[test]
fn the_tree_and_the_picture_are_the_same_whatever_the_hidden_fleets() {
    for scripts in [
        [format!("{ANNS_FLEET}; begin"), format!("{BOBS_FLEET}; begin")],
        [format!("{ANNS_FLEET}; begin; ready"), format!("{BOBS_FLEET}; begin; ready")],
        [
            format!("{ANNS_FLEET}; begin; {BOBS_FLEET}; begin"),
            format!("{BOBS_FLEET}; begin; {ANNS_FLEET}; begin"),
        ],
    ] {
        let [one, other] = scripts.map(|script| {
            let mut window = Window::after("init 6; versus Bob");
            script.split(';').for_each(|line| window.enter(line));
            window
        });
        assert_eq!(one.tree(), other.tree());
        assert_eq!(one.picture(), other.picture());
    }
}

#[test]
fn the_command_box_gives_back_nothing_that_the_other_typed() {
    let mut window = Window::after("init 6; versus Bob");
    ANNS_FLEET.split(';').for_each(|line| window.enter(line));
    window.write("move a1 h");
    window.wait(1.5);
    window.press("Fleet ready");
    window.press("Lift the curtain");
    for _ in 0..5 {
        window.key_with(Modifiers::COMMAND, Key::Z);
        assert_eq!(window.typed(), "");
        window.keys(&[ArrowUp]);
    }
    assert!(!CLUES.iter().any(|clue| window.shows(clue)));
}

#[test]
fn a_key_pressed_once_too_often_does_not_deploy_for_the_other() {
    let mut window = Window::after("init 6; versus Bob");
    window.keys(&[F9, F9]);
    assert!(window.harness.query_by_label("Lift the curtain").is_some());
    window.key_with(Modifiers::COMMAND, Enter);
    assert!(window.shows("Bob deploys"));
}

#[test]
fn no_command_on_the_first_screen_lifts_the_curtain() {
    let mut window = Window::after("init 6; versus Bob; quickStart");
    window.press("Lift the curtain");
    ANNS_FLEET.split(';').for_each(|line| window.enter(line));
    window.press("First screen");
    for line in ["board", "list", "undo"] {
        window.enter(line);
        assert!(window.shows("behind the curtain"), "{line}");
        assert!(!CLUES.iter().any(|clue| window.shows(clue)), "{line}");
    }
    window.enter("resume");
    assert!(window.shows("Lift the curtain") && !CLUES.iter().any(|clue| window.shows(clue)));
}

#[test]
fn coming_back_from_the_first_screen_finds_the_curtain() {
    let mut window = Window::after("init 6; versus Bob; quickStart");
    window.press("Lift the curtain");
    ANNS_FLEET.split(';').for_each(|line| window.enter(line));
    window.press("First screen");
    assert!(!CLUES.iter().any(|clue| window.shows(clue)));
    window.press("Resume game 1, vs Bob");
    assert!(window.shows("Lift the curtain") && !CLUES.iter().any(|clue| window.shows(clue)));
}
