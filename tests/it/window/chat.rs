//! The chat pane, and a friend's face.

use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;
use super::friend::Friend;
use super::small::PHONE;
use crate::support::settled_mode;

impl Window {
    /// What a screen reader adds to the Chat button's name.
    fn unread(&self) -> String {
        self.harness
            .get_by_role_and_label(egui::Role::Button, "Chat")
            .accesskit_node()
            .description()
            .unwrap_or_default()
    }
}

#[test]
fn chat_has_its_own_box_an_unread_mark_and_mute() {
    for size in [vec2(1200.0, 820.0), vec2(450.0, 480.0), PHONE] {
        let (mut friend, mut window) = Friend::in_battle(size);
        friend.run(&mut window, "say Ahoy; say Ready?");
        assert_eq!(window.unread(), "2 unread");
        window.press("Chat");
        assert_eq!(window.focused(), "Say something");
        for line in ["good luck", "surrender"] {
            window.enter(line);
        }
        friend.run(&mut window, "wait");
        assert_eq!(friend.chat(), ["good luck", "surrender"], "chat is never a command");
        assert!(
            ["Ahoy", "good luck"].iter().all(|it| window.paints(it))
                && !window.has_logged_an_error()
        );

        window.press("Mute chat");
        friend.run(&mut window, "say Noise");
        assert!(!window.paints("Noise") && window.shows("Unmute chat"));
        window.press("Close the chat");
        assert!(window.unread().is_empty() && window.shows("Enemy grid"));
    }
}

#[test]
fn a_line_that_is_too_long_stays_in_the_box_and_escape_closes_the_pane() {
    let (mut friend, mut window) = Friend::in_battle(vec2(1200.0, 820.0));
    window.press("Chat");
    window.enter(&"x".repeat(301));
    friend.run(&mut window, "wait");
    assert!(window.has_logged_an_error() && friend.chat().is_empty());
    assert_eq!(window.text_in("Say something").len(), 301);
    window.keys(&[Key::Escape]);
    assert!(!window.shows("Say something"));
}

#[test]
fn a_long_line_from_the_friend_does_not_cover_the_open_pane() {
    let (mut friend, mut window) = Friend::in_battle(vec2(450.0, 480.0));
    window.press("Chat");
    friend.run(&mut window, &format!("say {}", "All work and no play. ".repeat(13)));
    window.wait(0.5);
    assert!(window.paints("All work") && !window.paints("Chat from Bo"));
}

#[test]
fn a_friend_has_a_name_the_avatar_that_they_chose_and_a_bubble() {
    let mut player = crate::support::Player::new(1);
    player.run("set speed instant");
    let mut friend = Friend::of(&mut player);
    let mut window = Window::of(player, vec2(1200.0, 820.0), 1.0);
    friend.run(&mut window, "avatar whale; init 6 alternate; host");
    window.enter(&format!("join {}", friend.invitation()));
    friend.run(&mut window, "wait");
    assert_eq!(
        window.session().link().unwrap().standing.avatar,
        Some(battleship::core::Avatar::Whale)
    );
    window.enter("quickStart");
    friend.run(&mut window, "quickStart; say Ahoy");
    assert!(window.shows("Bo's turn") && window.shows("Bo: “Ahoy”"));
    friend.run(&mut window, "a1");
    assert!(window.log().contains("Bo fires at a1") && !window.paints("Enemy"));
}

#[test]
fn two_friends_with_one_avatar_see_the_same_two_faces() {
    let (friend, window) = Friend::in_battle(PHONE);
    assert_eq!(friend.session().avatar(), window.session().avatar());
    let [here, there] = [window.session(), friend.session()].map(|it| settled_mode(it).parties);
    assert!(here.one.face != here.two.face);
    assert!(here.one.face == there.two.face && here.two.face == there.one.face);
}

#[test]
fn the_result_counts_the_unread_chat() {
    let (mut friend, mut window) = Friend::in_battle(vec2(1200.0, 820.0));
    friend.run(&mut window, "say Well played; surrender");
    window.press("Chat (1)");
    assert_eq!(window.focused(), "Say something");
}

#[test]
fn a_link_asks_a_player_with_no_name_for_one_before_it_joins() {
    let mut player = crate::support::Player::new(1);
    let mut friend = Friend::of(&mut player);
    let mut window = Window::of(player, PHONE, 1.0);
    friend.run(&mut window, "host");
    let join = battleship::session::commands::Join::find(&friend.invitation()).unwrap();
    window.harness.state_mut().follow_invitation(battleship::session::shared(join));
    window.wait(0.3);
    assert!(window.session().link().is_none() && window.focused() == "Your name");
    window.enter("Ann");
    friend.run(&mut window, "wait");
    assert!(window.shows("Deploy your fleet") && window.session().player().name == "Ann");
}
