//! Nothing that was entered is lost, and no form goes ahead with a part of it refused.

use battleship::core::{Cell, Phase};
use egui::{Key, Modifiers, PointerButton, Role, TouchPhase, Vec2, pos2, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;
use super::friend::Friend;
use super::small::{self, PHONE};

const LARGE: Vec2 = vec2(1200.0, 820.0);

impl Window {
    pub(super) fn text_box<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.harness.get_by_role_and_label(Role::TextInput, name)
    }

    pub(super) fn text_in(&self, name: &str) -> String {
        self.text_box(name).value().unwrap_or_default()
    }

    fn fill(&mut self, name: &str, text: &str) {
        self.text_box(name).focus();
        self.breathe();
        self.key_with(Modifiers::COMMAND, Key::A);
        self.write(text);
        self.breathe();
    }

    fn is_disabled(&self, label: &str) -> bool {
        self.harness.get_by_label(label).accesskit_node().is_disabled()
    }

    fn rule_sets(&self) -> Vec<String> {
        let sets = self.session().preferences().rule_sets(self.session().player());
        sets.iter().map(|set| format!("{}: {}", set.name, set.rules)).collect()
    }
}

#[test]
fn a_click_beside_a_dialog_closes_it_only_if_nothing_is_entered() {
    let beside = pos2(30.0, 300.0);
    for (opener, name) in [
        ("join", "Invitation"),
        ("player", "Name"),
        ("pattern list", "Pattern name"),
        ("set", "Your own relay"),
    ] {
        let (_friend, mut window) = Friend::hosting(LARGE);
        window.enter(opener);
        window.click(beside);
        assert!(!window.shows("Close"), "{opener}");
        window.enter(opener);
        window.fill(name, "half");
        window.wait(0.6);
        window.click(beside);
        assert_eq!(window.text_in(name), "half");
    }
}

#[test]
fn typing_goes_on_in_a_dialogs_box_after_a_click_that_misses_it() {
    for (opener, name) in
        [("join", "Invitation"), ("player", "Name"), ("pattern list", "Pattern name")]
    {
        let (_friend, mut window) = Friend::hosting(LARGE);
        window.enter(opener);
        window.fill(name, "An");
        window.wait(0.6);
        window.click(window.text_box(name).rect().left_center() - vec2(6.0, 0.0));
        window.write("n");
        window.breathe();
        assert_eq!(window.text_in(name), "Ann", "{opener}");
    }
}

#[test]
fn the_new_game_form_outlasts_a_click_beside_it() {
    let mut window = Window::after("quickStart; a1");
    window.choose(&["New game", "A friend", "Salvo rules"]);
    window.fill("Your friend's name", "Sam");
    window.click(pos2(30.0, 300.0));
    assert_eq!(window.text_in("Your friend's name"), "Sam");
    assert_eq!(window.view().phase(), Phase::Battle);
    window.choose(&["Start"]);
    assert!(window.view().setup.is_at_one_screen() && !window.shows("Cancel"));
    assert!(window.view().rules().to_string().contains("salvo"));
}

#[test]
fn start_keeps_rules_under_the_name_that_was_typed_and_replaces_none() {
    let mut window = Window::after("");
    window.choose(&["New game", "House rules", "Opening: toss"]);
    window.fill("A name for these rules", "Mine");
    window.choose(&["Start"]);
    let kept = [format!("Mine: {}", window.view().rules())];
    assert_eq!(window.rule_sets(), kept);

    window.choose(&["New game", "House rules", "Opening: second"]);
    window.fill("A name for these rules", "mine");
    assert!(window.is_disabled("Start") && window.shows("Press Replace"));
    window.choose(&["Opening: toss", "Delete this rule set", "Start"]);
    assert!(window.rule_sets().is_empty() && !window.shows("Cancel"));
}

#[test]
fn a_refused_name_joins_nothing() {
    for name in ["Ann", &"x".repeat(41)] {
        let (mut friend, mut window) = Friend::hosting(LARGE);
        ["rename Player 1", "player Ann", "player Player 1", "join"]
            .into_iter()
            .for_each(|line| window.enter(line));
        window.fill("Your name", name);
        window.fill("Invitation", &friend.invitation());
        window.keys(&[Key::Enter]);
        friend.run(&mut window, "wait");
        assert!(window.session().link().is_none(), "{name}");
        assert_eq!(window.text_in("Invitation"), friend.invitation());

        window.fill("Your name", "Cy");
        window.choose(&["Join"]);
        friend.run(&mut window, "wait");
        assert!(window.view().setup.is_remote() && window.session().player().name == "Cy");
    }
}

#[test]
fn a_refused_name_starts_nothing() {
    for name in ["Your name", "Your friend's name"] {
        let mut window = Window::after("");
        window.choose(&["New game", "A friend"]);
        window.fill(name, &"x".repeat(41));
        assert!(window.is_disabled("Start"));
    }
}

#[test]
fn half_a_line_of_chat_outlasts_a_shot_and_the_friends_chat() {
    let (mut friend, mut window) = Friend::in_battle(LARGE);
    friend.run(&mut window, "a1");
    window.press("Chat");
    window.write("half a");
    window.click(window.enemy(Cell::A1));
    friend.run(&mut window, "say yes?");
    ["Chat", "Chat"].into_iter().for_each(|label| window.press(label));
    window.write(" line");
    assert_eq!(
        (window.text_in("Say something").as_str(), window.shots().len()),
        ("half a line", 1)
    );
}

#[test]
fn leaving_a_battle_is_called_a_surrender_while_the_friend_is_away() {
    let (mut friend, mut window) = Friend::in_battle(LARGE);
    friend.ether.set_down(true);
    friend.run(&mut window, "wait");
    window.choose(&["Leave"]);
    assert!(window.shows("That is a surrender. The other player is told when"));
}

#[test]
fn a_finger_on_a_slider_scrolls_up_and_down_and_slides_sideways() {
    let swipe = |way: Vec2, ending| {
        let mut window = small::at(PHONE.yx(), "");
        window.enter("set");
        window.wait(0.6);
        let slider = |window: &Window| {
            window.harness.get_by_role_and_label(Role::Slider, "Volume").rect().center()
        };
        let from = slider(&window);
        window.finger(1, TouchPhase::Start, from);
        window.button(from, PointerButton::Primary, true);
        (1..=6_u8).for_each(|step| window.hover(from + way * f32::from(step) / 6.0));
        window.finger(1, ending, from + way);
        window.release(from + way);
        (window.session().settings().volume.get(), from.y - slider(&window).y)
    };
    let (volume, scrolled) = swipe(vec2(10.0, -90.0), TouchPhase::End);
    assert!(volume == 80 && scrolled > 50.0, "{volume}, {scrolled}");
    assert_eq!(swipe(vec2(-150.0, 10.0), TouchPhase::End), (0, 0.0));
    assert_eq!(swipe(Vec2::ZERO, TouchPhase::End), (50, 0.0));
    assert_eq!(swipe(vec2(-150.0, 10.0), TouchPhase::Cancel), (80, 0.0));
}
