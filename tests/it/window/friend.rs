//! Someone at another computer, for tests of the window that need one.

use battleship::session::Session;
use egui::Vec2;

use super::Window;
use crate::network::Side;
use crate::network::ether::Ether;
use crate::support::Player;

pub struct Friend {
    side: Side,
    pub ether: Ether,
}

impl Friend {
    /// A friend on the same network as `player`.
    pub fn of(player: &mut Player) -> Self {
        let ether = Ether::default();
        player.session.use_network(Box::new(ether.clone()));
        Self { side: Side::new("Bo", &ether), ether }
    }

    /// A friend who hosts, and a window that has yet to join.
    pub fn hosting(size: Vec2) -> (Self, Window) {
        let mut player = Player::new(1);
        player.run("set speed instant; rename Ann");
        let mut friend = Self::of(&mut player);
        let mut window = Window::of(player, size, 1.0);
        friend.run(&mut window, "init 6 alternate; host");
        (friend, window)
    }

    /// A battle in which the friend is to fire first.
    pub fn in_battle(size: Vec2) -> (Self, Window) {
        let (mut friend, mut window) = Self::hosting(size);
        window.enter(&format!("join {}", friend.invitation()));
        friend.run(&mut window, "wait");
        window.enter("quickStart");
        friend.run(&mut window, "quickStart");
        (friend, window)
    }

    pub fn session(&self) -> &Session {
        &self.side.player.session
    }

    pub fn invitation(&self) -> String {
        self.side.lines("Invitation: ")[0].to_owned()
    }

    /// What the window's player has said.
    pub fn chat(&self) -> Vec<&str> {
        self.side.lines("Chat from Ann: ")
    }

    /// Runs `script`, and carries messages until none is left.
    pub fn run(&mut self, window: &mut Window, script: &str) {
        self.side.run(script);
        let mut quiet = 0;
        while quiet < 3 {
            quiet = if self.ether.step() { 0 } else { quiet + 1 };
            self.side.hear();
            window.harness.step();
        }
    }
}
