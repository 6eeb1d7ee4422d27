//! Placing ships with the mouse.

use battleship::core::Phase;
use battleship::platform::Sound;
use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};

use super::Window;
use crate::support::assert_has;

impl Window {
    fn own(&self, cell: &str) -> egui::Pos2 {
        self.cell(&format!("Your {cell}")).center()
    }

    fn wheel(&mut self) {
        let (unit, delta) = (MouseWheelUnit::Line, vec2(0.0, 1.0));
        self.harness.event(Event::MouseWheel {
            unit,
            delta,
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        });
        self.wait(0.3);
    }
}

#[test]
fn a_whole_game_by_drag_and_click() {
    let mut window = Window::after("init 6");
    assert!(window.shows("Quick start") && !window.shows("Begin battle"));
    for (kind, cell) in [("aircraft carrier", "A1"), ("destroyer", "C2"), ("cruiser", "F5")] {
        window.drag(window.docked(kind), window.own(cell));
    }
    assert_eq!(window.fleet(), "a1h5 c2h3 f5h2");
    assert_eq!(window.heard(), [Sound::Place; 3]);
    assert_has(&window.log(), "put destroyer c2 h\n");

    window.press("Begin battle");
    for cell in crate::support::unhit_enemy_cells(&window.game()) {
        window.click(window.enemy(cell));
    }
    window.wait(3.0);
    assert!(window.shows("Victory") && window.shows("You win"));
    assert_eq!(window.heard().last(), Some(&Sound::Victory));

    window.press("Rematch");
    assert_eq!(
        (window.view().phase(), window.view().own_fleet.unwrap().left_to_place()),
        (Phase::Deployment, vec![])
    );
}

#[test]
fn a_placed_ship_moves_by_the_cell_that_is_held_and_goes_back_to_the_dock() {
    let mut window = Window::after("put carrier a1 h");
    window.drag(window.own("A3"), window.own("E8"));
    assert_eq!(window.fleet(), "e6h5");
    window.drag(window.own("E6"), window.docked("cruiser"));
    assert_eq!(window.fleet(), "");
    window.press("Undo");
    assert_eq!(window.fleet(), "e6h5");
}

#[test]
fn a_click_picks_a_ship_from_the_dock_and_another_drops_it() {
    let mut window = Window::after("new");
    window.click(window.docked("cruiser"));
    window.click(window.own("D4"));
    assert_eq!(window.fleet(), "d4h2");
}

#[test]
fn ships_rotate_by_right_click_wheel_and_button_and_slide_from_the_edge() {
    let mut window = Window::after("put carrier j1 h");
    window.right_click(window.own("J1"));
    assert_eq!(window.fleet(), "f1v5");
    window.wheel();
    assert_eq!(window.fleet(), "j1h5");
    window.press("Rotate");
    assert_eq!(window.fleet(), "f1v5");
}

#[test]
fn a_ship_rotates_while_it_is_dragged() {
    let turns: [fn(&mut Window); 4] = [
        |window| window.right_click(window.own("B2")),
        Window::wheel,
        |window| window.key_with(Modifiers::COMMAND, Key::R),
        |window| {
            window.keys(&[Key::R]);
            window.write("r");
        },
    ];
    for turn in turns {
        let mut window = Window::after("new");
        window.hold(window.docked("destroyer"), window.own("B2"));
        turn(&mut window);
        window.release(window.own("B2"));
        assert_eq!((window.fleet().as_str(), window.typed().as_str()), ("b2v3", ""));
    }
}

#[test]
fn an_illegal_place_shows_why_and_a_drop_there_changes_nothing() {
    for (cell, reason) in [
        ("A9", "Sticks out of the grid"),
        ("E1", "Crosses the cruiser"),
        ("D1", "Touches the cruiser"),
    ] {
        let mut window = Window::after("init 10 apart; put cruiser e4 h");
        window.hold(window.docked("aircraft carrier"), window.own(cell));
        assert!(window.paints(reason), "{reason}");
        window.release(window.own(cell));
        assert_eq!((window.fleet().as_str(), window.heard()), ("e4h2", vec![Sound::Refusal]));
        assert!(window.paints(reason) && !window.has_logged_an_error(), "the grid answers");
        window.wait(2.6);
        assert!(!window.paints(reason));
    }
}

#[test]
fn a_drop_on_the_margin_or_escape_puts_the_ship_back() {
    let mut window = Window::after("put carrier a1 h; put cruiser c3 v");
    window.drag(window.own("A1"), pos2(5.0, 300.0));
    window.hold(window.own("C3"), window.own("G7"));
    window.keys(&[Key::Escape]);
    window.release(window.own("G7"));
    assert_eq!(window.fleet(), "a1h5 c3v2");
}

#[test]
fn random_while_a_ship_is_held_gives_exactly_the_fleet() {
    let mut window = Window::after("new");
    window.hold(window.docked("cruiser"), window.own("E5"));
    window.key_with(Modifiers::COMMAND, Key::D);
    let fleet = window.fleet();
    window.release(window.own("E5"));
    assert_eq!((window.fleet(), window.view().own_fleet.unwrap().placed().len()), (fleet, 8));
    assert!(!window.has_logged_an_error());
}
