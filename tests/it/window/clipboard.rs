//! Cut, Copy and Paste, by menu, button and keys.

use egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, TouchPhase, ViewportCommand, accesskit,
    vec2,
};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;
use super::friend::Friend;
use super::small::{self, PHONE};

/// Does for the window what the platform does.
#[derive(Default)]
struct Clipboard {
    text: String,
    events: Vec<Event>,
}

impl egui::Plugin for Clipboard {
    fn debug_name(&self) -> &'static str {
        "clipboard"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.append(&mut self.events);
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.text.clone_from(text);
            }
        }
        for command in output.viewport_output.values().flat_map(|it| &it.commands) {
            self.events.extend(match command {
                ViewportCommand::RequestCut => Some(Event::Cut),
                ViewportCommand::RequestCopy => Some(Event::Copy),
                ViewportCommand::RequestPaste => Some(Event::Paste(self.text.clone())),
                _ => None,
            });
        }
    }
}

impl Window {
    pub(super) fn set_clipboard(&self, text: &str) {
        self.harness.ctx.plugin_or_default::<Clipboard>().lock().text = text.to_owned();
    }

    fn clipboard(&self) -> String {
        self.harness.ctx.plugin::<Clipboard>().lock().text.clone()
    }

    fn pick(&mut self, item: &str) {
        self.wait(0.6);
        let at = self.harness.get_by_label("Clipboard").get_by_label(item).rect().center();
        self.click(at);
    }
}

#[test]
fn a_right_click_on_any_text_box_cuts_copies_and_pastes() {
    for (opener, choices, name) in [
        ("stats", &[][..], "Command"),
        ("join", &[], "Invitation"),
        ("join", &[], "Your name"),
        ("player", &[], "Name"),
        ("stats", &["Patterns"], "Pattern name"),
        ("set", &[], "Your own relay"),
        ("stats", &["New game", "A friend"], "Your friend's name"),
        ("stats", &["New game", "House rules", "Opening: toss"], "A name for these rules"),
    ] {
        let mut player = crate::support::Player::new(1);
        let _friend = Friend::of(&mut player);
        let mut window = Window::of(player, vec2(1200.0, 820.0), 1.0);
        window.enter(opener);
        window.choose(choices);
        window.text_box(name).focus();
        window.wait(0.6);
        window.key_with(Modifiers::COMMAND, Key::A);
        window.write("one two");
        (0..3).for_each(|_| window.key_with(Modifiers::SHIFT, Key::ArrowLeft));
        window.set_clipboard("");
        for (item, text, clipboard) in
            [("Cut", "one ", "two"), ("Paste", "one two", "two"), ("Copy", "one two", "one two")]
        {
            window.wait(0.6);
            window.right_click(window.text_box(name).rect().center());
            window.pick(item);
            assert_eq!([window.text_in(name), window.clipboard()], [text, clipboard], "{name}");
            assert!(!window.shows("Cut") && window.focused() == name, "{name}");
        }
    }
}

#[test]
fn a_long_touch_opens_the_menu_and_a_tap_does_not() {
    let mut window = small::at(PHONE, "quickStart");
    let at = window.rect("Command").center();
    window.set_clipboard("c3");
    window.tap(at);
    assert!(!window.shows("Paste"));
    window.wait(0.6);
    window.finger(1, TouchPhase::Start, at);
    window.button(at, PointerButton::Primary, true);
    window.wait(0.8);
    window.release(at);
    window.finger(1, TouchPhase::End, at);
    let paste = window.rect("Paste");
    assert!(paste.height() >= 43.5 && window.harness.ctx.content_rect().contains_rect(paste));
    window.tap(paste.center());
    assert_eq!((window.typed().as_str(), window.shots().len()), ("c3", 0));
}

#[test]
fn keys_and_a_screen_reader_reach_the_menu() {
    let mut window = Window::after("quickStart");
    window.set_clipboard("");
    window.write("b4");
    window.key_with(Modifiers::SHIFT, Key::F10);
    assert_eq!(window.focused(), "Cut");
    window.keys(&[Key::Escape]);
    assert_eq!([window.focused(), window.typed()], ["Command", "b4"]);
    window.keys(&[Key::Menu, Key::ArrowDown, Key::Enter]);
    assert_eq!([window.clipboard(), window.focused()], ["b4", "Command"]);
    assert!(window.shots().is_empty());

    window.right_click(window.rect("Command").center());
    window.keys(&[Key::ArrowDown]);
    assert_eq!(window.focused(), "Cut");
    window.keys(&[Key::Escape]);

    let (target_node, target_tree) = window.text_box("Command").accesskit_node().locate();
    let action = accesskit::Action::ShowContextMenu;
    let request = accesskit::ActionRequest { action, target_node, target_tree, data: None };
    window.harness.event(Event::AccessKitActionRequest(request));
    window.breathe();
    window.choose(&["Cut"]);
    assert_eq!(window.typed(), "");
}

#[test]
#[cfg(target_os = "linux")]
fn the_insert_and_delete_keys_use_the_clipboard() {
    let mut window = Window::after("");
    window.set_clipboard("help");
    window.key_with(Modifiers::SHIFT, Key::Insert);
    window.key_with(Modifiers::SHIFT, Key::ArrowLeft);
    window.key_with(Modifiers::SHIFT, Key::Delete);
    assert_eq!([window.typed(), window.clipboard()], ["hel", "p"]);
    window.key_with(Modifiers::COMMAND, Key::A);
    window.key_with(Modifiers::COMMAND, Key::Insert);
    assert_eq!(window.clipboard(), "hel");
}

#[test]
fn undo_in_a_form_leaves_the_fleet_alone() {
    let mut window = Window::after("random");
    let fleet = window.fleet();
    window.press("Patterns");
    window.write("mine");
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!([window.fleet(), window.text_in("Pattern name")], [fleet, String::new()]);
}

#[test]
fn the_paste_button_finds_an_invitation_at_the_end_of_a_huge_message() {
    for size in [PHONE, PHONE.yx(), vec2(450.0, 480.0)] {
        let (mut friend, mut window) = Friend::hosting(size);
        window.enter("join");
        window.set_clipboard("nothing");
        window.tap(window.rect("Paste").center());
        assert!(window.harness.get_by_label("Join").accesskit_node().is_disabled());
        window.set_clipboard(&format!(
            "{}{}",
            "Hello,\nfriend. ".repeat(9_000),
            friend.invitation()
        ));
        window.tap(window.rect("Paste").center());
        let shown = window.text_in("Invitation");
        assert!(shown.starts_with("Hello") && shown.len() < 3_000);
        assert!(window.harness.ctx.content_rect().contains_rect(window.rect("Join")));
        window.tap(window.rect("Join").center());
        friend.run(&mut window, "wait");
        assert!(window.view().setup.is_remote(), "{size}");
    }
}

#[test]
fn the_command_box_keeps_the_invitation_of_a_huge_message() {
    let (mut friend, mut window) = Friend::hosting(PHONE);
    let message = format!("{}{}", "Hello. ".repeat(400), friend.invitation());
    window.harness.event(Event::Paste(message));
    window.keys(&[Key::Enter]);
    friend.run(&mut window, "wait");
    assert!(window.view().setup.is_remote());
}
