//! The battle's screen: the two who play, their rosters, and what a grid answers.

use battleship::core::{Phase, Seat};
use egui::{Key, PointerButton, vec2};

use super::Window;
use crate::support::{Player, empty_enemy_cells, unhit_enemy_cells};

impl Window {
    /// The officer's face and words, as a screen reader has them.
    fn officer(&self) -> Vec<String> {
        let is_of_officer = |it: &String| it.contains(" looks ") || it.contains('“');
        self.tree().into_iter().filter(is_of_officer).collect()
    }
}

#[test]
fn an_officer_greets_and_then_looks_as_the_last_turns_went() {
    let mut window = Window::after("set speed instant; init 10 classic; quickStart");
    assert!(
        window.shows("The Captain looks calm") && window.shows("Captain: “Thirty years at sea")
    );
    window.click(window.enemy(unhit_enemy_cells(&window.game())[0]));
    assert!(window.shows("The Captain looks dismayed"));

    let mut window =
        Window::after("set speed instant; init 6 alternate; opponent commodore; quickStart");
    let mut was_pleased = false;
    for cell in empty_enemy_cells(&window.game()).into_iter().take(10) {
        window.enter(&cell.to_string());
        let has_hit = window.game().shots().last().unwrap().shot.is_hit();
        assert_eq!(window.shows("The Commodore looks pleased"), has_hit);
        was_pleased |= has_hit;
    }
    assert!(was_pleased);
}

#[test]
fn a_face_and_its_words_are_the_same_wherever_the_hidden_ships_lie() {
    let mut windows = [1, 2].map(|seed| {
        let mut player = Player::new(seed);
        player.run("set speed instant; init 10 classic; quickStart");
        Window::of(player, vec2(1200.0, 820.0), 1.0)
    });
    let fleets = windows.each_ref().map(|window| unhit_enemy_cells(&window.game()));
    assert_ne!(fleets[0], fleets[1]);
    // Hits keep the turn, so both officers are told the same things, about different cells.
    while windows[0].view().phase() != Phase::Over {
        let told = windows.each_mut().map(|window| {
            let ships = window.game().layout(Seat::Two).ships().to_vec();
            let hits = window.view().battle.seen_by(Seat::One).hits();
            let next = ships.iter().flat_map(|ship| ship.cells()).find(|&it| !hits.contains(it));
            window.enter(&next.unwrap().to_string());
            window.officer()
        });
        assert_eq!(told[0], told[1]);
    }
}

#[test]
fn a_roster_tells_only_the_hits_that_are_known() {
    for (hits, is_known) in [("named", true), ("shown", false)] {
        let mut window =
            Window::after(&format!("set speed instant; init 10 classic {hits}; quickStart"));
        let carrier = window.game().layout(Seat::Two).ships().to_vec()[0];
        window.click(window.enemy(carrier.head));
        assert!(window.shows("Enemy aircraft carrier, 5 long, afloat"));
        assert_eq!(window.shows("Enemy aircraft carrier, 5 long, afloat, 1 hit"), is_known);
    }
}

#[test]
fn a_click_on_ones_own_grid_is_answered_and_fires_nothing() {
    let mut window = Window::after("quickStart");
    window.click(window.cell("Your E5").center());
    assert!(window.paints("Fire at the other grid") && window.shots().is_empty());
    assert!(window.announcement().contains("These are your ships"));
    window.wait(2.6);
    assert!(!window.paints("Fire at the other grid"));
}

#[test]
fn the_dock_says_which_ship_carries_which_weapon() {
    let window = Window::after("init 10 fleet/5-2 arsenal");
    assert!(window.paints("Strike") && window.paints("Sonar") && !window.paints("Torpedo"));
    assert!(window.paints("a weapon sinks with its ship"));
}

#[test]
fn the_safe_answer_to_a_question_is_the_bright_one() {
    let mut window = Window::after("quickStart");
    window.press("Surrender");
    window.wait(0.5);
    let is_bright = |label| {
        let (button, mut shapes) = (window.rect(label), window.harness.output().shapes.iter());
        shapes.any(|it| {
            matches!(&it.shape, egui::Shape::Rect(it) if it.rect.contains(button.center()) && it.fill.r() > 240)
        })
    };
    assert_eq!([is_bright("Cancel"), is_bright("Surrender now")], [true, false]);
}

#[test]
fn at_one_screen_peek_shows_the_ships_of_the_person_on_turn_and_only_while_held() {
    let mut window = Window::after(
        "set speed instant; rename Ann; init 6 alternate; versus Bo; put carrier a1 h; quickStart; \
         put carrier f1 h; quickStart",
    );
    let seen = |window: &Window| {
        ["Ann's A1, aircraft carrier", "Bo's F1, aircraft carrier"].map(|cell| window.shows(cell))
    };
    let peek = window.rect("Hold to peek").center();
    for (shown, shot) in [([true, false], "Bo's C3"), ([false, true], "Ann's C3")] {
        assert_eq!(seen(&window), [false; 2]);
        window.wait(0.6);
        window.button(peek, PointerButton::Primary, true);
        window.wait(4.0);
        assert_eq!(seen(&window), shown);
        window.release(peek);
        assert_eq!(seen(&window), [false; 2]);
        window.click(window.cell(shot).center());
    }
    window.keys(&[Key::Escape]);
    window.enter("peek");
    assert_eq!(seen(&window), [true, false]);
    window.wait(3.1);
    assert_eq!(seen(&window), [false; 2]);
    window.enter("peek");
    window.enter("d4");
    assert_eq!(seen(&window), [false; 2], "a glance ends with the turn");
}
