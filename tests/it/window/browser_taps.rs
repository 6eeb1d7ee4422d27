//! Taps as a browser reports them: first as a mouse's press, and a frame later as a finger's.

use battleship::core::Cell;
use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};

use super::Window;
use super::small::{self, PHONE};

fn tap(window: &mut Window, pos: Pos2) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let (device_id, id) = (TouchDeviceId(0), TouchId(0));
    let touch = |phase| Event::Touch { device_id, id, phase, pos, force: None };
    window.wait(0.6);
    for frame in [
        vec![press(true)],
        vec![press(true), touch(TouchPhase::Start)],
        vec![press(false)],
        vec![press(false), Event::PointerGone, touch(TouchPhase::End)],
    ] {
        window.harness.input_mut().events.extend(frame);
        window.wait(0.1);
    }
}

#[test]
fn one_tap_aims_a_shot_and_a_second_fires_it() {
    let mut window = small::at(PHONE, "quickStart");
    let at = window.enemy(Cell::A1);
    tap(&mut window, at);
    assert!(window.shots().is_empty());
    tap(&mut window, at);
    assert_eq!(window.shots(), ["a1"]);
}

#[test]
fn one_tap_aims_a_weapon_and_a_second_launches_it() {
    let mut window = Window::armed();
    let (strike, at) =
        (window.rect("Strike, 6 charge.").center(), window.cell("Enemy G7").center());
    tap(&mut window, strike);
    tap(&mut window, at);
    assert!(window.weapons_used().is_empty());
    tap(&mut window, at);
    assert_eq!(window.weapons_used(), ["strike g7"]);
}
