//! Why the rules forbid something. Each message names the cause and the way on.

use super::wording::count;
use super::{Cell, Ship, ShipKind, Size};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{cell} is off the grid: {}", .size.range())]
    OffGrid { cell: Cell, size: Size },
    #[error("the {ship} would stick out of the grid: it is {} long, and {}", count(.ship.kind.length().into(), "cell"), .size.range())]
    SticksOut { ship: Ship, size: Size },
    #[error("the {ship} would run aground at {land}: keep it on water")]
    Aground { ship: Ship, land: Cell },
    #[error("the {ship} would cross the {other}: move one of them")]
    Crosses { ship: Ship, other: Ship },
    #[error("the {ship} would touch the {other}: these rules keep ships apart, even at corners")]
    Touches { ship: Ship, other: Ship },
    #[error("this fleet has no {kind}: it has {}", ShipKind::list(.fleet))]
    NotInFleet { kind: ShipKind, fleet: &'static [ShipKind] },
    #[error("no {0} is left to place: move or remove one that is on the grid")]
    NoneLeft(ShipKind),
    #[error("no ship of yours covers {0}: \"list\" shows where they are")]
    NoShipAt(Cell),
    #[error("the fleet is not complete: place {}", ShipKind::list(.0))]
    Incomplete(Vec<ShipKind>),
    #[error("found no room for {}: move or remove a ship, or clear the grid", ShipKind::list(.0))]
    NoRoom(Vec<ShipKind>),
    #[error("{0} has been fired at already: choose another cell")]
    AlreadyFired(Cell),
    #[error("{0} is land: fire at water")]
    Land(Cell),
    #[error("{0} lies beside a sunk ship, so it is empty: choose another cell")]
    KnownEmpty(Cell),
    #[error("{0} is in the volley twice: name each cell once")]
    Repeated(Cell),
    #[error("this turn takes {}, not {given}: {}", count(*.due, "shot"), if *.due == 1 { "name one cell" } else { "name all the cells on one line, with spaces between" })]
    WrongVolley { due: usize, given: usize },
    #[error("the battle is over: \"new\" starts another")]
    Over,
}
