//! All that can happen in a battle. Every event is public.

use crate::core::{Attack, Cell, Digest, RevealedFleet, Seat, Shot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Sealed(Seat, Digest),
    /// In place of a seal, from a side that makes none.
    Ready(Seat),
    Ordered(Seat, Order),
    /// From the owner of the waters that the last order was aimed at.
    Answered(Report),
    Resigned(Seat),
    Revealed(Seat, RevealedFleet),
}

/// What a seat does with its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// One cell, except in salvo.
    Volley(Vec<Cell>),
    Attack(Attack),
}

impl Order {
    pub const fn attack(&self) -> Option<Attack> {
        match *self {
            Self::Volley(_) => None,
            Self::Attack(attack) => Some(attack),
        }
    }
}

/// What came of an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// None from a sonar, and from a torpedo only its hit.
    pub shots: Vec<Shot>,
    /// A sonar's answer.
    pub contact: bool,
}

/// The event that a battle is waiting for, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Seal(Seat),
    Order(Seat),
    Answer(Seat),
    Reveal(Seat),
    Nothing,
}
