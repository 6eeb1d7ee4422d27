//! What a refit, a hazard or a danger does in a hunt: when something happens, something follows.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::core::voyage::deed::Store;
use crate::core::{Cell, CellSet, Direction, Line, Orientation, Shot, Zone};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub name: SmolStr,
    pub when: Trigger,
    pub then: Response,
    /// How often in a hunt, if there is a limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub times: Option<u8>,
    /// The hull that the effect saves or costs the thinker in a hunt, in tenths.
    pub worth: u8,
}

/// A *shot* and a *miss* are the gun's. Hits and sinkings are a store's too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    Start,
    Shot,
    Miss,
    /// A miss that tells a range of 1.
    NearMiss,
    /// A miss that tells at least this range.
    FarMiss(u8),
    MissIn(Zone),
    /// A miss in the move after one that sank a ship.
    MissAfterSinking,
    /// A miss in the move after a miss.
    MissAfterMiss,
    MissBeforeSinking,
    MissWhileLeaderAfloat,
    /// A miss with no more than so many ships afloat.
    MissAtLast(u8),
    Hit,
    /// A shot that hits where the rings of two cells cross.
    HitAtCrossing,
    /// The hunt's first hit, if at most so many misses came before it.
    FirstHit(u8),
    Sinking,
    /// A sinking with no miss since the ship's first hit.
    CleanSinking,
    LeaderSunkFirst,
    /// The sinking that leaves one ship.
    OneLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    /// The miss costs nothing, whatever else applies.
    Free,
    /// The miss costs one more.
    Dearer,
    /// The miss tells only whether its range is 1.
    TellsNear,
    TellsNothing,
    Repair(u8),
    /// Tells which quarters of the miss's ring hold a ship.
    Bearing,
    /// Tells the range from the cell.
    Range,
    /// Tells the ranges from the first cell and the last.
    CornerRanges,
    /// Tells which way the ship lies.
    Way,
    CountColumn,
    CountRowAndColumn,
    CountEveryRow,
    /// Shows what every cell within so many steps holds.
    Survey(u8),
    /// Fires at the right-hand corner of the miss's ring.
    Skip,
    /// Gives a store to a player who has none of it.
    Grant(Store),
}

/// What an effect or a store has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Free,
    Dearer,
    Repaired(u8),
    Bearing(Cell, Vec<Direction>),
    Range(Cell, u8),
    Way(Cell, Orientation),
    /// Each line, with its ship cells that were still to be hit.
    Totals(Vec<(Line, usize)>),
    /// The ship cells that a survey found.
    Sighted(CellSet),
    Skipped(Shot),
    Granted(Store),
}

impl Effect {
    /// The number in the effect's trigger or response that its sentence gives, or else zero.
    pub const fn figure(&self) -> u8 {
        match (self.when, self.then) {
            (_, Response::Repair(figure) | Response::Survey(figure))
            | (Trigger::FarMiss(figure) | Trigger::MissAtLast(figure), _) => figure,
            _ => 0,
        }
    }
}

/// The quarter of the compass in which `cell` lies from `centre`. A cell on a diagonal counts as
/// north or south.
pub fn quarter(centre: Cell, cell: Cell) -> Direction {
    let (down, right) = (cell.row() - centre.row(), cell.column() - centre.column());
    match (down.abs() >= right.abs(), down < 0, right < 0) {
        (true, true, _) => Direction::North,
        (true, false, _) => Direction::South,
        (false, _, true) => Direction::West,
        (false, _, false) => Direction::East,
    }
}
