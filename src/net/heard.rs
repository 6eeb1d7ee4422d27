//! What comes of the other side's bytes.

use crate::core::{
    Battle, Conditions, Event, Prices, Refusal, RevealedFleet, Sea, Seat, Ship, Verdict,
};
use crate::net::Rebuff;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Game(Deal),
    /// One that the battle will accept.
    Move(Event),
    /// KDE's ships that are still afloat at the end.
    Survivors(Vec<Ship>),
    /// The reveal does not belong to this seat, or is no legal fleet.
    FalseReveal,
    /// Catching up begins: the battle, less our moves that the other side never had.
    Rewound(Box<Battle>),
    /// A fleet that this side sealed, or a move that it made, after its save.
    OwnFleet(RevealedFleet),
    OwnMove(Event),
    /// Another copy of this side has taken the seat.
    Replaced,
    Parted(Parting),
    News(News),
}

/// What changes no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Invitation(String),
    NoRelay,
    Unanswered,
    /// Someone of this name has found the game on the local network.
    Knock(String),
    KnockGone,
    /// A caller was turned away for it.
    OtherVersion,
    Joined,
    Lost,
    Back,
    /// A move is lost if it was made on the old save, in place of one that had been sent.
    CaughtUp {
        has_lost_a_move: bool,
    },
    Chat(String),
    Coaching(bool),
    Rematch(bool),
}

/// What both sides have agreed on for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub conditions: Conditions,
    pub sea: Sea,
    pub opener: Seat,
    pub prices: Prices,
}

/// Why there is no more to be heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parting {
    Left,
    /// The other side says that this side has broken the protocol.
    Accused,
    Breach(Breach),
    Cheated(Verdict),
    /// One side has gone back to a save from which it cannot catch up.
    OutOfStep,
    Refused(Rebuff),
    Failed(String),
    /// KDE cannot call again.
    Disconnected,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    Malformed,
    TooLong,
    Flood,
    OutOfTurn,
    Illegal(Refusal),
    /// Rules that this game cannot play.
    Rules,
    /// The toss or the islands are not those that were drawn.
    Draw,
    /// The other side claims to hold a message that this side never signed.
    Forged,
}

impl From<Breach> for Parting {
    fn from(breach: Breach) -> Self {
        Self::Breach(breach)
    }
}
