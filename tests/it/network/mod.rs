//! Games over a network. Only `processes.rs` opens a socket, and that on loopback.

mod behind;
mod disk;
pub mod ether;
mod games;
mod kde;
mod lies;
mod mishaps;
mod processes;
mod program;
mod several;
mod strangers;
mod waiting;

use std::sync::Arc;

use battleship::core::ai::{Habits, Opponent};
use battleship::core::{Order, Record, Seat, Seed, notation::spaced};
use battleship::session::Due;
use battleship::store::read_ended_game;

use self::disk::{Disk, Files};
use self::ether::Ether;
use crate::support::Viewed as _;
use crate::support::{Player, printed};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// A computer on the ether, with all that it has printed.
pub struct Side {
    pub player: Player,
    pub said: String,
    disk: Arc<Disk>,
}

impl Side {
    pub fn new(name: &str, ether: &Ether) -> Self {
        let mut side = Self::open(Arc::default(), ether);
        side.run(&format!("rename {name}"));
        side
    }

    fn open(disk: Arc<Disk>, ether: &Ether) -> Self {
        let mut player = Player::with(disk.clone(), 1);
        player.session.use_network(Box::new(ether.clone()));
        Self { said: player.greeting.clone(), player, disk }
    }

    /// With no chance to save or to say goodbye.
    pub fn kill(&mut self, ether: &Ether) {
        let said = std::mem::take(&mut self.said);
        self.player = Player::new(1);
        ether.cut();
        *self = Self::open(self.disk.clone(), ether);
        self.said.insert_str(0, &said);
    }

    /// As after a backup is copied back, or a browser has lost its last writes.
    fn go_back_to(&mut self, files: Files, ether: &Ether) {
        self.disk = Disk::holding(files);
        self.kill(ether);
    }

    /// What was stored after each save since it hosted or joined.
    fn saves_of_the_game(&self) -> Vec<Files> {
        let has_game = |files: &&Files| {
            files.iter().any(|(name, bytes)| {
                name.starts_with("live/") && bytes.windows(7).any(|it| it == b"own_key")
            })
        };
        self.disk.state().saves.iter().skip_while(|files| !has_game(files)).cloned().collect()
    }

    /// The stored games, the oldest first.
    fn history(&self) -> Vec<Record> {
        let files = self.disk.state().files.clone().into_iter();
        let games = files.filter(|(name, _)| name.starts_with("games/"));
        let mut games: Vec<Record> =
            games.map(|(_, bytes)| read_ended_game(&bytes).unwrap()).collect();
        games.sort_by_key(|game| game.setup.earlier_wins.one + game.setup.earlier_wins.two);
        games
    }

    #[track_caller]
    pub fn run(&mut self, script: &str) {
        self.said += &self.player.run(script);
    }

    pub fn hear(&mut self) {
        self.said += &printed(&self.player.session.hear());
    }

    pub fn due(&self) -> Option<Due> {
        self.player.session.link().map(|link| link.due)
    }

    pub fn lines(&self, start: &str) -> Vec<&str> {
        self.said.lines().filter_map(|line| line.strip_prefix(start)).collect()
    }

    /// As the Captain would.
    pub fn take_turn(&mut self) {
        let battle = self.player.session.view().battle;
        let mut rng = Seed::from_number(1).stream("side", battle.turns().len() as u64);
        self.run(
            &match Opponent::Captain.order(&battle, Seat::One, &Habits::default(), &mut rng) {
                Order::Volley(cells) => format!("shoot {}", spaced(cells)),
                Order::Attack(attack) => attack.to_string(),
            },
        );
    }
}

pub struct Pair {
    pub ether: Ether,
    pub sides: [Side; 2],
}

impl Pair {
    /// Ann hosts, and Bo has yet to join.
    pub fn hosting(rules: &str) -> Self {
        let ether = Ether::default();
        let mut sides = ["Ann", "Bo"].map(|name| Side::new(name, &ether));
        sides[HOST].run(&format!("init {rules}; host"));
        sides[HOST].hear();
        Self { ether, sides }
    }

    pub fn invitation(&self) -> String {
        self.sides[HOST].lines("Invitation: ").last().unwrap().to_string()
    }

    pub fn join(&mut self) {
        let line = format!("join {}", self.invitation());
        self.sides[GUEST].run(&line);
    }

    pub fn joined(rules: &str) -> Self {
        let mut pair = Self::hosting(rules);
        pair.join();
        pair.settle();
        pair
    }

    /// On `6 alternate`, where both have `a1h5 c1h3 e1v2`.
    pub fn fighting() -> Self {
        let mut pair = Self::joined("6 alternate");
        pair.both(DEPLOY);
        pair
    }

    /// Delivers one frame. Returns whether there was one.
    pub fn step(&mut self) -> bool {
        self.sides.iter_mut().for_each(Side::hear);
        let has_moved = self.ether.step();
        self.sides.iter_mut().for_each(Side::hear);
        has_moved
    }

    pub fn settle(&mut self) {
        while self.step() {}
    }

    #[track_caller]
    pub fn run(&mut self, side: usize, script: &str) {
        self.sides[side].run(script);
        self.settle();
    }

    #[track_caller]
    pub fn both(&mut self, script: &str) {
        [HOST, GUEST].into_iter().for_each(|side| self.run(side, script));
    }

    pub fn play_out(&mut self) {
        while let Some(side) = self.sides.iter_mut().find(|side| side.due() == Some(Due::Shot)) {
            side.take_turn();
            self.settle();
        }
    }

    /// Each side has been told of the other's shots as the other was, and of none twice.
    #[track_caller]
    pub fn assert_agreed(&self) {
        for (one, other) in
            [(&self.sides[HOST], &self.sides[GUEST]), (&self.sides[GUEST], &self.sides[HOST])]
        {
            assert_eq!(one.lines("You fire at "), other.lines("Enemy fires at "));
            assert_eq!(one.lines("You use "), other.lines("Enemy uses "));
            assert_eq!(one.lines("You win").len(), other.lines("You lose").len());
            assert_eq!(one.lines("Verdict: ").last(), Some(&"verified"), "{}", one.said);
        }
    }
}

pub const DEPLOY: &str = "clear; put carrier a1 h; put destroyer c1 h; put cruiser e1 v; begin";
