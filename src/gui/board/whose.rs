//! Whose grid, ship or shot a message is about.

use crate::core::{Seat, SeatView};
use crate::words::printable;

#[derive(Clone, Copy)]
pub enum Whose<'a> {
    Yours,
    Enemy,
    /// One of two people at one screen.
    Person(&'a str),
}

impl<'a> Whose<'a> {
    pub fn of(view: &'a SeatView, seat: Seat) -> Self {
        match view.setup.controllers[seat].person() {
            Some(person) if view.setup.is_at_one_screen() => Self::Person(&person.name),
            _ if seat == view.seat => Self::Yours,
            _ => Self::Enemy,
        }
    }

    /// A message's `$who` and `$name`.
    pub fn values(self) -> (&'static str, String) {
        match self {
            Self::Yours => ("you", String::new()),
            Self::Enemy => ("enemy", String::new()),
            Self::Person(name) => ("person", printable(name)),
        }
    }
}
