//! Firing, and how shots are played back.

use battleship::core::{Cell, Seat};
use battleship::platform::Sound::{Defeat, Explosion, Fire, Refusal, Splash};
use egui::{Modifiers, vec2};

use super::Window;
use crate::support::{Player, empty_enemy_cells, unhit_enemy_cells};

#[test]
fn a_click_on_the_last_pixel_of_a_cell_fires_at_that_cell_at_any_size_and_scale() {
    for (size, scale) in [
        (vec2(450.0, 480.0), 2.0),
        (vec2(800.0, 600.0), 1.0),
        (vec2(1111.0, 777.0), 1.25),
        (vec2(3840.0, 2160.0), 1.0),
    ] {
        let mut player = Player::new(1);
        player.run("set speed instant; quickStart");
        let mut window = Window::of(player, size, scale);
        let half_pixel = egui::Vec2::splat(0.5 / window.harness.ctx.pixels_per_point());
        window.click(window.cell("Enemy J10").max - half_pixel);
        window.click(window.cell("Enemy C1").min + half_pixel);
        assert_eq!(window.shots(), ["j10", "c1"], "{size}");
    }
}

#[test]
fn a_double_click_is_one_shot_and_a_later_click_says_why_not() {
    let mut window = Window::after("quickStart");
    let at = window.enemy(Cell::A1);
    window.click(at);
    window.click(at);
    assert!(window.shots() == ["a1"] && !window.has_logged_an_error());
    window.wait(1.0);
    window.click(at);
    assert!(window.shows("A1 has been fired at already") && window.heard().contains(&Refusal));
}

#[test]
fn nothing_gives_a_result_away_before_its_shell_lands() {
    let mut window = Window::after("init 10 alternate; quickStart");
    let cell = unhit_enemy_cells(&window.game())[0];
    window.click(window.enemy(cell));
    assert_eq!(window.game().shots().count(), 2, "both shots are made and saved at once");
    assert!(
        !window.shows("You fire at") && !window.tree().iter().any(|name| name.ends_with(", hit"))
    );
    assert_eq!(window.heard(), [Fire]);

    window.wait(0.3);
    assert!(
        window.shows("You fire at")
            && window.shows("Captain's turn")
            && !window.shows("The enemy fires at")
    );
    assert_eq!(window.heard(), [Explosion]);
    window.wait(1.0);
    assert!(window.shows("The enemy fires at") && window.shows("Your turn"));
    let pans: Vec<f32> = window.ear.clips.lock().unwrap().iter().map(|clip| clip.pan).collect();
    assert!(
        pans[0] > 0.0 && pans[1] < 0.0,
        "the enemy's gun is on the right, and its shell lands on the left"
    );
}

#[test]
fn input_does_not_wait_for_the_enemys_shots() {
    let mut window = Window::after("quickStart");
    for cell in empty_enemy_cells(&window.game()).into_iter().take(2) {
        window.click(window.enemy(cell));
    }
    assert_eq!(window.shots().len(), 2);
    assert!(
        (window.shows("Captain missed") || window.shows("Captain scored"))
            && window.heard().contains(&Splash)
    );
}

#[test]
fn at_instant_speed_a_click_shows_in_the_next_frame_and_mute_is_silent() {
    let mut window = Window::after("set speed instant; quickStart");
    let cells = empty_enemy_cells(&window.game());
    let at = window.enemy(cells[0]);
    window.button(at, egui::PointerButton::Primary, true);
    window.button(at, egui::PointerButton::Primary, false);
    window.harness.step();
    assert!(window.shows("The enemy fires at") && window.heard().contains(&Splash));

    window.press("Mute");
    window.click(window.enemy(cells[1]));
    assert_eq!((window.shots().len(), window.heard()), (2, vec![]));
}

#[test]
fn a_salvo_is_marked_unmarked_and_fired() {
    let mut window = Window::after("init 6 salvo; quickStart");
    for cell in ["A1", "B2", "A1", "C3"] {
        window.click(window.cell(&format!("Enemy {cell}")).center());
    }
    assert!(window.shows("1 shot left of 3"));
    window.press("Fire volley");
    assert!(window.shots().is_empty());
    window.click(window.cell("Enemy D4").center());
    window.press("Fire volley");
    assert_eq!(window.shots(), ["b2", "c3", "d4"]);
}

#[test]
fn the_loser_sees_the_enemys_ships_apart_from_wrecks() {
    let mut window = Window::after("init 6; quickStart");
    let cruiser = window.game().layout(Seat::Two).ships()[2];
    cruiser.cells().iter().for_each(|cell| window.click(window.enemy(cell)));
    window.press("Surrender");
    window.press("Surrender now");
    let cells = |ending: &str| {
        window
            .tree()
            .iter()
            .filter(|name| name.starts_with("Enemy ") && name.ends_with(ending))
            .count()
    };
    assert_eq!((cells(", aircraft carrier"), cells(", cruiser, sunk")), (5, 2));
    assert_eq!(window.heard().last(), Some(&Defeat));
}

#[test]
fn closing_in_the_middle_of_an_animation_keeps_the_shot() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::of(Player::at(folder.path()), vec2(800.0, 600.0), 1.0);
    window.press("Quick start");
    window.click(window.enemy(Cell::A1));
    window.harness.key_press_modifiers(Modifiers::COMMAND, egui::Key::Q);
    window.harness.step();
    let game = window.game();
    drop(window);
    assert_eq!(Player::at(folder.path()).game(), game);
}

#[test]
fn the_window_rests_with_ships_on_fire() {
    let mut window = Window::after("quickStart");
    let cell = window.game().layout(Seat::Two).ships()[0].head;
    window.click(window.enemy(cell));
    window.wait(15.5);
    let delay = window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert!(window.tree().iter().any(|name| name.ends_with(", hit")));
    assert!(delay.as_secs() > 30, "{delay:?}");
}

#[test]
fn a_double_click_does_not_press_the_button_that_takes_the_first_ones_place() {
    let mut window = Window::after("random");
    let at = window.rect("Begin battle").center();
    [true, false, true, false]
        .into_iter()
        .for_each(|pressed| window.button(at, egui::PointerButton::Primary, pressed));
    window.breathe();
    assert!(window.shows("Your turn") && !window.shows("Cancel"));
}
