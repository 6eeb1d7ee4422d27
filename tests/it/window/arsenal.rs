//! Aiming and launching weapons, by each means.

use battleship::core::{Order, Seat};
use battleship::platform::Sound;
use egui::{Key, Modifiers, Pos2, TouchPhase, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Window;
use crate::support::Player;

impl Window {
    /// With a full meter, and every ship afloat.
    pub(super) fn armed() -> Self {
        Self::armed_at(vec2(1200.0, 820.0))
    }

    fn armed_at(size: egui::Vec2) -> Self {
        let mut player = Player::new(1);
        player.run("init 10 classic alternate arsenal; opponent cadet; quickStart");
        (0..9).for_each(|_| drop(player.miss()));
        Self::of(player, size, 1.0)
    }

    pub(super) fn weapons_used(&self) -> Vec<String> {
        let battle = self.view().battle;
        let own = battle.turns().iter().filter(|turn| turn.seat == Seat::One);
        own.filter_map(|turn| Order::attack(&turn.order)).map(|it| it.to_string()).collect()
    }

    pub(super) fn tap(&mut self, at: Pos2) {
        self.wait(0.6);
        self.finger(1, TouchPhase::Start, at);
        self.click(at);
        self.finger(1, TouchPhase::End, at);
    }
}

#[test]
fn by_mouse_the_footprint_is_named_turned_and_launched_at_any_size() {
    for size in [vec2(450.0, 480.0), vec2(560.0, 820.0), vec2(1920.0, 1080.0)] {
        let mut window = Window::armed_at(size);
        window.press("Broadside, 3 charge.");
        let at = window.cell("Enemy E10").center();
        window.hover(at);
        assert!(window.shows("Broadside at e9, across: reaches E8, E9 and E10."), "{size}");
        window.right_click(at);
        window.wait(0.6);
        window.click(at);
        assert_eq!(window.weapons_used(), ["broadside e10 v"], "{size}");
    }
}

#[test]
fn by_keys_a_weapon_is_aimed_put_away_and_launched() {
    let mut window = Window::armed();
    window.key_with(Modifiers::COMMAND, Key::Num3);
    window.keys(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowDown]);
    assert!(window.announcement().contains("Torpedo from d1, heading right"));
    window.keys(&[Key::Escape]);
    assert!(!window.shows("Torpedo from"));
    window.key_with(Modifiers::COMMAND, Key::Num3);
    window.keys(&[Key::Enter]);
    assert_eq!(window.weapons_used(), ["torpedo d1 e"]);
}

#[test]
fn a_finger_aims_with_one_tap_and_launches_with_another_on_the_same_aim() {
    let mut window = Window::armed();
    window.tap(window.rect("Strike, 6 charge.").center());
    for cell in ["Enemy E5", "Enemy G7"] {
        window.tap(window.cell(cell).center());
        assert!(window.weapons_used().is_empty());
    }
    window.tap(window.cell("Enemy G7").center());
    assert_eq!(window.weapons_used(), ["strike g7"]);
}

#[test]
fn a_screen_reader_hears_the_footprint_before_it_commits() {
    let mut window = Window::armed();
    window.harness.get_by_label("Sonar, 2 charge.").click_accesskit();
    for used in [0, 1] {
        window.breathe();
        window.harness.get_by_label_contains("Enemy F6,").click_accesskit();
        window.breathe();
        assert_eq!(window.weapons_used().len(), used);
        assert_eq!(window.announcement().contains("Sonar at f6: reaches E5"), used == 0);
    }
}

#[test]
fn a_double_click_that_launches_does_not_also_fire_a_shot() {
    let mut window = Window::armed();
    let turns = window.view().battle.turns().len();
    window.press("Sonar, 2 charge.");
    let at = window.cell("Enemy F6").center();
    window.click(at);
    window.click(at);
    assert_eq!(window.view().battle.turns().len(), turns + 2);
}

#[test]
fn a_grey_button_says_why_and_the_meters_are_named() {
    let window = Window::after("init 10 fleet/5-2 arsenal; quickStart");
    for words in
        ["Your charge: 0 of 9", "Enemy charge: 0 of 9", "The sonar takes 2 charge, and you have 0"]
    {
        assert!(window.shows(words), "{words}");
    }
    assert!(window.paints("Need 6") && !window.shows("Torpedo"), "only what the fleet carries");
}

#[test]
fn each_weapon_has_its_own_sound_and_tells_nothing_before_it_arrives() {
    for (line, sound) in [
        ("barrage e5", Sound::Barrage),
        ("strike e5", Sound::Planes),
        ("torpedo e1", Sound::Torpedo),
        ("broadside e5 h", Sound::Broadside),
        ("sonar e5", Sound::Sonar),
    ] {
        let mut window = Window::armed();
        let cells = |window: &Window| {
            let names = window.tree().into_iter();
            names.filter(|name| name.starts_with("Enemy E")).collect::<Vec<_>>()
        };
        let before = cells(&window);
        window.enter(line);
        assert_eq!((window.heard(), cells(&window)), (vec![sound], before.clone()), "{line}");
        window.wait(2.5);
        assert_ne!(cells(&window), before, "{line}");
    }
}

#[test]
fn the_last_cell_that_the_mouse_crosses_on_its_way_to_a_button_is_no_aim() {
    let mut window = Window::armed();
    window.press("Strike, 6 charge.");
    window.hover(window.cell("Enemy I10").center());
    assert!(window.shows("Launch at I10"));
    window.hover(window.rect("Launch at I10").center());
    window.press("Launch");
    assert!(window.weapons_used().is_empty());
}
