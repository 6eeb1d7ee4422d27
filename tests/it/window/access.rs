//! By keys alone, by screen reader, and in the smallest window.

use battleship::core::{Cell, Phase, Seat};
use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, Enter, Escape, F6, R, Tab};
use egui::accesskit::Live;
use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;
use crate::support::{Player, unhit_enemy_cells};

impl Window {
    fn walk(&mut self, from: Cell, to: Cell) {
        for (distance, back, on) in [
            (to.row() - from.row(), ArrowUp, ArrowDown),
            (to.column() - from.column(), ArrowLeft, ArrowRight),
        ] {
            self.keys(&vec![
                if distance < 0 { back } else { on };
                distance.unsigned_abs() as usize
            ]);
        }
    }

    #[track_caller]
    pub(super) fn tab_to(&mut self, label: &str) {
        for _ in 0..60 {
            if self.focused() == label {
                return;
            }
            self.keys(&[Tab]);
        }
        panic!("Tab never reaches {label}");
    }
}

#[test]
fn a_whole_game_by_keys_without_a_command() {
    let mut window = Window::after("stats");
    window.key_with(Modifiers::COMMAND, Key::N);
    window.tab_to("House rules");
    window.keys(&[Enter]);
    window.tab_to("6 × 6");
    window.keys(&[Enter]);
    window.tab_to("Start");
    window.keys(&[Enter, F6]);

    window.keys(&[Enter, R, Enter, ArrowRight, Enter, Enter, ArrowDown, Enter, Enter]);
    assert_eq!(window.fleet(), "a1v5 a2h3 b2h2");
    window.keys(&[Enter, ArrowDown, ArrowDown, Enter, Enter, ArrowDown, Escape]);
    assert_eq!(window.fleet(), "a1v5 a2h3 d2h2");
    window.keys(&[ArrowUp, Delete, Enter, Enter]);
    window.key_with(Modifiers::COMMAND, Enter);

    let mut cursor = Cell::A1;
    for cell in unhit_enemy_cells(&window.game()) {
        window.walk(std::mem::replace(&mut cursor, cell), cell);
        window.keys(&[Enter]);
    }
    assert_eq!(window.game().winner(), Some(Seat::One));
    assert!(window.harness.state().session().preferences().typed_lines().is_empty());
}

#[test]
fn each_grid_is_one_tab_stop_and_tab_comes_round() {
    let mut window = Window::after("quickStart");
    let stops: Vec<String> = (0..20)
        .map(|_| {
            window.keys(&[Tab]);
            window.focused()
        })
        .take_while(|stop| stop != "Command")
        .collect();
    assert!(stops[0].starts_with("Enemy ") && stops[1].starts_with("Your "), "{stops:?}");
    assert_eq!(stops[2..5], ["Hint", "Odds", "More"]);
    assert!(stops.len() < 20);
}

#[test]
fn cells_and_ships_have_names_and_results_are_announced() {
    let mut window = Window::after("set speed instant; put carrier a1 h; quickStart");
    assert!(
        window.shows("Your A2, aircraft carrier")
            && window.shows("Enemy destroyer, 3 long, afloat")
    );
    let cell = crate::support::empty_enemy_cells(&window.game())[0];
    let name = format!("Enemy {}", cell.to_string().to_uppercase());
    window.harness.get_by_label(&format!("{name}, not fired at")).click_accesskit();
    window.breathe();
    assert!(window.shows(&format!("{name}, miss")));

    let status = window.harness.get_by_role(Role::Status).accesskit_node();
    assert_eq!(status.live(), Live::Polite);
    assert!(
        status
            .label()
            .unwrap()
            .starts_with(&format!("You fire at {cell} and miss. The enemy fires at"))
    );
}

#[test]
fn the_tree_and_the_picture_hold_nothing_about_a_hidden_ship() {
    // Two seeds hide two fleets. All that the player may know is the same, but for the digest,
    // which also picks the remarks.
    let [one, two] = [1, 2].map(|seed| {
        let mut player = Player::new(seed);
        player.run("set remarks off; init 6; put carrier a1 h; put destroyer b1 h; put cruiser c1 h; set shading on; begin; stats");
        Window::of(player, vec2(1200.0, 820.0), 1.0)
    });
    assert_ne!(one.game().layout(Seat::Two), two.game().layout(Seat::Two));
    assert_eq!(one.tree(), two.tree());
    assert_eq!(one.picture(), two.picture());
}

#[test]
fn no_control_is_out_of_reach_in_the_smallest_window_at_the_largest_zoom() {
    for script in [
        "init 10 russian",
        "init 10 russian salvo; quickStart",
        "quickStart; surrender",
        "home",
        "campaign",
        "calendar",
    ] {
        let mut player = Player::new(1);
        player.run("set zoom 200");
        let mut window = Window::of(player, vec2(450.0, 480.0), 2.0);
        script.split("; ").for_each(|line| window.enter(line));
        window.wait(2.0);
        let openers = [
            None,
            Some((Modifiers::COMMAND, Key::N)),
            Some((Modifiers::COMMAND, Key::Comma)),
            Some((Modifiers::NONE, Key::F7)),
        ];
        let review =
            (window.view().phase() == Phase::Over).then_some(Some((Modifiers::NONE, Key::F10)));
        for opener in openers.into_iter().chain(review) {
            opener.into_iter().for_each(|(modifiers, key)| window.key_with(modifiers, key));
            window.finish_work();
            for _ in 0..34 {
                window.keys(&[Tab]);
                let screen = window.harness.ctx.content_rect();
                let id = window.harness.ctx.memory(|memory| memory.focused()).unwrap();
                let is_whole = |window: &Window| {
                    let widget = window.harness.ctx.read_response(id).unwrap();
                    screen.contains_rect(widget.rect)
                        && widget.interact_rect.area() > 0.9 * widget.rect.area()
                };
                if !is_whole(&window) {
                    window.wait(0.5);
                }
                assert!(is_whole(&window), "{script}, {opener:?}: {}", window.focused());
            }
            window.keys(&[Escape]);
        }
    }
}

#[test]
fn the_keys_follow_a_hint_and_typing_on_a_grid_reaches_the_box() {
    let mut window = Window::after("quickStart");
    window.keys(&[F6, Key::F2]);
    window.finish_work();
    let hinted = window.harness.state().session().coach().hint().unwrap().cells[0];
    window.keys(&[Enter]);
    window.enter("a1");
    assert_eq!(window.shots(), [hinted.to_string(), "a1".to_owned()]);
}

#[test]
fn one_enter_too_many_abandons_no_battle() {
    let mut window = Window::after("quickStart");
    window.key_with(Modifiers::COMMAND, Key::N);
    window.keys(&[Enter, Enter]);
    window.enter("resume 1");
    assert_eq!(window.view().phase(), Phase::Battle);
}

#[test]
fn on_a_mac_the_shortcuts_show_and_take_the_command_key() {
    let mut window = Window::after("");
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    window.press("More");
    assert!(window.paints("⌘P") && !window.paints("Ctrl"));
    window.keys(&[Key::Escape]);
    window.key_with(Modifiers::MAC_CMD | Modifiers::COMMAND, Key::D);
    assert!(window.view().own_fleet.unwrap().left_to_place().is_empty());
}

#[test]
fn r_turns_a_ship_back_after_it_has_swung_out_from_under_the_cursor() {
    let mut window = Window::after("put carrier a1 h");
    window.keys(&[F6, ArrowRight, ArrowRight]);
    assert!(!window.harness.get_by_label("Rotate").accesskit_node().is_disabled());
    for fleet in ["a1v5", "a1h5"] {
        window.keys(&[R]);
        assert_eq!(window.fleet(), fleet);
    }
}
