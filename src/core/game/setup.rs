//! Who plays a game, and on what terms.

use crate::core::ai::Opponent;
use crate::core::{BySeat, Choice as _, Mode, Policy, Seat, folded};

/// Someone who plays on this computer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Person {
    /// The key outlasts a change of name.
    pub key: String,
    pub name: String,
}

impl Person {
    /// The key of a data folder's first player starts so, and goes on by chance.
    pub const FIRST_KEY_START: &str = "first-";

    /// The first player of a data folder from before version 4, until they give a name.
    pub fn first() -> Self {
        Self { key: "first".to_owned(), name: "Player 1".to_owned() }
    }

    pub fn is_first_key(key: &str) -> bool {
        key == "first" || key.starts_with(Self::FIRST_KEY_START)
    }

    pub fn is_first(&self) -> bool {
        Self::is_first_key(&self.key)
    }

    pub fn is_unnamed(&self) -> bool {
        self.is_first() && self.name == Self::first().name
    }
}

/// Who makes a seat's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controller {
    Person(Person),
    Computer(Opponent),
    /// Someone of this name, over a network.
    Remote(String),
}

impl Controller {
    pub const fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    /// Tells one rival from another. Over a network there is only a name to go by.
    pub fn key(&self) -> String {
        match self {
            Self::Person(person) => person.key.clone(),
            Self::Computer(opponent) => format!("computer {}", opponent.word()),
            Self::Remote(name) => format!("remote {}", folded(name)),
        }
    }

    pub const fn computer(&self) -> Option<Opponent> {
        match self {
            Self::Computer(opponent) => Some(*opponent),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub controllers: BySeat<Controller>,
    /// Whether hints and odds may be asked for.
    pub coaching: bool,
    /// The score between two people, before this game.
    pub earlier_wins: BySeat<u32>,
    /// Whether the computer hid its fleet where this player looks late.
    pub hides_on_purpose: bool,
    pub mode: Mode,
}

impl Setup {
    /// The people at this computer, for a change of name or key.
    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let BySeat { one, two } = &mut self.controllers;
        [one, two]
            .into_iter()
            .filter_map(|it| if let Controller::Person(person) = it { Some(person) } else { None })
    }

    /// A plain battle, in the mode that its seats give.
    pub fn new(one: Controller, two: Controller) -> Self {
        let mode = match (&one, &two) {
            (Controller::Person(_), Controller::Person(_)) => Mode::OneScreen,
            (_, Controller::Remote(_)) => Mode::Network,
            _ => Mode::Computer,
        };
        Self {
            controllers: BySeat { one, two },
            coaching: !mode.policy().coaching_is_agreed,
            earlier_wins: BySeat::default(),
            hides_on_purpose: false,
            mode,
        }
    }

    pub const fn policy(&self) -> Policy {
        self.mode.policy()
    }

    /// Whether two people share the screen, so that neither fleet may be shown on it.
    pub fn is_at_one_screen(&self) -> bool {
        Seat::BOTH.iter().all(|&seat| self.controllers[seat].person().is_some())
    }

    /// Whether the second seat is at another computer.
    pub const fn is_remote(&self) -> bool {
        matches!(self.controllers.two, Controller::Remote(_))
    }

    pub fn has(&self, person: &Person) -> bool {
        self.controllers[self.seat_of(person)].person().is_some_and(|it| it.key == person.key)
    }

    /// The first seat, for anyone who has none.
    pub fn seat_of(&self, person: &Person) -> Seat {
        let has_second = self.controllers.two.person().is_some_and(|it| it.key == person.key);
        if has_second { Seat::Two } else { Seat::One }
    }
}
