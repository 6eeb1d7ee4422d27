//! What one side knows of the other's waters.

use std::borrow::Cow;

use crate::core::{
    Attack, Cell, CellSet, MadeAttack, Outcome, Refusal, Rules, Sea, Ship, ShipKind, Shot,
};

/// Public facts only: the rules, the map, and one side's shots and weapons with their results.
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
    /// Found empty by a sonar or a torpedo.
    cleared: CellSet,
    contacts: CellSet,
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
            cleared: CellSet::EMPTY,
            contacts: CellSet::EMPTY,
        }
    }

    pub(super) fn record(&mut self, shot: Shot) {
        self.shots.push(shot);
        self.fired.insert(shot.cell);
        if shot.is_hit() {
            self.hits.insert(shot.cell);
            self.contacts -= CellSet::from(shot.cell).with_surround();
        }
        if let Outcome::Sunk(ship) = shot.outcome {
            self.sunk.push(ship);
            self.wrecks |= ship.cells();
        }
    }

    /// What it found, apart from the shots that it fired.
    pub(super) fn record_attack(&mut self, MadeAttack { attack, contact, struck, .. }: MadeAttack) {
        match attack {
            Attack::Sonar(centre) if contact => self.contacts.insert(centre),
            Attack::Sonar(_) | Attack::Torpedo(..) => {
                let crossed =
                    self.reach(attack).into_iter().take_while(|&cell| Some(cell) != struck);
                self.cleared |= crossed.collect();
            }
            _ => {}
        }
    }

    /// Refuses a report, from a fleet that is not to hand, if it contradicts what is known.
    pub(super) fn check_shots(&self, shots: &[Shot]) -> Result<(), Refusal> {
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

        Ok(())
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

    /// Water that was not fired at, but that a weapon or the `apart` rule marks as empty.
    pub fn marked_empty(&self) -> CellSet {
        ((self.rules().spacing.claim(self.wrecks) & self.sea.water()) | self.cleared) - self.fired
    }

    /// The centres of the sonar contacts that no hit has explained yet.
    pub const fn contacts(&self) -> CellSet {
        self.contacts
    }

    /// For each of those, the cells of which at least one holds a ship.
    pub fn contact_areas(&self) -> impl Iterator<Item = CellSet> {
        self.contacts.iter().map(|centre| CellSet::from(centre).with_surround() & self.targets())
    }

    /// The cells that `attack` would come to, in order. A torpedo stops at a wreck or at land.
    pub fn path(&self, attack: Attack) -> Vec<Cell> {
        let mut cells = attack.cells(self.rules().size());
        if let Attack::Torpedo(..) = attack {
            let in_the_way = self.wrecks | self.sea.land;
            cells.truncate(cells.iter().take_while(|&&cell| !in_the_way.contains(cell)).count());
        }
        cells
    }

    /// Those of them that can be fired at.
    pub fn reach(&self, attack: Attack) -> Vec<Cell> {
        let (mut cells, targets) = (self.path(attack), self.targets());
        cells.retain(|&cell| targets.contains(cell));
        cells
    }

    pub fn check_aim(&self, attack: Attack) -> Result<(), Refusal> {
        let (cell, size) = (attack.cell(), self.rules().size());
        if !size.cells().contains(cell) {
            Err(Refusal::OffGrid { cell, size })
        } else if !attack.fits(size) {
            Err(Refusal::Misfit(attack))
        } else if self.reach(attack).is_empty() {
            Err(Refusal::NothingInReach(attack))
        } else {
            Ok(())
        }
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
        } else if self.cleared.contains(cell) {
            Err(Refusal::FoundEmpty(cell))
        } else {
            Err(Refusal::KnownEmpty(cell))
        }
    }

    /// Whether each cell can be fired at, and none is named twice.
    pub fn check_volley(&self, volley: &[Cell]) -> Result<(), Refusal> {
        volley.iter().try_for_each(|&cell| self.check_target(cell))?;
        check_distinct(volley)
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
