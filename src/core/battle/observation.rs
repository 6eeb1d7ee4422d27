//! What one side knows of the other's waters.

use std::borrow::Cow;

use crate::core::{Cell, CellSet, Refusal, Rules, Sea, Ship, ShipKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    Sunk(Ship),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub outcome: Outcome,
}

impl Shot {
    pub fn is_hit(self) -> bool {
        self.outcome != Outcome::Miss
    }
}

/// Public facts only: the rules, the map, and one side's shots with their results.
///
/// Opponents, the coach and the drawing of the enemy's grid get this and nothing else, so none
/// of them can leak a hidden ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    sea: Sea,
    shots: Vec<Shot>,
    sunk: Vec<Ship>,
    fired: CellSet,
    hits: CellSet,
    wrecks: CellSet,
}

impl Observation {
    pub const fn new(sea: Sea) -> Self {
        Self {
            sea,
            shots: Vec::new(),
            sunk: Vec::new(),
            fired: CellSet::EMPTY,
            hits: CellSet::EMPTY,
            wrecks: CellSet::EMPTY,
        }
    }

    pub(super) fn record(&mut self, shot: Shot) {
        self.shots.push(shot);
        self.fired.insert(shot.cell);
        if shot.is_hit() {
            self.hits.insert(shot.cell);
        }
        if let Outcome::Sunk(ship) = shot.outcome {
            self.sunk.push(ship);
            self.wrecks |= ship.cells();
        }
    }

    /// Records a report from a fleet that is not to hand, unless it contradicts what is known.
    pub(super) fn record_all(&mut self, shots: &[Shot]) -> Result<(), Refusal> {
        let (mut hits, mut sunk) = (self.hits, Cow::from(&self.sunk));
        for &Shot { cell, outcome } in shots.iter().filter(|shot| shot.is_hit()) {
            hits.insert(cell);
            let is_possible = match outcome {
                Outcome::Sunk(ship) => {
                    let is_new = self.sea.admit(ship, &sunk).is_ok();
                    sunk.to_mut().push(ship);
                    is_new && ship.cells().contains(cell) && hits.contains_all(ship.cells())
                }
                _ => hits.len() < self.rules().ships().cell_count(),
            };
            if !is_possible {
                return Err(Refusal::Impossible(cell));
            }
        }
        shots.iter().for_each(|&shot| self.record(shot));
        Ok(())
    }

    /// As it stood after its first `shots` shots.
    pub fn after(&self, shots: usize) -> Self {
        let mut earlier = Self::new(self.sea);
        self.shots.iter().take(shots).for_each(|&shot| earlier.record(shot));
        earlier
    }

    pub const fn sea(&self) -> Sea {
        self.sea
    }

    pub const fn rules(&self) -> Rules {
        self.sea.rules
    }

    /// In the order fired.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn sunk(&self) -> &[Ship] {
        &self.sunk
    }

    /// Longest first.
    pub fn afloat(&self) -> Vec<ShipKind> {
        self.rules().ships().without(self.sunk.iter().map(|ship| ship.kind))
    }

    pub fn afloat_count(&self) -> usize {
        self.rules().ships().len() - self.sunk.len()
    }

    pub const fn hits(&self) -> CellSet {
        self.hits
    }

    pub fn misses(&self) -> CellSet {
        self.fired - self.hits
    }

    /// The cells of sunk ships.
    pub const fn wrecks(&self) -> CellSet {
        self.wrecks
    }

    /// Hits that belong to no sunk ship.
    pub fn open_hits(&self) -> CellSet {
        self.hits - self.wrecks
    }

    /// Water that was not fired at, but that the `apart` rule marks as empty.
    pub fn marked_empty(&self) -> CellSet {
        (self.rules().spacing.claim(self.wrecks) & self.sea.water()) - self.fired
    }

    /// The cells that the rules allow a shot at.
    pub fn targets(&self) -> CellSet {
        self.sea.water() - self.fired - self.marked_empty()
    }

    pub fn check_target(&self, cell: Cell) -> Result<(), Refusal> {
        let size = self.rules().size();
        if self.targets().contains(cell) {
            Ok(())
        } else if !size.cells().contains(cell) {
            Err(Refusal::OffGrid { cell, size })
        } else if self.sea.land.contains(cell) {
            Err(Refusal::Land(cell))
        } else if self.fired.contains(cell) {
            Err(Refusal::AlreadyFired(cell))
        } else {
            Err(Refusal::KnownEmpty(cell))
        }
    }

    pub fn tally(&self) -> Tally {
        Tally { shots: self.shots.len(), hits: self.hits.len(), sunk: self.sunk.len() }
    }
}

/// Refuses a volley that names a cell twice.
pub(super) fn check_distinct(volley: &[Cell]) -> Result<(), Refusal> {
    let repeated = volley.iter().enumerate().find(|&(place, cell)| volley[..place].contains(cell));
    repeated.map_or(Ok(()), |(_, &cell)| Err(Refusal::Repeated(cell)))
}

/// One side's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub shots: usize,
    pub hits: usize,
    pub sunk: usize,
}

impl Tally {
    pub const fn misses(self) -> usize {
        self.shots - self.hits
    }

    /// Per cent, and zero before the first shot.
    pub fn accuracy(self) -> f64 {
        100.0 * self.hits as f64 / self.shots.max(1) as f64
    }
}
