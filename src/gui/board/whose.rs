//! Whose grid, ship or shot a message is about.

use crate::core::{Seat, SeatView};
use crate::words::printable;

#[derive(Clone, Copy)]
pub enum Whose<'a> {
    Yours,
    Enemy,
    /// One of two people at one screen.
    Named(&'a str),
}

impl<'a> Whose<'a> {
    pub fn of(view: &'a SeatView, seat: Seat) -> Self {
        match view.setup.controllers[seat].person() {
            Some(person) if view.setup.is_at_one_screen() => Self::Named(&person.name),
            _ if seat == view.seat => Self::Yours,
            _ => Self::Enemy,
        }
    }

    /// A message's `$who` and `$name`, as [`who_and_name`](crate::words::who_and_name) gives them.
    pub fn values(self) -> (&'static str, String) {
        match self {
            Self::Yours => ("you", String::new()),
            Self::Enemy => ("enemy", String::new()),
            Self::Named(name) => ("named", printable(name)),
        }
    }
}
