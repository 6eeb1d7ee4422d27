//! All that can happen in a battle. Every event is public.

use crate::core::{Cell, Digest, Opening, Seat, Shot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Sealed(Seat, Digest),
    Ordered(Seat, Order),
    /// From the owner of the waters that the last order was aimed at.
    Answered(Report),
    Resigned(Seat),
    Revealed(Seat, Opening),
}

/// What a seat does with its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// One cell, except in salvo.
    Volley(Vec<Cell>),
}

/// What came of an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub shots: Vec<Shot>,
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

/// An order that has been answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub order: Order,
    pub report: Report,
}
