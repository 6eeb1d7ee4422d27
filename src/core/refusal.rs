//! Why the rules forbid something.

use crate::core::{Attack, Cell, FleetSpec, Ship, ShipKind, Size, Weapon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffGrid {
        cell: Cell,
        size: Size,
    },

    // While deploying.
    SticksOut {
        ship: Ship,
        size: Size,
    },
    Aground {
        ship: Ship,
        land: Cell,
    },
    Crosses {
        ship: Ship,
        other: Ship,
    },
    Touches {
        ship: Ship,
        other: Ship,
    },
    NotInFleet {
        kind: ShipKind,
        fleet: FleetSpec,
    },
    NoneLeft(ShipKind),
    NoShipAt(Cell),
    /// These ships are still to be placed.
    Incomplete(Vec<ShipKind>),
    NoRoom(Vec<ShipKind>),

    // In battle.
    AlreadyFired(Cell),
    Land(Cell),
    /// It lies beside a wreck.
    KnownEmpty(Cell),
    /// By a sonar, a torpedo or what a miss told.
    FoundEmpty(Cell),
    Repeated(Cell),
    WrongVolley {
        due: usize,
        given: usize,
    },
    GunsOnly,
    /// The fleet never had the ship for it.
    NotCarried(Weapon),
    WeaponLost(Weapon),
    TooLittleCharge {
        weapon: Weapon,
        price: u8,
        charge: u8,
    },
    /// Its shape is not wholly on the grid, or a torpedo does not come in from the edge.
    Misfit(Attack),
    /// It reaches no cell that can be fired at.
    NothingInReach(Attack),
    /// The battle is waiting for another event, or for the other seat.
    OutOfTurn,
    /// A report that is not about the cells that were fired at.
    WrongCells,
    /// No fleet could give this answer for the cell, after the earlier ones.
    Impossible(Cell),
    Over,
}
