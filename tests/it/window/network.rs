//! Hosting, joining and playing over a network, by mouse.

use battleship::core::Cell;
use battleship::net::Signal;
use egui::{Event, Key, OutputCommand, ViewportCommand, ViewportId, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Window;
use crate::network::Side;
use crate::network::ether::Ether;
use crate::support::{Player, assert_has};

struct Game {
    window: Window,
    friend: Side,
    ether: Ether,
    title: String,
}

impl Game {
    fn new(size: egui::Vec2) -> Self {
        let (ether, mut player) = (Ether::default(), Player::new(1));
        player.run("set speed instant; init 6 alternate");
        player.session.use_network(Box::new(ether.clone()));
        Self {
            window: Window::of(player, size, 1.0),
            friend: Side::new("Bo", &ether),
            ether,
            title: String::new(),
        }
    }

    fn friend(&mut self, script: &str) {
        self.friend.run(script);
        let mut quiet = 0;
        while quiet < 3 {
            quiet = if self.ether.step() { 0 } else { quiet + 1 };
            self.friend.hear();
            self.window.harness.step();
            for command in &self.window.harness.output().viewport_output[&ViewportId::ROOT].commands
            {
                if let ViewportCommand::Title(title) = command {
                    self.title.clone_from(title);
                }
            }
        }
    }

    /// The friend hosts, and the window pastes the invitation as a messenger has wrapped it.
    fn joined(size: egui::Vec2) -> Self {
        let mut game = Self::new(size);
        game.friend("init 6 alternate; host");
        let word = game.friend.lines("Invitation: ")[0].to_owned();
        game.window.press("Game");
        game.window.press("Join a game");
        game.window.harness.event(Event::Paste(format!(
            "Play me! \"{}\n{}\"",
            &word[..40],
            &word[40..]
        )));
        game.window.keys(&[Key::Enter]);
        assert!(game.window.shows("Give your name") && game.window.session().link().is_none());
        game.window.press("Your name");
        game.window.write("Ann");
        game.window.press("Join");
        game.friend("wait");
        game
    }
}

#[test]
fn the_host_copies_an_invitation_that_seats_a_friend() {
    let mut game = Game::new(vec2(1200.0, 820.0));
    game.window.press("Game");
    game.window.press("Host a game");
    assert!(game.window.shows("Give your name"));
    game.window.press("Your name");
    game.window.write("Ann");
    game.window.press("Host");
    game.window.press("Who can see?");
    assert!(game.window.paints("A public relay helps you meet"));
    game.window.harness.get_by_label("Copy").click_accesskit();
    game.window.harness.step();
    let [OutputCommand::CopyText(word)] =
        &game.window.harness.output().platform_output.commands.clone()[..]
    else {
        panic!("nothing was copied")
    };
    game.friend(&format!("join {word}"));
    assert!(game.window.shows("Deploy your fleet"));
    assert_eq!(game.title, "Your turn – Battleship");
}

#[test]
fn a_whole_game_shows_whose_turn_it_is_an_absence_and_a_rematch() {
    for size in [vec2(450.0, 480.0), vec2(1200.0, 820.0)] {
        let mut game = Game::joined(size);
        game.window.press("Quick start");
        assert!(game.window.shows("Bo is still deploying"));
        game.friend("quickStart");
        assert!(game.window.shows("Bo is aiming"));
        game.friend("a1");
        assert_eq!(game.title, "Your turn – Battleship");

        game.ether.set_down(true);
        game.friend("wait");
        assert!(game.window.shows("Bo is away"));
        game.window.click(game.window.enemy(Cell::A1));
        assert!(game.window.shows("Your move is made"));
        game.window.press("Chat");
        game.window.enter("still there?");
        game.window.press("Close the chat");
        game.ether.set_down(false);
        game.friend("wait");
        assert_eq!(game.window.shots(), ["a1"]);
        assert_has(&game.friend.said, "Chat from Ann: still there?");

        game.friend("surrender; rematch");
        assert!(game.window.shows("Bo offers a rematch") && game.window.shows("Seal checked"));
        game.window.press("Accept");
        game.friend("wait");
        assert!(game.window.shows("Bo has seen this layout"));
    }
}

#[test]
fn the_other_sides_moves_close_no_dialog_and_drop_no_ship() {
    let mut game = Game::joined(vec2(1200.0, 820.0));
    let to = game.window.cell("Your A1").center();
    game.window.hold(game.window.docked("aircraft carrier"), to);
    game.friend("quickStart");
    game.window.release(to);
    assert_eq!(game.window.fleet(), "a1h5");
    game.window.press("Quick start");
    game.window.keys(&[Key::F1]);
    game.friend("wait");
    game.friend("a1");
    assert!(
        game.window.shows("How to play") && game.window.shows("By mouse".to_uppercase().as_str())
    );
}

#[test]
fn a_game_that_waits_behind_another_calls_from_the_top_bar() {
    let mut game = Game::joined(vec2(1200.0, 820.0));
    game.window.press("Quick start");
    game.window.enter("new");
    game.friend("quickStart");
    game.friend("a1");
    game.window.press("Your turn against Bo");
    assert!(game.window.view().setup.is_remote());
}

#[test]
fn a_friends_chat_and_move_reach_the_first_screen() {
    let mut game = Game::joined(vec2(1200.0, 820.0));
    game.window.press("Quick start");
    game.friend("quickStart");
    game.window.enter("home");
    game.friend("a1; say Are you there?");
    game.window.wait(0.6);
    assert!(game.window.paints("Are you there?"));
    assert!(game.window.paints("Your turn"));
    game.window.press("Resume game 1, vs Bo");
    assert!(game.window.shows("Enemy grid"));
}

#[test]
fn the_lobby_says_while_no_relay_is_in_reach_and_gives_kde_its_host_and_port_apart() {
    let mut game = Game::new(vec2(450.0, 480.0));
    game.window.enter("host");
    let times_said = [false, true].map(|has_relay| {
        game.ether.tell_host(Signal::HasRelay(has_relay));
        game.friend("wait");
        game.window.tree().iter().filter(|it| it.starts_with("No relay is in reach")).count()
    });
    assert_eq!(times_said[0], times_said[1] + 1, "the log keeps its line, and the card does not");

    game.window.enter("init 10 russian alternate");
    game.window.enter("host kde 4000");
    game.friend("wait");
    let tree = game.window.tree();
    assert!(
        ["Hostname", "192.0.2.1", "Port", "4000"]
            .iter()
            .all(|it| tree.iter().any(|name| name == it))
    );
}
