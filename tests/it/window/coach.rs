//! Lessons, drills, notes and the salvo hint, in the window.

use battleship::core::{Cell, Mark};
use egui::{Key, Modifiers, PointerButton, TouchPhase, vec2};

use egui_kittest::kittest::Queryable as _;

use super::Window;
use crate::practice::stray;
use crate::support::Player;

fn reviewing(width: f32) -> Window {
    let mut player = Player::new(1);
    stray(&mut player, 3);
    let mut window = Window::of(player, vec2(width, 820.0), 1.0);
    window.enter("review");
    window.finish_work();
    window
}

#[test]
fn the_review_leads_to_each_mistake_by_key_button_and_list() {
    for width in [450.0, 1200.0] {
        let mut window = reviewing(width);
        assert!(window.shows("Left a wounded ship, 3 times"));
        for shot in [2, 3, 4, 4] {
            window.key_with(Modifiers::SHIFT, Key::ArrowRight);
            assert!(window.shows(&format!("Your shot {shot}:")), "{shot}");
        }
        window.press("Previous mistake");
        assert!(window.shows("Your shot 3:") && window.shows("After a hit, fire next to it"));
    }
    let mut window = reviewing(1200.0);
    window.press("Moves");
    let row = window.tree().into_iter().find(|it| it.contains("Turn 2: ")).unwrap();
    assert!(row.contains("left a wounded ship"), "{row}");
    window.click(window.harness.get_by_label_contains("Turn 2:").rect().center());
    assert!(window.shows("Your shot 2:"));
    window.press("Retry from here");
    assert!(window.log().contains("against a new fleet"));
}

#[test]
fn the_career_leads_to_a_drill_and_each_drill_to_the_next() {
    let mut window = reviewing(1200.0);
    window.keys(&[Key::F7]);
    window.finish_work();
    assert!(window.shows("YOUR COSTLIEST HABIT") && window.shows("Left a wounded ship"));
    window.press("Start a drill");
    assert!(window.shows("Find a better move"));
    let best = window.session().drill().unwrap().exercise().mistake.best_cell;
    window.wait(1.0);
    window.click(window.enemy(best));
    window.wait(6.0);
    assert!(window.shows("Right: "));
    window.press("Next position");
    assert!(window.session().drill().unwrap().answer.is_none());
}

#[test]
fn one_press_takes_a_salvo_hint() {
    let mut window = Window::after("init 7 salvo; quickStart; hint");
    window.finish_work();
    window.press("Take hint");
    assert_eq!(window.session().marks(), window.session().coach().hint().unwrap().cells);
    assert!(window.shots().is_empty());
    window.press("Fire volley");
    assert!(!window.shots().is_empty());
}

#[test]
fn a_right_click_a_key_or_a_long_press_pencils_a_note_and_fires_nothing() {
    let mut window = Window::after("init 7; quickStart");
    let at = window.enemy(Cell::A1);
    window.right_click(at);
    assert_eq!(window.session().notes().at(Cell::A1), Some(Mark::Water));
    window.keys(&[Key::F6]);
    window.key_with(Modifiers::SHIFT, Key::Enter);
    assert!(window.shows("Enemy A1, not fired at, noted as a ship"));

    window.finger(1, TouchPhase::Start, at);
    window.button(at, PointerButton::Primary, true);
    window.wait(2.0);
    window.button(at, PointerButton::Primary, false);
    window.finger(1, TouchPhase::End, at);
    assert_eq!(window.session().notes().at(Cell::A1), None);
    assert!(window.shots().is_empty());
}
