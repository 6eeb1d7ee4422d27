//! A puzzle in the hand: by mouse, by keys, by touch and by screen reader.

use std::time::Duration;

use battleship::core::notation::spaced;
use battleship::core::puzzle::Hint;
use battleship::platform::Sound;
use egui::{Key, Modifiers, PointerButton, Pos2, TouchPhase, ViewportId, vec2};
use egui_kittest::kittest::Queryable as _;

use super::{Window, small};
use crate::puzzles::{SMALL, WHAT_IF, last_move};
use crate::support::{Player, assert_has};

impl Window {
    fn on_puzzle() -> Self {
        Self::after(&format!("puzzle {SMALL}"))
    }

    /// The player's own ship and water marks.
    fn marked(&self) -> [String; 2] {
        let attempt = self.session().puzzle().unwrap().attempt();
        let marks = attempt.own_marks();
        [spaced(marks.ship), spaced(marks.water)]
    }

    fn at(&self, name: &str) -> Pos2 {
        self.cell(name).center()
    }

    fn press_and_wait(&mut self, label: &str) {
        self.press(label);
        self.finish_work();
    }

    pub(super) fn solve_puzzle(&mut self) {
        self.enter(&last_move(self.session().puzzle().unwrap().attempt()));
    }
}

#[test]
fn a_click_goes_round_a_right_click_is_water_and_a_total_fills_its_line() {
    let mut window = Window::on_puzzle();
    for marks in [["b2", ""], ["", "b2"], ["", ""], ["b2", ""]] {
        window.click(window.at("B2"));
        assert_eq!(window.marked(), marks);
    }
    window.right_click(window.at("A1"));
    window.click(window.at("Row B"));
    assert_eq!(window.marked(), ["b2", "a1 b1 b3 b4 b5 b6"]);
    assert!(
        window.shows("Row B, total 2, cannot be met") && window.shows("Column 3, total 0, met")
    );
    window.click(window.at("C5"));
    assert_has(&window.log(), "C5 is given");
}

#[test]
fn a_drag_paints_one_line_passes_over_other_marks_and_is_one_undo() {
    let mut window = Window::on_puzzle();
    window.click(window.at("C2"));
    window.button(window.at("C1"), PointerButton::Secondary, true);
    window.hover(window.at("D6"));
    window.button(window.at("D6") + vec2(300.0, 0.0), PointerButton::Secondary, false);
    window.breathe();
    assert_eq!(window.marked(), ["c2", "c1 c3 c4 c6"]);
    window.drag(window.at("F1"), window.at("D1"));
    assert_eq!(window.marked()[0], "c2 d1 e1 f1");
    window.press("Undo");
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.marked(), ["c2", ""]);
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.press("Redo");
    assert_eq!(window.marked(), ["c2 d1 e1 f1", "c1 c3 c4 c6"]);
}

#[test]
fn a_drag_that_ends_on_another_screen_marks_nothing() {
    let mut window = Window::on_puzzle();
    let (from, to) = (window.at("A1"), window.at("A3"));
    window.hold(from, to);
    window.keys(&[Key::F7]);
    window.release(to);
    window.keys(&[Key::Escape]);
    window.press("Ship");
    assert_eq!(window.marked(), ["", ""]);
}

#[test]
fn keys_mark_carry_a_mark_along_and_reach_the_totals() {
    let mut window = Window::on_puzzle();
    window.keys(&[Key::F6, Key::Space, Key::ArrowDown]);
    window.key_with(Modifiers::SHIFT, Key::Enter);
    (0..2).for_each(|_| window.key_with(Modifiers::SHIFT, Key::ArrowRight));
    assert_eq!(window.marked(), ["a1", "b1 b2 b3"]);
    window.keys(&[Key::Delete]);
    window.keys(&[Key::ArrowDown; 9]);
    assert_eq!(window.marked(), ["a1", "b1 b2"]);
    window.keys(&[Key::Enter]);
    assert_eq!(window.marked()[1], "a3 b1 b2 b3 c3 d3 e3 f3");
    window.enter("undo");
    assert_eq!(window.marked()[1], "b1 b2");
}

#[test]
fn a_finger_taps_and_drags_with_either_tool_and_a_pinch_marks_nothing() {
    let mut window = small::at(small::PHONE, &format!("puzzle {SMALL}"));
    window.tap(window.at("B2"));
    window.tap(window.rect("Water").center());
    let (from, to) = (window.at("A1"), window.at("A3"));
    window.finger(1, TouchPhase::Start, from);
    window.drag(from, to);
    window.finger(1, TouchPhase::End, to);
    assert_eq!(window.marked(), ["b2", "a1 a2 a3"]);

    let resting = window.at("F1");
    window.finger(1, TouchPhase::Start, resting);
    window.button(resting, PointerButton::Primary, true);
    window.finger(2, TouchPhase::Start, to);
    window.release(resting);
    assert_eq!(window.marked(), ["b2", "a1 a2 a3"]);
}

#[test]
fn a_screen_reader_marks_cells_and_hears_the_givens_the_ships_and_the_hint() {
    let mut window = Window::on_puzzle();
    assert!(window.shows("C5, given: the middle of a ship") && window.shows("3 cells: 1 left"));
    for name in ["E4, open", "Row E, total 2, met"] {
        window.harness.get_by_label(name).click_accesskit();
        window.breathe();
    }
    assert_has(&window.announcement(), "A ship of 2 is whole");
    assert!(window.shows("1 of 6 found") && window.heard().contains(&Sound::Contact));
    window.press_and_wait("Hint");
    assert_has(&window.announcement(), "has a total of 0");
}

#[test]
fn a_hint_stays_while_its_cells_are_marked_and_goes_with_the_last() {
    let mut window = Window::on_puzzle();
    window.press_and_wait("Hint");
    (0..2).for_each(|_| window.click(window.at("A3")));
    assert!(window.shows("An empty line") && window.shows("Got it"));
    window.press("Fill them in");
    assert!(window.shows("Stuck?") && window.marked()[1] == "a3 b3 c3 d3 e3 f3");
    window.click(window.at("A1"));
    window.keys(&[Key::F4]);
    window.press("Go back to when all was right");
    assert_eq!(window.marked()[0], "");
}

#[test]
fn a_what_if_is_shown_a_stage_at_a_time_and_marks_nothing_until_its_end() {
    let mut window = Window::after(&format!("puzzle {WHAT_IF}"));
    window.press_and_wait("Hint");
    let hint = window.session().puzzle().unwrap().hint().unwrap().clone();
    let Hint::WhatIf(cell, _, stages) = hint else { panic!("{hint:?}") };
    assert!(window.shows("Suppose that"));
    window.keys(&[Key::End, Key::Home, Key::F2, Key::ArrowRight, Key::ArrowLeft]);
    assert!(window.shows(&format!("2 of {}", stages.len())));
    (2..stages.len() - 1).for_each(|_| window.press("Next"));
    assert!(window.shows("But now"));
    let next = window.rect("Next").center();
    window.wait(0.6);
    (0..2).for_each(|_| window.click(next));
    assert_eq!(window.marked().concat(), "", "a double click on Next fills nothing in");
    window.press("Fill it in");
    assert_eq!(window.marked().concat(), cell.to_string());
}

#[test]
fn a_new_player_is_led_from_the_first_screen_through_a_lesson_to_the_next() {
    for size in [vec2(1200.0, 820.0), vec2(450.0, 480.0)] {
        let mut window = Window::as_it_opens(Player::new(1), size, 1.0);
        window.press("Puzzles");
        window.press_and_wait("1. The totals");
        window.press("Show me");
        while !window.shows("Solved in") {
            window.press(if window.shows("Fill it in") { "Fill it in" } else { "Fill them in" });
        }
        assert!(window.heard().contains(&Sound::Victory) && !window.shows("with no hints"));
        window.press_and_wait("Next lesson");
        assert!(window.shows("Lesson 2 of 3") && !window.has_logged_an_error());
    }
}

#[test]
fn a_puzzle_waits_on_the_first_screen_and_its_solve_is_in_the_career() {
    let mut window = Window::after("init 6; quickStart; a1; home");
    window.enter("puzzles");
    window.press("7");
    window.press("Level: hard");
    window.press_and_wait("Start puzzle");
    window.click(window.at("Row A"));
    window.enter("puzzles");
    assert!(window.shows("Continue: Puzzle 1") && !window.shows("Row A"));
    window.enter("resume 1");
    window.enter("home");
    window.press("Resume game 2, Puzzle 1");
    window.solve_puzzle();
    window.press("Copy result");
    assert_has(&window.log(), "Battleship solitaire, 7 × 7, hard");
    window.keys(&[Key::F7]);
    window.finish_work();
    assert!(window.shows("7 × 7, hard, 1 solved, best 0:00"));
}

#[test]
fn a_pause_covers_the_grid_and_stops_the_clock() {
    let mut player = Player::new(1);
    player.run(&format!("puzzle {SMALL}"));
    let clock = player.clock.clone();
    let mut window = Window::of(player, vec2(1200.0, 820.0), 1.0);
    for (button, shows_grid) in [("Pause", false), ("Continue", true)] {
        window.press(button);
        assert_eq!(window.shows("Row A"), shows_grid);
        clock.pass(if shows_grid { 5 } else { 600 });
    }
    assert_eq!(window.session().played(), Duration::from_secs(5));
}

#[test]
fn an_id_is_pasted_into_its_box_which_says_what_is_wrong() {
    let mut window = Window::after("");
    window.enter("puzzles");
    window.press("Paste its id");
    window.write(&SMALL[..20]);
    window.breathe();
    assert!(window.shows("The id needs 12 totals"));
    window.enter(&SMALL[20..]);
    window.finish_work();
    assert!(window.shows("Shared puzzle"));
}

#[test]
fn the_window_comes_to_rest_while_the_player_thinks_and_after_a_solve() {
    let mut window = Window::on_puzzle();
    for shown in ["Shared puzzle, Easy, 0 min", "Solved in"] {
        window.wait(16.0);
        let rest = window.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
        assert!(rest > Duration::from_secs(30) && window.shows(shown), "{rest:?}");
        window.solve_puzzle();
    }
}
