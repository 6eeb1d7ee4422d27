//! Small windows and phones.

use battleship::core::Cell;
use egui::{Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;
use crate::support::{Player, empty_enemy_cells};

pub(super) const PHONE: Vec2 = vec2(390.0, 844.0);

pub(super) fn at(size: Vec2, script: &str) -> Window {
    let mut player = Player::new(1);
    player.run(script);
    Window::of(player, size, 1.0)
}

#[test]
fn the_grid_in_play_takes_the_room_and_a_press_on_the_map_swaps_the_two() {
    for (size, least) in [(vec2(450.0, 480.0), 28.0), (PHONE, 35.0), (PHONE.yx(), 31.0)] {
        let mut window = at(size, "init 10 classic arsenal; quickStart");
        let widths =
            |window: &Window| ["Enemy A1", "Your A1"].map(|cell| window.cell(cell).width());
        let [large, small] = widths(&window);
        assert!(large >= least && small < large / 2.0, "{size}: {large}, {small}");
        window.click(window.cell("Your E5").center());
        assert_eq!(widths(&window), [small, large]);
        window.wait(0.6);
        window.click(window.cell("Enemy E5").center());
        assert_eq!((widths(&window), window.shots().len()), ([large, small], 0));
    }
}

#[test]
fn every_button_is_as_large_as_a_finger_and_names_no_key_and_no_word_is_broken() {
    let screens = [
        "home",
        "campaign",
        "calendar",
        "random",
        "quickStart",
        "init 10 classic arsenal; quickStart",
        "init 8 salvo; quickStart",
        "daily",
        "mission 1",
        "puzzles",
        "puzzle",
        "voyage",
        "voyage; sail 1",
        "voyage; sail 1; surrender",
        "voyage; sail 1; a1; surrender; review",
        "quickStart; surrender",
        "quickStart; a1; surrender; review",
        "stats all",
        "set",
        "versus Bo; quickStart",
        "versus Bo; quickStart; ready; quickStart",
        "versus Bo; quickStart; ready; quickStart; surrender; home",
        "quickStart; a1; home",
        "player",
    ];
    let mut faults = Vec::new();
    for size in [vec2(450.0, 480.0), PHONE, PHONE.yx()] {
        for script in screens {
            let mut window = at(size, "set speed instant");
            script.split("; ").for_each(|line| window.enter(line));
            window.finish_work();
            for node in window.harness.query_all_by_role(Role::Button) {
                let is_ship =
                    node.accesskit_node().label().unwrap_or_default().starts_with("Dock, ");
                if node.rect().size().min_elem() < 43.5 && !is_ship {
                    faults.push(format!(
                        "{size} {script}: {:?} is {}",
                        node.accesskit_node().label(),
                        node.rect().size()
                    ));
                }
            }
            for clipped in &window.harness.output().shapes {
                if let egui::Shape::Text(text) = &clipped.shape
                    && !text.galley.text().contains([' ', '\n'])
                    && text.galley.rows.len() > 1
                {
                    faults.push(format!("{size} {script}: {:?} is broken", text.galley.text()));
                }
            }
            assert!(!window.paints("Ctrl") && !window.paints("F2"), "{size} {script}");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn where_a_cell_is_smaller_than_a_finger_a_tap_aims_and_a_second_press_fires() {
    let mut window = at(PHONE, "set speed instant; quickStart");
    let [a1, b2, c3] = [0, 1, 2].map(|step| Cell::new(step, step).unwrap());
    for cell in [a1, b2] {
        window.tap(window.enemy(cell));
    }
    assert!(window.shots().is_empty());
    window.tap(window.enemy(b2));
    window.tap(window.enemy(c3));
    window.press("Fire at C3");
    assert_eq!(window.shots(), ["b2", "c3"]);

    let mut window = at(PHONE, "init 6; quickStart");
    window.tap(window.enemy(a1));
    assert_eq!(window.shots(), ["a1"]);
}

#[test]
fn both_sides_last_turns_stay_in_view_with_a_salvos_total() {
    for size in [vec2(1200.0, 820.0), vec2(450.0, 480.0), PHONE] {
        let mut window = at(size, "set speed instant; init 6 salvo; quickStart");
        let misses = empty_enemy_cells(&window.game());
        window.enter(&format!("shoot {} {} {}", misses[0], misses[1], misses[2]));
        window.wait(20.0);
        assert!(
            window.paints("Your salvo: 0 hits of 3") && window.paints("Captain's salvo: "),
            "{size}"
        );
    }
}

#[test]
fn a_finger_just_beside_a_thin_ship_in_the_dock_picks_it_up() {
    let mut window = at(vec2(450.0, 480.0), "init 10 classic");
    let ship = window.rect("Dock, aircraft carrier");
    assert!(ship.height() < 30.0);
    window.drag(ship.left_top() + vec2(4.0, -3.0), window.cell("Your A1").center());
    assert_eq!(window.fleet(), "a1h5");
}

#[test]
fn a_review_in_a_low_window_has_one_grid_with_the_grade_beside_it() {
    for size in [vec2(450.0, 480.0), PHONE.yx()] {
        let mut window = at(size, "quickStart; a1; surrender");
        window.enter("review");
        window.finish_work();
        let retry = window.rect("Retry from here");
        assert!(window.paints("Enemy waters") && !window.paints("Your fleet"), "{size}");
        assert!(retry.left() > 180.0 && retry.right() < size.x, "{size}: {retry}");
    }
}
